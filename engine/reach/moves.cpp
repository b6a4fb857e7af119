#include "reach/moves.hpp"

#include <algorithm>
#include <unordered_set>

namespace gehenna::reach {
namespace {

namespace action = defs::action;
using defs::Direction;
using defs::Goal;
using defs::LineOption;
using defs::Surface;

/// Has a call for each action, which adds what that does to `sector`.
struct MoveLister {
    const MapAnalysis& analysis;
    const defs::LineSpecial& special;
    SectorId front;
    SectorId sector = SectorId::None;
    std::vector<Move> moves;
    std::unordered_set<SectorId> steps;  ///< Of the stairs so far.

    Move& floor(Direction direction, Goal goal, Fixed offset = {}) {
        return add(Surface::Floor, direction, goal, offset);
    }
    Move& ceiling(Direction direction, Goal goal, Fixed offset = {}) {
        return add(Surface::Ceiling, direction, goal, offset);
    }
    Move& add(Surface surface, Direction direction, Goal goal, Fixed offset) {
        const bool by_texture = goal == Goal::ByShortestTexture || goal == Goal::ByShortestTextureOrBlank;
        const int more = by_texture ? shortest_texture(surface, goal) * static_cast<int>(direction) : 0;
        return moves.emplace_back(
            Move{sector, surface, direction, by_texture ? Goal::Here : goal, offset.to_int() + more, front});
    }

    int shortest_texture(Surface surface, Goal goal) const {
        const map::Map& map = analysis.map;
        const bool counts_blanks = goal == Goal::ByShortestTextureOrBlank && analysis.rules.doom_neighbours;
        int shortest = Fixed::max().to_int();
        for (const LineId id : map.sectors[sector].lines) {
            if (map.lines[id].back == SectorId::None) continue;
            for (const SideId side : {map.lines[id].front_side, map.lines[id].back_side}) {
                const TextureId texture =
                    map.sides[side].textures[surface == Surface::Floor ? map::SidePart::Lower : map::SidePart::Upper];
                if (texture != TextureId::None || counts_blanks)
                    shortest = std::min(shortest, analysis.content.defs.textures.walls[texture].height);
            }
        }
        return shortest;
    }

    static bool hurts(defs::Crushing crushing) { return crushing.kind != defs::Crushing::Kind::Yields; }

    void operator()(const auto& /*other*/) {}

    void operator()(const action::Door& door) {
        using enum action::Door::Kind;
        const bool opens = door.kind == Open || door.kind == OpenWaitClose;
        Move& move =
            opens ? ceiling(Direction::Up, Goal::LowestCeiling, -4_units) : ceiling(Direction::Down, Goal::OwnFloor);
        move.returns = door.kind == OpenWaitClose || door.kind == CloseWaitOpen;
    }
    void operator()(const action::MoveFloor& move) {
        floor(move.direction, move.goal, move.offset).crushes = hurts(move.crushing);
    }
    void operator()(const action::MoveCeiling& move) {
        ceiling(move.direction, move.goal, move.offset).crushes = hurts(move.crushing);
    }
    void operator()(const action::RaiseCeilingLowerFloor& move) {
        ceiling(Direction::Up, Goal::HighestCeiling);
        if (move.floor != action::RaiseCeilingLowerFloor::Floor::Never) floor(Direction::Down, Goal::LowestFloor);
    }
    void operator()(const action::Crusher& crusher) {
        Move& move = ceiling(Direction::Down, Goal::OwnFloor, crusher.gap);
        move.crushes = move.cycles = true;
    }
    void operator()(const action::Lift& lift) {
        using enum action::Lift::Kind;
        const bool goes_up = lift.kind == Rise || lift.kind == UpWaitDown || lift.kind == Toggle;
        Move& move = floor(goes_up ? Direction::Up : Direction::Down, lift.goal, lift.offset);
        move.returns = lift.kind == DownWaitUp || lift.kind == UpWaitDown;
        move.cycles = lift.kind == Perpetual || lift.kind == Toggle;
        move.crushes = lift.kind == Toggle;
        if (lift.kind == Perpetual) floor(Direction::Up, Goal::HighestFloor).cycles = true;
    }
    void operator()(const action::Elevator& elevator) {
        const map::Sector& own = analysis.map.sectors[sector];
        floor(elevator.direction, elevator.goal, elevator.offset);
        ceiling(elevator.direction, Goal::OwnFloor, own.ceiling - own.floor);
    }
    void operator()(const action::Pillar& pillar) {
        if (pillar.opens) {
            floor(Direction::Down, pillar.floor_distance ? Goal::Here : Goal::LowestFloor, -pillar.floor_distance);
            ceiling(Direction::Up, pillar.ceiling_distance ? Goal::Here : Goal::HighestCeiling,
                    pillar.ceiling_distance);
            return;
        }
        const map::Sector& own = analysis.map.sectors[sector];
        floor(Direction::Up, Goal::Here, pillar.floor_distance ? pillar.floor_distance : (own.ceiling - own.floor) / 2);
        ceiling(Direction::Down, Goal::OwnFloor).crushes = hurts(pillar.crushing);
    }
    void operator()(const action::Waggle& waggle) {
        const map::Sector& own = analysis.map.sectors[sector];
        const Fixed rest = waggle.surface == Surface::Floor ? own.floor : own.ceiling;
        const Fixed swing = 1_units * waggle.amplitude / 8;
        add(waggle.surface, Direction::Up, Goal::Absolute, rest + swing).cycles = true;
        add(waggle.surface, Direction::Down, Goal::Absolute, rest - swing).cycles = true;
    }

