#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "acs/strings.hpp"
#include "core/fields.hpp"
#include "core/ids.hpp"

// All that scripts change, as plain data. It is empty in a game without scripts.

namespace gehenna::acs {

using ScriptArguments = std::array<std::int32_t, 4>;

/// Who and what set a script off. The specials that it runs are set off by the same.
struct Activator {
    ActorId actor = ActorId::None;
    LineId line = LineId::None;
    bool from_back = false;

    GEHENNA_FIELDS(actor, line, from_back)
};

/// What a script has chosen for its HUD messages.
struct HudStyle {
    int width = 0, height = 0;  ///< Of the screen that positions are measured on. If 0, they are shares of it.
    bool font_is_picture = false;

    GEHENNA_FIELDS(width, height, font_is_picture)
};

/// A script or function under way.
struct Frame {
    int routine = 0;
    std::uint32_t address = 0;  ///< Of its next instruction.
    bool result_wanted = false;

    GEHENNA_FIELDS(routine, address, result_wanted)
};

/// What only a script's own instructions change.
struct Execution {
    Activator activator;
    HudStyle hud;
    std::vector<Frame> frames;         ///< The script's own is the first. Empty until it first runs.
    std::vector<std::int32_t> locals;  ///< Of each frame in turn.
    std::vector<std::int32_t> stack;   ///< Until it first runs, its arguments.

    GEHENNA_FIELDS(activator, hud, frames, locals, stack)
};

/// One run of a script.
struct Thread {
    enum class Status : std::uint8_t {
        Running,
        Delayed,
        Suspended,
        AwaitsSectors,
        AwaitsPolyobject,
        AwaitsScriptStart,
        AwaitsScriptEnd,
        Ended,
        Count,
    };

    int script = 0;  ///< In `Program::routines`.
    Status status = Status::Running;
    int awaited = 0;  ///< Tics left, a tag, a polyobject's number, or a script.
    Execution execution;

    GEHENNA_FIELDS(script, status, awaited, execution)
};

inline constexpr int no_thread = -1;

struct LevelState {
    std::uint32_t checksum = 0;  ///< Of the program that it belongs to.
    std::vector<std::int32_t> map_variables;
    std::vector<Thread> threads;  ///< The oldest first.
    /// For each routine, the one thread that specials can suspend, end or wait for. ACS_ExecuteAlways starts others.
    std::vector<int> sole_threads;
    int steps = 0;        ///< Taken in this tic.
    int local_words = 0;  ///< In use by all threads.
    int depth = 0;        ///< Of scripts that are being run, one from another.

    GEHENNA_FIELDS_EXCEPT((depth), checksum, map_variables, threads, sole_threads, steps, local_words)
};

/// What the ACS_ specials can do to a script.
enum class Request : std::uint8_t { Execute, ExecuteAlways, Suspend, Terminate, Count };

/// A request that waits until its map is entered.
struct Deferred {
    int level_number = 0;
    Request request{};
    int number = 0;
    std::string name;  ///< Or else it goes by `number`.
    ScriptArguments arguments{};
    int player = -1;  ///< Who made it, if a player did.

    GEHENNA_FIELDS(level_number, request, number, name, arguments, player)
};

/// What outlives a level.
struct GameState {
    /// World and global variables and array elements that are not 0, by `key_of`.
    std::map<std::int64_t, std::int32_t> values;
    StringPool strings;
    std::vector<Deferred> deferred;
    /// Scripts have a generator of their own, since play's has only 256 numbers.
    std::uint32_t random = 0;

    GEHENNA_FIELDS(values, strings, deferred, random)
};

}  // namespace gehenna::acs
