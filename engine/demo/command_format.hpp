#pragma once

#include "demo/demo.hpp"

// One player's command for one tic, as each format stores it.

namespace gehenna::demo {

/// In place of a command, it ends the demo.
inline constexpr std::uint8_t end_marker = 0x80;

struct CommandFormat {
    bool long_turns = false;     ///< A turn has two bytes.
    bool buttons_first = false;  ///< As TASDoom has them.
    bool extended = false;       ///< dsda-doom's actions follow.
    bool many_weapons = false;   ///< The byte of actions follows, if only to tell more than sixteen weapons apart.

    bool has_actions() const { return extended || many_weapons; }
};

struct StoredCommand {
    scene::Command command;
    bool loads_game = false;
};

/// Returns nothing at the end marker.
std::optional<StoredCommand> read_command(ByteReader& in, CommandFormat format);
void write_command(ByteWriter& out, const scene::Command& command, CommandFormat format);
/// The nearest command that `format` can hold.
scene::Command storable(scene::Command command, CommandFormat format);

}  // namespace gehenna::demo
