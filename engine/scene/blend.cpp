#include "scene/blend.hpp"

namespace gehenna::scene {
namespace {

/// No mover is faster. Maps use floors that jump further for tricks, which must not be seen on their way.
constexpr Fixed fastest_plane = 32_units;
/// A weapon that a patch moves further in one tic is meant to jump.
constexpr Fixed fastest_weapon = 24_units;

Fixed mix(Fixed from, Fixed to, Fixed share) {
    return from + (to - from) * share;
}

Vec2 mix(Vec2 from, Vec2 to, Fixed share) {
    return from + (to - from) * share;
}

/// The short way round.
Angle mix(Angle from, Angle to, Fixed share) {
    return from + Angle::wrap((Fixed{(to - from).to_signed()} * share).raw);
}

void pull_back(Plane& plane, const Plane& from, Fixed share) {
    if (abs(plane.height - from.height) <= fastest_plane) plane.height = mix(from.height, plane.height, share);
    plane.scroll = mix(from.scroll, plane.scroll, share);
}

void pull_back(WeaponSprite& sprite, const WeaponSprite& from, Fixed share) {
    if (from.shown && rough_length(sprite.offset - from.offset) <= fastest_weapon) {
        sprite.offset = mix(from.offset, sprite.offset, share);
    }
}

void pull_back(std::vector<Actor>& actors, const std::vector<Actor>& from, Fixed share) {
    auto earlier = from.begin();
    for (Actor& actor : actors) {
        while (earlier != from.end() && earlier->number < actor.number) ++earlier;
        if (earlier == from.end()) return;
        if (earlier->number != actor.number || earlier->jumps != actor.jumps) continue;
        actor.position = mix(earlier->position, actor.position, share);
        actor.z = mix(earlier->z, actor.z, share);
    }
}

}  // namespace

void blend(const World& from, const World& to, Fixed share, World& between) {
    between = to;
    if (from.sectors.size() != to.sectors.size() || from.sides.size() != to.sides.size()) return;
    for (const SectorId id : to.sectors.ids()) {
        pull_back(between.sectors[id].floor, from.sectors[id].floor, share);
        pull_back(between.sectors[id].ceiling, from.sectors[id].ceiling, share);
    }
    for (const SideId id : to.sides.ids()) {
        between.sides[id].offset = mix(from.sides[id].offset, to.sides[id].offset, share);
    }
    pull_back(between.actors, from.actors, share);
}

Camera blend(const Camera& from, const Camera& to, Fixed share) {
    if (from.actor != to.actor || from.jumps != to.jumps) return to;
    Camera between = to;
    between.position = mix(from.position, to.position, share);
    between.z = mix(from.z, to.z, share);
    between.bob = mix(from.bob, to.bob, share);
    between.angle = mix(from.angle, to.angle, share);
    for (std::size_t i = 0; i < between.weapon.size(); ++i) pull_back(between.weapon[i], from.weapon[i], share);
    return between;
}

}  // namespace gehenna::scene
