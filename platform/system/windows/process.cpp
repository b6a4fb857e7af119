#include "system/process.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "system/windows/win32.hpp"

namespace gehenna::system {
namespace {

void close_end(std::intptr_t& end) {
    if (end != -1) CloseHandle(handle_of(std::exchange(end, -1)));
}

/// So that a C program splits it into the same words. Backslashes are special only before a quotation mark.
std::string command_line_of(const std::vector<std::string>& words) {
    std::string line;
    for (const std::string& word : words) {
        line += line.empty() ? "\"" : " \"";
        std::size_t backslashes = 0;
        for (const char letter : word) {
            if (letter == '"') line.append(backslashes + 1, '\\');
            backslashes = letter == '\\' ? backslashes + 1 : 0;
            line += letter;
        }
        line.append(backslashes, '\\') += '"';
    }
    return line;
}

/// How C programs are given numbered descriptors: a count, a byte of flags for each, and then their handles.
std::vector<BYTE> descriptor_table(const std::vector<HANDLE>& handles) {
    constexpr BYTE is_open = 1, is_pipe = 8;
    const auto count = static_cast<int>(handles.size());
    std::vector<BYTE> table(sizeof count + handles.size() * (1 + sizeof(HANDLE)));
    std::memcpy(table.data(), &count, sizeof count);
    std::transform(handles.begin(), handles.end(), table.data() + sizeof count, [](HANDLE handle) -> BYTE {
        const DWORD type = GetFileType(handle);
        return type == FILE_TYPE_UNKNOWN ? 0 : type == FILE_TYPE_PIPE ? is_open | is_pipe : is_open;
    });
    std::memcpy(table.data() + sizeof count + count, handles.data(), handles.size() * sizeof(HANDLE));
    return table;
}

}  // namespace

Pipe::Pipe() {
    constexpr DWORD capacity = 1 << 20;
    HANDLE read = nullptr, write = nullptr;
    if (!CreatePipe(&read, &write, nullptr, capacity)) throw_error();
    ends_ = {native_of(read), native_of(write)};
}

Pipe::~Pipe() {
    for (std::intptr_t& end : ends_) close_end(end);
}

bool Pipe::write(std::span<const std::byte> bytes) const {
    for (DWORD written = 0; !bytes.empty(); bytes = bytes.subspan(written)) {
        if (!WriteFile(handle_of(ends_[1]), bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr))
            return false;
    }
    return true;
}

void Pipe::close() {
    close_end(ends_[1]);
}

Process::Process(std::vector<std::string> words, std::initializer_list<Input> inputs) {
    std::vector<HANDLE> handles{INVALID_HANDLE_VALUE, GetStdHandle(STD_OUTPUT_HANDLE), GetStdHandle(STD_ERROR_HANDLE)};
    for (const Input& input : inputs) {
        handles.resize(std::max<std::size_t>(handles.size(), input.descriptor + 1), INVALID_HANDLE_VALUE);
        handles[input.descriptor] = handle_of(input.pipe.ends_[0]);
    }
    for (const HANDLE handle : handles) SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    std::vector<BYTE> table = descriptor_table(handles);
    STARTUPINFOA start{.cb = sizeof start,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .cbReserved2 = static_cast<WORD>(table.size()),
                       .lpReserved2 = table.data(),
                       .hStdInput = handles[0],
                       .hStdOutput = handles[1],
                       .hStdError = handles[2]};
    // Otherwise a program in the working folder, which may be a download's, would come before the one on the PATH.
    SetEnvironmentVariableA("NoDefaultCurrentDirectoryInExePath", "1");
    PROCESS_INFORMATION started{};
    const DWORD flags = GetConsoleCP() == 0 ? CREATE_NO_WINDOW : 0;
    if (!CreateProcessA(nullptr, command_line_of(words).data(), nullptr, nullptr, TRUE, flags, nullptr, nullptr, &start,
                        &started)) {
        throw_error();
    }
    CloseHandle(started.hThread);
    id_ = native_of(started.hProcess);
    for (const Input& input : inputs) close_end(input.pipe.ends_[0]);
}

bool Process::wait() {
    if (id_ == 0) return false;
    const HANDLE process = handle_of(std::exchange(id_, 0));
    DWORD status = 1;
    WaitForSingleObject(process, INFINITE);
    GetExitCodeProcess(process, &status);
    CloseHandle(process);
    return status == 0;
}

void Process::stop() {
    if (id_ != 0) TerminateProcess(handle_of(id_), 1);
    wait();
}

}  // namespace gehenna::system
