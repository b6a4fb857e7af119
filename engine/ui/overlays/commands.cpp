#include "ui/overlays/commands.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/splitting.hpp"
#include "core/text.hpp"
#include "core/words.hpp"
#include "ui/cheats.hpp"
#include "ui/overlays/aim.hpp"

namespace gehenna::ui {
namespace {

using Words = std::vector<std::string>;

Words words_of(std::string_view line) {
    Words words;
    for (const std::string_view word : split(line, " ,")) words.push_back(lower_case(word));
    return words;
}

/// A command as typed, after its name.
struct Call {
    const CommandScope& scope;
    Words arguments;

    const map::Map& map() const { return scope.game->map; }
    std::optional<int> number(std::size_t index) const {
        return index < arguments.size() ? parse_int(arguments[index]) : std::nullopt;
    }
};

/// Nothing if the arguments do not fit the command's form.
using Answer = std::optional<CommandResult>;

CommandResult failure(std::string reply) {
    return {.reply = std::move(reply), .failed = true};
}
CommandResult cheating(scene::Cheat cheat) {
    return {{std::move(cheat)}};
}
CommandResult out_of_range(std::string_view noun, int number, int count) {
    if (count == 0) return failure(fmt::format("This map has no {}s.", noun));
    return failure(fmt::format("There is no {} {}: they run from 0 to {}.", noun, number, count - 1));
}

std::string hyphenated(const Words& parts) {
    std::string word;
    for (const std::string& part : parts) add_to_list(word, part, "-");
    return word;
}

/// As one word: "shotgun-guy".
std::string word_for(const defs::Thing& thing) {
    return hyphenated(words_of(thing.name));
}

/// By its name, its name in UMAPINFO, or its number in maps.
std::optional<ThingType> find_thing(const Call& call) {
    const std::string wanted = hyphenated(call.arguments);
    const defs::Definitions& defs = call.scope.defs;
    if (const std::optional<int> number = parse_int(wanted)) {
        const auto found = defs.thing_by_map_type.find(*number);
        return found == defs.thing_by_map_type.end() ? std::nullopt : std::optional(found->second);
    }
    for (const ThingType type : defs.things.ids()) {
        const defs::Thing& thing = defs.things[type];
        if (type != ThingType::None && (word_for(thing) == wanted || equal_ignoring_case(thing.class_name, wanted))) {
            return type;
        }
    }
    return std::nullopt;
}

Words thing_words(const CommandScope& scope, bool items_only) {
    Words words;
    for (const defs::Thing& thing : scope.defs.things) {
        const bool wanted = !items_only || thing.flags.has(defs::ThingFlag::Item);
        if (wanted && thing.spawn != StateId::None && !thing.name.empty()) words.push_back(word_for(thing));
    }
    return words;
}

template <class Effect>
Answer bare_cheat(const Call& call) {
    return call.arguments.empty() ? Answer(cheating(Effect{})) : std::nullopt;
}

Answer change_map(const Call& call) {
    if (call.arguments.size() != 1) return std::nullopt;
    const std::optional<int> number = call.number(0);
    const std::string wanted =
        number ? level_by_digits(call.scope.defs, *number).text() : upper_case(call.arguments[0]);
    for (const Name map : call.scope.maps) {
        if (map.view() == wanted) return CommandResult{{request::Warp{map}}};
    }
    return failure(fmt::format("There is no map {}.", wanted.empty() ? call.arguments[0] : wanted));
}

CommandResult move_to(Viewpoint viewpoint) {
    return cheating(scene::cheat::MoveTo{viewpoint.position, viewpoint.angle});
}

Answer go_to_numbered(const map::Map& map, std::string_view noun, int number) {
    if (noun == "line") {
        if (!map.lines.has(LineId{number})) return out_of_range(noun, number, map.lines.size());
        return move_to(viewpoint_before(map, LineId{number}));
    }
    if (noun == "sector") {
        if (!map.sectors.has(SectorId{number})) return out_of_range(noun, number, map.sectors.size());
        const std::optional<Viewpoint> viewpoint = viewpoint_within(map, SectorId{number});
        return viewpoint ? move_to(*viewpoint) : failure(fmt::format("Sector {} has no lines.", number));
    }
    if (noun != "thing") return std::nullopt;
    const int count = static_cast<int>(map.things.size());
    if (number < 0 || number >= count) return out_of_range(noun, number, count);
    return move_to({map.things[number].position, Angle::from_degrees(map.things[number].angle)});
}

/// "tag 7", "secret", "monster" or "problem".
std::optional<request::Find> search_in(const Call& call) {
    using Kind = request::Find::Kind;
    if (call.arguments == Words{"secret"}) return request::Find{Kind::Secret};
    if (call.arguments == Words{"monster"}) return request::Find{Kind::Monster};
    if (call.arguments == Words{"problem"}) return request::Find{Kind::Problem};
    const std::optional<int> tag = call.number(1);
    if (tag && call.arguments.size() == 2 && call.arguments[0] == "tag") return request::Find{Kind::Tag, *tag};
    return std::nullopt;
}

Answer find(const Call& call) {
    const std::optional<request::Find> search = search_in(call);
    return search ? Answer(CommandResult{{*search}}) : std::nullopt;
}

Answer go_to_next(const Call& call) {
    std::optional<request::Find> search = search_in(call);
    if (!search) return std::nullopt;
    search->visit = call.scope.repeats;
    return CommandResult{{*search}};
}

Answer go(const Call& call) {
    const std::optional<int> x = call.number(0), y = call.number(1), degrees = call.number(2);
    if (!y || call.arguments.size() != (x && degrees ? 3U : 2U)) return std::nullopt;
    if (!x) return go_to_numbered(call.map(), call.arguments[0], *y);
    if (std::min(*x, *y) < -32768 || std::max(*x, *y) > 32767) return failure("Coordinates run from -32768 to 32767.");
    const std::optional<Angle> angle = degrees ? std::optional(Angle::from_degrees(*degrees)) : std::nullopt;
    return cheating(scene::cheat::MoveTo{{Fixed::from_int(*x), Fixed::from_int(*y)}, angle});
}

Answer give(const Call& call) {
    if (call.arguments.empty()) return std::nullopt;
    if (call.arguments == Words{"all"}) return cheating(scene::cheat::Arsenal{true});
    if (call.arguments == Words{"weapons"}) return cheating(scene::cheat::Arsenal{false});
    const std::optional<ThingType> type = find_thing(call);
    if (!type || !call.scope.defs.things[*type].flags.has(defs::ThingFlag::Item)) {
        return failure("There is no such item. Tab lists them.");
    }
    return cheating(scene::cheat::Give{*type});
}

Answer summon(const Call& call) {
    if (call.arguments.empty()) return std::nullopt;
    const std::optional<ThingType> type = find_thing(call);
    return type ? cheating(scene::cheat::Summon{*type}) : failure("There is no such thing. Tab lists them.");
}

Answer activate(const Call& call) {
    const std::optional<int> number = call.number(0);
    if (!number || call.arguments.size() != 1) return std::nullopt;
    const LineId line{*number};
    if (!call.map().lines.has(line)) return out_of_range("line", *number, call.map().lines.size());
    if (call.scope.game->scene.world.lines[line].special == 0) {
        return failure(fmt::format("Line {} {}.", *number,
                                   call.map().lines[line].special == 0 ? "has no special" : "has been used already"));
    }
    return cheating(scene::cheat::ActivateLine{line});
}

Answer resurrect(const Call& call) {
    if (call.scope.game->player().health > 0) return failure("You are alive.");
    return bare_cheat<scene::cheat::Resurrect>(call);
}

Answer list_scripts(const Call& call) {
    return call.arguments.empty() ? Answer(CommandResult{{request::ListScripts{}}}) : std::nullopt;
}

Answer run_script(const Call& call) {
    scene::cheat::RunScript run;
    if (call.arguments.empty() || call.arguments.size() > 1 + run.arguments.size()) return std::nullopt;
    run.script = call.arguments[0];
    for (std::size_t i = 1; i < call.arguments.size(); ++i) {
        const std::optional<int> argument = call.number(i);
        if (!argument) return std::nullopt;
        run.arguments[i - 1] = *argument;
    }
    return cheating(run);
}

Answer change_skill(const Call& call) {
    if (call.arguments.empty())
        return CommandResult{{}, fmt::format("Skill {}.", index_of(call.scope.game->scene.skill) + 1)};
    const int skill = call.number(0).value_or(0);
    if (call.arguments.size() != 1 || !call.number(0)) return std::nullopt;
    const auto count = std::ssize(call.scope.defs.skills);
    if (skill < 1 || skill > count) return failure(fmt::format("Skills run from 1 to {}.", count));
    return CommandResult{{request::ChangeSkill{static_cast<Skill>(skill - 1)}}};
}

Answer where(const Call& call) {
    const scene::Camera& camera = call.scope.game->camera();
    return CommandResult{
        {},
        fmt::format("{} -pos {},{},{:.0f}", printable(call.map().name.view()), camera.position.x.to_int(),
                    camera.position.y.to_int(), camera.angle.to_degrees())};
}

Answer quit(const Call& /*call*/) {
    return CommandResult{{request::Quit{.at_once = true}}};
}

Answer list_commands(const Call& call);

Words map_words(const CommandScope& scope) {
    Words words;
    for (const Name map : scope.maps) words.push_back(lower_case(map.view()));
    return words;
}
Words place_words(const CommandScope& /*scope*/) {
    return {"line", "sector", "thing"};
}
Words search_words(const CommandScope& /*scope*/) {
    return {"monster", "problem", "secret", "tag"};
}
Words item_words(const CommandScope& scope) {
    Words words = thing_words(scope, true);
    words.insert(words.end(), {"all", "weapons"});
    return words;
}
Words summon_words(const CommandScope& scope) {
    return thing_words(scope, false);
}

struct ConsoleCommand {
    std::string_view name, form, purpose;
    Answer (*run)(const Call&);
    Words (*first_arguments)(const CommandScope&) = nullptr;
    bool needs_level = true;
};

constexpr auto console_commands = std::to_array<ConsoleCommand>({
    {"map", "NAME", "start a map", change_map, map_words, false},
    {"go", "X Y [ANGLE] | line|sector|thing N", "teleport there", go, place_words},
    {"find", "tag N|secret|monster|problem", "list those that are left", find, search_words},
    {"next", "tag N|secret|monster|problem", "teleport to each in turn", go_to_next, search_words},
    {"where", "", "print your position", where},
    {"give", "all|weapons|ITEM", "pick something up", give, item_words},
    {"summon", "THING", "spawn, by name or type", summon, summon_words},
    {"kill", "", "kill every monster", bare_cheat<scene::cheat::KillMonsters>},
    {"god", "", "toggle god mode", bare_cheat<scene::cheat::God>},
    {"noclip", "", "toggle noclip", bare_cheat<scene::cheat::NoClip>},
    {"notarget", "", "toggle being unnoticed", bare_cheat<scene::cheat::NoTarget>},
    {"resurrect", "", "rise from the dead", resurrect},
    {"fly", "", "toggle flying", bare_cheat<scene::cheat::Fly>},
    {"freeze", "", "freeze all but players", bare_cheat<scene::cheat::Freeze>},
    {"activate", "LINE", "run a line's special", activate},
    {"scripts", "", "list the map's scripts", list_scripts},
    {"puke", "SCRIPT [ARGUMENT...]", "run a script", run_script},
    {"skill", "[N]", "restart at that skill", change_skill},
    {"quit", "", "quit at once", quit, nullptr, false},
    {"help", "", "list the commands", list_commands, nullptr, false},
});

Answer list_commands(const Call& /*call*/) {
    CommandResult result;
    for (const ConsoleCommand& command : console_commands) {
        result.reply += fmt::format("{:<38}{}\n", fmt::format("{} {}", command.name, command.form), command.purpose);
    }
    return result;
}

const ConsoleCommand* find_command(std::string_view name) {
    for (const ConsoleCommand& command : console_commands) {
        if (command.name == name) return &command;
    }
    return nullptr;
}

}  // namespace

CommandResult run_command(std::string_view line, const CommandScope& scope) {
    const Words words = words_of(line);
    if (words.empty()) return {};
    const ConsoleCommand* command = find_command(words[0]);
    if (!command) return failure(fmt::format("There is no command \"{}\". Try help.", words[0]));
    const bool in_level = scope.game && scope.game->scene.phase == scene::Phase::Level;
    if (command->needs_level && !in_level) return failure("That needs a level in play.");
    const Answer answer = command->run({scope, {words.begin() + 1, words.end()}});
    return answer ? *answer : failure(fmt::format("Usage: {} {}", command->name, command->form));
}

std::vector<std::string> completions(std::string_view line, const CommandScope& scope) {
    Words typed = words_of(line);
    if (typed.empty() || line.ends_with(' ')) typed.emplace_back();
    Words words;
    if (typed.size() == 1) {
        for (const ConsoleCommand& command : console_commands) words.emplace_back(command.name);
    } else if (const ConsoleCommand* command = find_command(typed[0]); command && typed.size() == 2) {
        if (command->first_arguments) words = command->first_arguments(scope);
    }
    std::erase_if(words, [&typed](const std::string& word) { return !word.starts_with(typed.back()); });
    std::sort(words.begin(), words.end());
    words.erase(std::unique(words.begin(), words.end()), words.end());
    return words;
}

}  // namespace gehenna::ui
