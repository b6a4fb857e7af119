#pragma once

#include "defs/skies.hpp"
#include "gfx/picture.hpp"

namespace gehenna::gfx {

/// Fills `texture` with the flames as they are after so many tics. Colour 0 becomes its hole.
///
/// PlayStation Doom makes each picture from the one before. These depend on the time alone, so that a rewind, a seek
/// or a loaded save shows what play did.
void paint_fire(Texture& texture, const defs::Fire& fire, int tic);

}  // namespace gehenna::gfx
