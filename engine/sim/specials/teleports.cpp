#include "sim/specials/teleports.hpp"

#include "sim/actors/actors.hpp"
#include "sim/actors/respawn.hpp"
#include "sim/physics/move.hpp"
#include "sim/physics/sides.hpp"
#include "sim/physics/touches.hpp"
#include "sim/players/view.hpp"
#include "sim/things/tids.hpp"

namespace gehenna::sim {
namespace {

using defs::action::TeleportStyle;

constexpr int fog_distance_ahead = 20;
constexpr int teleport_freeze = 18;  ///< Tics for which a player cannot move.

/// Where a teleport ends.
struct Destination {
    Vec2 position;
    Angle angle;
    std::optional<Fixed> z;  ///< Most leave the height to the teleport.
};

bool gives_height(const Actor& spot) {
    return spot.type == ThingType::FallingTeleportDestination || spot.type == ThingType::FloatingTeleportDestination;
}

Destination destination_at(const Actor& spot) {
    return {spot.position, spot.angle, gives_height(spot) ? std::optional{spot.z} : std::nullopt};
}

const Actor* find_landing(const Level& level, int tag) {
    for (const SectorId sector : level.index().sectors_tagged(tag)) {
        for (const ActorId landing : level.landings) {
            if (level.actors[landing].sector == sector) return &level.actors[landing];
        }
    }
    return nullptr;
}

/// One at random of the destinations with that id. Failing those a map spot, and then anything that is not solid.
const Actor* find_destination(Level& level, int tid, int tag) {
    if (tid == 0) return find_landing(level, tag);
    std::vector<const Actor*> destinations;
    const Actor* map_spot = nullptr;
    const Actor* other = nullptr;
    for_each_with_tid(level, tid, nullptr, [&](const Actor& spot) {
        const bool in_sector = tag == 0 || level.map().sectors[spot.sector].tag == tag;
        if (in_sector && (spot.type == ThingType::TeleportLanding || gives_height(spot))) destinations.push_back(&spot);
        if (map_spot == nullptr && (spot.type == ThingType::MapSpot || spot.type == ThingType::MapSpotWithGravity))
            map_spot = &spot;
        if (other == nullptr && !spot.is(Flag::Solid)) other = &spot;
    });
    if (destinations.size() > 1) return destinations[level.draw(Purpose::ActionSpecial) % destinations.size()];
    if (!destinations.empty()) return destinations.front();
    return tag != 0 ? nullptr : map_spot != nullptr ? map_spot : other;
}

void turn_with_momentum(Actor& actor, Angle turn) {
    actor.angle += turn;
    actor.velocity = rotated(actor.velocity, turn);
}

/// Brings a player's eyes along, without disturbing a step that they are recovering from.
void carry_view(Level& level, const Actor& actor) {
    if (!level.is_own_body(actor)) return;
    Player& player = level.players()[actor.player];
    const Fixed climb = std::exchange(player.eye_climb, {});
    update_view(level, player);
    player.eye_climb = climb;
}

/// `entry` is needed only for a style that turns by it.
bool teleport(Level& level, Actor& actor, const Destination& to, TeleportStyle style, LineId entry = LineId::None) {
    using enum TeleportStyle::Facing;
    const Vec2 from = actor.position;
    const Fixed from_z = actor.z;
    const Fixed height = actor.z - actor.floor;
    const Vec2 velocity = actor.velocity;
    if (!teleport_move(level, actor, to.position, false)) return false;

    const bool takes_facing = style.facing == AsDestination || (style.facing != Kept && entry == LineId::None);
    if (takes_facing) {
        actor.angle = to.angle;
    } else if (style.facing != Kept) {
        actor.velocity = velocity;
        const Angle across = style.facing == TurnedAsBoom ? 90_degrees : -90_degrees;
        turn_with_momentum(actor, angle_of(level.line(entry).ray.delta) - to.angle + across);
    }
    if (to.z || style.keeps_height) {
        actor.z = to.z.value_or(actor.floor + height);
    } else if (!level.rules().teleport_keeps_height) {
        actor.z = actor.floor;
    }
    if (style.source_fog) spawn_fog(level, from, from_z);
    if (style.destination_fog) spawn_fog(level, to.position + direction(to.angle) * fog_distance_ahead, actor.z);

    if (!takes_facing) {
        carry_view(level, actor);
        return true;
    }
    Player* player = level.is_own_body(actor) ? level.player_of(actor) : nullptr;
    if (player != nullptr) player->eye_z = actor.z + player->eye_height;
    if (style.keeps_speed) return true;
    halt(actor);
    if (actor.is_player()) actor.reaction_time = teleport_freeze;
    if (player != nullptr) player->effort = {};
    return true;
}

/// Rounding may leave a point on the wrong side of the line that it was placed on.
Vec2 nudged_to_side(const Level& level, Vec2 point, const Ray& line, bool behind) {
    for (int nudge = 0; nudge < 10 && behind_line(level, point, line) != behind; ++nudge) {
        if (abs(line.delta.x) > abs(line.delta.y)) {
            point.y.raw += (line.delta.x.raw < 0) != behind ? 1 : -1;
        } else {
            point.x.raw += (line.delta.y.raw < 0) != behind ? -1 : 1;
        }
    }
    return point;
}

bool teleport_to_line(Level& level, Actor& actor, const Ray& entry, const map::Line& exit, bool reversed) {
    const Vec2 offset = actor.position - entry.from;
    const Fixed along = abs(entry.delta.x) > abs(entry.delta.y) ? offset.x / entry.delta.x : offset.y / entry.delta.y;
    const Vec2 spot = exit.ray.to() - exit.ray.delta * (reversed ? 1_units - along : along);
    // A player who will step down starts on the high side, so that the view does not jolt.
    const bool steps_down = level.floor(exit.front) < level.floor(exit.back);
    const bool behind = reversed || (steps_down && level.is_own_body(actor));
    const Fixed height = actor.z - actor.floor;
    if (!teleport_move(level, actor, nudged_to_side(level, spot, exit.ray, behind), false)) return false;
    const Angle turn = angle_of(exit.ray.delta) - angle_of(entry.delta) + (reversed ? 0_degrees : 180_degrees);
    actor.z = level.floor(steps_down ? exit.back : exit.front) + height;
    turn_with_momentum(actor, turn);
    carry_view(level, actor);
    return true;
}

bool teleport_activator(Level& level, const Activation& activation, const defs::action::Teleport& action) {
    using enum defs::action::Teleport::Kind;
    Actor& actor = *activation.actor;
    if (activation.from_behind || actor.is(Flag::Missile)) return false;
    if (action.kind == ToThing) {
        const Actor* spot = find_destination(level, action.destination, activation.tag);
        return spot != nullptr && teleport(level, actor, destination_at(*spot), action.style, activation.line);
    }
    if (activation.line == LineId::None) return false;
    const Ray entry = level.line(activation.line).ray;
    for (const LineId exit : level.index().lines_tagged(activation.tag)) {
        if (exit == activation.line || level.line(exit).back == SectorId::None) continue;
        return teleport_to_line(level, actor, entry, level.line(exit), action.kind == ToLineReversed);
    }
    return false;
}

}  // namespace

bool start(Level& level, const Activation& activation, const defs::action::Teleport& action) {
    if (activation.actor == nullptr) return false;
    const bool teleported = teleport_activator(level, activation, action);
    if (!action.flinches) return teleported;
    Actor& actor = *activation.actor;
    const StateId pain = level.thing(actor).pain;
    if (actor.health >= 0 && pain != StateId::None) set_state(level, actor, pain);
    return true;
}

bool start(Level& level, const Activation& /*activation*/, const defs::action::thing::TeleportOthers& action) {
    if (action.destination == 0) return false;
    const defs::action::Teleport each{.style = action.fog ? defs::action::with_fog : defs::action::unnoticed,
                                      .destination = action.destination};
    bool any = false;
    for_each_with_tid(level, action.tid, nullptr, [&](Actor& actor) { any |= start(level, {{&actor}}, each); });
    return any;
}

bool start(Level& level, const Activation& activation, const defs::action::thing::TeleportGroup& action) {
    Actor* source = find_by_tid(level, action.source);
    const Actor* spot = find_destination(level, action.destination, 0);
    if (source == nullptr || spot == nullptr) return false;
    const Angle turn = spot->angle - source->angle;
    bool any = false;
    const auto take = [&](Actor& actor) {
        // dsda-doom forgets the height of a destination that gives one, and takes 0.
        const Destination to{spot->position + rotated(actor.position - source->position, turn), actor.angle,
                             gives_height(*spot) ? std::optional{0_units} : std::nullopt};
        any |= teleport(level, actor, to, action.fog ? defs::action::with_fog : defs::action::unnoticed);
    };
    if (!action.from_sectors) {
        for_each_with_tid(level, action.tid, activation.actor, take);
    } else {
        for (const SectorId sector : level.index().sectors_tagged(activation.tag)) {
            for (const ActorId id : actors_touching(level, sector)) {
                Actor& actor = level.actors[id];
                if (!actor.removed() && (action.tid == 0 || actor.tid == action.tid)) take(actor);
            }
        }
    }
    if (any && action.moves_source) {
        teleport(level, *source, destination_at(*spot), defs::action::unnoticed);
        source->angle = spot->angle;
    }
    return any;
}

}  // namespace gehenna::sim
