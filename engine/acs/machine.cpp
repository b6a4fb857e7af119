#include "acs/machine.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "acs/interpreter.hpp"
#include "acs/limits.hpp"

namespace gehenna::acs {
namespace {

using Status = Thread::Status;

/// What a script gives if it sets no result.
constexpr int usual_result = 1;

bool frames_are_whole(const Program& program, const Execution& execution) {
    std::size_t words = 0;
    for (const Frame& frame : execution.frames) {
        if (frame.routine < 0 || frame.routine >= std::ssize(program.routines)) return false;
        words += program.routines[frame.routine].words();
    }
    return words == execution.locals.size();
}

}  // namespace

std::string Call::text(std::size_t index) const {
    const std::string_view found = machine.text_of(get(index, -1));
    machine.charge(found.size() / letters_per_step);
    return std::string(found);
}

void Machine::start_level() {
    level = state_at_rest(program);
    collect_strings();
    for (const auto [offset, module] : program.string_variables) {
        try {
            level.map_variables[offset] = tagged_string(*this, module, level.map_variables[offset]);
        } catch (const Fault& fault) {
            return host.warn(
                {Severity::Warning, program.modules[module].place, "it " + fault.what, "leaving out the rest"});
        }
    }
}

void Machine::run_tic() {
    level.steps = 0;
    // The script that takes the last step is stopped, and those after it only lose a tic.
    for (int index = static_cast<int>(level.threads.size()); index-- > 0 && !is_out_of_steps();) {
        if (wake(level.threads[index])) run_thread(index);
    }
    remove_ended_threads();
    if (game.strings.is_due()) collect_strings();
}

bool Machine::request(Request request, int script, const Activator& activator, const ScriptArguments& arguments) {
    if (request == Request::ExecuteAlways) return add_thread(script, activator, arguments) != no_thread;
    if (!is_under_way(script)) {
        if (request != Request::Execute) return false;
        level.sole_threads[script] = add_thread(script, activator, arguments);
        return level.sole_threads[script] != no_thread;
    }
    Status& status = level.threads[level.sole_threads[script]].status;
    if (request == Request::Execute && status != Status::Suspended) return false;
    status = request == Request::Execute   ? Status::Running
             : request == Request::Suspend ? Status::Suspended
                                           : Status::Ended;
    return true;
}

int Machine::run_now(int script, const Activator& activator, const ScriptArguments& arguments) {
    const int index = add_thread(script, activator, arguments);
    if (index == no_thread) return 0;
    const int result = run_thread(index);
    // Scripts call each other in loops, like functions, and must not fill the list.
    if (level.threads.back().status == Status::Ended && index + 1 == std::ssize(level.threads))
        level.threads.pop_back();
    return result;
}

std::string_view Machine::text_of(std::int32_t value) const {
    if (const std::string* made = game.strings.find(value)) return *made;
    // Only libraries tag their strings, so a plain number is one of the first module's.
    if (program.modules.empty() || value < 0 || value >= std::ssize(program.modules[0].strings)) return {};
    return program.modules[0].strings[value];
}

void Machine::charge(std::size_t steps) {
    level.steps = static_cast<int>(std::min<std::size_t>(level.steps + steps, limits::tic_steps));
}

int Machine::add_thread(int script, const Activator& activator, const ScriptArguments& arguments) {
    const Program::LinkedRoutine& routine = program.routines[script];
    if (level.threads.size() >= limits::threads) {
        host.warn({Severity::Warning, program.modules[routine.module].place,
                   fmt::format("{} cannot start, since {} scripts are under way", routine.title, limits::threads)});
        return no_thread;
    }
    level.threads.push_back(
        {.script = script, .execution = {.activator = activator, .stack = {arguments.begin(), arguments.end()}}});
    return static_cast<int>(level.threads.size()) - 1;
}

int Machine::run_thread(int index) {
    // The list of threads may grow, and so move, while this one runs.
    Execution execution = std::exchange(level.threads[index].execution, {});
    int result = usual_result;
    ++level.depth;
    try {
        if (level.depth > limits::nested_runs) throw Fault{"waits for the results of too many scripts"};
        Interpreter(*this, index, execution, result).run();
    } catch (const Fault& fault) {
        const Program::LinkedRoutine& script = program.routines[level.threads[index].script];
        std::string what = script.title + ' ' + fault.what;
        if (execution.frames.size() > 1) what += ", in " + program.routines[execution.frames.back().routine].title;
        host.warn({Severity::Warning, program.modules[script.module].place, std::move(what), "it is stopped"});
        level.threads[index].status = Status::Ended;
        result = 0;
    }
    --level.depth;
    if (level.threads[index].status == Status::Ended) {
        level.local_words -= static_cast<int>(execution.locals.size());
    } else {
        level.threads[index].execution = std::move(execution);
    }
    return result;
}

bool Machine::is_under_way(int script) const {
    if (script < 0 || script >= std::ssize(level.sole_threads)) return false;
    const int index = level.sole_threads[script];
    return index != no_thread && level.threads[index].status != Status::Ended;
}

bool Machine::wake(Thread& thread) {
    const auto change_if = [&](bool condition, Status next) {
        if (condition) thread.status = next;
    };
    switch (thread.status) {
    case Status::Delayed: change_if(--thread.awaited <= 0, Status::Running); break;
    case Status::AwaitsSectors: change_if(!host.sectors_are_moving(thread.awaited), Status::Running); break;
    case Status::AwaitsPolyobject: change_if(!host.polyobject_is_moving(thread.awaited), Status::Running); break;
    case Status::AwaitsScriptStart: change_if(is_under_way(thread.awaited), Status::AwaitsScriptEnd); break;
    case Status::AwaitsScriptEnd: change_if(!is_under_way(thread.awaited), Status::Running); break;
    default: break;
    }
    return thread.status == Status::Running;
}

void Machine::remove_ended_threads() {
    int kept = 0;
    level.local_words = 0;
    for (int index = 0; index < std::ssize(level.threads); ++index) {
        Thread& thread = level.threads[index];
        const bool ended = thread.status == Status::Ended;
        if (int& sole = level.sole_threads[thread.script]; sole == index) sole = ended ? no_thread : kept;
        if (ended) continue;
        level.local_words += static_cast<int>(thread.execution.locals.size());
        if (kept != index) level.threads[kept] = std::move(thread);
        ++kept;
    }
    level.threads.resize(kept);
}

void Machine::collect_strings() {
    constexpr std::size_t least_allowance = 1 << 16;
    std::size_t searched = game.values.size();
    const auto keep_all = [&](std::span<const std::int32_t> values) {
        for (const std::int32_t value : values) game.strings.keep(value);
        searched += values.size();
    };
    keep_all(level.map_variables);
    for (const Thread& thread : level.threads) {
        keep_all(thread.execution.locals);
        keep_all(thread.execution.stack);
    }
    for (const Deferred& deferred : game.deferred) keep_all(deferred.arguments);
    for (const auto& [key, value] : game.values) game.strings.keep(value);
    // Waiting for as many bytes as there were words to search keeps the cost of each string constant.
    game.strings.collect(least_allowance + searched);
}

LevelState state_at_rest(const Program& program) {
    return {.checksum = program.checksum,
            .map_variables = program.map_variables,
            .sole_threads = std::vector<int>(program.routines.size(), no_thread)};
}

const char* find_damage(const Program& program, const LevelState& level) {
    if (level.map_variables.size() != program.map_variables.size()) return "map_variables";
    if (level.sole_threads.size() != program.routines.size()) return "sole_threads";
    if (level.steps < 0 || level.steps > limits::tic_steps) return "steps";
    if (level.local_words < 0 || level.local_words > limits::local_words) return "local_words";
    if (level.threads.size() > limits::threads) return "threads";
    for (const Thread& thread : level.threads) {
        if (thread.script < 0 || thread.script >= std::ssize(program.routines)) return "threads.script";
        if (!frames_are_whole(program, thread.execution)) return "threads.execution.frames";
    }
    for (int script = 0; script < std::ssize(level.sole_threads); ++script) {
        const int index = level.sole_threads[script];
        if (index == no_thread) continue;
        if (index < 0 || index >= std::ssize(level.threads) || level.threads[index].script != script)
            return "sole_threads";
    }
    return nullptr;
}

}  // namespace gehenna::acs
