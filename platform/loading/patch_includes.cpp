#include "loading/patch_includes.hpp"

#include <algorithm>
#include <filesystem>
#include <optional>

#include <fmt/core.h>

#include "core/diagnostics.hpp"
#include "core/text.hpp"
#include "system/open.hpp"

namespace gehenna::loading {
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t largest_included_file = 16 * mebibyte;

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

defs::PatchFile read_included(const std::string& patch_path, std::string_view name) {
    const fs::path patch = patch_path;
    std::string relative(name);
    std::replace(relative.begin(), relative.end(), '\\', '/');
    std::erase(relative, '"');

    fs::path path = patch.has_parent_path() ? patch.parent_path() : ".";
    for (const fs::path& part : fs::path(relative)) {
        if (part == ".") continue;
        const std::optional<fs::path> found = listed_in(path, part);
        if (!found) throw Refusal({relative}, "is not in or below the patch's folder");
        path = *found;
    }
    const std::unique_ptr<File> file = system::open_file(path);
    if (file->size() > largest_included_file) {
        throw Refusal({file->name()}, fmt::format("is over the limit of {} MiB", largest_included_file / mebibyte));
    }
    return {path.string(), std::string(as_text(file->read(0, file->size())))};
}

}  // namespace gehenna::loading
