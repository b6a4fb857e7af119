#include "sim/monsters/lost_soul.hpp"

#include "sim/actors/actors.hpp"
#include "sim/actors/damage.hpp"
#include "sim/actors/missiles.hpp"
#include "sim/monsters/attacks.hpp"
#include "sim/monsters/teams.hpp"
#include "sim/physics/blockmap.hpp"
#include "sim/physics/move.hpp"
#include "sim/physics/sides.hpp"
#include "sim/sounds.hpp"

namespace gehenna::sim {
namespace {

bool too_many_souls(const Level& level) {
    int souls = 0;
    for_each_actor(level, [&](const Actor& actor) { souls += actor.type == ThingType::LostSoul ? 1 : 0; });
    return souls > 20;
}

bool barrier_between(Level& level, Vec2 from, Vec2 to) {
    using enum map::LineFlag;
    const Box box = level.scratch.probe.box = Box::between(from, to);
    new_stamp(level);
    return !all_lines_near(level, box, [&](LineId id, const map::Line& line) {
        const bool barrier = !line.flags.has(TwoSided) || level.line_flags(id).has({Blocking, BlocksMonsters});
        return !barrier || !box.touches(line.box) ||
               behind_line(level, from, line.ray) == behind_line(level, to, line.ray);
    });
}

}  // namespace

void charge(Level& level, Actor& soul) {
    constexpr Fixed speed = 20_units;
    const Actor* target = level.find(soul.target);
    if (target == nullptr) return;
    soul.flags.add(Flag::Charging);
    play_sound(level, level.thing(soul).attack_sound, soul);
    face_target(level, soul);
    soul.velocity = direction(soul.angle) * speed;
    soul.climb = climb_to_reach(target->z + (target->height >> 1) - soul.z, distance_between(soul, *target), speed);
}

void spit_soul(Level& level, Actor& elemental, Angle angle) {
    if (level.rules().souls_are_limited && too_many_souls(level)) return;
    const Fixed radii = level.thing(elemental).radius + level.defs().things[ThingType::LostSoul].radius;
    const Vec2 spot = elemental.position + direction(angle) * (4_units + radii * 3 / 2);
    const bool careful = !level.rules().souls_spawn_through_walls;
    if (careful && barrier_between(level, elemental.position, spot)) return;

    Actor& soul = spawn(level, ThingType::LostSoul, spot, elemental.z + 8_units);
    if (!careful || (soul.top() <= soul.ceiling && soul.z >= soul.floor)) {
        take_side_of(soul, elemental);
        join_team(level, soul);
        if (try_move(level, soul, spot, Dropoff::Refused)) {
            soul.target = elemental.target;
            return charge(level, soul);
        }
    }
    hurt(level, soul, {fatal_damage, &elemental, &elemental});
}

}  // namespace gehenna::sim
