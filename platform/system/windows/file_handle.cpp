#include "system/file_handle.hpp"

#include <algorithm>
#include <utility>

#include "system/windows/win32.hpp"

namespace gehenna::system {
namespace {

DWORD at_most_a_gigabyte(std::size_t size) {
    return static_cast<DWORD>(std::min<std::size_t>(size, 1 << 30));
}

bool has_attribute(const std::filesystem::path& path, DWORD attribute) {
    const DWORD attributes = GetFileAttributesW(path.c_str());
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & attribute) != 0;
}

/// The full name of NUL, CON or a pipe is in the namespace of devices.
bool names_device(const std::filesystem::path& path) {
    std::error_code unknown;
    return std::filesystem::absolute(path, unknown).native().starts_with(LR"(\\.\)");
}

std::size_t read_from(HANDLE file, std::span<std::uint8_t> bytes, OVERLAPPED* position) {
    DWORD count = 0;
    if (ReadFile(file, bytes.data(), at_most_a_gigabyte(bytes.size()), &count, position)) return count;
    if (GetLastError() != ERROR_HANDLE_EOF && GetLastError() != ERROR_BROKEN_PIPE) throw_error();
    return 0;
}

}  // namespace

FileHandle::FileHandle(const std::filesystem::path& path, Mode mode) {
    const bool writes = mode == Mode::Append || mode == Mode::Create;
    native_ = native_of(CreateFileW(path.c_str(), writes ? GENERIC_WRITE : GENERIC_READ,
                                    FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                    mode == Mode::Create ? CREATE_NEW : OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr));
    if (native_ != closed) return;
    const DWORD error = GetLastError();
    if (has_attribute(path, FILE_ATTRIBUTE_DIRECTORY))
        throw std::system_error(std::make_error_code(std::errc::is_a_directory));
    throw_error(error);
}

FileHandle FileHandle::standard_output() {
    const HANDLE self = GetCurrentProcess();
    HANDLE copy = nullptr;
    if (!DuplicateHandle(self, GetStdHandle(STD_OUTPUT_HANDLE), self, &copy, 0, FALSE, DUPLICATE_SAME_ACCESS))
        throw_error();
    return FileHandle(native_of(copy));
}

FileHandle::FileHandle(FileHandle&& other) noexcept : native_(std::exchange(other.native_, closed)) {}

FileHandle::~FileHandle() {
    if (native_ != closed) CloseHandle(handle_of(native_));
}

bool FileHandle::locks() {
    return true;
}

FileStatus FileHandle::status() const {
    if (GetFileType(handle_of(native_)) != FILE_TYPE_DISK) return {};
    // Not GetFileInformationByHandle, which also asks about the volume, and under Wine takes seventy times as long.
    LARGE_INTEGER size{};
    FILETIME written{};
    if (!GetFileSizeEx(handle_of(native_), &size) || !GetFileTime(handle_of(native_), nullptr, nullptr, &written))
        throw_error();
    return {static_cast<std::uint64_t>(size.QuadPart),
            std::int64_t{written.dwHighDateTime} << 32 | written.dwLowDateTime, true};
}

std::size_t FileHandle::read(std::span<std::uint8_t> bytes) const {
    return read_from(handle_of(native_), bytes, nullptr);
}

std::size_t FileHandle::read_at(std::uint64_t offset, std::span<std::uint8_t> bytes) const {
    OVERLAPPED position{};
    position.Offset = static_cast<DWORD>(offset);
    position.OffsetHigh = static_cast<DWORD>(offset >> 32);
    return read_from(handle_of(native_), bytes, &position);
}

std::size_t FileHandle::write(std::string_view text) const {
    DWORD count = 0;
    if (!WriteFile(handle_of(native_), text.data(), at_most_a_gigabyte(text.size()), &count, nullptr)) throw_error();
    return count;
}

void FileHandle::sync() const {
    if (!FlushFileBuffers(handle_of(native_))) throw_error();
}

void FileHandle::close() {
    if (!CloseHandle(handle_of(std::exchange(native_, closed)))) throw_error();
}

void check_writable(const std::filesystem::path& path) {
    if (has_attribute(path, FILE_ATTRIBUTE_READONLY)) throw_error(ERROR_ACCESS_DENIED);
}

void rename_over(const std::filesystem::path& from, const std::filesystem::path& to, Sync sync) {
    // A virus scanner or the indexer opens each new file for a moment, and no open file can be replaced.
    constexpr int attempts = 20;
    constexpr DWORD pause_ms = 25;
    const DWORD flags = MOVEFILE_REPLACE_EXISTING | (sync == Sync::Yes ? MOVEFILE_WRITE_THROUGH : 0);
    for (int attempt = 1; !MoveFileExW(from.c_str(), to.c_str(), flags); ++attempt) {
        const DWORD error = GetLastError();
        if (attempt == attempts || (error != ERROR_SHARING_VIOLATION && error != ERROR_ACCESS_DENIED))
            throw_error(error);
        Sleep(pause_ms);
    }
}

bool is_reserved_name(std::string_view name) {
    return names_device(name);
}

bool is_stream(const std::filesystem::path& path) {
    return names_device(path) || has_attribute(path, FILE_ATTRIBUTE_DIRECTORY);
}

}  // namespace gehenna::system
