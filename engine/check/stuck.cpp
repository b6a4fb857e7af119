#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "check/topics.hpp"
#include "map/nodes/divider.hpp"

namespace gehenna::check {
namespace {

using defs::ThingFlag;

/// A solid thing, as it is placed.
struct SolidThing {
    const map::Thing* thing;
    const defs::Thing* definition;
    bool is_player = false;
    bool walks_off = false;  ///< It can get clear, so it is in no one's way for long.

    bool walks() const {
        return is_player || (definition->flags.has(ThingFlag::Shootable) && definition->speed > 0 &&
                             definition->see != StateId::None);
    }
    /// One step may take it clear of what it overlaps.
    int stride() const { return is_player ? 8 : std::min(definition->speed, 64); }
};

std::vector<SolidThing> find_solid_things(const MapAnalysis& analysis) {
    std::vector<SolidThing> solids;
    const map::Thing* player = nullptr;
    for (const map::Thing& thing : analysis.map.things) {
        const defs::Thing* definition = analysis.definition_of(thing);
        // Earlier starts are voodoo dolls, which are often wedged on purpose.
        if (thing.type == 1) player = &thing;
        if (definition && definition->flags.has(ThingFlag::Solid) &&
            !definition->flags.has({ThingFlag::NoClip, ThingFlag::NoBlockmap})) {
            solids.push_back({&thing, definition});
        }
    }
    if (player) solids.push_back({player, &analysis.content.defs.things[ThingType::Player], true});
    return solids;
}

bool crosses(const map::Line& line, const Box& box) {
    if (!box.overlaps(line.box) || !line.ray.delta) return false;
    const auto divider = map::Divider::along(line.ray);
    double least = 0, most = 0;
    for (const Vec2 corner :
         {Vec2{box.left, box.top}, {box.right, box.top}, {box.left, box.bottom}, {box.right, box.bottom}}) {
        least = std::min(least, divider.offset_of(spot_of(corner)));
        most = std::max(most, divider.offset_of(spot_of(corner)));
    }
    return least < 0 && most > 0;
}

class Crowd {
public:
    explicit Crowd(const MapAnalysis& analysis) : analysis_(analysis), solids_(find_solid_things(analysis)) {
        for (const SolidThing& solid : solids_) cells_[cell_of(solid.thing->position)].push_back(&solid);
    }

    std::span<const SolidThing> solids() const { return solids_; }

    /// Lets those go that can, so that a crowd frees itself from the outside in.
    void disperse() {
        constexpr int most_rounds = 8;
        for (int round = 0; round < most_rounds; ++round) {
            for (SolidThing& solid : solids_)
                solid.walks_off = solid.walks_off || (solid.walks() && can_step_clear(solid));
        }
    }

    /// What stops `solid` from standing at `position`, if anything.
    std::optional<std::string> at(const SolidThing& solid, Vec2 position) const {
        constexpr Fixed widest = 256_units;
        const Box box = Box::around(position, std::min(solid.definition->radius, widest));
        if (auto wall = wall_in(box, solid)) return wall;
        return thing_in(box, solid);
    }

private:
    using Cell = std::pair<int, int>;

    bool can_step_clear(const SolidThing& solid) const {
        constexpr Fixed whole = 1_units, slant{47000}, none;
        constexpr Vec2 steps[] = {{none, none},   {whole, none},   {-whole, none},  {none, whole},   {none, -whole},
                                  {slant, slant}, {slant, -slant}, {-slant, slant}, {-slant, -slant}};
        return std::any_of(std::begin(steps), std::end(steps),
                           [&](Vec2 step) { return !at(solid, solid.thing->position + step * solid.stride()); });
    }

    Cell cell_of(Vec2 point) const {
        const Vec2 origin = analysis_.map.blockmap.origin;
        return {(point.x.to_int() - origin.x.to_int()) >> 7, (point.y.to_int() - origin.y.to_int()) >> 7};
    }

