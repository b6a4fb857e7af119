#include "system/open.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

#include "core/diagnostics.hpp"
#include "system/descriptor.hpp"
#include "system/paths.hpp"

namespace gehenna::system {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void refuse_unreadable(const std::string& name, int error) {
    throw Refusal({name}, "cannot be read: " + std::generic_category().message(error));
}

[[noreturn]] void refuse_changed(const std::string& name) {
    throw Refusal({name}, "has changed on disk since it was loaded", "load it again");
}

/// Read and never mapped, since editors rewrite files under a running game.
class DiskFile : public File {
public:
    DiskFile(std::string name, Descriptor descriptor, const struct stat& status)
        : File(std::move(name), status.st_size), descriptor_(std::move(descriptor)), written_(status.st_mtim) {}

private:
    void fill(std::uint64_t offset, std::span<std::uint8_t> bytes) const override {
        while (!bytes.empty()) {
            const ssize_t count = pread(descriptor_.get(), bytes.data(), bytes.size(), static_cast<off_t>(offset));
            if (count < 0 && errno == EINTR) continue;
            if (count < 0) refuse_unreadable(name(), errno);
            if (count == 0) refuse_changed(name());
            offset += count;
            bytes = bytes.subspan(count);
        }
        // Asked after reading, so that a write during the read is noticed too.
        if (has_changed()) refuse_changed(name());
    }

    bool has_changed() const {
        struct stat now {};
        return fstat(descriptor_.get(), &now) != 0 || std::cmp_not_equal(now.st_size, size()) ||
               now.st_mtim.tv_sec != written_.tv_sec || now.st_mtim.tv_nsec != written_.tv_nsec;
    }

    Descriptor descriptor_;
    timespec written_;
};

std::unique_ptr<File> open_file_as(const fs::path& path, std::string name) {
    Descriptor descriptor(path, O_RDONLY | O_NONBLOCK);
    struct stat status {};
    if (!descriptor.is_open() || fstat(descriptor.get(), &status) != 0) refuse_unreadable(name, errno);
    if (!S_ISREG(status.st_mode)) throw Refusal({name}, "cannot be read: it is not an ordinary file");
    return std::make_unique<DiskFile>(std::move(name), std::move(descriptor), status);
}

std::vector<Folder::Member> members_below(const fs::path& folder) {
    std::vector<Folder::Member> members;
    std::error_code error;
    std::uint64_t visited = 0;
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error);
         !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
        Folder::check_count(folder.generic_string(), ++visited);
        std::string relative = entry->path().lexically_relative(folder).generic_string();
        if (Folder::is_hidden(relative)) {
            entry.disable_recursion_pending();
            continue;
        }
        std::error_code not_a_file;
        const std::uint64_t size = entry->file_size(not_a_file);
        if (!not_a_file) members.push_back({std::move(relative), size});
    }
    if (error) refuse_unreadable(folder.generic_string(), error.value());
    return members;
}

class DiskFolder : public Folder {
public:
    explicit DiskFolder(const fs::path& path)
        : Folder(path.generic_string(), members_below(path)), path_(made_absolute(path)) {}

    std::unique_ptr<File> open(const Member& member) const override {
        std::unique_ptr<File> file = open_file_as(path_ / member.path, name_of(member));
        if (file->size() != member.size) refuse_changed(file->name());
        return file;
    }

private:
    fs::path path_;
};

}  // namespace

std::unique_ptr<File> open_file(const fs::path& path) {
    return open_file_as(path, path.generic_string());
}

FileOrFolder open_file_or_folder(const fs::path& path) {
    if (is_folder(path)) return std::make_unique<DiskFolder>(path);
    return open_file(path);
}

}  // namespace gehenna::system
