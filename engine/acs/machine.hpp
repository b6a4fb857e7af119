#pragma once

#include "acs/host.hpp"
#include "acs/limits.hpp"
#include "acs/program.hpp"
#include "acs/state.hpp"

namespace gehenna::acs {

/// Starts, stops and schedules scripts. It holds only references, so one is made wherever it is needed.
class Machine {
public:
    Machine(const Program& linked, LevelState& level_state, GameState& game_state, Host& game_host)
        : program(linked), level(level_state), game(game_state), host(game_host) {}

    const Program& program;
    LevelState& level;
    GameState& game;
    Host& host;

    /// Gives the map variables their first values.
    void start_level();
    /// Runs each script that is not waiting, the newest first. One that is started meanwhile begins in the next tic.
    void run_tic();

    /// Returns whether that changed anything. `Execute` resumes a suspended script, and leaves a running one alone.
    bool request(Request request, int script, const Activator& activator = {}, const ScriptArguments& arguments = {});
    /// Runs a new thread at once, until it ends or waits, and returns the result that it set.
    int run_now(int script, const Activator& activator, const ScriptArguments& arguments = {});

    /// Of its sole thread. False for `no_routine`.
    bool is_under_way(int script) const;

    /// Empty for a value that is no string.
    std::string_view text_of(std::int32_t value) const;
    /// Counts work that is much slower than an instruction toward the limits on steps.
    void charge(std::size_t steps);
    /// The script that is running will be stopped, so long work for it may be cut short.
    bool is_out_of_steps() const { return level.steps >= limits::tic_steps; }

private:
    /// `no_thread` if there are too many.
    int add_thread(int script, const Activator& activator, const ScriptArguments& arguments);
    int run_thread(int index);
    /// Returns whether the thread is to run.
    bool wake(Thread& thread);
    void remove_ended_threads();
    void collect_strings();
};

/// With no script under way.
LevelState state_at_rest(const Program& program);

/// The field of a loaded state that the machine could not safely follow, or null.
const char* find_damage(const Program& program, const LevelState& level);

}  // namespace gehenna::acs
