#pragma once

#include "core/diagnostics.hpp"
#include "defs/definitions.hpp"
#include "wad/archive.hpp"

// The lumps in which a WAD describes its levels and their sounds.

namespace gehenna::defs {

/// Applies every UMAPINFO lump. A map's last entry is the only one that counts. The lumps that it names go in
/// `screens`.
void read_umapinfo(Definitions& defs, Screens& screens, const wad::Archive& archive, Diagnostics& diagnostics);

/// Fills in `defs.mapinfo`, and applies MAPINFO's episodes and skills, if the files are ones that it is read for.
void read_mapinfo(Definitions& defs, const wad::Archive& archive, Diagnostics& diagnostics);

/// Gives Doom's sounds their logical names. It goes by their lumps, so it comes before any patch.
void add_logical_sounds(Definitions& defs);
/// Applies every SNDINFO lump.
void read_sndinfo(Definitions& defs, const wad::Archive& archive, Diagnostics& diagnostics);

void read_musinfo(Definitions& defs, const wad::Archive& archive, Diagnostics& diagnostics);

}  // namespace gehenna::defs
