#include "wad/bundle.hpp"

#include <fmt/core.h>
#include <zip.h>

#include <algorithm>

#include "core/text.hpp"
#include "wad/limits.hpp"

namespace gehenna::wad {
namespace {

namespace fs = std::filesystem;

/// Version control's folders, editors' swap files and the Finder's shadows.
bool is_hidden(std::string_view path) {
    return path.starts_with('.') || path.find("/.") != std::string_view::npos || path.starts_with("__MACOSX/");
}

void check_member_count(std::uint64_t count, const std::string& label) {
    if (count > max_lumps) throw Refusal({.file = label}, fmt::format("holds over the limit of {} files", max_lumps));
}

[[noreturn]] void refuse_zip(int code, const std::string& label) {
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    const std::string reason = zip_error_strerror(&error);
    zip_error_fini(&error);
    throw Refusal({.file = label}, "is not a readable zip: " + reason, "download or pack it again");
}

Bytes inflate_member(zip* handle, const Bundle::Member& member, const std::string& label) {
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(handle, member.zip_index, 0),
                                                                 zip_fclose);
    if (!file) {
        throw Refusal({.file = label}, fmt::format("cannot be unpacked: {}", zip_strerror(handle)), "unzip it first");
    }
    // Memory is touched only as bytes arrive, since the stated size may be a lie. Asking for one byte too many makes
    // libzip reach the end, where it checks the CRC.
    Bytes bytes;
    bytes.reserve(member.size + 1);
    for (zip_int64_t count = 1; count > 0 && bytes.size() <= member.size;) {
        const std::size_t done = bytes.size();
        bytes.resize(std::min(done + mebibyte, member.size + 1));
        count = zip_fread(file.get(), bytes.data() + done, bytes.size() - done);
        if (count < 0) throw Refusal({.file = label}, fmt::format("is damaged: {}", zip_file_strerror(file.get())));
        bytes.resize(done + count);
    }
    if (bytes.size() != member.size) throw Refusal({.file = label}, "is damaged: its size is not as the zip lists it");
    return bytes;
}

}  // namespace

void Bundle::Discard::operator()(zip* handle) const {
    zip_discard(handle);
}

Bundle Bundle::open_folder(const fs::path& path, const std::string& label) {
    Bundle bundle;
    bundle.folder_ = fs::absolute(path);
    std::error_code error;
    std::uint64_t visited = 0;
    for (fs::recursive_directory_iterator entry(path, fs::directory_options::skip_permission_denied, error);
         !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
        check_member_count(++visited, label);
        std::string relative = entry->path().lexically_relative(path).generic_string();
        if (is_hidden(relative)) {
            entry.disable_recursion_pending();
            continue;
        }
        std::error_code not_a_file;
        const std::uint64_t size = entry->file_size(not_a_file);
        if (!not_a_file) bundle.members_.push_back({std::move(relative), size});
    }
    if (error) throw Refusal({.file = label}, "cannot be read: " + error.message());
    bundle.sort_members();
    return bundle;
}

Bundle Bundle::open_zip(const fs::path& path, const std::string& label) {
    int code = 0;
    Zip handle(zip_open(path.string().c_str(), ZIP_RDONLY, &code));
    if (!handle) refuse_zip(code, label);
    Bundle bundle;
    bundle.list_zip(std::move(handle), label);
    return bundle;
}

Bundle Bundle::open_zip(Bytes bytes, const std::string& label) {
    Bundle bundle;
    bundle.zip_bytes_ = std::move(bytes);
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t* source = zip_source_buffer_create(bundle.zip_bytes_.data(), bundle.zip_bytes_.size(), 0, &error);
    Zip handle(source ? zip_open_from_source(source, ZIP_RDONLY, &error) : nullptr);
    if (!handle) {
        zip_source_free(source);
        refuse_zip(zip_error_code_zip(&error), label);
    }
    bundle.list_zip(std::move(handle), label);
    return bundle;
}

void Bundle::list_zip(Zip handle, const std::string& label) {
    const auto count = static_cast<std::uint64_t>(zip_get_num_entries(handle.get(), 0));
    check_member_count(count, label);
    std::uint64_t room = max_inflated_size;
    for (std::uint64_t index = 0; index < count; ++index) {
        zip_stat_t stat;
        if (zip_stat_index(handle.get(), index, 0, &stat) != 0 || !stat.name) continue;
        std::string path = stat.name;
        std::replace(path.begin(), path.end(), '\\', '/');
        while (path.starts_with("./")) path.erase(0, 2);
        if (path.empty() || path.ends_with('/') || is_hidden(path)) continue;
        if (stat.size > room) {
            throw Refusal({.file = label},
                          fmt::format("unpacks to over the limit of {} MiB", max_inflated_size / mebibyte),
                          "unzip it first");
        }
        room -= stat.size;
        members_.push_back({std::move(path), stat.size, index});
    }
    zip_ = std::move(handle);
    sort_members();
}

void Bundle::sort_members() {
    std::sort(members_.begin(), members_.end(), [](const Member& a, const Member& b) {
        return std::pair(lower_case(a.path), std::string_view(a.path)) <
               std::pair(lower_case(b.path), std::string_view(b.path));
    });
}

Storage Bundle::open(const Member& member, const std::string& label) const {
    if (zip_) return Storage(inflate_member(zip_.get(), member, label));
    return {folder_ / member.path, label};
}

}  // namespace gehenna::wad
