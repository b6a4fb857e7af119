#pragma once

#include <string>
#include <string_view>

#include "map/document.hpp"

namespace gehenna::map {

/// Reads a TEXTMAP. Throws `Refusal` with a line and column.
Document read_udmf(std::string_view text, const Place& place, Diagnostics& diagnostics);

/// Warns of flag bits for which UDMF has no name.
std::string write_udmf(const Document& document, Diagnostics& diagnostics);

}  // namespace gehenna::map
