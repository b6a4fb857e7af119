#include "render/rooms.hpp"

namespace gehenna::render {
namespace {

/// Gives `surface` the picture of `source`, at another height.
void dress(Surface& surface, const Surface& source, Fixed height) {
    surface.height = height;
    surface.flat = source.flat;
    surface.scroll = source.scroll;
}

}  // namespace

Rooms::Rooms(const map::Map& map, const scene::World& world, FlatId sky, Vec2 eye, Fixed eye_z)
    : map_(&map), world_(&world), sky_(sky), eye_z_(eye_z), eye_sector_(map.sector_at(eye)) {
    const scene::Sector& sector = world.sectors[eye_sector_];
    const scene::Sector* const water = water_of(sector);
    if (water == nullptr) return;
    const auto& colormaps = map.sides[map.lines[sector.water_line].front_side].tables;
    if (eye_z <= water->floor.height) {
        zone_ = Zone::Below;
        colormap_ = colormaps[map::SidePart::Lower];
    } else if (eye_z >= water->ceiling.height) {
        zone_ = Zone::Above;
        colormap_ = colormaps[map::SidePart::Upper];
    } else {
        zone_ = Zone::Between;
        colormap_ = colormaps[map::SidePart::Middle];
    }
}

void Rooms::flood(Room& room, const scene::Sector& water, bool beyond) const {
    constexpr Fixed hair{1};
    const Room source = plain_room(water);
    const Fixed low = source.floor.height;
    const Fixed high = source.ceiling.height;
    // Sky in the water's own sector asks for a zone that is all surface, with no walls.
    const bool only_surface_below = source.ceiling.flat == sky_;
    const bool only_surface_above = source.floor.flat == sky_;
    const auto take_light = [&] {
        room.light = source.light;
        room.floor.light = source.floor.light;
        room.ceiling.light = source.ceiling.light;
    };

    if (zone_ == Zone::Below && !beyond) {
        dress(room.floor, source.floor, only_surface_below ? low : room.floor.height);
        dress(room.ceiling, only_surface_below ? source.floor : source.ceiling, low - hair);
        take_light();
    } else if (zone_ == Zone::Below) {
        room.ceiling.height = low - hair;
    } else if (zone_ == Zone::Above && room.ceiling.height > high) {
        dress(room.floor, only_surface_above ? source.ceiling : source.floor, high + hair);
        dress(room.ceiling, source.ceiling, only_surface_above ? high : room.ceiling.height);
        take_light();
    } else {
        room.floor.height = low;
        room.ceiling.height = high;
    }
    room.has_water = true;
    room.floor_shows = room.floor.height < eye_z_ || only_surface_below;
    room.ceiling_shows = room.ceiling.height > eye_z_ || room.ceiling.flat == sky_ || only_surface_above;
}

}  // namespace gehenna::render
