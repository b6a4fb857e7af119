#include "system/file_handle.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

namespace gehenna::system {
namespace {

/// Tries again after a signal.
auto checked(auto call) {
    for (;;) {
        if (const auto result = call(); result >= 0) return result;
        if (errno != EINTR) throw std::system_error(errno, std::generic_category());
    }
}

int flags_for(FileHandle::Mode mode) {
    switch (mode) {
    case FileHandle::Mode::Read: break;
    case FileHandle::Mode::ReadAtOnce: return O_RDONLY | O_NONBLOCK;
    case FileHandle::Mode::Append: return O_WRONLY | O_APPEND;
    case FileHandle::Mode::Create: return O_WRONLY | O_CREAT | O_EXCL;
    }
    return O_RDONLY;
}

}  // namespace

FileHandle::FileHandle(const std::filesystem::path& path, Mode mode)
    : native_(checked([&] { return open(path.c_str(), flags_for(mode) | O_CLOEXEC, 0666); })) {}

FileHandle FileHandle::standard_output() {
    return FileHandle(checked([] { return fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0); }));
}

FileHandle::FileHandle(FileHandle&& other) noexcept : native_(std::exchange(other.native_, closed)) {}

FileHandle::~FileHandle() {
    if (native_ != closed) ::close(static_cast<int>(native_));
}

bool FileHandle::locks() {
    return false;
}

FileStatus FileHandle::status() const {
    constexpr std::int64_t nanoseconds = 1'000'000'000;
    struct stat status {};
    checked([&] { return fstat(static_cast<int>(native_), &status); });
    return {static_cast<std::uint64_t>(status.st_size), status.st_mtim.tv_sec * nanoseconds + status.st_mtim.tv_nsec,
            S_ISREG(status.st_mode)};
}

std::size_t FileHandle::read(std::span<std::uint8_t> bytes) const {
    return checked([&] { return ::read(static_cast<int>(native_), bytes.data(), bytes.size()); });
}

std::size_t FileHandle::read_at(std::uint64_t offset, std::span<std::uint8_t> bytes) const {
    return checked(
        [&] { return pread(static_cast<int>(native_), bytes.data(), bytes.size(), static_cast<off_t>(offset)); });
}

std::size_t FileHandle::write(std::string_view text) const {
    return checked([&] { return ::write(static_cast<int>(native_), text.data(), text.size()); });
}

void FileHandle::sync() const {
    checked([&] { return fsync(static_cast<int>(native_)); });
}

void FileHandle::close() {
    if (::close(static_cast<int>(std::exchange(native_, closed))) != 0)
        throw std::system_error(errno, std::generic_category());
}

void check_writable(const std::filesystem::path& path) {
    if (access(path.c_str(), W_OK) != 0 && errno != ENOENT) throw std::system_error(errno, std::generic_category());
}

void rename_over(const std::filesystem::path& from, const std::filesystem::path& to, Sync sync) {
    checked([&] { return std::rename(from.c_str(), to.c_str()); });
    if (sync == Sync::No) return;
    try {
        FileHandle(to.has_parent_path() ? to.parent_path() : ".", FileHandle::Mode::Read).sync();
    } catch (const std::system_error&) {
        // Some file systems cannot sync a folder, and the file is whole either way.
    }
}

bool is_reserved_name(std::string_view /*name*/) {
    return false;
}

bool is_stream(const std::filesystem::path& path) {
    std::error_code unknown;
    const std::filesystem::file_status status = std::filesystem::status(path, unknown);
    return path == "/dev/stderr" || path.parent_path() == "/dev/fd" || path.parent_path() == "/proc/self/fd" ||
           (exists(status) && !is_regular_file(status));
}

}  // namespace gehenna::system
