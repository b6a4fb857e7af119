#include "system/interruption.hpp"

#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <cstdint>
#include <ctime>
#include <random>

#include <fmt/core.h>

namespace gehenna::system {
namespace {

constexpr int ending_signals[] = {SIGINT, SIGTERM, SIGHUP};
/// `timeout` and a closing terminal send one request twice: to the program, and then to its group.
constexpr std::int64_t repeat_delay_ms = 250;

std::atomic<bool> holds_back;
std::atomic<int> pending_signal;
std::atomic<std::int64_t> first_request_ms;
/// What a signal handler may read: one for each thread that could be writing, and a few to spare.
std::array<std::atomic<const char*>, 512> temporary_files;

void replace_temporary_file(const char* old_name, const char* new_name) {
    for (std::atomic<const char*>& slot : temporary_files) {
        if (const char* expected = old_name; slot.compare_exchange_strong(expected, new_name)) return;
    }
}

/// A signal handler may call this, which is not promised of the standard's clocks.
std::int64_t milliseconds_now() {
    timespec now{};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return std::int64_t{now.tv_sec} * 1000 + now.tv_nsec / 1'000'000;
}

void on_ending_signal(int signal) {
    if (holds_back) {
        if (pending_signal == 0) first_request_ms = milliseconds_now();
        pending_signal = signal;
        if (milliseconds_now() - first_request_ms < repeat_delay_ms) return;
    }
    for (const std::atomic<const char*>& slot : temporary_files) {
        if (const char* name = slot) unlink(name);
    }
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

}  // namespace

void clear_up_when_interrupted() {
    for (const int signal : ending_signals) {
        // What nohup or a shell has set to be ignored stays so.
        if (std::signal(signal, on_ending_signal) == SIG_IGN) std::signal(signal, SIG_IGN);
    }
}

Interruption::Interruption() {
    holds_back = true;
    clear_up_when_interrupted();
}

Interruption::~Interruption() {
    holds_back = false;
    if (is_pending()) std::raise(pending_signal.exchange(0));
}

bool Interruption::is_pending() {
    return pending_signal != 0;
}

void Interruption::dismiss() {
    pending_signal = 0;
}

TemporaryPath::TemporaryPath(const std::filesystem::path& folder, const std::string& extension) {
    std::random_device random;
    path_ = folder / fmt::format(".gehenna-{:08x}{:08x}{}", random(), random(), extension);
    replace_temporary_file(nullptr, path_.c_str());
}

TemporaryPath::~TemporaryPath() {
    std::error_code already_gone;
    std::filesystem::remove_all(path_, already_gone);
    replace_temporary_file(path_.c_str(), nullptr);
}

}  // namespace gehenna::system
