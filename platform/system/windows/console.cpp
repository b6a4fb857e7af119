#include "system/console.hpp"

#include <fcntl.h>
#include <io.h>

#include <cstdio>

#include "system/windows/win32.hpp"

namespace gehenna::system {
namespace {

UINT earlier_code_page = 0;
bool errors_are_lost = false;

bool leads_somewhere(DWORD stream) {
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

void ready(std::FILE* file, DWORD stream, bool led_somewhere, bool has_console) {
    if (!led_somewhere) {
        std::freopen(has_console ? "CONOUT$" : "NUL", "w+", file);
        SetStdHandle(stream, handle_of(_get_osfhandle(_fileno(file))));
    }
    _setmode(_fileno(file), _O_BINARY);
    if (DWORD mode = 0; GetConsoleMode(GetStdHandle(stream), &mode))
        SetConsoleMode(GetStdHandle(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

}  // namespace

Console::Console() {
    // The game is given no console, so it borrows that of a shell that started it.
    const bool has_output = leads_somewhere(STD_OUTPUT_HANDLE), has_errors = leads_somewhere(STD_ERROR_HANDLE);
    const bool has_console = (!has_output || !has_errors) && AttachConsole(ATTACH_PARENT_PROCESS);
    ready(stdout, STD_OUTPUT_HANDLE, has_output, has_console);
    ready(stderr, STD_ERROR_HANDLE, has_errors, has_console);
    errors_are_lost = !has_errors && !has_console;
    earlier_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
}

Console::~Console() {
    std::fflush(nullptr);
    SetConsoleOutputCP(earlier_code_page);
}

void Console::alert(const std::string& message) {
    if (errors_are_lost) MessageBoxA(nullptr, message.c_str(), "Gehenna", MB_ICONERROR);
}

bool Console::is_interactive() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) && (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

}  // namespace gehenna::system
