#include "sim/specials/ceilings.hpp"

#include "sim/sounds.hpp"
#include "sim/specials/floors.hpp"

namespace gehenna::sim {
namespace {

/// Returns whether any changed.
bool set_ceilings_stopped(Level& level, int tag, bool stopped) {
    bool any = false;
    for_each_effect<CeilingMover>(level, [&](CeilingMover& ceiling) {
        if (level.map().sectors[ceiling.sector].tag == tag) any |= std::exchange(ceiling.stopped, stopped) != stopped;
    });
    return any;
}

}  // namespace

bool start(Level& level, const Activation& activation, const defs::action::MoveCeiling& action) {
    return start_in_idle_sectors(level, activation, Surface::Ceiling, [&](SectorId sector) {
        const PlaneMove move{sector, Surface::Ceiling, action.direction, front_sector(level, activation)};
        const Fixed goal = height_of_goal(level, move, action.goal) + action.offset;
        const CeilingMover ceiling{.sector = sector,
                                   .direction = action.direction,
                                   .bottom = goal,
                                   .top = goal,
                                   .speed = action.speed,
                                   .crush = action.crushes ? Crush::Crushes : Crush::Yields,
                                   .slows = action.slows,
                                   .change = plan_change(level, move, action.change, action.goal, goal)};
        add_mover(level, ceiling, Surface::Ceiling);
    });
}

bool start(Level& level, const Activation& activation, defs::action::RaiseCeilingLowerFloor action) {
    using enum defs::action::RaiseCeilingLowerFloor::Floor;
    const bool raised = start(level, activation, defs::action::MoveCeiling{Direction::Up, defs::Goal::HighestCeiling});
    if (action.floor == Never || (action.floor == IfCeilingCannot && raised)) return raised;
    return start(level, activation, defs::action::MoveFloor{Direction::Down, defs::Goal::LowestFloor}) || raised;
}

bool start(Level& level, const Activation& activation, const defs::action::Crusher& action) {
    const bool resumed = set_ceilings_stopped(level, activation.tag, false);
    const bool started = start_in_idle_sectors(level, activation, Surface::Ceiling, [&](SectorId sector) {
        const CeilingMover crusher{.sector = sector,
                                   .bottom = level.floor(sector) + 8_units,
                                   .top = level.ceiling(sector),
                                   .speed = action.speed,
                                   .full_speed = action.speed,
                                   .crush = Crush::Crushes,
                                   .repeats = true,
                                   .slows = action.slows,
                                   .noise = action.noise};
        add_mover(level, crusher, Surface::Ceiling);
    });
    return started || (resumed && level.rules().resuming_counts_as_use);
}

bool start(Level& level, const Activation& activation, defs::action::StopCrusher) {
    return set_ceilings_stopped(level, activation.tag, true);
}

Progress run(Level& level, CeilingMover& ceiling) {
    using enum defs::action::Crusher::Noise;
    if (ceiling.stopped) return Progress::Running;
    const bool up = ceiling.direction == Direction::Up;
    const MoveResult result = move_plane(level, {ceiling.sector, Surface::Ceiling, ceiling.direction}, ceiling.speed,
                                         up ? ceiling.top : ceiling.bottom, up ? Crush::Yields : ceiling.crush);
    if (ceiling.noise == Grinds) play_moving_sound(level, ceiling.sector);
    if (result == MoveResult::Blocked && ceiling.slows) ceiling.speed = 1_units / 8;
    if (result != MoveResult::Arrived) return Progress::Running;
    if (!ceiling.repeats) {
        apply_change(level, ceiling.sector, Surface::Ceiling, ceiling.change);
        return release(level, ceiling.sector, Surface::Ceiling);
    }
    if (ceiling.noise == Clunks) play_sound(level, SoundId::LiftStop, ceiling.sector);
    ceiling.direction = up ? Direction::Down : Direction::Up;
    ceiling.speed = ceiling.full_speed;
    return Progress::Running;
}

}  // namespace gehenna::sim
