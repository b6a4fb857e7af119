#include "system/paths.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "system/file_handle.hpp"

namespace gehenna::system {

namespace fs = std::filesystem;

bool is_present(const fs::path& path) {
    std::error_code error;
    return fs::exists(path, error);
}

bool is_folder(const fs::path& path) {
    std::error_code error;
    return fs::is_directory(path, error);
}

std::int64_t time_written(const fs::path& path) {
    try {
        return FileHandle(path, FileHandle::Mode::ReadAtOnce).status().written;
    } catch (const std::system_error&) {
        return 0;
    }
}

fs::path made_absolute(const fs::path& path) {
    std::error_code error;
    const fs::path whole = fs::absolute(path, error);
    fs::path tidy;
    // Not lexically_normal, which takes ".." after a link to the wrong folder.
    for (const fs::path& part : error ? path : whole) {
        if (part != "." && !part.empty()) tidy /= part;
    }
    return tidy;
}

std::string extension_of(const fs::path& path) {
    return lower_case(path.extension().string());
}

bool has_extension(const fs::path& path, std::initializer_list<std::string_view> extensions) {
    return std::find(extensions.begin(), extensions.end(), extension_of(path)) != extensions.end();
}

fs::path last_part_of(const fs::path& path) {
    const fs::path plain = path.lexically_normal();
    return (plain.has_filename() ? plain : plain.parent_path()).filename();
}

Paths entries_of(const fs::path& folder) {
    Paths entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        entries.push_back(entry->path());
    }
    std::sort(entries.begin(), entries.end());
    return entries;
}

std::optional<fs::path> AnyCaseFinder::find(const fs::path& path) const {
    if (is_present(path)) return path;
    if (!path.has_relative_path()) return std::nullopt;
    const auto folder = find(path.has_parent_path() ? path.parent_path() : ".");
    if (!folder) return std::nullopt;

    const std::lock_guard lock(mutex_);
    const auto [listing, is_new] = listings_.try_emplace(*folder);
    if (is_new) {
        for (const fs::path& entry : entries_of(*folder))
            listing->second.emplace(lower_case(entry.filename().string()), entry);
    }
    for (auto [entry, end] = listing->second.equal_range(lower_case(path.filename().string())); entry != end; ++entry) {
        if (is_present(entry->second)) return entry->second;
    }
    return std::nullopt;
}

}  // namespace gehenna::system
