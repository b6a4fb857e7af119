#include "system/open.hpp"

#include <optional>
#include <system_error>
#include <utility>

#include "core/diagnostics.hpp"
#include "system/file_handle.hpp"
#include "system/paths.hpp"

namespace gehenna::system {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void refuse_unreadable(const std::string& name, std::error_code error) {
    throw Refusal({name}, "cannot be read: " + error.message());
}

[[noreturn]] void refuse_changed(const std::string& name) {
    throw Refusal({name}, "has changed on disk since it was loaded", "load it again");
}

/// Read and never mapped, since editors rewrite files under a running game.
class DiskFile : public File {
public:
    DiskFile(std::string name, const fs::path& path, FileHandle file, const FileStatus& status)
        : File(std::move(name), status.size), status_(status) {
        if (FileHandle::locks()) {
            path_ = made_absolute(path);
        } else {
            kept_open_.emplace(std::move(file));
        }
    }

private:
    void fill(std::uint64_t offset, std::span<std::uint8_t> bytes) const override {
        try {
            kept_open_ ? fill_from(*kept_open_, offset, bytes)
                       : fill_from({path_, FileHandle::Mode::ReadAtOnce}, offset, bytes);
        } catch (const std::system_error& error) {
            refuse_unreadable(name(), error.code());
        }
    }

    void fill_from(const FileHandle& file, std::uint64_t offset, std::span<std::uint8_t> bytes) const {
        while (!bytes.empty()) {
            const std::size_t count = file.read_at(offset, bytes);
            if (count == 0) refuse_changed(name());
            offset += count;
            bytes = bytes.subspan(count);
        }
        // Asked after reading, so that a write during the read is noticed too.
        if (file.status() != status_) refuse_changed(name());
    }

    FileStatus status_;
    /// Where that would stop an editor from saving, the file is opened again for each read.
    std::optional<FileHandle> kept_open_;
    fs::path path_;
};

std::unique_ptr<File> open_file_as(const fs::path& path, const std::string& name) {
    try {
        FileHandle file(path, FileHandle::Mode::ReadAtOnce);
        const FileStatus status = file.status();
        if (!status.is_ordinary) throw Refusal({name}, "cannot be read: it is not an ordinary file");
        return std::make_unique<DiskFile>(name, path, std::move(file), status);
    } catch (const std::system_error& error) {
        refuse_unreadable(name, error.code());
    }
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
    if (error) refuse_unreadable(folder.generic_string(), error);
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
