#include "solve/areas.hpp"

#include "sim/physics/blockmap.hpp"
#include "sim/specials/activate.hpp"
#include "solve/sandbox.hpp"

namespace gehenna::solve {

class Areas::Builder {
public:
    Builder(Areas& areas, const sim::Level& level, Footings& footings)
        : areas_(areas), footings_(footings), radius_(body_of(level).radius) {
        sandbox_.reset(level);
        for (const LineId line : level.lines.ids()) {
            const defs::Triggers triggers = sim::special_of(level, line).triggers;
            walk_over_.push_back(triggers.has(defs::Trigger::PlayerCross));
        }
    }

    void flood_from(Spot seed) {
        // A seed close to a wall may have its own sample in it.
        const Sample middle = areas_.sample_at(seed);
        for (const int y : {-1, 0, 1}) {
            for (const int x : {-1, 0, 1}) reach(area_at({middle.x + x, middle.y + y}));
        }
        while (!waiting_.empty()) {
            const AreaId area = waiting_.back();
            waiting_.pop_back();
            find_borders(area);
        }
    }

private:
    static constexpr int tile_samples = tile_side * tile_side;

    struct Reading {
        bool blocked = false;
        Footing footing;
        Surroundings surroundings;

        bool operator==(const Reading&) const = default;
    };
    struct Extent {
        Sample corner;  ///< Of its tile.
        bool reached = false;
    };

    static Sample sample_in(Sample corner, int index) {
        return {corner.x + index % tile_side, corner.y + index / tile_side};
    }

    void reach(AreaId area) {
        if (area != AreaId::None && !std::exchange(extents_[area].reached, true)) waiting_.push_back(area);
    }

    AreaId area_at(Sample sample) {
        if (areas_.covers(sample) && areas_.slots_[areas_.slot_of(sample)] == no_tile)
            build_tile({sample.x - sample.x % tile_side, sample.y - sample.y % tile_side});
        return areas_.at(sample);
    }

    void gather_near(const Box& box) {
        sim::Level& level = sandbox_.level();
        lines_.clear();
        obstacles_.clear();
        sim::new_stamp(level);
        sim::all_lines_through(level, box, [&](LineId id, const map::Line& /*line*/) {
            if (!level.has_polyobjects() || level.map().polyobjects.line_slots[id] == map::Polyobjects::no_slot)
                lines_.push_back(id);
            return true;
        });
        sim::all_actors_near(level, box, [&](const sim::Actor& actor) {
            const bool walks = level.thing(actor).see != StateId::None || actor.is_player();
            if (actor.is(sim::Flag::Solid) && !walks && actor.box().overlaps(box)) obstacles_.push_back(&actor);
            return true;
        });
    }

    void read(Vec2 centre, Reading& reading) {
        const sim::Level& level = sandbox_.level();
        const Box box = Box::around(centre, radius_);
        reading = {};
        for (const sim::Actor* obstacle : obstacles_) {
            if (!obstacle->box().overlaps(box)) continue;
            reading.blocked |= !obstacle->is(sim::Flag::Shootable);
            reading.surroundings.barrel = obstacle->id;
        }
        for (const LineId id : lines_) {
            const map::Line& line = level.line(id);
            if (reading.blocked || !sim::crosses(level, line, box)) continue;
            using enum map::LineFlag;
            reading.blocked = line.back == SectorId::None || level.line_flags(id).has({Blocking, BlocksPlayers});
            if (reading.blocked) continue;
            footings_.add_sector(reading.footing, line.front);
            footings_.add_sector(reading.footing, line.back);
            if (walk_over_[index_of(id)])
                reading.surroundings.sides.push_back({id, sim::behind_line(level, centre, line.ray)});
        }
        if (reading.blocked) return;
        const SectorId sector = level.map().bsp.subsectors[level.index().locator.subsector_at(centre)].sector;
        footings_.add_sector(reading.footing, sector);
        const defs::SectorSpecial& special = level.sector_play[sector].special;
        if (special.damage.amount > 0 || special.death != defs::InstantDeath::None || special.is_exit())
            reading.surroundings.sector = sector;
    }

