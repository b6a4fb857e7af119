#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/demo.hpp"

// A footer is a small WAD, whose CMDLINE lump holds the options that the demo was recorded with.

namespace gehenna::game {

/// Looks for a footer in what follows a demo's end marker.
std::optional<DemoFooter> read_footer(ByteView tail, const Place& place, Diagnostics& diagnostics);
Bytes write_footer(const DemoFooter& footer);

}  // namespace gehenna::game
