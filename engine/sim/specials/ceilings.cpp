#include "sim/specials/ceilings.hpp"

#include <limits>

#include "sim/sounds.hpp"
#include "sim/specials/floors.hpp"

namespace gehenna::sim {
namespace {

/// Returns whether any changed.
bool set_ceilings_stopped(Level& level, int tag, bool stopped) {
    bool any = false;
    for_each_effect<CeilingMover>(level, [&](CeilingMover& ceiling) {
        if (ceiling.tag == tag) any |= std::exchange(ceiling.stopped, stopped) != stopped;
    });
    return any;
}

bool remove_ceilings_if(Level& level, auto matches) {
    bool any = false;
    for_each_effect<CeilingMover>(level, [&](const CeilingMover& ceiling) {
        if (!matches(ceiling) || !is_moving(level, ceiling.sector, Surface::Ceiling)) return;
        cancel_effect(level, mover_of(level, ceiling.sector, Surface::Ceiling));
        any = true;
    });
    return any;
}

int tag_for_ceiling(const Level& level, const Activation& activation, SectorId sector) {
    constexpr int unreachable_tag = std::numeric_limits<int>::min();
    if (!activation.manual) return activation.tag;
    return activation.hexen ? unreachable_tag : level.map().sectors[sector].tag;
}

}  // namespace

bool start(Level& level, const Activation& activation, const defs::action::MoveCeiling& action) {
    return start_in_idle_sectors(level, activation, Surface::Ceiling, [&](SectorId sector) {
        const PlaneMove move{sector, Surface::Ceiling, action.direction, front_sector(level, activation)};
        const Fixed goal = height_of_goal(level, move, action.goal, action.offset);
        CeilingMover ceiling{.sector = sector,
                             .direction = action.direction,
                             .bottom = goal,
                             .top = goal,
                             .speed = action.speed,
                             .crushing = action.crushing,
                             .tag = tag_for_ceiling(level, activation, sector),
                             .slows = action.slows,
                             .change = plan_change(level, move, action.change, action.goal, goal)};
        if (action.goal == defs::Goal::Absolute)
            ceiling.direction = goal < level.ceiling(sector) ? Direction::Down : Direction::Up;
        add_mover(level, ceiling, Surface::Ceiling);
    });
}

bool start(Level& level, const Activation& activation, defs::action::RaiseCeilingLowerFloor action) {
    using enum defs::action::RaiseCeilingLowerFloor::Floor;
    const defs::action::MoveCeiling raise{
        .direction = Direction::Up, .goal = defs::Goal::HighestCeiling, .speed = action.ceiling_speed};
    const defs::action::MoveFloor lower{
        .direction = Direction::Down, .goal = defs::Goal::LowestFloor, .speed = action.floor_speed};
    const bool raised = start(level, activation, raise);
    if (action.floor == Never || (action.floor == IfCeilingCannot && raised)) return raised;
    return start(level, activation, lower) || raised;
}

bool start(Level& level, const Activation& activation, const defs::action::Crusher& action) {
    const bool resumed = action.repeats && set_ceilings_stopped(level, activation.tag, false);
    const bool started = start_in_idle_sectors(level, activation, Surface::Ceiling, [&](SectorId sector) {
        const CeilingMover crusher{.sector = sector,
                                   .bottom = level.floor(sector) + action.gap,
                                   .top = level.ceiling(sector),
                                   .speed = action.speed,
                                   .full_speed = action.speed,
                                   .rise_speed = action.rise_speed,
                                   .crushing = action.crushing,
                                   .tag = tag_for_ceiling(level, activation, sector),
                                   .repeats = true,
                                   .slows = action.slows,
                                   .stays_up = !action.repeats,
                                   .noise = action.noise};
        add_mover(level, crusher, Surface::Ceiling);
    });
    return started || (resumed && level.rules().resuming_counts_as_use && !activation.hexen);
}

bool start(Level& level, const Activation& activation, defs::action::StopCrusher action) {
    if (!action.for_good) return set_ceilings_stopped(level, activation.tag, true);
    return remove_ceilings_if(
        level, [&](const CeilingMover& ceiling) { return ceiling.tag == activation.tag && !ceiling.stopped; });
}

void remove_ceilings(Level& level, int tag) {
    remove_ceilings_if(level, [&](const CeilingMover& ceiling) { return ceiling.tag == tag; });
}

Progress run(Level& level, CeilingMover& ceiling) {
    using enum defs::action::Crusher::Noise;
    if (ceiling.stopped) return Progress::Running;
    const bool up = ceiling.direction == Direction::Up;
    const MoveResult result = move_plane(level, {ceiling.sector, Surface::Ceiling, ceiling.direction}, ceiling.speed,
                                         up ? ceiling.top : ceiling.bottom, up ? Crushing{} : ceiling.crushing);
    if (ceiling.noise == Grinds) play_moving_sound(level, ceiling.sector);
    if (result == MoveResult::Blocked && ceiling.slows) ceiling.speed = 1_units / 8;
    if (result != MoveResult::Arrived) return Progress::Running;
    if (!ceiling.repeats || (up && ceiling.stays_up)) {
        apply_change(level, ceiling.sector, Surface::Ceiling, ceiling.change);
        return release(level, ceiling.sector, Surface::Ceiling);
    }
    if (ceiling.noise == Clunks) play_sound(level, SoundId::LiftStop, ceiling.sector);
    ceiling.direction = up ? Direction::Down : Direction::Up;
    ceiling.speed = up ? ceiling.full_speed : ceiling.rise_speed;
    return Progress::Running;
}

}  // namespace gehenna::sim
