#pragma once

#include <string>
#include <vector>

#include "core/file.hpp"
#include "wad/directory.hpp"

namespace gehenna::wad {

/// One source's lumps, and the file or folder that has their bytes.
struct Part {
    FileOrFolder container;
    std::vector<Entry> entries;
    bool has_markers = false;        ///< A WAD, whose lumps are still to be sorted into namespaces.
    std::size_t wrapper_length = 0;  ///< Of "mymod/", where every path in a zip starts with such a folder.
};

const std::string& name_of(const FileOrFolder& container);

/// What a file or folder holds, in load order. Throws `Refusal`.
std::vector<Part> open_parts(FileOrFolder container, Diagnostics& diagnostics);

}  // namespace gehenna::wad
