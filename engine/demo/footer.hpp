#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "demo/demo.hpp"

// A footer is a small WAD, whose CMDLINE lump holds the options that the demo was recorded with.

namespace gehenna::demo {

/// Looks for a footer in `tail`, which follows a demo's end marker. `body` is all that comes before it.
std::optional<DemoFooter> read_footer(ByteView body, ByteView tail, const Place& place, Diagnostics& diagnostics);
Bytes write_footer(const DemoFooter& footer);

}  // namespace gehenna::demo
