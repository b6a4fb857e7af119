#pragma once

#include <span>
#include <string>

#include "core/diagnostics.hpp"
#include "defs/definitions.hpp"
#include "wad/archive.hpp"

namespace gehenna::defs {

/// A DeHackEd or BEX file named on the command line.
struct PatchFile {
    std::string label;  ///< Its path: for messages, and for finding what it includes.
    std::string text;
};

enum class PatchLumps : bool { Apply, Skip };

/// The game that `archive` holds, whose first source is the IWAD, with every patch and UMAPINFO applied.
/// Throws `Refusal` for a file that cannot be used at all.
Definitions load_definitions(const wad::Archive& archive, std::span<const PatchFile> patches, PatchLumps lumps,
                             Diagnostics& diagnostics);

}  // namespace gehenna::defs
