#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace gehenna::defs::patch {

struct IncludedFile {
    std::filesystem::path path;
    std::string text;
};

/// Reads the file that a patch includes, named in any letter case.
/// A patch is somebody else's file, so it reaches only its own folder and those below.
std::optional<IncludedFile> read_included(const std::filesystem::path& patch, std::string_view name);

}  // namespace gehenna::defs::patch