    std::vector<Cell> cells_under(const Box& box) const {
        const Cell low = cell_of({box.left, box.bottom});
        const Cell high = cell_of({box.right, box.top});
        std::vector<Cell> cells;
        for (int row = low.second; row <= high.second; ++row) {
            for (int column = low.first; column <= high.first; ++column) cells.emplace_back(column, row);
        }
        return cells;
    }

    std::optional<std::string> wall_in(const Box& box, const SolidThing& solid) const {
        const map::Blockmap& blockmap = analysis_.map.blockmap;
        const map::LineFlag own_kind = solid.is_player ? map::LineFlag::BlocksPlayers : map::LineFlag::BlocksMonsters;
        for (const auto& [column, row] : cells_under(box)) {
            if (!blockmap.has_cell(column, row)) continue;
            for (const LineId id : blockmap.lines_in(column, row)) {
                const map::Line& line = analysis_.map.lines[id];
                const bool blocks = line.back == SectorId::None || line.flags.has({map::LineFlag::Blocking, own_kind});
                if (blocks && crosses(line, box)) return fmt::format("linedef {}", index_of(id));
            }
        }
        return std::nullopt;
    }

    std::optional<std::string> thing_in(const Box& box, const SolidThing& solid) const {
        // Play looks this far for the centres of other things.
        constexpr Fixed reach = 32_units;
        for (const Cell& cell :
             cells_under({box.left - reach, box.right + reach, box.bottom - reach, box.top + reach})) {
            const auto found = cells_.find(cell);
            if (found == cells_.end()) continue;
            for (const SolidThing* other : found->second) {
                if (other == &solid || other->walks_off || !skills_of(solid).has(skills_of(*other))) continue;
                if (box.overlaps(Box::around(other->thing->position, other->definition->radius))) {
                    return fmt::format("thing {} ({})", other->thing - analysis_.map.things.data(),
                                       other->definition->name);
                }
            }
        }
        return std::nullopt;
    }

    static Flags<Skill> skills_of(const SolidThing& solid) {
        return solid.is_player ? every_skill : single_player_skills(*solid.thing);
    }

    const MapAnalysis& analysis_;
    std::vector<SolidThing> solids_;
    std::map<Cell, std::vector<const SolidThing*>> cells_;
};

/// Whether its sector may be opened up.
bool may_move(const Survey& survey, SectorId id) {
    return !survey.specials.moves(id).empty() || !survey.analysis.document.specials_dialect();
}

void check_room(const Survey& survey, const Crowd& crowd, const SolidThing& solid, Diagnostics& found) {
    const MapAnalysis& analysis = survey.analysis;
    const map::Thing& thing = *solid.thing;
    const SectorId id = analysis.map.sector_at(thing.position);
    const Fixed headroom = analysis.map.sectors[id].ceiling - analysis.map.sectors[id].floor;
    const auto report = [&](const std::string& fault) {
        found.add(problem(solid.is_player ? Rule::StartStuck : Rule::ThingStuck, analysis.place(thing),
                          fmt::format("the {} is {}", solid.definition->name, fault)));
    };
    if (headroom < solid.definition->height && !may_move(survey, id)) {
        report(fmt::format("stuck: it is {} units tall, and sector {} is {}", solid.definition->height.to_int(),
                           index_of(id), headroom.to_int()));
    } else if (const auto obstacle = crowd.at(solid, thing.position); obstacle && !solid.walks_off) {
        report("stuck in " + *obstacle);
    }
}

}  // namespace

void check_stuck(const Survey& survey, Diagnostics& found) {
    const MapAnalysis& analysis = survey.analysis;
    Crowd crowd(analysis);
    crowd.disperse();
    for (const SolidThing& solid : crowd.solids()) {
        if (solid.walks() && analysis.is_inside(solid.thing->position)) check_room(survey, crowd, solid, found);
    }
}

}  // namespace gehenna::check
