#pragma once

#include "demo/demo.hpp"

// What comes before a demo's commands, in every version.

namespace gehenna::demo {

/// Fills in the demo's version, setup and level. Throws `Refusal`.
void read_header(ByteReader& in, Demo& demo, Diagnostics& diagnostics);
void write_header(ByteWriter& out, const Demo& demo);

/// Whether its version gives a turn two bytes.
bool has_long_turns(const Demo& demo);

}  // namespace gehenna::demo
