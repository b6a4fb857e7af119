#include "sim/specials/doors.hpp"

#include "sim/overflows/overflows.hpp"
#include "sim/sounds.hpp"
#include "sim/specials/activate.hpp"
#include "sim/specials/lights.hpp"

namespace gehenna::sim {
namespace {

using DoorKind = defs::action::Door::Kind;

bool is_fast(const Door& door) {
    return door.speed > 4_units;
}

Fixed open_height(const Level& level, SectorId sector) {
    return height_of_goal(level, {sector, Surface::Ceiling, Direction::Up}, defs::Goal::LowestCeiling) - 4_units;
}

void start_moving(Level& level, Door& door, Door::Phase phase) {
    using enum SoundId;
    door.phase = phase;
    const bool opening = phase == Door::Phase::Opening;
    play_sound(level, is_fast(door) ? (opening ? FastDoorOpen : FastDoorClose) : (opening ? DoorOpen : DoorClose),
               door.sector);
}

Door new_door(const Level& level, SectorId sector, const defs::action::Door& action) {
    const Fixed top = action.kind == DoorKind::CloseWaitOpen ? level.ceiling(sector) : open_height(level, sector);
    return {sector, action.kind, Door::Phase::Opening, top, action.speed, action.wait};
}

/// One that is to open cannot be reversed until it starts.
void delay_door(Door& door, int delay) {
    if (door.kind != DoorKind::Close) door.kind = DoorKind::Open;
    door.phase = Door::Phase::Delayed;
    door.countdown = delay;
}

void add_door(Level& level, const Activation& activation, SectorId sector, const defs::action::Door& action) {
    Door door = new_door(level, sector, action);
    if (activation.manual && level.rules().doors_light_sectors) door.light_tag = activation.tag;
    if (action.light_tag != 0) {
        // dsda-doom takes the argument only as a switch, and lights those with the tag in the line's first one.
        door.light_tag = activation.line == LineId::None ? action.light_tag : call_of(level, activation.line).args[0];
        door.lights_untagged = door.light_tag == 0;
    }
    if (action.delay) {
        delay_door(door, *action.delay);
    } else if (action.kind == DoorKind::Close || action.kind == DoorKind::CloseWaitOpen) {
        start_moving(level, door, Door::Phase::Closing);
    } else if (door.top != level.ceiling(sector) || activation.manual) {
        start_moving(level, door, Door::Phase::Opening);
    }
    add_mover(level, door, Surface::Ceiling);
}

/// Anyone can reopen a closing door, but only a player can shut one early.
void reverse_mover(const Level& level, Effect& mover, bool by_player) {
    if (auto* door = std::get_if<Door>(&mover)) {
        if (door->phase == Door::Phase::Closing) {
            door->phase = Door::Phase::Opening;
        } else if (by_player) {
            door->phase = Door::Phase::Closing;
        }
    } else if (auto* lift = std::get_if<Lift>(&mover); lift != nullptr && !lift->stopped && by_player) {
        if (level.rules().doors_overwrite_lifts) overflow_door_onto_lift(*lift);
    }
}

/// One that opens for good starts even in a busy sector, and both movers then run.
bool use_manual_door(Level& level, const Activation& activation, const defs::action::Door& action) {
    const SectorId sector = back_sector(level, activation);
    if (sector == SectorId::None) return false;
    const EffectId mover = mover_of(level, sector, Surface::Ceiling);
    if (mover != EffectId::None && (action.kind == DoorKind::OpenWaitClose || level.rules().any_manual_door_reverses)) {
        reverse_mover(level, level.effects[mover], activation.is_by_player());
        return action.kind == DoorKind::OpenWaitClose;
    }
    add_door(level, activation, sector, action);
    return true;
}

/// Unlike Doom's, it counts as unused if it could do nothing.
bool reverse_hexen_door(Level& level, const Activation& activation, Effect& mover, const defs::action::Door& action) {
    auto* door = std::get_if<Door>(&mover);
    if (door == nullptr || door->kind != DoorKind::OpenWaitClose || action.kind != door->kind || action.delay)
        return false;
    const bool closing = door->phase == Door::Phase::Closing;
    if (!closing && (activation.pushed || !activation.is_by_player())) return false;
    start_moving(level, *door, closing ? Door::Phase::Opening : Door::Phase::Closing);
    return true;
}

MoveResult move_door(Level& level, const Door& door, Direction direction) {
    const Fixed floor = level.floor(door.sector);
    const bool opening = direction == Direction::Up;
    const MoveResult result =
        move_plane(level, {door.sector, Surface::Ceiling, direction}, door.speed, opening ? door.top : floor);
    if ((door.light_tag == 0 && !door.lights_untagged) || door.top == floor) return result;
    if (level.rules().door_light_is_gradual) {
        blend_lights(level, door.light_tag, (level.ceiling(door.sector) - floor) / (door.top - floor));
    } else if (result == MoveResult::Arrived) {
        blend_lights(level, door.light_tag, opening ? 1_units : 0_units);
    }
    return result;
}

Progress hold_door(Door& door) {
    door.phase = Door::Phase::Waiting;
    door.countdown = door.wait;
    return Progress::Running;
}

// A door that was reversed against its kind never finishes, and holds its sector until it is reversed again.

Progress open_door_further(Level& level, Door& door) {
    if (move_door(level, door, Direction::Up) != MoveResult::Arrived || door.kind == DoorKind::Close)
        return Progress::Running;
    return door.kind == DoorKind::OpenWaitClose ? hold_door(door) : release(level, door.sector, Surface::Ceiling);
}

Progress close_door_further(Level& level, Door& door) {
    const MoveResult result = move_door(level, door, Direction::Down);
    if (result == MoveResult::Blocked && door.kind != DoorKind::Close) start_moving(level, door, Door::Phase::Opening);
    if (result != MoveResult::Arrived || door.kind == DoorKind::Open) return Progress::Running;
    if (door.kind == DoorKind::CloseWaitOpen) return hold_door(door);
    if (is_fast(door) && level.rules().fast_doors_sound_twice) play_sound(level, SoundId::FastDoorClose, door.sector);
    return release(level, door.sector, Surface::Ceiling);
}

}  // namespace

bool start(Level& level, const Activation& activation, const defs::action::Door& action) {
    if (activation.manual && !activation.generalized) {
        if (!activation.hexen) return use_manual_door(level, activation, action);
        const SectorId sector = back_sector(level, activation);
        if (sector != SectorId::None && is_moving(level, sector, Surface::Ceiling))
            return reverse_hexen_door(level, activation, level.effects[mover_of(level, sector, Surface::Ceiling)],
                                      action);
    }
    return start_in_idle_sectors(level, activation, Surface::Ceiling,
                                 [&](SectorId sector) { add_door(level, activation, sector, action); });
}

Progress run(Level& level, Door& door) {
    using enum Door::Phase;
    if (door.phase == Opening) return open_door_further(level, door);
    if (door.phase == Closing) return close_door_further(level, door);
    if (--door.countdown != 0) return Progress::Running;
    const bool opens = door.phase == Delayed ? door.kind != DoorKind::Close : door.kind == DoorKind::CloseWaitOpen;
    if (door.phase == Delayed && opens) door.kind = DoorKind::OpenWaitClose;
    start_moving(level, door, opens ? Opening : Closing);
    return Progress::Running;
}

void close_door_later(Level& level, SectorId sector, int delay) {
    // Doom never gives this door a height or a wait of its own.
    add_mover(level, Door{.sector = sector, .phase = Door::Phase::Waiting, .speed = 2_units, .countdown = delay},
              Surface::Ceiling);
}

void open_door_later(Level& level, SectorId sector, int delay) {
    Door door = new_door(level, sector, {DoorKind::OpenWaitClose});
    delay_door(door, delay);
    add_mover(level, door, Surface::Ceiling);
}

}  // namespace gehenna::sim
