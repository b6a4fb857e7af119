#include <fmt/core.h>

#include <array>

#include "core/ids.hpp"
#include "core/time.hpp"
#include "core/words.hpp"
#include "defs/line_special.hpp"
#include "defs/specials/polyobject_words.hpp"
#include "defs/specials/thing_words.hpp"

namespace gehenna::defs {
namespace special_words {

using namespace action;

/// The word for an enumerator, from a list in the enumeration's order.
template <class Enum>
std::string word(Enum value, std::initializer_list<const char*> words) {
    return words.begin()[index_of(value)];
}

std::string pace(Fixed speed) {
    return fmt::format("at {:g} units a tic", speed.to_double());
}
std::string duration(int tics) {
    return fmt::format("{:.3g} s", tics / double{tics_per_second});
}
std::string way(Direction direction) {
    return direction == Direction::Up ? "rises" : "lowers";
}

std::string destination(Goal goal, Fixed offset) {
    const int units = abs(offset).to_int();
    if (goal == Goal::Here) return fmt::format("by {}", units);
    if (goal == Goal::Absolute) return fmt::format("to a height of {}", offset.to_int());
    const std::string place =
        word(goal, {"", "", "its floor", "its ceiling", "this line's floor", "the lowest floor around",
                    "the highest floor around", "the highest floor around", "the next floor",
                    "the lowest ceiling around", "the lowest ceiling around", "the lowest ceiling around",
                    "the highest ceiling around", "the next ceiling", "", ""});
    if (place.empty()) return "by its shortest texture";
    return offset ? fmt::format("to {} {} {}", units, offset.raw > 0 ? "above" : "below", place) : "to " + place;
}

std::string changing(Change change) {
    if (change.what == Change::What::Nothing) return {};
    return fmt::format(", taking the flat{} of {}{}", change.what == Change::What::FlatAndSpecial ? " and special" : "",
                       change.model == Change::Model::Trigger ? "this line's sector" : "a neighbour",
                       change.what == Change::What::FlatAndNoSpecial ? " and losing its special" : "");
}

std::string crushing(Crushing how) {
    if (how.kind == Crushing::Kind::Yields) return {};
    return how.damage == doom_crushing.damage ? ", crushing" : fmt::format(", crushing by {}", how.damage);
}

template <class Move>
std::string movement(const char* surface, const Move& move) {
    return fmt::format("{}: {} {} {}{}{}", surface, move.goal == Goal::Absolute ? "moves" : way(move.direction),
                       destination(move.goal, move.offset), pace(move.speed), crushing(move.crushing),
                       changing(move.change));
}

std::string say(const Door& door) {
    const std::string wait = duration(door.wait);
    const std::array<std::string, 4> kinds{"opens, waits " + wait + " and closes", "opens",
                                           "closes, waits " + wait + " and opens", "closes"};
    return "door: " + kinds[index_of(door.kind)] + (door.speed > 4_units ? ", fast" : "") +
           (door.delay ? ", after " + duration(*door.delay) : "");
}

std::string say(const Lift& lift) {
    const std::string goal = destination(lift.goal, lift.offset) + " " + pace(lift.speed);
    switch (lift.kind) {
    case Lift::Kind::DownWaitUp: return fmt::format("lift: lowers {}, waits {} and returns", goal, duration(lift.wait));
    case Lift::Kind::UpWaitDown: return fmt::format("lift: rises {}, waits {} and returns", goal, duration(lift.wait));
    case Lift::Kind::Perpetual: return "lift: keeps moving between the lowest and highest floors around";
    case Lift::Kind::Rise: return "floor: rises " + goal + changing(lift.change);
    case Lift::Kind::Toggle:
    case Lift::Kind::Count: break;
    }
    return "floor: jumps to its ceiling and back, by turns";
}

std::string say(const Stairs& stairs) {
    return fmt::format("stairs: build {} in steps of {} {}{}", stairs.direction == Direction::Up ? "up" : "down",
                       stairs.step.to_int(), pace(stairs.speed),
                       stairs.ignores_flats     ? ", across any flat"
                       : stairs.follows_markers ? ", through marked sectors"
                                                : "") +
           (stairs.reset != 0 ? ", and go back after " + duration(stairs.reset) : "");
}

std::string say(const Elevator& elevator) {
    return fmt::format("elevator: {} {}", elevator.goal == Goal::TriggerFloor ? "moves" : way(elevator.direction),
                       destination(elevator.goal, elevator.offset));
}

std::string say(const Light& light) {
    if (light.to == Light::To::Level) return fmt::format("light: goes to {}", light.level);
    if (light.to == Light::To::Relative) return fmt::format("light: changes by {:+}", light.level);
    return "light: " +
           word(light.to, {"", "matches the brightest around", "matches the dimmest around", "starts to blink"});
}

std::string heading(Vec2 speed) {
    if (speed.y) return speed.x ? "at a slant" : speed.y.raw > 0 ? "up" : "down";
    return speed.x.raw > 0 ? "left" : "right";
}

std::string say(const Scroll& scroll) {
    const std::string scrolls = scroll.both_sides ? "scrolls both sides of " : "scrolls ";
    if (scroll.what == Scroll::What::Wall) return scrolls + "this wall " + heading(scroll.speed.value_or(Vec2{}));
    return scrolls +
           word(scroll.what, {"", "this wall by its offsets", "tagged walls", "tagged walls by this one's offsets",
                              "the ceiling", "the floor", "things on the floor", "the floor and things on it"}) +
           word(scroll.drive, {"", ", as this sector moves", ", faster as this sector moves"});
}

std::string say(const MoveFloor& move) {
    return movement("floor", move);
}
std::string say(const MoveCeiling& move) {
    return movement("ceiling", move);
}
std::string say(const RaiseCeilingLowerFloor& both) {
    return "ceiling: rises to the highest around" +
           word(both.floor, {"", ", and the floor lowers to the lowest", ", or else the floor lowers to the lowest"});
}
std::string say(const Crusher& crusher) {
    return (crusher.repeats ? "crusher: starts " : "crusher: makes one stroke ") + pace(crusher.speed) +
           (crusher.noise == Crusher::Noise::Grinds ? "" : ", quietly");
}
std::string say(Nothing) {
    return "unknown, so it does nothing";
}
std::string say(StopCrusher) {
    return "crusher: stops";
}
std::string say(StopLift) {
    return "lift: stops";
}
std::string say(Donut) {
    return "donut: the pillar lowers and the ring around it rises";
}
std::string say(ChangeFloor change) {
    return "floor: stays" + changing({Change::What::FlatAndSpecial, change.model});
}
std::string say(const Exit& exit) {
    if (exit.level) return fmt::format("exit to level {}", *exit.level);
    if (exit.ends_game) return "ends the game";
    return std::string(exit.secret ? "secret exit" : "exit") + (exit.takes_inventory ? ", to a pistol start" : "");
}
std::string name(Surface surface) {
    return surface == Surface::Floor ? "floor" : "ceiling";
}
std::string say(StopMover stop) {
    return name(stop.surface) + (stop.crushing_floors_only ? ": stops crushing" : ": stops");
}
std::string say(const Pillar& pillar) {
    return (pillar.opens ? "pillar: opens " : "pillar: closes ") + pace(pillar.speed) + crushing(pillar.crushing);
}
std::string say(const Waggle& waggle) {
    return fmt::format("{}: bobs by {:g} units{}", name(waggle.surface), waggle.amplitude / 8.0,
                       waggle.seconds != 0 ? fmt::format(" for {} s", waggle.seconds) : "");
}
std::string say(const LightEffect& effect) {
    if (effect.kind == LightEffect::Kind::Fade)
        return fmt::format("light: fades to {} in {}", effect.bright, duration(effect.tics));
    if (effect.kind == LightEffect::Kind::StrobeToDimmest) return "light: strobes down to the dimmest around";
    return fmt::format("light: {} between {} and {}", word(effect.kind, {"", "glows", "flickers", "strobes"}),
                       effect.bright, effect.dim);
}
std::string say(StopLight) {
    return "light: stops changing";
}
std::string say(CopyScroll) {
    return "this sector scrolls as the tagged ones do";
}
std::string say(Friction friction) {
    return friction.amount ? fmt::format("friction of {}, where 100 is normal", *friction.amount)
                           : "friction by this line's length";
}
std::string say(const Push& push) {
    if (push.kind == Push::Kind::Point) return "push or pull around a point";
    return word(push.kind, {"wind", "current"}) +
           (push.force ? fmt::format(" toward {:.0f} degrees", angle_of(*push.force).to_degrees())
                       : " along this line");
}
std::string say(Translucent translucent) {
    return fmt::format("middle texture: {}% opaque", translucent.opacity.percent);
}
std::string say(SetLineFlags flags) {
    const LineFlags automap{LineFlag::Secret, LineFlag::NeverMapped, LineFlag::Mapped, LineFlag::Revealed};
    return flags.set.has(automap) || flags.clear.has(automap) ? "lines: change whether the automap shows them"
                                                              : "lines: change what they block";
}
std::string say(SetAutomapStyle) {
    return "lines: change their look on the automap";
}
std::string say(const TransformWall& wall) {
    return "walls: change their textures' " + word(wall.what, {"offset", "scale"});
}
std::string say(const ScrollWall& scroll) {
    return "walls: start to scroll " + heading(scroll.speed);
}
std::string say(const TransformFlat& flat) {
    return fmt::format("{}: flat's {} becomes {:g}, {:g}", name(flat.surface), word(flat.what, {"offset", "scale"}),
                       flat.value.x.to_double(), flat.value.y.to_double());
}
std::string say(RotateFlats flats) {
    return fmt::format("flats: turn to {:.0f} degrees on the floor, {:.0f} on the ceiling", flats.floor.to_degrees(),
                       flats.ceiling.to_degrees());
}
std::string say(const SetSectorFlags&) {
    return "sector: changes its flags";
}
std::string say(SetGravity gravity) {
    return fmt::format("sector: gravity becomes {:.3g} of the usual", gravity.gravity.to_double());
}
std::string say(SetDamage damage) {
    return "sector: now " + describe(SectorType{.special = {.damage = damage.damage}});
}
std::string say(SetColormap tint) {
    return fmt::format("{}: takes the colormap {}", tint.whole_map ? "level" : "sector", tint.colormap.view());
}
std::string say(ChangeMusic music) {
    return music.stops ? "music: stops" : "music: changes to " + music.song.text();
}
std::string say(AlignFlats flats) {
    return word(flats.which, {"floor", "ceiling", "floor and ceiling"}) + ": " +
           word(flats.how,
                {"offset by this line", "turned to this line's angle", "offset by this line and turned to it"});
}
std::string by_side(LumpBySide lumps, const char* neither) {
    const auto shown = [&](Name lump) { return lump.empty() ? neither : lump.text(); };
    return shown(lumps.upper) + (lumps.lower == lumps.upper ? "" : "; from behind, " + shown(lumps.lower));
}
std::string say(const Tint& tint) {
    return "sector: takes the tint " + by_side(tint.colormap, "of its surroundings");
}
std::string say(const PlaySong& music) {
    return (music.loops ? "music: loops " : "music: plays once ") +
           by_side(music.song, music.resets ? "the level's own song" : "no other song");
}
std::string say(ForceField) {
    return "force field: hurts and throws back";
}
std::string say(ClearForceField) {
    return "force fields: go down";
}
std::string say(const Script& script) {
    return word(script.kind, {"starts or resumes ", "starts another run of ", "runs at once ", "suspends ", "ends "}) +
           (script.number < 0 ? "a named script" : "script " + std::to_string(script.number)) +
           (script.level_number != 0 ? " in map " + std::to_string(script.level_number) : "");
}
std::string say(SetPlayerProperty set) {
    return std::string(set.on ? "sets" : "clears") + " player property " +
           std::to_string(static_cast<int>(set.property));
}
std::string say(Lightning /*lightning*/) {
    return "runs the LIGHTNING scripts";
}
std::string say(Property property) {
    return word(property, {"lights the floor as this sector", "lights the ceiling as this sector",
                           "deep water: draws this sector's heights", "gravity by this line's length",
                           "damage by this line's length", "translucent middle texture", "sky from this upper texture",
                           "sky from this upper texture, mirrored", "horizon: the floor and ceiling run on for ever"});
}

/// For an action special, such as "on use or push, once: ".
std::string trigger_words(const LineSpecial& special) {
    const Triggers triggers = special.triggers;
    if (triggers.has(Trigger::LevelStart) || triggers.empty()) return {};
    std::string events;
    for (const auto& [set, event] :
         std::to_array<std::pair<Triggers, const char*>>({{cross_triggers, "crossing"},
                                                          {use_triggers, "use"},
                                                          {push_triggers, "push"},
                                                          {impact_triggers, "impact"},
                                                          {Trigger::Damage, "damage"},
                                                          {Trigger::Death, "destruction"}})) {
        if (triggers.has(set)) add_to_list(events, event, " or ");
    }
    return fmt::format("on {}{}, {}: ", events, triggers == Trigger::MissileCross ? " by a missile" : "",
                       special.is(LineOption::Repeats) ? "repeatedly" : "once");
}

/// The manuals' shorthand, such as "SR ".
std::string trigger_code(const LineSpecial& special) {
    const Triggers triggers = special.triggers;
    const std::string letter = triggers.has(cross_triggers)     ? "W"
                               : triggers.has(impact_triggers)  ? "G"
                               : special.is(LineOption::Manual) ? "D"
                               : triggers.has(use_triggers)     ? "S"
                                                                : "";
    return letter.empty() ? letter : letter + (special.is(LineOption::Repeats) ? "R " : "1 ");
}

}  // namespace special_words

std::string describe(const LineSpecial& special) {
    using special_words::word;
    std::string text = (special.origin == Origin::Hexen ? special_words::trigger_words(special)
                                                        : special_words::trigger_code(special)) +
                       std::visit([](const auto& action) { return special_words::say(action); }, special.action);
    if (special.shown_lock() == Lock::None) {
        if (!special.triggers.has(monster_triggers)) return text;
        return text + (special.triggers.has(player_triggers) ? "; monsters too" : "; monsters only");
    }
    return text + "; needs " +
           word(special.shown_lock(), {"", "the blue key", "the yellow key", "the red key", "the blue card",
                                       "the yellow card", "the red card", "the blue skull", "the yellow skull",
                                       "the red skull", "any key", "a key of each colour", "all six keys", "a player"});
}

}  // namespace gehenna::defs
