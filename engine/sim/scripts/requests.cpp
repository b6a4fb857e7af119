#include "sim/scripts/requests.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "acs/limits.hpp"
#include "sim/scripts/host.hpp"
#include "sim/scripts/scripts.hpp"
#include "sim/specials/actions.hpp"
#include "sim/specials/locks.hpp"

namespace gehenna::sim {
namespace {

using ScriptAction = defs::action::Script;

/// The special that each ACS_Named function stands for, in their order.
constexpr std::array named_script_specials{80, 81, 82, 83, 85, 84, 226};

std::optional<int> special_for(acs::Builtin builtin) {
    const std::size_t index = index_of(builtin) - index_of(acs::Builtin::NamedExecute);
    return index < named_script_specials.size() ? std::optional{named_script_specials[index]} : std::nullopt;
}

/// A special names a script by a negative number: first come the names that the map's specials use, and then those of
/// the level's scripts. Empty for any other number.
std::string_view script_name(const Level& level, int number) {
    if (number >= 0) return {};
    const std::vector<std::string>& in_map = level.map().properties.script_names;
    const std::size_t index = -1 - number;
    if (index < in_map.size()) return in_map[index];
    const acs::Program* program = level.context.scripts.get();
    const bool known = program != nullptr && index - in_map.size() < program->routines.size();
    return known ? program->routines[index - in_map.size()].name : std::string_view{};
}

acs::Request request_of(ScriptAction::Kind kind) {
    switch (kind) {
    case ScriptAction::Kind::Execute: return acs::Request::Execute;
    case ScriptAction::Kind::Suspend: return acs::Request::Suspend;
    case ScriptAction::Kind::Terminate: return acs::Request::Terminate;
    default: return acs::Request::ExecuteAlways;
    }
}

/// Warns if there is none.
int find_script(const Level& level, acs::Machine& machine, int number, std::string_view name) {
    const int script = name.empty() ? machine.program.script_numbered(number) : machine.program.script_named(name);
    if (script != acs::no_routine) return script;
    const std::string title = name.empty() ? std::to_string(number) : fmt::format("\"{:.64}\"", name);
    machine.host.warn({Severity::Warning, level.map().place, "there is no script " + title});
    return script;
}

/// `name`, unless it is empty, takes the place of the action's number.
int carry_out(Level& level, const ScriptAction& action, std::string_view name, const Activator& activator) {
    if (action.level_number != 0 && action.level_number != level.info().levelnum) {
        std::vector<acs::Deferred>& deferred = level.carried.scripts.deferred;
        if (deferred.size() >= acs::limits::deferred_requests) return 0;
        deferred.push_back({action.level_number, request_of(action.kind), action.number, std::string(name),
                            action.arguments, activator.actor != nullptr ? activator.actor->player : no_player});
        return 1;
    }
    if (level.context.scripts == nullptr) return 0;
    ScriptHost host(level);
    const int script = find_script(level, host.machine, action.number, name);
    if (script == acs::no_routine) return 0;
    const acs::Activator by{id_of(activator.actor), activator.line, activator.from_behind};
    if (action.kind == ScriptAction::Kind::ExecuteWithResult) return host.machine.run_now(script, by, action.arguments);
    return host.machine.request(request_of(action.kind), script, by, action.arguments) ? 1 : 0;
}

int run_special_as(Level& level, const defs::SpecialCall& call, std::string_view name, const acs::Call& by) {
    const Activator activator{activator_of(level, by), by.caller.activator.line, by.caller.activator.from_back};
    const defs::LineSpecial special = defs::resolve_line_special(defs::Dialect::Hexen, call);
    const auto* action = special.as<ScriptAction>();
    if (action == nullptr) return execute_special(level, call, activator) ? 1 : 0;
    return unlocks(level, activator.actor, special) ? carry_out(level, *action, name, activator) : 0;
}

}  // namespace

bool start(Level& level, const Activation& activation, const ScriptAction& action) {
    return carry_out(level, action, script_name(level, action.number), activation) != 0;
}

int run_special_for_script(Level& level, const defs::SpecialCall& special, const acs::Call& call) {
    return run_special_as(level, special, script_name(level, special.args[0]), call);
}

std::optional<int> call_named_script_function(Level& level, acs::Builtin builtin, const acs::Call& call) {
    const std::optional<int> number = special_for(builtin);
    if (!number) return std::nullopt;
    return run_special_as(level, {*number, {-1, call[1], call[2], call[3], call[4]}}, call.text(0), call);
}

defs::SpecialCall special_in(const Level& level, const acs::Call& call, std::size_t first) {
    defs::SpecialCall special{call[first],
                              {call[first + 1], call[first + 2], call[first + 3], call[first + 4], call[first + 5]}};
    if (special.number >= 0) return special;
    // A source gives a function here as minus its number.
    const std::optional<int> number =
        special_for(static_cast<acs::Builtin>(acs::first_numbered_builtin - special.number));
    const int script = number ? find_script(level, call.machine, -1, call.text(first + 1)) : acs::no_routine;
    if (script == acs::no_routine) return {};
    special.number = *number;
    special.args[0] = -1 - static_cast<int>(level.map().properties.script_names.size()) - script;
    return special;
}

void run_deferred_requests(Level& level, acs::Machine& machine) {
    std::erase_if(level.carried.scripts.deferred, [&](const acs::Deferred& deferred) {
        if (deferred.level_number != level.info().levelnum) return false;
        const ActorId actor = deferred.player == no_player ? ActorId::None : level.players()[deferred.player].body;
        const int script = find_script(level, machine, deferred.number, deferred.name);
        if (script != acs::no_routine) machine.request(deferred.request, script, {actor}, deferred.arguments);
        return true;
    });
}

}  // namespace gehenna::sim
