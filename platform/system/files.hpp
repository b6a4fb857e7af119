#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "core/bytes.hpp"
#include "system/file_handle.hpp"
#include "system/interruption.hpp"

// Every failure here throws `Refusal`, with the file's name and the system's reason.

namespace gehenna::system {

/// The whole of a file or pipe. One of more than `limit` bytes is refused.
Bytes read_file(const std::filesystem::path& path, std::size_t limit);
/// The same, as `decode_text` gives it.
std::string read_text_file(const std::filesystem::path& path, std::size_t limit);

/// Replaces a file. Whatever goes wrong, the path holds either the old contents or the new; with `sync`, even after a
/// power cut. Missing folders are made.
void write_file(const std::filesystem::path& path, ByteView bytes, Sync sync = Sync::Yes);
void write_file(const std::filesystem::path& path, std::string_view text, Sync sync = Sync::Yes);

/// A file written piece by piece, which replaces the one at its path only on `commit`.
/// Pipes and devices are written directly, and so is standard output, as "-" or "/dev/stdout".
class OutputFile {
public:
    explicit OutputFile(std::filesystem::path path);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    /// Discards what was not committed.
    ~OutputFile() = default;

    void write(std::string_view text);
    void write(ByteView bytes) { write(as_text(bytes)); }
    void commit(Sync sync = Sync::No);

private:
    FileHandle open();
    void send(std::string_view text);

    std::filesystem::path path_;    ///< As the user gave it.
    std::filesystem::path target_;  ///< With links followed. Empty when writing directly.
    std::optional<TemporaryPath> temporary_;
    FileHandle file_;
    std::string pending_;
};

/// Whether `path` is a way of saying standard output, where nothing else should then be printed.
bool is_standard_output(const std::filesystem::path& path);

}  // namespace gehenna::system
