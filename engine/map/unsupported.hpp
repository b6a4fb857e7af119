#pragma once

#include <string>

#include "map/document.hpp"
#include "wad/archive.hpp"

// The features of ZDoom's family that we know of and cannot play. A map that has any gets one warning for them all.

namespace gehenna::map {

/// Such as "slopes, 3D floors and DECORATE", or empty.
std::string unsupported_features(const Document& document, const wad::Archive& archive);

// Whether that warning covers it.
bool is_unsupported_special(defs::Dialect dialect, int number);
bool is_unsupported_thing(defs::Dialect dialect, int type);

}  // namespace gehenna::map
