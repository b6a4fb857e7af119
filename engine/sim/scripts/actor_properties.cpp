// GetActorProperty and SetActorProperty, and the like for flags and players.

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "sim/actors/actors.hpp"
#include "sim/actors/death.hpp"
#include "sim/monsters/teams.hpp"
#include "sim/scripts/actors.hpp"
#include "sim/scripts/scripts.hpp"

namespace gehenna::sim {
namespace {

/// APROP_Health and the rest.
enum class ActorProperty : std::int32_t {
    Health = 0,
    Speed = 1,
    Damage = 2,
    Alpha = 3,
    RenderStyle = 4,
    Ambush = 10,
    Invulnerable = 11,
    Gravity = 15,
    Friendly = 16,
    SpawnHealth = 17,
    Dropped = 18,
    NoTarget = 19,
    DamageFactor = 24,
    TargetTid = 26,
    TracerTid = 27,
    Dormant = 31,
    Mass = 32,
    Height = 35,
    Radius = 36,
    ReactionTime = 37,
    MeleeRange = 38,
    ViewHeight = 39,
};

/// STYLE_None and the rest.
enum RenderStyle : std::uint8_t { Invisible = 0, Normal = 1, Fuzzy = 2, Translucent = 64, Additive = 65 };

/// The flags that can change with no more ado, by ZDoom's names.
constexpr std::pair<std::string_view, Flag> named_actor_flags[] = {{"SPECIAL", Flag::Item},
                                                                   {"SOLID", Flag::Solid},
                                                                   {"SHOOTABLE", Flag::Shootable},
                                                                   {"AMBUSH", Flag::Ambush},
                                                                   {"NOGRAVITY", Flag::NoGravity},
                                                                   {"DROPOFF", Flag::DropsOff},
                                                                   {"PICKUP", Flag::PicksUp},
                                                                   {"NOCLIP", Flag::NoClip},
                                                                   {"FLOAT", Flag::Floats},
                                                                   {"MISSILE", Flag::Missile},
                                                                   {"DROPPED", Flag::Dropped},
                                                                   {"SHADOW", Flag::Shadow},
                                                                   {"NOBLOOD", Flag::NoBlood},
                                                                   {"CORPSE", Flag::Corpse},
                                                                   {"COUNTKILL", Flag::CountsAsKill},
                                                                   {"COUNTITEM", Flag::CountsAsItem},
                                                                   {"FRIENDLY", Flag::Friend},
                                                                   {"TOUCHY", Flag::Touchy},
                                                                   {"NOTARGET", Flag::DamageIgnored},
                                                                   {"NORADIUSDMG", Flag::NoRadiusDamage},
                                                                   {"BOSS", Flag::Boss},
                                                                   {"QUICKTORETALIATE", Flag::NoThreshold},
                                                                   {"RIPPER", Flag::Rips}};

std::optional<Flag> flag_asked_for(const Level& level, const acs::Call& call) {
    const std::string name = upper_case(call.text(1));
    for (const auto& [known, flag] : named_actor_flags) {
        if (known == name) return flag;
    }
    warn_of_unsupported(level, call, fmt::format("the actor flag {:.64}", name));
    return std::nullopt;
}

void set_flag(Level& level, Actor& actor, Flag flag, bool present) {
    actor.flags.set(flag, present);
    if (flag == Flag::Friend && level.rules().mbf_monsters) join_team(level, actor);
}

std::optional<Flag> flag_of(ActorProperty property) {
    switch (property) {
    case ActorProperty::Ambush: return Flag::Ambush;
    case ActorProperty::Friendly: return Flag::Friend;
    case ActorProperty::Dropped: return Flag::Dropped;
    case ActorProperty::NoTarget: return Flag::DamageIgnored;
    default: return std::nullopt;
    }
}

Fixed script_speed_of(const Level& level, const Actor& actor) {
    if (actor.speed != usual_speed) return actor.speed;
    if (actor.is_player()) return 1_units;
    return actor.is(Flag::Missile) ? Fixed{speed_of(level, actor)} : Fixed::from_int(speed_of(level, actor));
}

RenderStyle style_of(const Actor& actor) {
    if (actor.opacity.percent == 0) return Invisible;
    if (actor.is(Flag::Shadow)) return Fuzzy;
    return actor.opacity.additive ? Additive : actor.opacity.is_opaque() ? Normal : Translucent;
}

std::optional<int> property_of(Level& level, const Actor& actor, ActorProperty property) {
    using enum ActorProperty;
    const auto tid_of = [&](ActorId id) { return id == ActorId::None ? 0 : level.actors[id].tid; };
    const defs::Thing& thing = level.thing(actor);
    if (const std::optional<Flag> flag = flag_of(property)) return actor.is(*flag);
    switch (property) {
    case Health: return actor.health;
    case Speed: return script_speed_of(level, actor).raw;
    case Damage: return thing.damage;
    case Alpha: return actor.opacity.percent * Fixed::one / Opacity::full;
    case RenderStyle: return style_of(actor);
    case Invulnerable: return actor.tweaks.has(Tweak::Invulnerable);
    case Gravity: return (actor.gravity / level.info().gravity).raw;
    case SpawnHealth: return spawn_health(level, actor);
    case DamageFactor: return actor.damage_factor.raw;
    case TargetTid: return tid_of(actor.target);
    case TracerTid: return tid_of(actor.tracer);
    case Dormant: return actor.dormant;
    case Mass: return thing.mass;
    case Height: return actor.height.raw;
    case Radius: return actor.radius.raw;
    case ReactionTime: return actor.reaction_time;
    case MeleeRange: return thing.melee_range.raw;
    case ViewHeight: return actor.is_player() ? standing_eye_height.raw : 0;
    default: return std::nullopt;
    }
}

/// The dead stay dead, and what has no health left dies.
void set_script_health(Level& level, Actor& actor, int health, Actor* activator) {
    if (actor.health <= 0) return;
    actor.health = health;
    if (Player* player = level.player_of(actor)) player->health = std::max(health, 0);
    if (health <= 0 && actor.is(Flag::Shootable)) kill(level, actor, activator);
}

void set_style(Actor& actor, int style) {
    actor.flags.set(Flag::Shadow, style == Fuzzy);
    actor.opacity.additive = style == Additive;
    if (style == Invisible) {
        actor.opacity.percent = 0;
    } else if (style == Normal || actor.opacity.percent == 0) {
        actor.opacity.percent = Opacity::full;
    }
}

/// Returns false for one that cannot be set.
bool set_property(Level& level, Actor& actor, ActorProperty property, const acs::Call& call) {
    using enum ActorProperty;
    const Fixed value = call.fixed(2);
    switch (property) {
    case Health: set_script_health(level, actor, value.raw, activator_of(level, call)); break;
    case Speed: actor.speed = std::max(value, 0_units); break;
    case Alpha: actor.opacity.percent = Opacity::from_alpha(value.to_double()).percent; break;
    case RenderStyle: set_style(actor, value.raw); break;
    case Invulnerable: actor.tweaks.set(Tweak::Invulnerable, value.raw != 0); break;
    case Gravity: actor.gravity = level.info().gravity * value; break;
    case DamageFactor: actor.damage_factor = std::max(value, 0_units); break;
    case ReactionTime: actor.reaction_time = value.raw; break;
    default:
        if (!flag_of(property)) return false;
        set_flag(level, actor, *flag_of(property), value.raw != 0);
    }
    return true;
}

}  // namespace

std::optional<int> call_property_function(Level& level, acs::Builtin builtin, const acs::Call& call) {
    using enum acs::Builtin;
    const auto property = static_cast<ActorProperty>(call[1]);
    const auto unsupported = [&](std::string_view verb) {
        warn_of_unsupported(level, call, fmt::format("{} actor property {}", verb, call[1]));
    };
    switch (builtin) {
    case GetActorProperty:
    case CheckActorProperty: {
        const Actor* actor = actor_asked_for(level, call);
        if (actor == nullptr) return 0;
        const std::optional<int> value = property_of(level, *actor, property);
        if (!value) unsupported("getting");
        return builtin == GetActorProperty ? value.value_or(0) : value == call[2];
    }
    case SetActorProperty:
        return for_actors_asked_for(level, call, 0, [&](Actor& actor) {
            if (!set_property(level, actor, property, call)) unsupported("setting");
        });
    case CheckFlag: {
        const Actor* actor = actor_asked_for(level, call);
        const std::optional<Flag> flag = flag_asked_for(level, call);
        return actor != nullptr && flag && actor->is(*flag);
    }
    case SetActorFlag: {
        const std::optional<Flag> flag = flag_asked_for(level, call);
        if (!flag) return 0;
        return for_actors_asked_for(level, call, 0, [&](Actor& actor) {
            set_flag(level, actor, *flag, call[2] != 0);
            return 1;
        });
    }
    default: return std::nullopt;
    }
}

bool start(Level& level, const Activation& activation, defs::action::SetPlayerProperty action) {
    using Property = defs::action::SetPlayerProperty::Property;
    if (!action.everyone && !activation.is_by_player()) return false;
    for (Player& player : level.players()) {
        if (!player.present || (!action.everyone && level.player_of(*activation.actor) != &player)) continue;
        Actor& body = level.actors[player.body];
        switch (action.property) {
        case Property::Frozen: body.tweaks.set(Tweak::Frozen, action.on); break;
        case Property::TotallyFrozen: body.tweaks.set(Tweak::TotallyFrozen, action.on); break;
        case Property::NoTarget: body.tweaks.set(Tweak::Unnoticed, action.on); break;
        case Property::Invulnerable: body.tweaks.set(Tweak::Invulnerable, action.on); break;
        case Property::Fly:
            player.flying = action.on && player.life == Life::Alive;
            body.flags.set(Flag::NoGravity, player.flying);
            break;
        default: return false;
        }
    }
    return true;
}

}  // namespace gehenna::sim
