#include "render/still_world.hpp"

namespace gehenna::render {

scene::World still_world(const map::Map& map, TextureId sky) {
    using map::SidePart;
    scene::World world{.sky = sky, .styles = map.styles};
    for (const map::Sector& sector : map.sectors) {
        world.sectors.add({{sector.floor, sector.floor_flat}, {sector.ceiling, sector.ceiling_flat}, sector.light});
    }
    for (const auto& [id, properties] : map.properties.sectors.entries) {
        world.sectors[id].floor.scroll = properties.floor.panning;
        world.sectors[id].ceiling.scroll = properties.ceiling.panning;
    }
    for (const map::Side& side : map.sides) {
        world.sides.add({side.offset, side.textures[SidePart::Upper], side.textures[SidePart::Middle],
                         side.textures[SidePart::Lower]});
    }
    for (const map::Line& line : map.lines) world.lines.add({line.special});
    return world;
}

scene::Camera standing_camera(const map::Map& map, Vec2 position, Angle angle) {
    constexpr Fixed eye_height = 41_units;
    constexpr Fixed headroom = 4_units;
    const map::Sector& sector = map.sectors[map.sector_at(position)];
    return {.position = position, .z = std::min(sector.floor + eye_height, sector.ceiling - headroom), .angle = angle};
}

}  // namespace gehenna::render