    void build_tile(Sample corner) {
        const Vec2 first = vec2_of(areas_.place_of(corner));
        const Vec2 last = vec2_of(areas_.place_of(sample_in(corner, tile_samples - 1)));
        gather_near(enclosing(Box::around(first, radius_), Box::around(last, radius_)));
        const bool uniform = lines_.empty() && obstacles_.empty();
        read(first, readings_[0]);
        for (int i = 1; i < tile_samples; ++i) {
            if (uniform) {
                readings_[i] = readings_[0];
            } else {
                read(vec2_of(areas_.place_of(sample_in(corner, i))), readings_[i]);
            }
        }
        Tile tile{.first_area = areas_.size()};
        tile.areas.fill(Tile::wall);
        for (int i = 0; i < tile_samples; ++i) {
            if (!readings_[i].blocked && tile.areas[i] == Tile::wall) add_area(tile, corner, i);
        }
        areas_.slots_[areas_.slot_of(corner)] = static_cast<int>(areas_.tiles_.size());
        areas_.tiles_.push_back(tile);
    }

    /// Of the samples that are joined to sample `first` and read the same.
    void add_area(Tile& tile, Sample corner, int first) {
        const auto number = static_cast<std::uint8_t>(areas_.size() - tile.first_area);
        std::vector<int> members;
        const auto join = [&](int index) {
            if (tile.areas[index] != Tile::wall || readings_[index] != readings_[first]) return;
            tile.areas[index] = number;
            members.push_back(index);
        };
        join(first);
        std::vector<Spot> places;
        while (places.size() < members.size()) {
            const int index = members[places.size()];
            places.push_back(areas_.place_of(sample_in(corner, index)));
            if (index % tile_side > 0) join(index - 1);
            if (index % tile_side < tile_side - 1) join(index + 1);
            if (index >= tile_side) join(index - tile_side);
            if (index < tile_samples - tile_side) join(index + tile_side);
        }
        const Reading& reading = readings_[first];
        areas_.all_.add({reading.surroundings, most_central(places), footings_.intern(reading.footing)});
        extents_.add({corner});
    }

    static Spot most_central(const std::vector<Spot>& places) {
        Spot sum;
        for (const Spot place : places) sum = sum + place;
        const Spot mean = sum * (1.0 / static_cast<double>(places.size()));
        return *std::min_element(places.begin(), places.end(),
                                 [&](Spot a, Spot b) { return dot(a - mean, a - mean) < dot(b - mean, b - mean); });
    }

    void find_borders(AreaId area) {
        std::map<AreaId, std::vector<Spot>> gates;
        const auto meet = [&](Sample sample) {
            const AreaId other = area_at(sample);
            if (other != AreaId::None && other != area) gates[other].push_back(areas_.place_of(sample));
        };
        const Sample corner = extents_[area].corner;
        for (int i = 0; i < tile_samples; ++i) {
            const auto [x, y] = sample_in(corner, i);
            if (areas_.at(Sample{x, y}) != area) continue;
            for (const int step : {-1, 1}) {
                meet({x + step, y});
                meet({x, y + step});
            }
            // Across a tile's corner, on open ground: without these every route would be a staircase.
            const int east = x == corner.x ? -1 : x == corner.x + tile_side - 1 ? 1 : 0;
            const int north = y == corner.y ? -1 : y == corner.y + tile_side - 1 ? 1 : 0;
            const auto alike = [&](Sample sample) {
                const AreaId other = area_at(sample);
                return other != AreaId::None && areas_[other].is_like(areas_[area]);
            };
            if (east != 0 && north != 0 && alike({x + east, y}) && alike({x, y + north}) &&
                alike({x + east, y + north})) {
                meet({x + east, y + north});
            }
        }
        for (const auto& [other, places] : gates) {
            areas_.borders_.push_back({area, other, most_central(places)});
            reach(other);
        }
    }

    Areas& areas_;
    Footings& footings_;
    Sandbox sandbox_;
    Fixed radius_;
    std::vector<bool> walk_over_;
    Table<AreaId, Extent> extents_;
    std::vector<AreaId> waiting_;

    // Of the tile being built.
    std::vector<LineId> lines_;
    std::vector<const sim::Actor*> obstacles_;
    std::array<Reading, tile_samples> readings_;
};

Areas::Areas(const sim::Level& level, Footings& footings, std::span<const Spot> seeds) {
    constexpr int tile_units = tile_side * pitch;
    const Box extent = map::extent_of(level.map());
    const auto tile_of = [](Fixed value) { return static_cast<int>(std::floor(value.to_double() / tile_units)); };
    origin_ = Spot{1.0 * tile_of(extent.left), 1.0 * tile_of(extent.bottom)} * tile_units;
    columns_ = tile_of(extent.right) - tile_of(extent.left) + 1;
    rows_ = tile_of(extent.top) - tile_of(extent.bottom) + 1;
    slots_.assign(static_cast<std::size_t>(columns_) * rows_, no_tile);
    Builder builder(*this, level, footings);
    for (const Spot seed : seeds) builder.flood_from(seed);
}

}  // namespace gehenna::solve
