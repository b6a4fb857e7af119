#pragma once

#include "sim/level.hpp"

// The attacks that monsters share. All of them do nothing without a target.

namespace gehenna::sim {

/// Turns `monster` toward its target. An invisible target throws its aim off by up to 45 degrees.
void face_target(Level& level, Actor& monster);

/// UDMF can forbid it in a sector.
inline bool may_attack(const Level& level, const Actor& monster) {
    return !level.sector_play[monster.sector].options.has(defs::SectorOption::NoAttack);
}

/// Whether the target is in sight, and `range` would reach a thing of a player's old radius, 20, in its place.
bool in_reach(Level& level, const Actor& monster, Fixed range);
bool in_melee_range(Level& level, const Actor& monster);
/// Whether a friend's shot would hit another of its side.
bool friend_in_the_way(Level& level, const Actor& monster);

/// Damage of `scale` times a roll of `faces`.
struct MeleeAttack {
    int faces, scale;
    Purpose purpose;
    SoundId sound = SoundId::None;
};

/// Returns whether the target was in range.
bool strike(Level& level, Actor& monster, const MeleeAttack& attack);
void strike_or_throw(Level& level, Actor& monster, const MeleeAttack& attack, ThingType missile);
void bite(Level& level, Actor& monster);

void shoot_bullets(Level& level, Actor& monster, int count, SoundId sound, Purpose purpose);
Actor* shoot_missile(Level& level, Actor& monster, ThingType missile);
/// Ends a burst once the target is dead or hidden, except for `persistence` times in 256.
void keep_firing(Level& level, Actor& monster, int persistence, Purpose purpose);

/// One of a mancubus's three volleys: it turns by `turn`, and its two shots fly that far off the target.
void fire_volley(Level& level, Actor& monster, Angle turn, std::optional<Angle> first, Angle second);

}  // namespace gehenna::sim
