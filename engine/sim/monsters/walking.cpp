#include "sim/monsters/walking.hpp"

#include "sim/actors/actors.hpp"
#include "sim/monsters/terrain.hpp"
#include "sim/physics/blockmap.hpp"
#include "sim/physics/friction.hpp"
#include "sim/physics/motion.hpp"
#include "sim/physics/move.hpp"
#include "sim/specials/activate.hpp"

namespace gehenna::sim {
namespace {

constexpr int heading_count = 8;

Vec2 unit_stride(Heading heading) {
    constexpr Fixed one = 1_units;
    constexpr Fixed slant{47000};
    static constexpr std::array<Vec2, heading_count> strides{{{one, {}},
                                                              {slant, slant},
                                                              {{}, one},
                                                              {-slant, slant},
                                                              {-one, {}},
                                                              {-slant, -slant},
                                                              {{}, -one},
                                                              {slant, -slant}}};
    return strides[index_of(heading)];
}

Heading opposite(Heading heading) {
    return heading == Heading::None ? heading : static_cast<Heading>((index_of(heading) + 4) % heading_count);
}

/// Uses the special lines that a blocked step touched. Returns whether the monster waits for the way to open.
bool try_doors(Level& level, Actor& monster) {
    Probe& probe = level.scratch.probe;
    if (probe.special_count == 0) return false;
    monster.heading = Heading::None;
    bool used_any = false;
    bool used_the_blocker = false;
    while (probe.special_count > 0) {
        if (!use_line(level, probe.specials[--probe.special_count], monster, false)) continue;
        used_any = true;
        // Read again, since a teleporter will have emptied the list.
        const auto index = std::min<std::size_t>(probe.special_count, probe.specials.size() - 1);
        used_the_blocker |= probe.specials[index] == probe.blocking_line;
    }
    if (!used_any || level.rules().monsters_stick_to_doors) return used_any;
    if (!level.rules().mbf_monsters) return level.draw(Purpose::WalkLength) % 4 != 0;
    return (level.draw(Purpose::OpenDoor) >= 230) != used_the_blocker;
}

/// In maps with action specials, a monster keeps to the floor only down a step, and if nothing is in the way.
void step_down(Level& level, Actor& monster) {
    if (is_supported(monster) || monster.z > monster.floor + highest_step || monster.is(Flag::NoGravity)) return;
    const Fixed before = std::exchange(monster.z, monster.floor);
    if (!check_position(level, monster, monster.position)) monster.z = before;
}

bool take_step(Level& level, Actor& monster, Dropoff dropoff) {
    if (monster.heading == Heading::None) return false;
    const Friction friction =
        level.rules().options.monster_friction ? friction_for_step(level, monster) : normal_friction;
    int speed = speed_of(level, monster);
    if (friction.factor < normal_friction.factor) {
        // Mud hinders a monster half as much as a player.
        const int full = normal_friction.move_factor.raw;
        speed = (full - (full - friction.move_factor.raw) / 2) * speed / full;
        if (speed == 0) speed = 1;
    }
    const Probe& probe = level.scratch.probe;
    const Vec2 from = monster.position;
    const Vec2 stride = unit_stride(monster.heading) * speed;
    if (!try_move(level, monster, from + stride, dropoff)) {
        if (!monster.is(Flag::Floats) || !probe.fits) return try_doors(level, monster);
        monster.z += monster.z < probe.floor ? hover_speed : -hover_speed;
        monster.flags.add(Flag::Hovering);
        return true;
    }
    if (friction.factor > normal_friction.factor) {
        // On ice the step becomes a push, though the monster stays listed where the step ended.
        shift(level, monster, from);
        monster.velocity += stride * (friction.move_factor * 8);
    }
    monster.flags.remove(Flag::Hovering);
    if (level.has_action_specials()) {
        step_down(level, monster);
    } else if (!monster.is(Flag::Floats) && !probe.fell) {
        monster.z = monster.floor;
    }
    return true;
}

bool dog_would_jump(Level& level, const Actor& monster, const Actor* target) {
    const bool dog =
        monster.type == ThingType::Dog || (monster.type == level.defs().misc.helper && monster.is(Flag::Friend));
    return dog && level.rules().options.dog_jumping && target != nullptr && same_side(monster, *target) &&
           distance_between(*target, monster) < 144_units && level.draw(Purpose::Leap) < 235;
}

bool avoids_crusher(Level& level, const Actor& monster) {
    const CeilingMotion motion = ceiling_motion_over(level, monster);
    return motion == CeilingMotion::Descending ||
           (motion == CeilingMotion::Rising && level.draw(Purpose::AvoidCrusher) < 200);
}

/// MBF's step, after which a monster may think better of its heading.
bool take_mbf_step(Level& level, Actor& monster) {
    const Actor* target = level.find(monster.target);
    const auto tag_under = [&](const Actor& actor) { return level.map().sectors[actor.sector].tag; };
    const bool shares_lift = level.rules().monsters_stay_on_lifts && target != nullptr && target->health > 0 &&
                             tag_under(*target) == tag_under(monster) && is_on_lift(level, monster);
    const bool was_safe =
        level.rules().options.monster_avoid_hazards && ceiling_motion_over(level, monster) == CeilingMotion::Still;
    if (!take_step(level, monster, dog_would_jump(level, monster, target) ? Dropoff::AfterTarget : Dropoff::Refused))
        return false;
    const bool left_lift = shares_lift && level.draw(Purpose::StayOnLift) < 230 && !is_on_lift(level, monster);
    if (left_lift || (was_safe && avoids_crusher(level, monster))) monster.heading = Heading::None;
    return true;
}

/// Tries headings from the most direct to the least, and turning back last of all.
void head_along(Level& level, Actor& monster, Vec2 way) {
    using enum Heading;
    const Heading old = monster.heading;
    const Heading back = opposite(old);
    const auto try_heading = [&](Heading heading) {
        if (heading == None) return false;
        monster.heading = heading;
        if (!walk(level, monster)) return false;
        monster.steps_left = level.draw(Purpose::WalkLength) % 16;
        return true;
    };
    const auto try_unless_back = [&](Heading heading) { return heading != back && try_heading(heading); };

    Heading first = way.x > 10_units ? East : way.x < -10_units ? West : None;
    Heading second = way.y > 10_units ? North : way.y < -10_units ? South : None;
    if (first != None && second != None) {
        const Heading diagonal =
            second == North ? (first == East ? NorthEast : NorthWest) : (first == East ? SouthEast : SouthWest);
        if (try_unless_back(diagonal)) return;
    }
    if (level.draw(Purpose::ChaseAxis) > 200 || abs(way.y) > abs(way.x)) std::swap(first, second);
    if (try_unless_back(first) || try_unless_back(second) || try_heading(old)) return;

    const bool anticlockwise = level.draw(Purpose::ChaseScan) % 2 == 1;
    for (int i = 0; i < heading_count; ++i) {
        if (try_unless_back(static_cast<Heading>(anticlockwise ? i : heading_count - 1 - i))) return;
    }
    if (!try_heading(back)) monster.heading = None;
}

bool hangs_over_ledge(const Level& level, const Actor& monster) {
    return !level.rules().ledges_as_in_boom && monster.floor - monster.ledge > highest_step &&
           monster.z <= monster.floor && !monster.is({Flag::DropsOff, Flag::Floats});
}

bool crowds_friend(const Level& level, const Actor& monster, const Actor& target) {
    return both_friends(monster, target) &&
           distance_between(monster, target) < Fixed::from_int(level.rules().options.friend_distance) &&
           !is_on_lift(level, target) && ceiling_motion_over(level, monster) == CeilingMotion::Still;
}

/// Whether a monster that can shoot is within reach of an enemy that cannot.
bool should_keep_away(const Level& level, const Actor& monster, const Actor& target) {
    if (!level.rules().options.monster_backing || target.health <= 0 || same_side(monster, target)) return false;
    if (level.thing(monster).missile == StateId::None || monster.type == ThingType::LostSoul) return false;
    const defs::Thing& enemy = level.thing(target);
    const Fixed distance = distance_between(monster, target);
    if (enemy.missile == StateId::None && distance < enemy.melee_range * 2) return true;
    return target.is_player() && distance < enemy.melee_range * 3 &&
           level.defs().weapons[level.players()[target.player].weapon].flags.has(defs::WeaponFlag::FleeMelee);
}

}  // namespace

Vec2 stride_of(const Level& level, const Actor& monster) {
    return unit_stride(monster.heading) * speed_of(level, monster);
}

bool walk(Level& level, Actor& monster) {
    return level.rules().mbf_monsters ? take_mbf_step(level, monster) : take_step(level, monster, Dropoff::Refused);
}

void choose_heading(Level& level, Actor& monster) {
    if (monster.target == ActorId::None) return;
    const Actor& target = level.actors[monster.target];
    const Vec2 toward = target.position - monster.position;
    monster.retreat = 0;
    if (const Vec2 away = hangs_over_ledge(level, monster) ? way_off_ledge(level, monster) : Vec2{}) {
        head_along(level, monster, away);
        monster.steps_left = 1;
    } else if (crowds_friend(level, monster, target)) {
        head_along(level, monster, -toward);
    } else if (should_keep_away(level, monster, target)) {
        monster.retreat = level.draw(Purpose::BackAway) % 16;
        head_along(level, monster, -toward);
        if (monster.retreat != 0) monster.steps_left = monster.retreat;
    } else {
        head_along(level, monster, toward);
    }
}

}  // namespace gehenna::sim
