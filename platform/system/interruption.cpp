#include "system/interruption.hpp"

#include <array>
#include <atomic>
#include <cstdint>
#include <random>

#include <fmt/core.h>

#include "system/signals.hpp"

namespace gehenna::system {
namespace {

using NativeName = const std::filesystem::path::value_type*;

/// `timeout` and a closing terminal send one request twice: to the program, and then to its group.
constexpr std::int64_t repeat_delay_ms = 250;

std::atomic<bool> holds_back;
std::atomic<int> pending_signal;
std::atomic<std::int64_t> first_request_ms;
/// What a signal handler may read: one for each thread that could be writing, and a few to spare.
std::array<std::atomic<NativeName>, 512> temporary_files;

void replace_temporary_file(NativeName old_name, NativeName new_name) {
    for (std::atomic<NativeName>& slot : temporary_files) {
        if (NativeName expected = old_name; slot.compare_exchange_strong(expected, new_name)) return;
    }
}

[[noreturn]] void clear_up_and_end(int signal) {
    for (const std::atomic<NativeName>& slot : temporary_files) {
        if (const NativeName name = slot) remove_file_now(name);
    }
    end_by_signal(signal);
}

void on_ending_signal(int signal) {
    if (holds_back) {
        if (pending_signal == 0) first_request_ms = milliseconds_now();
        pending_signal = signal;
        if (milliseconds_now() - first_request_ms < repeat_delay_ms) return;
    }
    clear_up_and_end(signal);
}

}  // namespace

void clear_up_when_interrupted() {
    catch_ending_signals(on_ending_signal);
}

Interruption::Interruption() {
    holds_back = true;
    clear_up_when_interrupted();
}

Interruption::~Interruption() {
    holds_back = false;
    if (is_pending()) clear_up_and_end(pending_signal);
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
