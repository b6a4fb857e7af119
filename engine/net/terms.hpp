#pragma once

#include <optional>
#include <string>

#include "game/content.hpp"
#include "game/setup.hpp"
#include "net/messages.hpp"

// A game's setup, to and from the messages that carry it.

namespace gehenna::net {

/// All that a client needs to begin a game.
struct Terms {
    game::Setup setup;
    std::optional<int> player;  ///< Our own number; none for a drone.
    int dup = 1;
    bool coarse_turns = false;
    bool free_movement = false;  ///< Whether commands may jump and look, where the level allows that.
};

/// What Chocolate Doom could not play: "complevel 9". Empty if nothing.
std::string beyond_vanilla(const game::Setup& setup, const game::Content& content);

Bytes write_setup(const game::Setup& setup);
/// Returns nothing for bytes that are no sound setup.
std::optional<game::Setup> read_setup(ByteView bytes);
/// As much of `setup` as other engines understand.
Settings settings_for(const game::Setup& setup);

/// Where another engine leaves the version of Doom in doubt, it is `own_level` if that is vanilla, and else the IWAD's.
/// Throws `Refusal` if we cannot play the game.
Terms terms_of(const Start& start, rules::Compatibility own_level, const game::Content& content);

}  // namespace gehenna::net
