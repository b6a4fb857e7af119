#include "sim/specials/floors.hpp"

#include "sim/overflows/overflows.hpp"
#include "sim/sounds.hpp"
#include "sim/specials/stairs.hpp"

namespace gehenna::sim {
namespace {

/// The floor beyond the first of the ring's lines that does not have the pillar behind it.
std::optional<scene::Plane> floor_around_ring(Level& level, SectorId ring, SectorId pillar) {
    for (const LineId line : level.map().sectors[ring].lines) {
        const SectorId behind = level.line(line).back;
        if (behind == pillar) continue;
        if (behind != SectorId::None) return level.sectors[behind].floor;
        if (level.rules().options.overflows.donut) return overflowed_donut_floor(level);
    }
    return std::nullopt;
}

bool start_donut(Level& level, SectorId pillar, defs::action::Donut action) {
    const std::vector<LineId>& lines = level.map().sectors[pillar].lines;
    const SectorId ring = lines.empty() ? SectorId::None : across(level, lines.front(), pillar);
    if (ring == SectorId::None || (!level.rules().doom_floor_motion && is_moving(level, ring, Surface::Floor)))
        return false;
    const std::optional<scene::Plane> outside = floor_around_ring(level, ring, pillar);
    if (!outside) return false;
    const PendingChange change{defs::Change::What::FlatAndNoSpecial, outside->flat};
    add_mover(level, FloorMover{ring, Direction::Up, outside->height, action.ring_speed, {}, change}, Surface::Floor);
    add_mover(level, FloorMover{pillar, Direction::Down, outside->height, action.pillar_speed}, Surface::Floor);
    return true;
}

}  // namespace

bool start(Level& level, const Activation& activation, const defs::action::MoveFloor& action) {
    return start_in_idle_sectors(level, activation, Surface::Floor, [&](SectorId sector) {
        const PlaneMove move{sector, Surface::Floor, action.direction, front_sector(level, activation)};
        const Fixed goal = height_of_goal(level, move, action.goal, action.offset);
        FloorMover floor{.sector = sector,
                         .direction = action.direction,
                         .goal = goal,
                         .speed = action.speed,
                         .crushing = action.crushing,
                         .change = plan_change(level, move, action.change, action.goal, goal),
                         .stoppable = action.stoppable};
        if (action.goal == defs::Goal::Absolute)
            floor.direction = goal > level.floor(sector) ? Direction::Up : Direction::Down;
        add_mover(level, floor, Surface::Floor);
    });
}

bool start(Level& level, const Activation& activation, defs::action::ChangeFloor action) {
    const std::span<const SectorId> sectors = sectors_of(level, activation);
    if (action.model == defs::Change::Model::Trigger && activation.line == LineId::None) return !sectors.empty();
    for (const SectorId sector : sectors) {
        const PlaneMove move{sector, Surface::Floor, Direction::Up, front_sector(level, activation)};
        plan_change(level, move, {defs::Change::What::FlatAndSpecial, action.model, true}, defs::Goal::Here,
                    level.floor(sector));
    }
    return !sectors.empty();
}

bool start(Level& level, const Activation& activation, defs::action::Donut action) {
    bool started = false;
    const bool any_idle = start_in_idle_sectors(
        level, activation, Surface::Floor, [&](SectorId pillar) { started |= start_donut(level, pillar, action); });
    return level.rules().failed_lines_are_spent ? any_idle : started;
}

bool start(Level& level, const Activation& activation, const defs::action::Elevator& action) {
    if (action.goal == defs::Goal::TriggerFloor && activation.line == LineId::None) return false;
    bool any = false;
    start_in_idle_sectors(level, activation, Surface::Floor, [&](SectorId sector) {
        if (is_moving(level, sector, Surface::Ceiling)) return;
        const Fixed goal =
            height_of_goal(level, {sector, Surface::Floor, action.direction, front_sector(level, activation)},
                           action.goal, action.offset);
        const bool sinks =
            action.goal == defs::Goal::TriggerFloor ? goal <= level.floor(sector) : action.direction == Direction::Down;
        add_mover(level,
                  Elevator{sector, sinks ? Direction::Down : Direction::Up, goal,
                           goal + level.ceiling(sector) - level.floor(sector), action.speed},
                  Surface::Floor);
        mover_of(level, sector, Surface::Ceiling) = mover_of(level, sector, Surface::Floor);
        any = true;
    });
    return any;
}

Progress run(Level& level, FloorMover& floor) {
    const MoveResult result =
        move_plane(level, {floor.sector, Surface::Floor, floor.direction}, floor.speed, floor.goal, floor.crushing);
    play_moving_sound(level, floor.sector);
    if (result != MoveResult::Arrived) return Progress::Running;
    apply_change(level, floor.sector, Surface::Floor, floor.change);
    finish_step(level, floor.sector);
    play_sound(level, SoundId::LiftStop, floor.sector);
    return release(level, floor.sector, Surface::Floor);
}

Progress run(Level& level, Elevator& elevator) {
    const auto move = [&](Surface surface) {
        const Fixed goal = surface == Surface::Floor ? elevator.floor_goal : elevator.ceiling_goal;
        return move_plane(level, {elevator.sector, surface, elevator.direction}, elevator.speed, goal);
    };
    // The plane that closes in goes first, so that if it is blocked both stay.
    const bool rising = elevator.direction == Direction::Up;
    const MoveResult result = move(rising ? Surface::Floor : Surface::Ceiling);
    if (result != MoveResult::Blocked) move(rising ? Surface::Ceiling : Surface::Floor);
    play_moving_sound(level, elevator.sector);
    if (result != MoveResult::Arrived) return Progress::Running;
    play_sound(level, SoundId::LiftStop, elevator.sector);
    release(level, elevator.sector, Surface::Ceiling);
    return release(level, elevator.sector, Surface::Floor);
}

}  // namespace gehenna::sim
