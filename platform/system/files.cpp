#include "system/files.hpp"

#include <cstdio>
#include <system_error>
#include <utility>

#include <fmt/core.h>

#include "core/diagnostics.hpp"
#include "core/utf8.hpp"

namespace gehenna::system {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t piece_size = std::size_t{64} << 10;

/// Returns what `action` does, and makes a `Refusal` of the system's failure.
auto try_to(std::string_view verb, const fs::path& path, auto action) {
    try {
        return action();
    } catch (const std::system_error& error) {
        throw Refusal({path.string()}, fmt::format("cannot {} it: {}", verb, error.code().message()));
    }
}

fs::path follow_links(fs::path path) {
    constexpr int most_links = 40;
    std::error_code error;
    for (int links = 0; links < most_links && fs::is_symlink(path, error); ++links) {
        path = path.parent_path() / fs::read_symlink(path, error);
    }
    return path;
}

/// Nothing if there is more than `limit`.
std::optional<Bytes> read_up_to(const FileHandle& file, std::size_t limit) {
    // A pipe's size is not known, and a file may grow meanwhile.
    Bytes bytes;
    std::size_t filled = 0;
    for (std::size_t expected = file.status().size; expected <= limit; expected = filled) {
        if (filled == bytes.size()) bytes.resize(expected + piece_size);
        const std::size_t count = file.read(std::span(bytes).subspan(filled));
        if (count == 0) {
            bytes.resize(filled);
            return bytes;
        }
        filled += count;
    }
    return std::nullopt;
}

}  // namespace

Bytes read_file(const fs::path& path, std::size_t limit) {
    std::optional<Bytes> bytes = try_to("read", path, [&] {
        return read_up_to({path, FileHandle::Mode::Read}, limit);
    });
    if (bytes) return std::move(*bytes);
    throw Refusal({path.string()}, limit < mebibyte ? fmt::format("it is over the limit of {} bytes", limit)
                                                    : fmt::format("it is over the limit of {} MB", limit / mebibyte));
}

std::string read_text_file(const fs::path& path, std::size_t limit) {
    return decode_text(as_text(read_file(path, limit)), {path.string()});
}

void write_file(const fs::path& path, ByteView bytes, Sync sync) {
    write_file(path, as_text(bytes), sync);
}

void write_file(const fs::path& path, std::string_view text, Sync sync) {
    OutputFile file(path);
    file.write(text);
    file.commit(sync);
}

bool is_standard_output(const fs::path& path) {
    return path == "-" || path == "/dev/stdout" || path == "/dev/fd/1" || path == "/proc/self/fd/1";
}

OutputFile::OutputFile(fs::path path)
    : path_(std::move(path)), file_(try_to("write", path_, [this] { return open(); })) {}

FileHandle OutputFile::open() {
    if (is_standard_output(path_)) {
        std::fflush(stdout);
        return FileHandle::standard_output();
    }
    if (is_stream(path_)) return {path_, FileHandle::Mode::Append};

    target_ = follow_links(path_);
    // Renaming would get round a file's being read-only, which its owner chose.
    check_writable(target_);
    const fs::path folder = target_.has_parent_path() ? target_.parent_path() : ".";
    fs::create_directories(folder);
    FileHandle file(temporary_.emplace(folder).path(), FileHandle::Mode::Create);
    std::error_code none_to_keep;
    const fs::file_status old = fs::status(target_, none_to_keep);
    if (fs::exists(old)) fs::permissions(temporary_->path(), old.permissions() & fs::perms::all, none_to_keep);
    return file;
}

void OutputFile::write(std::string_view text) {
    if (pending_.size() + text.size() < piece_size) {
        pending_ += text;
        return;
    }
    send(pending_);
    pending_.clear();
    send(text);
}

void OutputFile::send(std::string_view text) {
    try_to("write", path_, [&] {
        while (!text.empty()) text.remove_prefix(file_.write(text));
    });
}

void OutputFile::commit(Sync sync) {
    send(std::exchange(pending_, {}));
    try_to("write", path_, [&] {
        if (temporary_ && sync == Sync::Yes) file_.sync();
        file_.close();
        if (temporary_) rename_over(temporary_->path(), target_, sync);
    });
    temporary_.reset();
}

}  // namespace gehenna::system
