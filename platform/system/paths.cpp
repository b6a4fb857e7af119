#include "system/paths.hpp"

#include <algorithm>

#include "core/text.hpp"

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

std::optional<fs::path> entry_named(const Paths& entries, std::string_view name) {
    for (const fs::path& entry : entries) {
        if (equal_ignoring_case(entry.filename().native(), name) && is_present(entry)) return entry;
    }
    return std::nullopt;
}

std::optional<fs::path> in_any_case(const fs::path& path) {
    if (is_present(path)) return path;
    if (!path.has_relative_path()) return std::nullopt;
    const auto folder = in_any_case(path.has_parent_path() ? path.parent_path() : ".");
    return folder ? entry_named(entries_of(*folder), path.filename().native()) : std::nullopt;
}

}  // namespace gehenna::system
