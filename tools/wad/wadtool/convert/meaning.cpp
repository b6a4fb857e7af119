#include "wadtool/convert/meaning.hpp"

#include <algorithm>
#include <cmath>
#include <variant>

#include "core/time.hpp"

namespace gehenna::wadtool {
namespace {

namespace action = defs::action;
using defs::Goal;
using defs::Trigger;

template <class... Values>
std::vector<int> numbers(Values... values) {
    return {static_cast<int>(values)...};
}

/// Tells actions apart by their place among `LineAction`'s alternatives.
template <class Action>
int kind_of() {
    return static_cast<int>(defs::LineAction(Action{}).index());
}

/// Goals that part only in odd maps count as one.
Goal plain_goal(Goal goal) {
    switch (goal) {
    case Goal::AboveHighestFloor: return Goal::HighestFloor;
    case Goal::LowestCeilingOrOwn:
    case Goal::LowestCeilingIfBelowOwn: return Goal::LowestCeiling;
    case Goal::ByShortestTextureOrBlank: return Goal::ByShortestTexture;
    default: return goal;
    }
}

/// A move by some distance must keep it. A move to some height may lose the gap that it leaves.
int essential_distance(Goal goal, Fixed offset) {
    return goal == Goal::Here || goal == Goal::Absolute ? offset.raw : 0;
}

std::vector<int> details_of(defs::Crushing crushing, defs::Change change, bool slows) {
    const bool hurts = crushing.kind != defs::Crushing::Kind::Yields;
    const bool changes = change.what != defs::Change::What::Nothing;
    return numbers(hurts, crushing.kind, hurts ? crushing.damage : 0, slows, changes, change.what,
                   changes && change.model != defs::Change::Model::Trigger, changes && change.at_start);
}

template <class Move>
Meaning meaning_of_move(const Move& move, bool slows) {
    return {.essence = numbers(kind_of<Move>(), move.direction, plain_goal(move.goal),
                               essential_distance(move.goal, move.offset)),
            .speed = move.speed,
            .distance = abs(move.offset),
            .details = details_of(move.crushing, move.change, slows)};
}

struct ActionMeaning {
    using Result = std::optional<Meaning>;

    Result operator()(const auto& /*other*/) const { return std::nullopt; }

