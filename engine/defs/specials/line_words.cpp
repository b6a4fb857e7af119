#include <fmt/core.h>

#include <array>

#include "core/ids.hpp"
#include "core/time.hpp"
#include "defs/line_special.hpp"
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
    const std::string place =
        word(goal, {"", "its floor", "its ceiling", "this line's floor", "the lowest floor around",
                    "the highest floor around", "8 above the highest floor around", "the next floor",
                    "the lowest ceiling around", "the lowest ceiling around", "the highest ceiling around",
                    "the next ceiling", "", ""});
    if (place.empty()) return "by its shortest texture";
    return offset ? fmt::format("to {} {} {}", units, offset.raw > 0 ? "above" : "below", place) : "to " + place;
}

std::string changing(Change change) {
    if (change.what == Change::What::Nothing) return {};
    return fmt::format(", taking the flat{} of {}{}", change.what == Change::What::FlatAndSpecial ? " and special" : "",
                       change.model == Change::Model::Trigger ? "this line's sector" : "a neighbour",
                       change.what == Change::What::FlatAndNoSpecial ? " and losing its special" : "");
}

template <class Move>
std::string movement(const char* surface, const Move& move) {
    return fmt::format("{}: {} {} {}{}{}", surface, way(move.direction), destination(move.goal, move.offset),
                       pace(move.speed), move.crushes ? ", crushing" : "", changing(move.change));
}

std::string say(const Door& door) {
    const std::string wait = duration(door.wait);
    const std::array<std::string, 4> kinds{"opens, waits " + wait + " and closes", "opens",
                                           "closes, waits " + wait + " and opens", "closes"};
    return "door: " + kinds[index_of(door.kind)] + (door.speed > 4_units ? ", fast" : "");
}

std::string say(const Lift& lift) {
    const std::string goal = destination(lift.goal, lift.offset) + " " + pace(lift.speed);
    switch (lift.kind) {
    case Lift::Kind::DownWaitUp: return fmt::format("lift: lowers {}, waits {} and returns", goal, duration(lift.wait));
    case Lift::Kind::Perpetual: return "lift: keeps moving between the lowest and highest floors around";
    case Lift::Kind::Rise: return "floor: rises " + goal + changing(lift.change);
    case Lift::Kind::Toggle:
    case Lift::Kind::Count: break;
    }
    return "floor: jumps to its ceiling and back, by turns";
}

std::string say(const Stairs& stairs) {
    return fmt::format("stairs: build {} in steps of {} {}{}", stairs.direction == Direction::Up ? "up" : "down",
                       stairs.step.to_int(), pace(stairs.speed), stairs.ignores_flats ? ", across any flat" : "");
}

std::string say(const Elevator& elevator) {
    return fmt::format("elevator: {} {}", elevator.goal == Goal::TriggerFloor ? "moves" : way(elevator.direction),
                       destination(elevator.goal, {}));
}

std::string say(const Light& light) {
    if (light.to == Light::To::Level) return fmt::format("light: goes to {}", light.level);
    return "light: " +
           word(light.to, {"", "matches the brightest around", "matches the dimmest around", "starts to blink"});
}

std::string say(const Scroll& scroll) {
    return "scrolls " +
           word(scroll.what, {"this wall left", "this wall right", "this wall by its offsets", "tagged walls",
                              "tagged walls by this one's offsets", "the ceiling", "the floor", "things on the floor",
                              "the floor and things on it"}) +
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
    return "crusher: starts " + pace(crusher.speed) + (crusher.noise == Crusher::Noise::Grinds ? "" : ", quietly");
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
std::string say(Exit exit) {
    return exit.secret ? "secret exit" : "exit";
}
std::string say(Property property) {
    return word(property,
                {"lights the floor as this sector", "lights the ceiling as this sector",
                 "deep water: draws this sector's heights", "friction by this line's length", "wind along this line",
                 "current along this line", "push or pull around a point", "translucent middle texture",
                 "sky from this upper texture", "sky from this upper texture, mirrored"});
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
    const std::string text = special_words::trigger_code(special) +
                             std::visit([](const auto& action) { return special_words::say(action); }, special.action);
    if (special.lock == Lock::None) {
        if (!special.triggers.has(monster_triggers)) return text;
        return text + (special.triggers.has(player_triggers) ? "; monsters too" : "; monsters only");
    }
    return text + "; needs " +
           word(special.lock, {"", "the blue key", "the yellow key", "the red key", "the blue card", "the yellow card",
                               "the red card", "the blue skull", "the yellow skull", "the red skull", "any key",
                               "a key of each colour", "all six keys", "a player"});
}

}  // namespace gehenna::defs
