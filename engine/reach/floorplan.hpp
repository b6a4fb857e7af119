#pragma once

#include "reach/map_analysis.hpp"
#include "reach/sweep.hpp"

namespace gehenna::reach {

/// Where a player's centre can be and have the player's box touch the same sectors, lines and things.
struct Area : Sweep::Area {
    SectorId sector{};  ///< At its `spot`. An area never lies across the edge of a secret.
    /// Near lines with one sector on both sides, the nodes may give parts of it this higher floor.
    SectorId other_floor = SectorId::None;
    Flags<Skill> shut_to_players, shut_to_monsters;
    LineId fence = LineId::None;       ///< An impassable line that shuts it to players.
    ThingId obstacle = ThingId::None;  ///< Or a solid decoration.
    bool touches_key = false;
};

struct Link {
    AreaId from{}, to{};
    Bounds bounds;
    int place_back = 0;  ///< Of the same link the other way, among those of `to`.
};

struct LineSide {
    LineId line{};
    bool back = false;

    bool operator==(const LineSide&) const = default;
};

/// All the floor that a player fits on if heights are left aside, and how it is joined. It is exact to half a unit, and
/// errs toward room. The void between rooms has areas too, which nothing links to.
class Floorplan {
public:
    /// It has no areas if the map is too large.
    explicit Floorplan(const MapAnalysis& analysis);

    IdRange<AreaId> ids() const { return sweep_.areas.ids(); }
    int size() const { return sweep_.areas.size(); }
    const Area& operator[](AreaId id) const { return areas_[id]; }

    std::span<const SectorId> sectors(AreaId id) const { return sectors_[id]; }
    std::span<const AreaId> areas_touching(SectorId id) const { return areas_by_sector_[id]; }
    /// From south to north.
    std::span<const Link> links(AreaId from) const { return links_[from]; }
    const Link& way_back(const Link& link) const { return links_[link.to][link.place_back]; }
    /// The walk-over lines that the area touches, with the side that it is on.
    std::span<const LineSide> sides(AreaId id) const { return sides_[id]; }
    /// For a walk-over line, or one that a teleporter leads to.
    std::span<const AreaId> areas_touching(LineId id) const { return areas_by_line_[id]; }
    /// Calls `visit(side)` for each walk-over line that the link crosses, with the side that it starts on.
    void for_each_crossed(const Link& link, auto visit) const {
        for (const LineSide side : sides(link.from)) {
            for (const LineSide after : sides(link.to)) {
                if (after == LineSide{side.line, !side.back}) visit(side);
            }
        }
    }

    /// None where the player would be in a wall.
    AreaId area_at(Vec2 point) const { return sweep_.area_at(point); }
    std::vector<AreaId> areas_in(const Bounds& bounds) const { return sweep_.areas_in(bounds); }
    std::span<const Sweep::Run> row(int y) const { return sweep_.row(y); }
    /// Where a thing that is put there can go on from: if it brushes a wall, the areas beside it.
    std::vector<AreaId> areas_for(Vec2 position) const;

private:
    void describe_areas(const MapAnalysis& analysis);
    void link_areas();
    SectorId guess_floors(const map::Map& map, AreaId id, Area& area) const;

    Sweep sweep_;
    Table<AreaId, Area> areas_;
    Lists<AreaId, SectorId> sectors_;
    Lists<AreaId, LineSide> sides_;
    Lists<AreaId, Link> links_;
    Lists<SectorId, AreaId> areas_by_sector_;
    Lists<LineId, AreaId> areas_by_line_;
};

}  // namespace gehenna::reach
