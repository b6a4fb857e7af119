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
    return from + (to - from) * share;
}

bool moves(const Plane& from, const Plane& to) {
    return from.height != to.height || from.scroll != to.scroll;
}

Plane mix(const Plane& from, Plane to, Fixed share) {
    if (abs(to.height - from.height) <= fastest_plane) to.height = mix(from.height, to.height, share);
    to.scroll = mix(from.scroll, to.scroll, share);
    return to;
}

void pull_back(WeaponSprite& sprite, const WeaponSprite& from, Fixed share) {
    if (from.shown && rough_length(sprite.offset - from.offset) <= fastest_weapon) {
        sprite.offset = mix(from.offset, sprite.offset, share);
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

void Blend::span(const World& from, const World& to) {
    from_ = from.sectors.size() == to.sectors.size() && from.sides.size() == to.sides.size() ? &from : &to;
    to_ = &to;
    between_ = to;
    sectors_.clear();
    sectors_.reserve(to.sectors.size());
    for (const SectorId id : to.sectors.ids()) {
        const Sector &before = from_->sectors[id], &after = to.sectors[id];
        if (moves(before.floor, after.floor) || moves(before.ceiling, after.ceiling)) sectors_.push_back(id);
    }
    sides_.clear();
    sides_.reserve(to.sides.size());
    for (const SideId id : to.sides.ids()) {
        if (from_->sides[id].offset != to.sides[id].offset) sides_.push_back(id);
    }
    find_movers();
}

void Blend::find_movers() {
    movers_.clear();
    movers_.reserve(to_->actors.capacity());
    auto earlier = from_->actors.begin();
    for (std::size_t i = 0; i < to_->actors.size(); ++i) {
        const Actor& actor = to_->actors[i];
        while (earlier != from_->actors.end() && earlier->number < actor.number) ++earlier;
        if (earlier == from_->actors.end()) return;
        if (earlier->number != actor.number || earlier->jumps != actor.jumps) continue;
        if (earlier->position != actor.position || earlier->z != actor.z)
            movers_.push_back({i, earlier->position, actor.position, earlier->z, actor.z});
    }
}

const World& Blend::at(Fixed share) {
    const World &from = *from_, &to = *to_;
    if (from.tic != to.tic) between_.share = share;
    for (const SectorId id : sectors_) {
        between_.sectors[id].floor = mix(from.sectors[id].floor, to.sectors[id].floor, share);
        between_.sectors[id].ceiling = mix(from.sectors[id].ceiling, to.sectors[id].ceiling, share);
    }
    for (const SideId id : sides_) between_.sides[id].offset = mix(from.sides[id].offset, to.sides[id].offset, share);
    for (const Mover& mover : movers_) {
        between_.actors[mover.index].position = mix(mover.from, mover.to, share);
        between_.actors[mover.index].z = mix(mover.from_z, mover.to_z, share);
    }
    between_.styles.sides = to.styles.sides;
    for (auto& [id, style] : between_.styles.sides.entries) pull_back(style, from.styles.sides[id], share);
    between_.polyobjects = to.polyobjects;
    for (std::size_t i = 0; i < std::min(from.polyobjects.size(), to.polyobjects.size()); ++i) {
        pull_back(between_.polyobjects[i], from.polyobjects[i], share);
    }
    return between_;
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
