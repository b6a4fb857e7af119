#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "core/geometry.hpp"
#include "core/ids.hpp"

namespace gehenna::scene {

/// Where a sound comes from. Each source has one voice: a new sound cuts off its last.
struct SoundSource {
    enum class Kind : std::uint8_t { Everywhere, Actor, Sector, Line };
    Kind kind = Kind::Everywhere;
    int number = 0;  ///< An actor's number, or a sector's or line's index.
    Vec2 position;   ///< When the sound began; an actor moves on.
};

inline constexpr int everyone = -1;

struct SoundStarted {
    SoundId sound{};
    SoundSource source;
    int listener = everyone;  ///< Or the one player who hears it.
};

/// An actor was removed, which silences it.
struct SoundStopped {
    int actor = 0;
};

struct Message {
    int player = 0;
    std::string_view key;  ///< A BEX key, for `Definitions::text`.
};

/// Text that a script prints.
struct ScriptMessage {
    int player = everyone;
    std::string text;       ///< Its lines end with '\n'. Empty text only takes away the message with its `id`.
    bool log_only = false;  ///< For the console and the message line; the rest of the fields do not apply.
    int id = 0;             ///< Unless 0, it replaces the message that has the same one.
    int tics = 0;           ///< How long it stays. 0 is until it is replaced, or the level ends.
    /// The point `anchor` of the text's box lies at the point `at` of the screen. Both run from 0 to 1, from top left.
    Vec2 at, anchor;
    bool centres_lines = true;
};

/// A level was loaded or reloaded.
struct LevelStarted {};

using Event = std::variant<SoundStarted, SoundStopped, Message, LevelStarted, ScriptMessage>;

}  // namespace gehenna::scene
