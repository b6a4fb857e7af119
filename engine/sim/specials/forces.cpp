#include "sim/specials/forces.hpp"

#include "sim/actors/actors.hpp"
#include "sim/physics/blockmap.hpp"
#include "sim/physics/sight.hpp"
#include "sim/physics/touches.hpp"

namespace gehenna::sim {
namespace {

Fixed move_factor_for(Fixed factor) {
    return Fixed{factor > normal_friction.factor ? (0x10092 - factor.raw) * 0x70 / 0x158
                                                 : (factor.raw - 0xDB34) * 0xA / 0x80};
}

Friction friction_for_length(const Level& level, int length) {
    const Fixed factor{0xD000 + 0x1EB8 * length / 0x80};
    return level.rules().friction_by_sector ? friction_of_factor(factor) : Friction{factor, move_factor_for(factor)};
}

bool is_grounded_player(const Actor& actor) {
    return actor.is_player() && !actor.is({Flag::NoGravity, Flag::NoClip});
}

bool is_force_source(const Actor& actor) {
    return actor.type == ThingType::Pusher || actor.type == ThingType::Puller;
}

/// The last pusher or puller to have been placed there.
const Actor* force_source_in(const Level& level, SectorId sector) {
    const Actor* source = nullptr;
    for_each_actor(level, [&](const Actor& actor) {
        if (actor.sector == sector && is_force_source(actor)) source = &actor;
    });
    return source;
}

/// It weakens with distance, to nothing at twice the magnitude.
Fixed point_force(const Level& level, int magnitude, Vec2 gap) {
    const Fixed linear{(magnitude - (rough_length(gap).to_int() >> 1)) << 8};
    if (linear.raw <= 0 || !level.rules().point_forces_fall_off_squared) return linear;
    const int x = gap.x.to_int();
    const int y = gap.y.to_int();
    return Fixed::wrap((std::int64_t{magnitude} << 23) / (std::int64_t{x} * x + y * y + 1));
}

void push_around_point(Level& level, const Pusher& pusher) {
    const Actor& source = level.actors[pusher.source];
    const int magnitude = rough_length({Fixed{pusher.east}, Fixed{pusher.north}}).raw;
    const Box reach = level.scratch.probe.box = Box::around(pusher.centre, 2_units * magnitude);
    all_actors_near(level, reach, [&](Actor& actor) {
        const bool movable = level.rules().point_forces_fall_off_squared
                                 ? (is_sentient(level, actor) || actor.is(Flag::Shootable)) && !actor.is(Flag::NoClip)
                                 : is_grounded_player(actor);
        const Fixed force = movable ? point_force(level, magnitude, actor.position - pusher.centre) : Fixed{};
        if (force.raw <= 0 || !can_see(level, actor, source)) return true;
        thrust(actor,
               angle_of(pusher.centre - actor.position) + (source.type == ThingType::Pusher ? 180_degrees : 0_degrees),
               force);
        mark_scrolled(level, actor);
        return true;
    });
}

/// Wind is full in the air, half on the ground, and nothing under water. A current is full wherever wind is not.
void push_along(Level& level, const Pusher& pusher) {
    const std::optional<Fixed> water = water_surface(level, pusher.sector);
    const Fixed ground = water.value_or(level.floor(pusher.sector));
    for_each_toucher(level, pusher.sector, [&](Actor& actor) {
        if (!is_grounded_player(actor)) return;
        const bool wind = pusher.kind == Pusher::Kind::Wind;
        // Over dry land, wind goes by whatever the player stands on, which may be a neighbour's floor.
        const bool aloft = actor.z > (wind && !water ? actor.floor : ground);
        const bool submerged = water && level.players()[actor.player].eye_z < ground;
        const int shift = wind && !aloft ? 1 : 0;
        if (wind ? aloft || !submerged : !aloft)
            actor.velocity += Vec2{Fixed{pusher.east >> shift}, Fixed{pusher.north >> shift}} * 512;
        mark_scrolled(level, actor);
    });
}

}  // namespace

Friction friction_of_factor(Fixed factor) {
    return {std::clamp(factor, 0_units, 1_units), std::max(move_factor_for(factor), Fixed{32})};
}

void add_friction(Level& level, const map::Line& line, defs::action::Friction action) {
    const Friction friction = friction_for_length(level, action.amount.value_or(rough_length(line.ray.delta).to_int()));
    for (const SectorId sector : level.index().sectors_tagged(line.tag)) {
        level.sector_play[sector].friction = friction;
        if (!level.rules().friction_by_sector) add_effect(level, SlipperyFloor{sector, friction});
    }
}

void add_pushers(Level& level, const map::Line& line, const defs::action::Push& action) {
    const Vec2 force = action.force.value_or(line.ray.delta);
    const auto add = [&](SectorId sector, const Actor* source) {
        add_effect(level, Pusher{sector, action.kind, force.x.to_int(), force.y.to_int(), id_of(source),
                                 source != nullptr ? source->position : Vec2{}});
    };
    const auto is_named = [&](const Actor& actor) {
        return level.map().properties.things[actor.map_thing].id == action.thing_id;
    };
    if (action.kind == Pusher::Kind::Point && line.tag == 0 && level.has_action_specials()) {
        for_each_actor(level, [&](const Actor& actor) {
            if (action.thing_id != 0 && is_force_source(actor) && is_named(actor)) add(actor.sector, &actor);
        });
        return;
    }
    for (const SectorId sector : level.index().sectors_tagged(line.tag)) {
        if (action.kind != Pusher::Kind::Point) {
            add(sector, nullptr);
        } else if (const Actor* source = force_source_in(level, sector);
                   source != nullptr && (action.thing_id == 0 || is_named(*source))) {
            add(sector, source);
        }
    }
}

Progress run(Level& level, SlipperyFloor& floor) {
    if (!level.rules().options.variable_friction ||
        !level.sector_play[floor.sector].special.is(defs::SectorFlag::Friction))
        return Progress::Running;
    for_each_toucher(level, floor.sector, [&](Actor& actor) {
        const Fixed marked = actor.friction.factor;
        const bool muddier = marked == normal_friction.factor || floor.friction.factor < marked;
        if (is_grounded_player(actor) && actor.z <= level.floor(floor.sector) && muddier)
            actor.friction = floor.friction;
    });
    return Progress::Running;
}

Progress run(Level& level, Pusher& pusher) {
    if (level.rules().options.allow_pushers && level.sector_play[pusher.sector].special.is(defs::SectorFlag::Pushes)) {
        pusher.kind == Pusher::Kind::Point ? push_around_point(level, pusher) : push_along(level, pusher);
    }
    return Progress::Running;
}

}  // namespace gehenna::sim
