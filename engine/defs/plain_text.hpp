#pragma once

#include <string>
#include <string_view>

#include "core/diagnostics.hpp"

namespace gehenna::defs {

/// A text file or lump as any editor may have saved it, in UTF-8 or its own bytes, with "\n" ending each line.
/// It stops at DOS's end-of-file mark, and NULs that pad it become spaces.
std::string plain_text(std::string_view bytes, const Place& place);

}  // namespace gehenna::defs
