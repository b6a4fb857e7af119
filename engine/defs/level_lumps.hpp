#pragma once

#include "core/diagnostics.hpp"
#include "defs/definitions.hpp"
#include "wad/archive.hpp"

// The lumps in which a WAD describes its levels.

namespace gehenna::defs {

/// Applies every UMAPINFO lump. A map's last entry is the only one that counts.
void read_umapinfo(Definitions& defs, const wad::Archive& archive, Diagnostics& diagnostics);

void read_musinfo(Definitions& defs, const wad::Archive& archive, Diagnostics& diagnostics);

}  // namespace gehenna::defs
