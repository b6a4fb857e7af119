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

DrawnSectors::DrawnSectors(const map::Map& map, const scene::World& world, const gfx::Graphics& graphics, Vec2 eye,
                           Fixed eye_z)
    : map_(&map),
      world_(&world),
      graphics_(&graphics),
      sky_(graphics.definitions().textures.sky_flat),
      maps_skies_(!graphics.definitions().skies.by_flat.empty()),
      has_styles_(!world.styles.sectors.empty()),
      eye_z_(eye_z),
      eye_sector_(map.sector_at(eye)) {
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

bool DrawnSectors::is_mapped_sky(FlatId flat) const {
    return graphics_->definitions().skies.by_flat.find(flat) != nullptr;
}

LumpId DrawnSectors::find_tint(SectorId id) const {
    const Name name = world_->styles.sectors[id].tint;
    return name.empty() ? LumpId::None : graphics_->find_colormap_lump(name).value_or(LumpId::None);
}

void DrawnSectors::apply_style(DrawnSector& drawn, SectorId id) const {
    const SectorStyle& style = world_->styles.sectors[id];
    const auto apply = [&](Surface& surface, const PlaneStyle& own, scene::Plane scene::Sector::*plane) {
        surface.style = &own;
        surface.light = own.light.applied_to(surface.light);
        if (!style.tint.empty() || (world_->sectors[id].*plane).light_from != SectorId::None)
            surface.tint = tint(id, plane);
    };
    apply(drawn.floor, style.floor, &scene::Sector::floor);
    apply(drawn.ceiling, style.ceiling, &scene::Sector::ceiling);
}

void DrawnSectors::apply_water(DrawnSector& drawn, SectorId water, bool beyond) const {
    constexpr Fixed hair{1};
    const DrawnSector source = without_water(water);
    const Fixed low = source.floor.height;
    const Fixed high = source.ceiling.height;
    // Sky in the water's own sector asks for a zone that is all surface, with no walls.
    const bool only_surface_below = is_sky(source.ceiling.flat);
    const bool only_surface_above = is_sky(source.floor.flat);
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
    drawn.ceiling_shows = drawn.ceiling.height > eye_z_ || is_sky(drawn.ceiling.flat) || only_surface_above;
}

}  // namespace gehenna::render
