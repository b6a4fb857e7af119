#include "system/signals.hpp"

#include <unistd.h>

#include <csignal>
#include <ctime>

namespace gehenna::system {

void catch_ending_signals(void (*handler)(int)) {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        // What nohup or a shell has set to be ignored stays so.
        if (std::signal(signal, handler) == SIG_IGN) std::signal(signal, SIG_IGN);
    }
}

void end_by_signal(int signal) {
    constexpr int shell_status_base = 128;
    std::signal(signal, SIG_DFL);
    sigset_t blocked;  // It is, within its own handler.
    sigemptyset(&blocked);
    sigaddset(&blocked, signal);
    pthread_sigmask(SIG_UNBLOCK, &blocked, nullptr);
    std::raise(signal);
    _exit(shell_status_base + signal);
}

void remove_file_now(const char* name) {
    unlink(name);
}

std::int64_t milliseconds_now() {
    timespec now{};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return std::int64_t{now.tv_sec} * 1000 + now.tv_nsec / 1'000'000;
}

}  // namespace gehenna::system
