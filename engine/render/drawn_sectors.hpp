#pragma once

#include "map/map.hpp"
#include "scene/world.hpp"

namespace gehenna::render {

inline constexpr SectorStyle no_sector_style;

/// A floor or ceiling as it is drawn.
struct Surface {
    Fixed height;
    FlatId flat = FlatId::None;
    Vec2 scroll;
    int light = 0;
    LineId sky_line = LineId::None;
    const PlaneStyle* style = &no_sector_style.floor;

    /// If so, no edge is drawn between the two. As in MBF, that holds for different skies, and the farther is seen.
    bool continues(const Surface& other) const {
        return height == other.height && flat == other.flat && scroll == other.scroll && light == other.light &&
               (style == other.style ||
                (style->rotation == other.style->rotation && style->scale == other.style->scale));
    }
};

/// A sector as it is drawn, with Boom's transfers of height and light applied.
struct DrawnSector {
    Surface floor, ceiling;
    int light = 0;
    bool has_water = false;
    bool floor_shows = false, ceiling_shows = false;  ///< Whether the eye is on their visible side.
};

/// Works out how each sector is drawn from one viewpoint.
///
/// Boom's line 242 gives a sector a false floor and ceiling, here called its water. They divide it into three zones,
/// and the zone that the eye is in, within its own sector, decides what every such sector shows.
class DrawnSectors {
public:
    enum class Zone : std::uint8_t { Dry, Below, Between, Above };

    DrawnSectors() = default;
    DrawnSectors(const map::Map& map, const scene::World& world, FlatId sky, Vec2 eye, Fixed eye_z);

    SectorId eye_sector() const { return eye_sector_; }
    Zone zone() const { return zone_; }
    /// The colormap of the eye's zone; none for the usual one.
    LumpId colormap() const { return colormap_; }

    /// The sector whose floor and ceiling are `sector`'s water, or null.
    const scene::Sector* water_of(const scene::Sector& sector) const {
        return sector.water_line == LineId::None ? nullptr : &world_->sectors[map_->lines[sector.water_line].front];
    }

    /// `beyond` is for a sector that is the back of a seg.
    DrawnSector at(SectorId id, bool beyond = false) const {
        const scene::Sector& sector = world_->sectors[id];
        DrawnSector drawn = without_water(id);
        if (sector.water_line != LineId::None) [[unlikely]]
            apply_water(drawn, map_->lines[sector.water_line].front, beyond);
        return drawn;
    }

private:
    Surface surface(const scene::Sector& sector, const scene::Plane& plane) const {
        const int light = plane.light_from == SectorId::None ? sector.light : world_->sectors[plane.light_from].light;
        return {plane.height, plane.flat, plane.scroll, light, plane.flat == sky_ ? sector.sky_line : LineId::None};
    }
    DrawnSector without_water(SectorId id) const {
        const scene::Sector& sector = world_->sectors[id];
        DrawnSector drawn{.floor = surface(sector, sector.floor),
                          .ceiling = surface(sector, sector.ceiling),
                          .light = sector.light,
                          .floor_shows = sector.floor.height < eye_z_,
                          .ceiling_shows = eye_z_ < sector.ceiling.height || sector.ceiling.flat == sky_};
        if (!world_->styles.sectors.empty()) [[unlikely]]
            apply_style(drawn, world_->styles.sectors[id]);
        return drawn;
    }
    static void apply_style(DrawnSector& drawn, const SectorStyle& style) {
        drawn.floor.style = &style.floor;
        drawn.floor.light = style.floor.light.applied_to(drawn.floor.light);
        drawn.ceiling.style = &style.ceiling;
        drawn.ceiling.light = style.ceiling.light.applied_to(drawn.ceiling.light);
    }
    void apply_water(DrawnSector& drawn, SectorId water, bool beyond) const;

    const map::Map* map_ = nullptr;
    const scene::World* world_ = nullptr;
    FlatId sky_ = FlatId::None;
    Fixed eye_z_;
    SectorId eye_sector_ = SectorId::None;
    Zone zone_ = Zone::Dry;
    LumpId colormap_ = LumpId::None;
};

}  // namespace gehenna::render
