#include "sim/scripts/host.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "sim/polyobjects/movers.hpp"
#include "sim/scripts/actors.hpp"
#include "sim/scripts/requests.hpp"
#include "sim/specials/actions.hpp"

namespace gehenna::sim {
namespace {

// What these count for, toward the limits on a script's steps.
constexpr int builtin_steps = 4, special_steps = 40;

constexpr int thing_hate = 177;

/// Thing_Hate's third argument, which lines ignore as dsda-doom's do. With 3 and 4, the haters hunt players as well.
int hate_in_manner(Level& level, const acs::Call& call) {
    constexpr int last_manner_before_hunting = 2, first_manner_never_fighting_back = 5;
    const bool never = call[2] >= first_manner_never_fighting_back;
    for_actors_asked_for(level, call, 0, [&](Actor& hater) {
        hater.tweaks.set(Tweak::IgnoresPlayers, never || call[2] <= last_manner_before_hunting);
        hater.tweaks.set(Tweak::IgnoresPlayersAttacks, never);
        if (const Actor* target = level.find(hater.target); target != nullptr && target->is_player())
            hater.target = ActorId::None;
    });
    return run_special_for_script(level, {thing_hate, {call[0], call[1]}}, call);
}

}  // namespace

std::optional<int> ScriptHost::call(acs::Builtin builtin, const acs::Call& call) {
    machine.charge(builtin_steps);
    for (const auto family :
         {call_game_function, call_actor_function, call_property_function, call_spawn_function, call_map_function,
          call_sound_function, call_inventory_function, call_message_function, call_named_script_function}) {
        if (const std::optional<int> result = family(level_, builtin, call)) return result;
    }
    return std::nullopt;
}

int ScriptHost::run_special(int number, const acs::Call& call) {
    machine.charge(special_steps);
    const defs::SpecialCall special{number, {call[0], call[1], call[2], call[3], call[4]}};
    if (number != 0 && defs::action_special_name(number).empty()) {
        warn_of_unsupported(level_, call, fmt::format("special {}", number));
        return 0;
    }
    if (number == thing_hate && call[2] != 0) return hate_in_manner(level_, call);
    return run_special_for_script(level_, special, call);
}

bool ScriptHost::sectors_are_moving(int tag) {
    const std::span<const SectorId> sectors = level_.index().sectors_tagged(tag);
    return std::any_of(sectors.begin(), sectors.end(), [this](SectorId id) {
        const SectorPlay& sector = level_.sector_play[id];
        return sector.floor_mover != EffectId::None || sector.ceiling_mover != EffectId::None;
    });
}

bool ScriptHost::polyobject_is_moving(int number) {
    return is_polyobject_moving(level_, number);
}

void ScriptHost::warn(Problem problem) {
    constexpr std::size_t most_warnings = 200;
    std::unordered_set<std::string>& given = level_.work.script_warnings;
    if (given.size() == most_warnings || !given.insert(problem.what).second) return;
    // The game shows what is unsupported in a way of its own.
    if (!problem.unsupported) {
        level_.report.events.emplace_back(scene::ScriptMessage{.text = problem.what, .log_only = true});
    }
    level_.report.problems.push_back(std::move(problem));
}

Actor* activator_of(Level& level, const acs::Call& call) {
    Actor* actor = level.find(call.caller.activator.actor);
    return actor == nullptr || actor->removed() ? nullptr : actor;
}

Player* activating_player(Level& level, const acs::Call& call) {
    const Actor* actor = activator_of(level, call);
    return actor == nullptr ? nullptr : level.player_of(*actor);
}

void warn_of_missing(const Level& level, const acs::Call& call, std::string_view kind, std::string_view name) {
    constexpr std::size_t longest_name = 64;
    call.machine.host.warn(
        {Severity::Warning, level.map().place,
         fmt::format("a script asks for the {} \"{}\", which does not exist", kind, name.substr(0, longest_name))});
}

void warn_of_unsupported(const Level& level, const acs::Call& call, std::string_view what) {
    call.machine.host.warn({Severity::Warning, level.map().place, fmt::format("{} is not supported in scripts", what),
                            "it does nothing", true});
}

}  // namespace gehenna::sim
