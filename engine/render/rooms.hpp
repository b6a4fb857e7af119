#pragma once

#include "map/map.hpp"
#include "scene/world.hpp"

namespace gehenna::render {

/// A floor or ceiling as it is drawn. Where two are equal, no edge is drawn between them.
struct Surface {
    Fixed height;
    FlatId flat = FlatId::None;
    Vec2 scroll;
    int light = 0;
    LineId sky_line = LineId::None;

    bool operator==(const Surface&) const = default;
};

/// A sector as it is drawn, with Boom's transfers of height and light applied.
struct Room {
    Surface floor, ceiling;
    int light = 0;
    bool has_water = false;
    bool floor_shows = false, ceiling_shows = false;  ///< Whether the eye is on their visible side.
};

/// Turns sectors into rooms for one viewpoint.
///
/// Boom's line 242 gives a sector a false floor and ceiling, here called its water. They divide it into three zones,
/// and the zone that the eye is in, within its own sector, decides what every such sector shows.
class Rooms {
public:
    enum class Zone : std::uint8_t { Dry, Below, Between, Above };

    Rooms() = default;
    Rooms(const map::Map& map, const scene::World& world, FlatId sky, Vec2 eye, Fixed eye_z);

    SectorId eye_sector() const { return eye_sector_; }
    Zone zone() const { return zone_; }
    /// The colormap of the eye's zone; none for the usual one.
    LumpId colormap() const { return colormap_; }

    /// The sector whose floor and ceiling are `sector`'s water, or null.
    const scene::Sector* water_of(const scene::Sector& sector) const {
        return sector.water_line == LineId::None ? nullptr : &world_->sectors[map_->lines[sector.water_line].front];
    }

    /// `beyond` is for a room seen through a wall of another.
    Room room(SectorId id, bool beyond = false) const {
        const scene::Sector& sector = world_->sectors[id];
        Room room = plain_room(sector);
        if (const scene::Sector* water = water_of(sector)) [[unlikely]]
            flood(room, *water, beyond);
        return room;
    }

private:
    Surface surface(const scene::Sector& sector, const scene::Plane& plane) const {
        const int light = plane.light_from == SectorId::None ? sector.light : world_->sectors[plane.light_from].light;
        return {plane.height, plane.flat, plane.scroll, light, plane.flat == sky_ ? sector.sky_line : LineId::None};
    }
    Room plain_room(const scene::Sector& sector) const {
        return {.floor = surface(sector, sector.floor),
                .ceiling = surface(sector, sector.ceiling),
                .light = sector.light,
                .floor_shows = sector.floor.height < eye_z_,
                .ceiling_shows = eye_z_ < sector.ceiling.height || sector.ceiling.flat == sky_};
    }
    void flood(Room& room, const scene::Sector& water, bool beyond) const;

    const map::Map* map_ = nullptr;
    const scene::World* world_ = nullptr;
    FlatId sky_ = FlatId::None;
    Fixed eye_z_;
    SectorId eye_sector_ = SectorId::None;
    Zone zone_ = Zone::Dry;
    LumpId colormap_ = LumpId::None;
};

}  // namespace gehenna::render
