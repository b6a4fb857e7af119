#pragma once

#include <array>
#include <optional>

#include "core/flags.hpp"
#include "scene/command.hpp"

namespace gehenna::net {

/// All that a player sends for one tic.
struct TicCommand {
    scene::Command command;
    std::uint8_t chat = 0;  ///< One byte of a line being said, or 0.
    // Both tell of an earlier tic: see `SyncCheck`.
    std::uint8_t consistency = 0;
    std::optional<std::uint16_t> checksum;  ///< Only between copies of Gehenna.

    bool operator==(const TicCommand&) const = default;
};

/// One for each player who is in the game.
using TicCommands = std::array<std::optional<TicCommand>, max_players>;

/// A command as it travels: only what differs from the same player's last.
struct CommandChange {
    enum class Field : std::uint8_t { Forward, Strafe, Turn, Buttons, Consistency, Chat, Checksum, ActionsAndLook };

    Flags<Field, std::uint8_t> fields;
    TicCommand values;
};

CommandChange change_between(const TicCommand& last, const TicCommand& next);
TicCommand after_change(const TicCommand& last, const CommandChange& change);

}  // namespace gehenna::net
