#pragma once

#include <filesystem>
#include <string>
#include <variant>
#include <vector>

#include "wad/bundle.hpp"
#include "wad/directory.hpp"

namespace gehenna::wad {

/// One source's lumps, and where their bytes are.
struct Part {
    std::string label;
    std::variant<Storage, Bundle> home;
    std::vector<Entry> entries;
    bool has_markers = false;  ///< A WAD, whose lumps are still to be sorted into namespaces.
};

/// What a file or folder holds, in load order. Throws `Refusal`.
std::vector<Part> open_parts(const std::filesystem::path& path, Diagnostics& diagnostics);
std::vector<Part> open_parts(const std::string& label, Bytes bytes, Diagnostics& diagnostics);

}  // namespace gehenna::wad
