#pragma once

#include "map/map.hpp"
#include "scene/world.hpp"

namespace gehenna::render {

/// A map's sectors, sides and lines as stored, with no actors: enough to draw or measure it without playing it.
scene::World still_world(const map::Map& map, TextureId sky = TextureId::None);

/// The view of a player who stands at `position`.
scene::Camera standing_camera(const map::Map& map, Vec2 position, Angle angle);

}  // namespace gehenna::render
