#pragma once

#include "core/diagnostics.hpp"
#include "defs/skies.hpp"
#include "defs/textures.hpp"
#include "wad/archive.hpp"

namespace gehenna::defs {

/// Reads the last SKYDEFS lump. An entry with a mistake is left out, and the others stand.
Skies load_skies(const wad::Archive& archive, const Textures& textures, Diagnostics& diagnostics);

}  // namespace gehenna::defs
