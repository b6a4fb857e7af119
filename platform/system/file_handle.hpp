#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>

// The operating system's own calls on files, for this folder's sources. Each failure throws `std::system_error`.

namespace gehenna::system {

struct FileStatus {
    std::uint64_t size = 0;
    std::int64_t written = 0;  ///< In the system's finest units.
    bool is_ordinary = false;  ///< Not a folder, a pipe or a device.

    bool operator==(const FileStatus&) const = default;
};

class FileHandle {
public:
    enum class Mode : std::uint8_t {
        Read,
        ReadAtOnce,  ///< Does not wait for a pipe to have a writer.
        Append,
        Create,  ///< Fails if there is such a file.
    };

    FileHandle(const std::filesystem::path& path, Mode mode);
    static FileHandle standard_output();
    FileHandle(FileHandle&& other) noexcept;
    FileHandle& operator=(FileHandle&&) = delete;
    ~FileHandle();

    /// Whether, while a file is open, other programs may be unable to save over it.
    static bool locks();

    FileStatus status() const;
    /// Each returns how much it read, which is 0 only at the end.
    std::size_t read(std::span<std::uint8_t> bytes) const;
    std::size_t read_at(std::uint64_t offset, std::span<std::uint8_t> bytes) const;
    /// Returns how much it wrote.
    std::size_t write(std::string_view text) const;
    /// Waits until what was written is on the disk.
    void sync() const;
    void close();

private:
    static constexpr std::intptr_t closed = -1;

    explicit FileHandle(std::intptr_t native) : native_(native) {}

    std::intptr_t native_;
};

/// Throws if there is a file that its owner has made read-only.
void check_writable(const std::filesystem::path& path);

/// Whether to wait for the disk. Output that can be made again need not.
enum class Sync : bool { No, Yes };

/// In one step: `to` is always either the old file or the new.
void rename_over(const std::filesystem::path& from, const std::filesystem::path& to, Sync sync);

/// Whether a file cannot have this name in any folder, as Windows keeps NUL, CON and a few more for devices.
bool is_reserved_name(std::string_view name);

/// Whether it must be written as it is, and not replaced: a pipe, a device, or a file that the shell holds open.
bool is_stream(const std::filesystem::path& path);

}  // namespace gehenna::system
