#pragma once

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

/// A level was loaded or reloaded.
struct LevelStarted {};

using Event = std::variant<SoundStarted, SoundStopped, Message, LevelStarted>;

}  // namespace gehenna::scene