    void operator()(const action::Donut& /*donut*/) {
        const map::Map& map = analysis.map;
        const SectorId pillar = sector;
        if (map.sectors[pillar].lines.empty()) return;
        const SectorId ring = other_side(map.lines[map.sectors[pillar].lines.front()], pillar);
        if (ring == SectorId::None) return;
        for (const LineId id : map.sectors[ring].lines) {
            const SectorId outside = map.lines[id].back;
            if (outside == pillar || outside == SectorId::None) continue;
            moves.push_back({pillar, Surface::Floor, Direction::Down, Goal::TriggerFloor, 0, outside});
            moves.push_back({ring, Surface::Floor, Direction::Up, Goal::TriggerFloor, 0, outside});
            return;
        }
    }

    /// Each step after the first goes by where the first has gone.
    void operator()(const action::Stairs& stairs) {
        if (!steps.insert(sector).second) return;
        std::vector<std::pair<SectorId, int>> flight{{sector, 0}};
        while (add_step(flight, stairs)) continue;
        for (const Direction direction : {Direction::Up, Direction::Down}) {
            if (direction != stairs.direction && !(stairs.alternates && special.is(LineOption::Repeats))) continue;
            const int rise = stairs.step.to_int() * static_cast<int>(direction);
            for (const auto& [step, count] : flight) {
                const Goal goal = count == 0 ? Goal::Here : Goal::TriggerFloor;
                moves.push_back({.sector = step,
                                 .surface = Surface::Floor,
                                 .direction = direction,
                                 .goal = goal,
                                 .offset = std::max(count, 1) * rise,
                                 .model = sector,
                                 .returns = stairs.reset != 0,
                                 .crushes = hurts(stairs.crushing)});
            }
        }
    }

    /// A flight has each step with the number of rises between it and the first.
    bool add_step(std::vector<std::pair<SectorId, int>>& flight, const action::Stairs& stairs) {
        const map::Map& map = analysis.map;
        const rules::Rules& rules = analysis.rules;
        const bool taken_steps_count = special.origin != defs::Origin::Hexen &&
                                       (special.is(LineOption::Generalized)
                                            ? rules.busy_generalized_steps_add_height
                                            : rules.stairs_resume_from_last_step || rules.busy_steps_always_add_height);
        auto [last, count] = flight.back();
        for (const LineId id : map.sectors[last].lines) {
            const map::Line& line = map.lines[id];
            const SectorId next = other_side(line, last);
            if (next == SectorId::None || !(stairs.follows_markers ? has_next_marker(last, next) : line.front == last))
                continue;
            if (!stairs.follows_markers && !stairs.ignores_flats &&
                map.sectors[next].floor_flat != map.sectors[sector].floor_flat)
                continue;
            if (steps.insert(next).second) {
                flight.emplace_back(next, count + 1);
                return true;
            }
            count += taken_steps_count ? 1 : 0;
        }
        return false;
    }

    bool has_next_marker(SectorId step, SectorId other) const {
        using enum defs::SectorMarker;
        const auto marker = [&](SectorId id) { return analysis.map.sectors[id].type.special.marker; };
        return marker(other) == (marker(step) == OddStair ? EvenStair : OddStair);
    }
};

}  // namespace

std::vector<Move> moves_of(const MapAnalysis& analysis, const defs::LineSpecial& special, LineId line) {
    // Play runs a special that has no line on the first of the map's.
    const map::Line& source = analysis.map.lines[line == LineId::None ? LineId{0} : line];
    MoveLister lister{analysis, special, source.front};
    const bool manual = special.is(LineOption::Manual);
    if (manual && (line == LineId::None || source.back == SectorId::None)) return {};
    for (const SectorId sector : manual ? std::span(&source.back, 1) : analysis.tagged(special.tag)) {
        lister.sector = sector;
        std::visit(lister, special.action);
        if (lister.moves.empty() && !special.as<action::Donut>()) break;
    }
    return std::move(lister.moves);
}

}  // namespace gehenna::reach
