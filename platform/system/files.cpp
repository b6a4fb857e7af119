#include "system/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <system_error>
#include <utility>

#include <fmt/core.h>

#include "core/diagnostics.hpp"
#include "core/utf8.hpp"
#include "system/descriptor.hpp"

namespace gehenna::system {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t piece_size = std::size_t{64} << 10;

[[noreturn]] void refuse_to(std::string_view verb, const fs::path& path, int error = errno) {
    throw Refusal({path.string()}, fmt::format("cannot {} it: {}", verb, std::generic_category().message(error)));
}

/// Such a path may lead to an ordinary file, but the shell holds that open: replacing it would lose the output.
bool names_a_descriptor(const fs::path& path) {
    return path == "/dev/stderr" || path.parent_path() == "/dev/fd" || path.parent_path() == "/proc/self/fd";
}

fs::path follow_links(fs::path path) {
    constexpr int most_links = 40;
    std::error_code error;
    for (int links = 0; links < most_links && fs::is_symlink(path, error); ++links) {
        path = path.parent_path() / fs::read_symlink(path, error);
    }
    return path;
}

fs::path folder_of(const fs::path& path) {
    return path.has_parent_path() ? path.parent_path() : ".";
}

}  // namespace

Bytes read_file(const fs::path& path, std::size_t limit) {
    const Descriptor file(path, O_RDONLY);
    struct stat status {};
    if (!file.is_open() || fstat(file.get(), &status) != 0) refuse_to("read", path);

    // A pipe's size is not known, and a file may grow meanwhile.
    Bytes bytes;
    std::size_t filled = 0;
    for (auto expected = static_cast<std::size_t>(status.st_size); expected <= limit; expected = filled) {
        if (filled == bytes.size()) bytes.resize(expected + piece_size);
        const ssize_t count = read(file.get(), bytes.data() + filled, bytes.size() - filled);
        if (count == 0) {
            bytes.resize(filled);
            return bytes;
        }
        if (count < 0 && errno != EINTR) refuse_to("read", path);
        if (count > 0) filled += count;
    }
    throw Refusal({path.string()}, limit < mebibyte ? fmt::format("it is over the limit of {} bytes", limit)
                                                    : fmt::format("it is over the limit of {} MB", limit / mebibyte));
}

std::string read_text_file(const fs::path& path, std::size_t limit) {
    return decode_text(as_text(read_file(path, limit)), {path.string()});
}

void write_file(const fs::path& path, ByteView bytes) {
    write_file(path, as_text(bytes));
}

void write_file(const fs::path& path, std::string_view text) {
    OutputFile file(path);
    file.write(text);
    file.commit(OutputFile::Sync::Yes);
}

bool is_standard_output(const fs::path& path) {
    return path == "-" || path == "/dev/stdout" || path == "/dev/fd/1" || path == "/proc/self/fd/1";
}

OutputFile::OutputFile(fs::path path) : path_(std::move(path)) {
    std::error_code error;
    const fs::file_status status = fs::status(path_, error);
    if (is_standard_output(path_)) {
        std::fflush(stdout);
        descriptor_ = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
    } else if (names_a_descriptor(path_) || (fs::exists(status) && !fs::is_regular_file(status))) {
        descriptor_ = open(path_.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
    } else {
        open_temporary();
    }
    if (descriptor_ < 0) refuse_to("write", path_);
}

void OutputFile::open_temporary() {
    target_ = follow_links(path_);
    struct stat old {};
    const bool replaces = stat(target_.c_str(), &old) == 0;
    // Renaming would get round a file's being read-only, which its owner chose.
    if (replaces && access(target_.c_str(), W_OK) != 0) refuse_to("write", path_);

    std::error_code error;
    fs::create_directories(folder_of(target_), error);
    if (error) refuse_to("write", path_, error.value());
    temporary_.emplace(folder_of(target_));
    descriptor_ = open(temporary_->path().c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (replaces && descriptor_ >= 0) fchmod(descriptor_, old.st_mode & 0777);
}

OutputFile::~OutputFile() {
    if (descriptor_ >= 0) close(descriptor_);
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
    while (!text.empty()) {
        const ssize_t count = ::write(descriptor_, text.data(), text.size());
        if (count < 0 && errno != EINTR) refuse_to("write", path_);
        if (count > 0) text.remove_prefix(count);
    }
}

void OutputFile::commit(Sync sync) {
    send(std::exchange(pending_, {}));
    const bool waits = sync == Sync::Yes && temporary_;
    if (waits && fsync(descriptor_) != 0) refuse_to("write", path_);
    if (close(std::exchange(descriptor_, -1)) != 0) refuse_to("write", path_);
    if (!temporary_) return;

    if (std::rename(temporary_->path().c_str(), target_.c_str()) != 0) refuse_to("write", path_);
    temporary_.reset();
    // Some file systems cannot sync a folder, and the file is whole either way.
    if (waits) fsync(Descriptor(folder_of(target_), O_RDONLY | O_DIRECTORY).get());
}

}  // namespace gehenna::system
