#include "system/signals.hpp"

#include <atomic>
#include <csignal>

#include "system/windows/win32.hpp"

namespace gehenna::system {
namespace {

std::atomic<void (*)(int)> ending_handler;

BOOL WINAPI on_console_event(DWORD event) {
    ending_handler.load()(SIGINT);
    // When the console closes, the program is ended as soon as this returns, and it has yet to clear up.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
    return TRUE;
}

}  // namespace

void catch_ending_signals(void (*handler)(int)) {
    if (ending_handler.exchange(handler) == nullptr) SetConsoleCtrlHandler(on_console_event, TRUE);
}

void end_by_signal(int /*signal*/) {
    ExitProcess(STATUS_CONTROL_C_EXIT);
}

void remove_file_now(const wchar_t* name) {
    DeleteFileW(name);
}

std::int64_t milliseconds_now() {
    return static_cast<std::int64_t>(GetTickCount64());
}

}  // namespace gehenna::system
