#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "wad/archive.hpp"

namespace gehenna::wad {

/// A lump as its own file lists it.
struct Entry {
    Name name;
    Namespace space = Namespace::Global;
    /// Its namespace is a guess, as a marker was missing, so it is also found among the global lumps.
    bool guessed = false;
    std::uint32_t position = 0;  ///< An offset in a WAD; a member's index in a zip or folder.
    std::uint32_t size = 0;
};

bool has_wad_signature(const File& file);

/// A WAD's lumps, all global and all within the file. Throws `Refusal`.
std::vector<Entry> read_directory(const File& file, Diagnostics& diagnostics);

/// Sorts a WAD's lumps into namespaces by its markers or, lacking those, by what they replace in `earlier`.
void assign_namespaces(std::vector<Entry>& entries, const Archive& earlier);

/// The namespace of a pk3's top-level folder, given in lower case.
Namespace namespace_of_folder(std::string_view folder);

}  // namespace gehenna::wad