    Result operator()(const action::Door& door) const {
        if (door.delay) return std::nullopt;
        const bool waits =
            door.kind == action::Door::Kind::OpenWaitClose || door.kind == action::Door::Kind::CloseWaitOpen;
        return Meaning{.essence = numbers(kind_of<action::Door>(), door.kind),
                       .speed = door.speed,
                       .wait = waits ? door.wait : 0,
                       .details = numbers(door.light_tag)};
    }
    Result operator()(const action::MoveFloor& move) const { return meaning_of_move(move, false); }
    Result operator()(const action::MoveCeiling& move) const { return meaning_of_move(move, move.slows); }
    Result operator()(const action::RaiseCeilingLowerFloor& move) const {
        if (move.floor == action::RaiseCeilingLowerFloor::Floor::Never) {
            return (*this)(action::MoveCeiling{.direction = defs::Direction::Up, .goal = Goal::HighestCeiling});
        }
        return Meaning{.essence = numbers(kind_of<action::RaiseCeilingLowerFloor>()),
                       .speed = move.floor_speed,
                       .details = numbers(move.floor, move.ceiling_speed.raw)};
    }
    Result operator()(const action::Crusher& crusher) const {
        std::vector<int> details = details_of(crusher.crushing, {}, crusher.slows);
        details.insert(details.end(), {static_cast<int>(crusher.noise), crusher.rise_speed == crusher.speed ? 1 : 0});
        return Meaning{.essence = numbers(kind_of<action::Crusher>(), crusher.repeats),
                       .speed = crusher.speed,
                       .distance = crusher.gap,
                       .details = details};
    }
    Result operator()(const action::StopCrusher& stop) const {
        return Meaning{.essence = numbers(kind_of<action::StopCrusher>()), .details = numbers(stop.for_good)};
    }
    Result operator()(const action::Lift& lift) const {
        const bool jumps = lift.kind == action::Lift::Kind::Toggle;
        return Meaning{.essence = numbers(kind_of<action::Lift>(), lift.kind, lift.goal,
                                          essential_distance(lift.goal, lift.offset)),
                       .speed = jumps ? Fixed{} : lift.speed,
                       .distance = abs(lift.offset),
                       .wait = jumps ? 0 : lift.wait,
                       .details = details_of({}, lift.change, false)};
    }
    Result operator()(const action::StopLift& stop) const {
        return Meaning{.essence = numbers(kind_of<action::StopLift>()), .details = numbers(stop.for_good)};
    }
    Result operator()(const action::Stairs& stairs) const {
        std::vector<int> details = details_of(stairs.crushing, {}, false);
        details.insert(details.end(), {stairs.alternates ? 1 : 0, stairs.in_step ? 1 : 0, stairs.pause, stairs.reset});
        return Meaning{.essence = numbers(kind_of<action::Stairs>(), stairs.direction, stairs.step.raw,
                                          stairs.ignores_flats, stairs.follows_markers),
                       .speed = stairs.speed,
                       .distance = stairs.step,
                       .details = details};
    }
    Result operator()(const action::Donut& donut) const {
        return Meaning{.essence = numbers(kind_of<action::Donut>()),
                       .speed = donut.pillar_speed,
                       .details = numbers(donut.ring_speed.raw)};
    }
    Result operator()(const action::Elevator& lift) const {
        return Meaning{.essence = numbers(kind_of<action::Elevator>(), lift.direction, lift.goal, lift.offset.raw),
                       .speed = lift.speed};
    }
    Result operator()(const action::ChangeFloor& change) const {
        return Meaning{.essence = numbers(kind_of<action::ChangeFloor>(), change.model)};
    }
    Result operator()(const action::Light& light) const {
        if (light.to == action::Light::To::Blinking) {
            constexpr int bright_tics = 5;
            return (*this)(action::LightEffect{
                .kind = action::LightEffect::Kind::StrobeToDimmest, .tics = bright_tics, .dark_tics = 1_seconds});
        }
        return Meaning{.essence = numbers(kind_of<action::Light>(), light.to), .light = light.level};
    }
    Result operator()(const action::LightEffect& effect) const {
        return Meaning{.essence = numbers(kind_of<action::LightEffect>(), effect.kind),
                       .wait = effect.dark_tics,
                       .details = numbers(effect.tics)};
    }
    Result operator()(const action::Teleport& teleport) const {
        const action::TeleportStyle& style = teleport.style;
        const bool to_thing = teleport.kind == action::Teleport::Kind::ToThing;
        return Meaning{.essence = numbers(kind_of<action::Teleport>(), teleport.kind, teleport.destination),
                       .details = to_thing ? numbers(style.source_fog, style.destination_fog, style.facing,
                                                     style.keeps_speed, style.keeps_height, teleport.flinches)
                                           : numbers()};
    }
    Result operator()(const action::Exit& exit) const {
        return Meaning{.essence = numbers(kind_of<action::Exit>(), exit.secret),
                       .details = numbers(exit.position, exit.level.value_or(-1), exit.keeps_angle, exit.ends_game)};
    }
    Result operator()(const action::Scroll& scroll) const {
        const Vec2 speed = scroll.speed.value_or(Vec2{});
        const auto sign = [](Fixed value) { return int{value > Fixed{}} - int{value < Fixed{}}; };
        return Meaning{.essence = numbers(kind_of<action::Scroll>(), scroll.what, scroll.drive,
                                          scroll.speed.has_value(), sign(speed.x), sign(speed.y)),
                       .speed = abs(speed.x),
                       .details = numbers(scroll.parts.bits)};
    }
    Result operator()(const action::Friction& friction) const {
        return Meaning{.essence = numbers(kind_of<action::Friction>(), friction.amount.has_value())};
    }
    Result operator()(const action::Push& push) const {
        return Meaning{.essence = numbers(kind_of<action::Push>(), push.kind, push.force.has_value(), push.thing_id)};
    }
    Result operator()(const action::Translucent& line) const {
        return Meaning{.essence = numbers(kind_of<action::Translucent>()),
                       .details = numbers(line.opacity == Opacity::from_alpha(boom_alpha / 255.0))};
    }
    Result operator()(action::Property property) const {
        if (property == action::Property::Translucency)
            return (*this)(action::Translucent{Opacity::from_alpha(boom_alpha / 255.0)});
        return Meaning{.essence = numbers(kind_of<action::Property>(), property)};
    }
};

/// Doom's line has one way to set it off. Of an action special's several, this is the one to keep.
std::optional<Trigger> main_trigger(defs::Triggers triggers) {
    for (const Trigger trigger :
         {Trigger::LevelStart, Trigger::PlayerUse, Trigger::PlayerCross, Trigger::PlayerImpact}) {
        if (triggers.has(trigger)) return trigger;
    }
    if (triggers.has({Trigger::PlayerPush, Trigger::PlayerUseBack})) return Trigger::PlayerUse;
    if (triggers.has(Trigger::MonsterCross)) return Trigger::MonsterCross;
    return std::nullopt;
}

/// Doom's plain specials cannot tell a card from a skull, so a lock's colour is essential and the rest a detail.
defs::Lock colour_of(defs::Lock lock) {
    switch (lock) {
    case defs::Lock::BlueCard:
    case defs::Lock::BlueSkull: return defs::Lock::Blue;
    case defs::Lock::YellowCard:
    case defs::Lock::YellowSkull: return defs::Lock::Yellow;
    case defs::Lock::RedCard:
    case defs::Lock::RedSkull: return defs::Lock::Red;
    default: return lock;
    }
}

/// 0 to 1.
double relative_difference(double a, double b) {
    return a == b ? 0 : std::abs(a - b) / (std::abs(a) + std::abs(b));
}

}  // namespace

std::optional<Meaning> meaning_of(const defs::LineSpecial& special) {
    std::optional<Meaning> meaning = std::visit(ActionMeaning{}, special.action);
    const std::optional<Trigger> trigger = main_trigger(special.triggers);
    if (!meaning || !trigger) return std::nullopt;

    const bool can_repeat = *trigger != Trigger::LevelStart && !special.as<action::Exit>();
    const defs::Lock lock = special.shown_lock();
    for (const int number : numbers(*trigger, can_repeat && special.is(defs::LineOption::Repeats),
                                    special.is(defs::LineOption::Manual), colour_of(lock))) {
        meaning->essence.push_back(number);
    }
    defs::Triggers others = special.triggers;
    others.remove(*trigger);
    for (const int number : numbers(lock, others.has(defs::player_triggers))) meaning->details.push_back(number);
    // No monster has a key.
    meaning->monsters_activate = lock == defs::Lock::None && (special.triggers.has(defs::monster_triggers) ||
                                                              special.lax_triggers.has(defs::monster_triggers));
    return meaning;
}

std::optional<double> difference(const Meaning& a, const Meaning& b) {
    if (a.essence != b.essence) return std::nullopt;
    double sum = relative_difference(a.speed.to_double(), b.speed.to_double()) +
                 relative_difference(a.distance.to_double(), b.distance.to_double()) +
                 relative_difference(a.wait, b.wait) + relative_difference(a.light, b.light);
    for (std::size_t i = 0; i < a.details.size(); ++i) sum += a.details[i] != b.details[i] ? 1 : 0;
    return sum + (a.monsters_activate != b.monsters_activate ? 1 : 0);
}

}  // namespace gehenna::wadtool
