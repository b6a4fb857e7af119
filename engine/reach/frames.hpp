#pragma once

#include <initializer_list>
#include <vector>

#include "defs/definitions.hpp"

// What a thing's frames may lead to. Patches give any thing any code pointer.

namespace gehenna::reach {

/// Every frame that can follow from `firsts`, by its next frame or by a jump, with those themselves.
std::vector<StateId> frames_from(const defs::Definitions& defs, std::initializer_list<StateId> firsts);

/// Whether a thing that starts in that frame never acts and never vanishes.
bool stays_as_it_is(const defs::Definitions& defs, StateId first);

}  // namespace gehenna::reach
