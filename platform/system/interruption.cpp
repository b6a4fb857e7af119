#include "system/interruption.hpp"

#include <atomic>
#include <csignal>

namespace gehenna::system {
namespace {

constexpr int ending_signals[] = {SIGINT, SIGTERM, SIGHUP};

std::atomic<int> pending_signal;

/// What `nohup` or a shell has set to be ignored stays so.
void handle_endings_with(void (*handler)(int)) {
    for (const int signal : ending_signals) {
        if (std::signal(signal, handler) == SIG_IGN) std::signal(signal, SIG_IGN);
    }
}

}  // namespace

Interruption::Interruption() {
    handle_endings_with([](int signal) { pending_signal = signal; });
}

Interruption::~Interruption() {
    handle_endings_with(SIG_DFL);
    if (is_pending()) std::raise(pending_signal.exchange(0));
}

bool Interruption::is_pending() {
    return pending_signal != 0;
}

}  // namespace gehenna::system
