#pragma once

#include <optional>

#include "core/diagnostics.hpp"
#include "defs/definitions.hpp"
#include "wad/archive.hpp"

namespace gehenna::defs {

/// The lump of that name, or else the built-in translation. A lump with a mistake is reported, and counts as absent.
std::optional<Translation> read_translation(const wad::Archive& archive, Name name, Diagnostics& diagnostics);

/// Reads every translation that GAMECONF and the things name, and checks the tables that frames name.
void load_translations(Definitions& defs, const wad::Archive& archive, Diagnostics& diagnostics);

}  // namespace gehenna::defs
