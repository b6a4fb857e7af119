#include "defs/patch/include.hpp"

#include <algorithm>
#include <fstream>

#include "core/text.hpp"

namespace gehenna::defs::patch {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t largest_included_file = 16 << 20;

/// Only what a folder lists is found, which rules out ".." and absolute paths. Links are not followed.
std::optional<fs::path> listed_in(const fs::path& folder, const fs::path& name) {
    std::optional<fs::path> found;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator(); entry.increment(error)) {
        const fs::path listed = entry->path().filename();
        if (entry->is_symlink(error) || !equal_ignoring_case(listed.string(), name.string())) continue;
        if (!found || listed == name) found = entry->path();
    }
    return found;
}

}  // namespace

std::optional<IncludedFile> read_included(const fs::path& patch, std::string_view name) {
    std::string relative(name);
    std::replace(relative.begin(), relative.end(), '\\', '/');
    std::erase(relative, '"');

    fs::path path = patch.has_parent_path() ? patch.parent_path() : ".";
    for (const fs::path& part : fs::path(relative)) {
        if (part == ".") continue;
        const std::optional<fs::path> found = listed_in(path, part);
        if (!found) return std::nullopt;
        path = *found;
    }
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error || size > largest_included_file) return std::nullopt;

    std::string text(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(text.data(), static_cast<std::streamsize>(size)))
        return std::nullopt;
    return IncludedFile{path, std::move(text)};
}

}  // namespace gehenna::defs::patch
