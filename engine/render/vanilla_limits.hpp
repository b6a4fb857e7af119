#pragma once

#include "gfx/graphics.hpp"
#include "map/map.hpp"
#include "scene/world.hpp"

namespace gehenna::render {

/// How much of DOS Doom's fixed tables a view takes.
struct VanillaLoad {
    int visplanes = 0;  ///< Too many end the game.
    int drawsegs = 0;   ///< Too many leave far walls undrawn.
    int sprites = 0;    ///< Too many leave some undrawn.
    int openings = 0;   ///< Too many overwrite other memory.

    bool operator==(const VanillaLoad&) const = default;
};

/// The most of each that fits.
inline constexpr VanillaLoad vanilla_limits{.visplanes = 128, .drawsegs = 256, .sprites = 128, .openings = 20480};

/// What DOS Doom would need to draw this view at full width above the status bar, were its tables endless.
VanillaLoad measure_vanilla_load(const gfx::Graphics& graphics, const map::Map& map, const scene::World& world,
                                 const scene::Camera& camera);

}  // namespace gehenna::render
