#pragma once

#include "core/bytes.hpp"
#include "defs/definitions.hpp"

// Doom's stories and messages are in its executable, and cannot be shipped with Gehenna. Its owners have them.

namespace gehenna::defs {

/// Looks through any program for Doom's strings, by their lengths and checksums, and has each one shown in place of
/// our wording. What a patch has reworded stays, and nothing that play reads is changed. Returns how many it found.
int use_original_text(Definitions& defs, ByteView program);

/// The length by which a story with this text is timed: if it is our wording of one of Doom's, that of the original.
int paced_length_of(std::string_view text);

}  // namespace gehenna::defs
