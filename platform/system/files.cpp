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

namespace gehenna::system {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t piece_size = std::size_t{64} << 10;

[[noreturn]] void refuse_to(std::string_view verb, const fs::path& path, int error = errno) {
    throw Refusal({path.string()}, fmt::format("cannot {} it: {}", verb, std::generic_category().message(error)));
}

struct OpenFile {
    int descriptor;

    OpenFile(const fs::path& path, int flags) : descriptor(open(path.c_str(), flags | O_CLOEXEC)) {}
    OpenFile(const OpenFile&) = delete;
    ~OpenFile() {
        if (descriptor >= 0) close(descriptor);
    }
};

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
    const OpenFile file(path, O_RDONLY);
    struct stat status {};
    if (file.descriptor < 0 || fstat(file.descriptor, &status) != 0) refuse_to("read", path);

    // A pipe's size is not known, and a file may grow meanwhile.
    Bytes bytes;
    std::size_t filled = 0;
    for (auto expected = static_cast<std::size_t>(status.st_size); expected <= limit; expected = filled) {
        if (filled == bytes.size()) bytes.resize(expected + piece_size);
        const ssize_t count = read(file.descriptor, bytes.data() + filled, bytes.size() - filled);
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

template <class Create>
void OutputFile::name_temporary(Create create) {
    for (int attempt = 0; temporary_.empty(); ++attempt) {
        const fs::path name = folder_of(target_) / fmt::format(".gehenna-{}-{}.tmp", getpid(), attempt);
        if (create(name.c_str())) {
            temporary_ = name;
        } else if (errno != EEXIST) {
            refuse_to("write", path_);
        }
    }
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
    // A file with no name leaves nothing behind if the program is killed. Not every file system has them.
    if (fs::exists("/proc/self/fd", error))
        descriptor_ = open(folder_of(target_).c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666);
    if (descriptor_ < 0) {
        name_temporary([&](const char* name) {
            descriptor_ = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
            return descriptor_ >= 0;
        });
    }
    if (replaces) fchmod(descriptor_, old.st_mode & 0777);
}

OutputFile::~OutputFile() {
    if (descriptor_ >= 0) close(descriptor_);
    if (!temporary_.empty()) unlink(temporary_.c_str());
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
    const bool renames = !target_.empty();
    const bool waits = sync == Sync::Yes && renames;
    if (waits && fsync(descriptor_) != 0) refuse_to("write", path_);
    if (renames) {
        const std::string nameless = fmt::format("/proc/self/fd/{}", descriptor_);
        name_temporary([&](const char* name) {
            return linkat(AT_FDCWD, nameless.c_str(), AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0;
        });
    }
    if (close(std::exchange(descriptor_, -1)) != 0) refuse_to("write", path_);
    if (!renames) return;

    if (std::rename(temporary_.c_str(), target_.c_str()) != 0) refuse_to("write", path_);
    temporary_.clear();
    // Some file systems cannot sync a folder, and the file is whole either way.
    if (waits) fsync(OpenFile(folder_of(target_), O_RDONLY | O_DIRECTORY).descriptor);
}

}  // namespace gehenna::system
