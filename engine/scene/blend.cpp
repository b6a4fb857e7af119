#include "scene/blend.hpp"

#include "core/spot.hpp"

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

void pull_back(SideStyle& style, const SideStyle& from, Fixed share) {
    for (PartStyle SideStyle::*const part : {&SideStyle::upper, &SideStyle::middle, &SideStyle::lower}) {
        (style.*part).offset = mix((from.*part).offset, (style.*part).offset, share);
    }
}

/// It moves as one piece: lines whose ends each went straight would shrink as they swung.
void pull_back(Polyobject& polyobject, const Polyobject& from, Fixed share) {
    if (polyobject.position == from.position && polyobject.angle == from.angle) return;
    const Spot old_centre = spot_of(polyobject.position);
    const Angle old_angle = polyobject.angle;
    polyobject.position = mix(from.position, polyobject.position, share);
    polyobject.angle = mix(from.angle, polyobject.angle, share);
    const double turn = radians_of(polyobject.angle - old_angle);
    for (Polyobject::Line& line : polyobject.lines) {
        for (Vec2* const end : {&line.from, &line.to})
            *end = polyobject.position + vec2_of(turned(spot_of(*end) - old_centre, turn));
    }
}

}  // namespace

void blend(const World& from, const World& to, Fixed share, World& between) {
    between = to;
    if (from.tic != to.tic) between.share = share;
    if (from.sectors.size() != to.sectors.size() || from.sides.size() != to.sides.size()) return;
    for (const SectorId id : to.sectors.ids()) {
        pull_back(between.sectors[id].floor, from.sectors[id].floor, share);
        pull_back(between.sectors[id].ceiling, from.sectors[id].ceiling, share);
    }
    for (const SideId id : to.sides.ids()) {
        between.sides[id].offset = mix(from.sides[id].offset, to.sides[id].offset, share);
    }
    for (auto& [id, style] : between.styles.sides.entries) pull_back(style, from.styles.sides[id], share);
    pull_back(between.actors, from.actors, share);
    for (std::size_t i = 0; i < std::min(from.polyobjects.size(), to.polyobjects.size()); ++i) {
        pull_back(between.polyobjects[i], from.polyobjects[i], share);
    }
}

Camera blend(const Camera& from, const Camera& to, Fixed share) {
    if (from.actor != to.actor || from.jumps != to.jumps) return to;
    Camera between = to;
    between.position = mix(from.position, to.position, share);
    between.z = mix(from.z, to.z, share);
    between.bob = mix(from.bob, to.bob, share);
    between.angle = mix(from.angle, to.angle, share);
    between.pitch = mix(from.pitch, to.pitch, share);
    for (std::size_t i = 0; i < between.weapon.size(); ++i) pull_back(between.weapon[i], from.weapon[i], share);
    return between;
}

}  // namespace gehenna::scene
