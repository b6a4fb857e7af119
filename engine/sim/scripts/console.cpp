#include "sim/scripts/console.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "core/words.hpp"
#include "sim/scripts/host.hpp"

namespace gehenna::sim {
namespace {

std::string activity_of(const acs::Program& program, const acs::Thread& thread) {
    using enum acs::Thread::Status;
    switch (thread.status) {
    case Running: return "running";
    case Delayed: return "delayed for " + counted(thread.awaited, "tic");
    case Suspended: return "suspended";
    case AwaitsSectors: return fmt::format("waiting for tag {}", thread.awaited);
    case AwaitsPolyobject: return fmt::format("waiting for polyobject {}", thread.awaited);
    case AwaitsScriptStart:
    case AwaitsScriptEnd: {
        const bool exists = thread.awaited >= 0 && thread.awaited < std::ssize(program.routines);
        return "waiting for " + (exists ? program.routines[thread.awaited].title : "a script that does not exist");
    }
    default: return "";
    }
}

}  // namespace

std::vector<std::string> list_scripts(const Level& level) {
    if (level.context.scripts == nullptr) return {};
    const acs::Program& program = *level.context.scripts;
    std::vector<std::vector<const acs::Thread*>> runs(program.routines.size());
    for (const acs::Thread& thread : level.scripts.machine.threads) {
        if (thread.status != acs::Thread::Status::Ended) runs[thread.script].push_back(&thread);
    }
    std::vector<std::string> lines;
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const acs::Program::LinkedRoutine& script = program.routines[i];
        if (!script.type) continue;
        std::string line = printable(script.title);
        add_to_list(line, name_of(*script.type), " ");
        if (script.arguments > 0) line += " (" + counted(script.arguments, "argument") + ')';
        if (!runs[i].empty()) line += ": " + activity_of(program, *runs[i].front());
        if (runs[i].size() > 1) line += ", and " + counted(runs[i].size() - 1, "more run");
        lines.push_back(std::move(line));
    }
    return lines;
}

void run_script_for(Level& level, const Player& player, const scene::cheat::RunScript& cheat) {
    const acs::Program* program = level.context.scripts.get();
    const std::optional<int> number = parse_int(cheat.script);
    const int script = program == nullptr ? acs::no_routine
                       : number           ? program->script_numbered(*number)
                                          : program->script_named(cheat.script);
    if (script == acs::no_routine) {
        level.report.events.emplace_back(scene::ScriptMessage{
            .player = level.number_of(player), .text = "There is no script " + cheat.script, .log_only = true});
    } else {
        ScriptHost(level).machine.request(acs::Request::ExecuteAlways, script, {player.body}, cheat.arguments);
    }
}

}  // namespace gehenna::sim
