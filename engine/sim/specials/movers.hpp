#pragma once

#include <span>
#include <utility>

#include "sim/specials/activation.hpp"
#include "sim/specials/neighbours.hpp"

// What all moving planes share.

namespace gehenna::sim {

/// The tagged sectors, or the one behind a manual line.
std::span<const SectorId> sectors_of(const Level& level, const Activation& activation);

inline EffectId& mover_of(Level& level, SectorId sector, Surface surface) {
    SectorPlay& play = level.sector_play[sector];
    return surface == Surface::Floor || level.rules().one_mover_per_sector ? play.floor_mover : play.ceiling_mover;
}
inline bool is_moving(Level& level, SectorId sector, Surface surface) {
    return mover_of(level, sector, surface) != EffectId::None;
}

/// Calls `start` for each of the activation's sectors whose `surface` is still. Returns whether there was any.
inline bool start_in_idle_sectors(Level& level, const Activation& activation, Surface surface, auto start) {
    bool any = false;
    for (const SectorId sector : sectors_of(level, activation)) {
        if (is_moving(level, sector, surface)) continue;
        start(sector);
        any = true;
    }
    return any;
}

/// Adds `effect` to the end of the order of play.
EffectId add_effect(Level& level, const Effect& effect);

template <class Mover>
void add_mover(Level& level, const Mover& mover, Surface surface) {
    mover_of(level, mover.sector, surface) = add_effect(level, mover);
}

/// The answer of an effect to its turn.
enum class Progress : std::uint8_t { Running, Finished };

/// Frees the sector's `surface` for another mover.
inline Progress release(Level& level, SectorId sector, Surface surface) {
    mover_of(level, sector, surface) = EffectId::None;
    return Progress::Finished;
}

/// Ends an effect out of its turn.
inline void cancel_effect(Level& level, EffectId& effect) {
    level.effects[std::exchange(effect, EffectId::None)] = {};
}

bool start(Level& level, const Activation& activation, defs::action::StopMover action);
inline Progress run(Level& /*level*/, StuckPlane& /*plane*/) {
    return Progress::Running;
}

/// Calls `visit` with each running effect of that kind.
template <class Kind>
void for_each_effect(Level& level, auto visit) {
    for (const EffectId id : level.effects.ids()) {
        if (auto* effect = std::get_if<Kind>(&level.effects[id])) visit(*effect);
    }
}

enum class MoveResult : std::uint8_t { Moved, Blocked, Arrived };

/// Moves a plane one tic toward `goal`. One that is past its goal already jumps there.
MoveResult move_plane(Level& level, const PlaneMove& move, Fixed speed, Fixed goal, Crushing crushing = {});

/// The grinding that a moving plane makes every eighth tic.
void play_moving_sound(Level& level, SectorId sector);

/// Looks up the model for `change`. `goal` is where the plane is going, and `height` how high that is.
PendingChange plan_change(Level& level, const PlaneMove& move, defs::Change change, defs::Goal goal, Fixed height);
void apply_change(Level& level, SectorId sector, Surface surface, const PendingChange& change);

}  // namespace gehenna::sim
