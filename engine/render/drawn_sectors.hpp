#pragma once

#include "gfx/graphics.hpp"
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
    LumpId tint = LumpId::None;  ///< ID24's colormap, in place of the view's.
    const PlaneStyle* style = &no_sector_style.floor;

    /// If so, no edge is drawn between the two. As in MBF, that holds for different skies, and the farther is seen.
    bool continues(const Surface& other) const {
        return height == other.height && flat == other.flat && scroll == other.scroll && light == other.light &&
               tint == other.tint &&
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
    DrawnSectors(const map::Map& map, const scene::World& world, const gfx::Graphics& graphics, Vec2 eye, Fixed eye_z);

    bool is_sky(FlatId flat) const { return flat == sky_ || (maps_skies_ && is_mapped_sky(flat)); }
    /// The colormap that ID24 gives a sector's walls; none for the view's.
    LumpId tint(SectorId id) const { return has_styles_ ? find_tint(id) : LumpId::None; }
    /// That of a floor or ceiling comes with its light. Things have the floor's.
    LumpId tint(SectorId id, scene::Plane scene::Sector::*plane) const {
        if (!has_styles_) return LumpId::None;
        const SectorId lit_as = (world_->sectors[id].*plane).light_from;
        return find_tint(lit_as != SectorId::None ? lit_as : id);
    }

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
        return {plane.height, plane.flat, plane.scroll, light};
    }
    DrawnSector without_water(SectorId id) const {
        const scene::Sector& sector = world_->sectors[id];
        DrawnSector drawn{.floor = surface(sector, sector.floor),
                          .ceiling = surface(sector, sector.ceiling),
                          .light = sector.light,
                          .floor_shows = sector.floor.height < eye_z_,
                          .ceiling_shows = eye_z_ < sector.ceiling.height || is_sky(sector.ceiling.flat)};
        if (has_styles_) [[unlikely]]
            apply_style(drawn, id);
        return drawn;
    }
    bool is_mapped_sky(FlatId flat) const;
    LumpId find_tint(SectorId id) const;
    void apply_style(DrawnSector& drawn, SectorId id) const;
    void apply_water(DrawnSector& drawn, SectorId water, bool beyond) const;

    const map::Map* map_ = nullptr;
    const scene::World* world_ = nullptr;
    const gfx::Graphics* graphics_ = nullptr;
    FlatId sky_ = FlatId::None;
    bool maps_skies_ = false, has_styles_ = false;
    Fixed eye_z_;
    SectorId eye_sector_ = SectorId::None;
    Zone zone_ = Zone::Dry;
    LumpId colormap_ = LumpId::None;
};

}  // namespace gehenna::render
