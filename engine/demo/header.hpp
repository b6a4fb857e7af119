#pragma once

#include "demo/command_format.hpp"
#include "demo/demo.hpp"

// What comes before a demo's commands, in every version.

namespace gehenna::demo {

/// Fills in the demo's version, extension, setup and level. Throws `Refusal`.
void read_header(ByteReader& in, Demo& demo);
/// Without any extension.
void write_header(ByteWriter& out, const Demo& demo);

CommandFormat command_format(const Demo& demo);

}  // namespace gehenna::demo
