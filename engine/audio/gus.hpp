#pragma once

#include <string_view>

#include "audio/song.hpp"

namespace gehenna::audio {

/// Gives `song` the instruments that a Gravis UltraSound with 1 MB played in place of those it had no room for.
/// `table` is the text of a DMXGUS lump. An instrument that it does not list stays as it is.
void use_gus_instruments(Song& song, std::string_view table);

}  // namespace gehenna::audio
