#pragma once

#include "render/sprites.hpp"
#include "render/walls.hpp"

namespace gehenna::render {

/// Draws a strip's sprites and masked walls from back to front, over its walls and planes, and then the weapon.
void draw_masked_and_weapon(const Strip& strip, const Sprites& sprites, Walls& walls);

}  // namespace gehenna::render
