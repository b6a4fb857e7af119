#include "sim/specials/pillars.hpp"

#include "sim/sounds.hpp"

namespace gehenna::sim {
namespace {

Pillar new_pillar(const Level& level, SectorId sector, const defs::action::Pillar& action) {
    const Fixed floor = level.floor(sector);
    const Fixed ceiling = level.ceiling(sector);
    Pillar pillar{.sector = sector,
                  .opens = action.opens,
                  .floor_speed = action.speed,
                  .ceiling_speed = action.speed,
                  .crushing = action.crushing};
    if (action.opens) {
        const auto around = [&](defs::Goal goal) {
            return height_of_goal(level, {sector, Surface::Floor, Direction::Down}, goal);
        };
        pillar.floor_goal = action.floor_distance ? floor - action.floor_distance : around(defs::Goal::LowestFloor);
        pillar.ceiling_goal =
            action.ceiling_distance ? ceiling + action.ceiling_distance : around(defs::Goal::HighestCeiling);
    } else {
        pillar.floor_goal = pillar.ceiling_goal =
            floor + (action.floor_distance ? action.floor_distance : (ceiling - floor) / 2);
    }
    const int way = action.opens ? -1 : 1;
    const Fixed floor_distance = (pillar.floor_goal - floor) * way;
    const Fixed ceiling_distance = (ceiling - pillar.ceiling_goal) * way;
    if (floor_distance > ceiling_distance) {
        pillar.ceiling_speed = action.speed * (ceiling_distance / floor_distance);
    } else {
        pillar.floor_speed = action.speed * (floor_distance / ceiling_distance);
    }
    return pillar;
}

}  // namespace

bool start(Level& level, const Activation& activation, const defs::action::Pillar& action) {
    bool any = false;
    start_in_idle_sectors(level, activation, Surface::Floor, [&](SectorId sector) {
        const bool is_shut = level.floor(sector) == level.ceiling(sector);
        if (is_moving(level, sector, Surface::Ceiling) || is_shut != action.opens) return;
        add_mover(level, new_pillar(level, sector, action), Surface::Floor);
        mover_of(level, sector, Surface::Ceiling) = mover_of(level, sector, Surface::Floor);
        any = true;
    });
    return any;
}

Progress run(Level& level, Pillar& pillar) {
    const SectorId sector = pillar.sector;
    const Fixed old_floor = level.floor(sector);
    const Fixed old_ceiling = level.ceiling(sector);
    const auto move = [&](Surface surface, Fixed speed, Fixed goal) {
        const Direction direction = (surface == Surface::Floor) == pillar.opens ? Direction::Down : Direction::Up;
        return speed ? move_plane(level, {sector, surface, direction}, speed, goal, pillar.crushing)
                     : MoveResult::Arrived;
    };
    const MoveResult floor = move(Surface::Floor, pillar.floor_speed, pillar.floor_goal);
    const MoveResult ceiling = move(Surface::Ceiling, pillar.ceiling_speed, pillar.ceiling_goal);
    play_moving_sound(level, sector);
    if (floor == MoveResult::Arrived && ceiling == MoveResult::Arrived) {
        play_sound(level, SoundId::LiftStop, sector);
        release(level, sector, Surface::Ceiling);
        return release(level, sector, Surface::Floor);
    }
    // Even a pillar that crushes backs off from what it meets.
    if (floor == MoveResult::Blocked)
        move_plane(level, {sector, Surface::Floor, Direction::Down}, pillar.floor_speed, old_floor);
    if (ceiling == MoveResult::Blocked)
        move_plane(level, {sector, Surface::Ceiling, Direction::Up}, pillar.ceiling_speed, old_ceiling);
    return Progress::Running;
}

}  // namespace gehenna::sim
