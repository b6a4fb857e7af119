#pragma once

#include <string>
#include <vector>

#include "core/diagnostics.hpp"
#include "defs/definitions.hpp"
#include "wad/archive.hpp"

// ID24's GAMECONF lump, in which a WAD says what it is to be played with.

namespace gehenna::defs {

/// The files that one lump asks for. None of the names has a folder in it.
struct GameConfFiles {
    Place place;
    int source = 0;
    std::string iwad;  ///< Empty for no wish.
    std::vector<std::string> pwads, patches;
};

/// One for each loaded file that has a GAMECONF, in order.
std::vector<GameConfFiles> read_gameconf_files(const wad::Archive& archive, Diagnostics& diagnostics);

/// Sets `gameconf` and the translations, and changes the edition where the lumps' mode is not the IWAD's.
void read_gameconf(Definitions& defs, const wad::Archive& archive, Diagnostics& diagnostics);

}  // namespace gehenna::defs
