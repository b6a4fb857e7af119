#include "solve/plane_moves.hpp"

#include <algorithm>

#include "core/overloaded.hpp"

namespace gehenna::solve {
namespace {

using defs::Surface;

int tics_for(Fixed distance, Fixed speed) {
    return speed.raw > 0 ? abs(distance).raw / speed.raw : 0;
}

PlaneMove move_to(const sim::Level& level, SectorId sector, Surface surface, Fixed goal, Fixed speed) {
    const Fixed now = surface == Surface::Floor ? level.floor(sector) : level.ceiling(sector);
    return {sector, surface, std::min(now, goal), std::max(now, goal), goal, tics_for(goal - now, speed)};
}

PlaneMove move_of(const sim::Level& level, const sim::Door& door) {
    using enum defs::action::Door::Kind;
    const bool ends_open = door.kind == Open || door.kind == CloseWaitOpen;
    const Fixed rest = ends_open ? door.top : level.floor(door.sector);
    PlaneMove move = move_to(level, door.sector, Surface::Ceiling, rest, door.speed);
    if (door.kind == OpenWaitClose && door.phase == sim::Door::Phase::Opening) {
        move.tics += door.wait + 2 * tics_for(door.top - move.high, door.speed);
        move.high = door.top;
    }
    if (door.phase == sim::Door::Phase::Waiting || door.phase == sim::Door::Phase::Delayed) move.tics += door.countdown;
    move.lasting = door.kind == Open || door.kind == Close;
    return move;
}

PlaneMove move_of(const sim::Level& level, const sim::Lift& lift) {
    using enum defs::action::Lift::Kind;
    const bool rising = lift.phase == sim::Lift::Phase::Rising;
    const bool lowering = lift.phase == sim::Lift::Phase::Lowering;
    const bool ends_low = lift.kind == UpWaitDown || (lift.kind == Toggle && lowering);
    PlaneMove move = move_to(level, lift.sector, Surface::Floor, ends_low ? lift.low : lift.high, lift.speed);
    if (lift.kind == Perpetual || (lift.kind == DownWaitUp && lowering) || (lift.kind == UpWaitDown && rising)) {
        move.tics += lift.wait + 2 * tics_for(lift.high - lift.low - (move.high - move.low), lift.speed);
        move.low = lift.low;
        move.high = lift.high;
    }
    if (lift.phase == sim::Lift::Phase::Waiting) move.tics += lift.countdown;
    move.lasting = lift.kind != DownWaitUp && lift.kind != UpWaitDown;
    move.endless = lift.kind == Perpetual;
    if (move.endless) move.rest = level.floor(lift.sector);
    return move;
}

PlaneMove move_of(const sim::Level& level, const sim::CeilingMover& mover) {
    const bool rises = mover.repeats || mover.direction == defs::Direction::Up;
    PlaneMove move = move_to(level, mover.sector, Surface::Ceiling, rises ? mover.top : mover.bottom, mover.speed);
    move.endless = mover.repeats;
    return move;
}

}  // namespace

void add_moves(const sim::Level& level, const sim::Effect& effect, std::vector<PlaneMove>& moves) {
    const auto add_floor = [&](const auto& mover) {
        moves.push_back(move_to(level, mover.sector, Surface::Floor, mover.goal, mover.speed));
    };
    const auto add_both = [&](const auto& mover, Fixed floor_speed, Fixed ceiling_speed) {
        moves.push_back(move_to(level, mover.sector, Surface::Floor, mover.floor_goal, floor_speed));
        moves.push_back(move_to(level, mover.sector, Surface::Ceiling, mover.ceiling_goal, ceiling_speed));
    };
    const auto add_unless_stopped = [&](const auto& mover) {
        if (!mover.stopped) moves.push_back(move_of(level, mover));
    };
    std::visit(Overloaded{
                   [&](const sim::Door& door) { moves.push_back(move_of(level, door)); },
                   [&](const sim::Lift& lift) { add_unless_stopped(lift); },
                   [&](const sim::CeilingMover& mover) { add_unless_stopped(mover); },
                   [&](const sim::FloorMover& mover) { add_floor(mover); },
                   [&](const sim::StairStep& step) { add_floor(step); },
                   [&](const sim::Elevator& elevator) { add_both(elevator, elevator.speed, elevator.speed); },
                   [&](const sim::Pillar& pillar) { add_both(pillar, pillar.floor_speed, pillar.ceiling_speed); },
                   [](const auto& /*other*/) {},
               },
               effect);
}

std::vector<PlaneMove> moves_under_way(const sim::Level& level) {
    std::vector<PlaneMove> moves;
    for (const sim::EffectId id : level.effects.ids()) add_moves(level, level.effects[id], moves);
    return moves;
}

}  // namespace gehenna::solve
