#pragma once

#include <string_view>

#include "defs/patch/draft.hpp"

namespace gehenna::defs::patch {

/// Applies a DeHackEd or BEX patch. If `source` is a file and not a lump, it may include others.
void apply(Draft& draft, const Place& source, std::string_view bytes);

}  // namespace gehenna::defs::patch
