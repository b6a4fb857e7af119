#pragma once

#include <span>
#include <string>

#include "core/diagnostics.hpp"
#include "defs/definitions.hpp"
#include "defs/patch_file.hpp"
#include "wad/archive.hpp"

namespace gehenna::defs {

enum class PatchLumps : bool { Apply, Skip };

/// The game that `archive` holds, whose first source is the IWAD, with every patch and UMAPINFO applied.
/// Throws `Refusal` for a file that cannot be used at all.
Definitions load_definitions(const wad::Archive& archive, std::span<const PatchFile> patches, PatchLumps lumps,
                             Diagnostics& diagnostics);

}  // namespace gehenna::defs
