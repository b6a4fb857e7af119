#include "render/drawn_sectors.hpp"

namespace gehenna::render {
namespace {

/// Gives `surface` the picture of `source`, at another height.
void copy_picture(Surface& surface, const Surface& source, Fixed height) {
    surface.height = height;
    surface.flat = source.flat;
    surface.scroll = source.scroll;
    surface.style = source.style;
}

}  // namespace

DrawnSectors::DrawnSectors(const map::Map& map, const scene::World& world, FlatId sky, Vec2 eye, Fixed eye_z)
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

void DrawnSectors::apply_water(DrawnSector& drawn, SectorId water, bool beyond) const {
    constexpr Fixed hair{1};
    const DrawnSector source = without_water(water);
    const Fixed low = source.floor.height;
    const Fixed high = source.ceiling.height;
    // Sky in the water's own sector asks for a zone that is all surface, with no walls.
    const bool only_surface_below = source.ceiling.flat == sky_;
    const bool only_surface_above = source.floor.flat == sky_;
    const auto take_light = [&] {
        drawn.light = source.light;
        drawn.floor.light = source.floor.light;
        drawn.ceiling.light = source.ceiling.light;
    };

    if (zone_ == Zone::Below && !beyond) {
        copy_picture(drawn.floor, source.floor, only_surface_below ? low : drawn.floor.height);
        copy_picture(drawn.ceiling, only_surface_below ? source.floor : source.ceiling, low - hair);
        take_light();
    } else if (zone_ == Zone::Below) {
        drawn.ceiling.height = low - hair;
    } else if (zone_ == Zone::Above && drawn.ceiling.height > high) {
        copy_picture(drawn.floor, only_surface_above ? source.ceiling : source.floor, high + hair);
        copy_picture(drawn.ceiling, source.ceiling, only_surface_above ? high : drawn.ceiling.height);
        take_light();
    } else {
        drawn.floor.height = low;
        drawn.ceiling.height = high;
    }
    drawn.has_water = true;
    drawn.floor_shows = drawn.floor.height < eye_z_ || only_surface_below;
    drawn.ceiling_shows = drawn.ceiling.height > eye_z_ || drawn.ceiling.flat == sky_ || only_surface_above;
}

}  // namespace gehenna::render
