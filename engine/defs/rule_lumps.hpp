#pragma once

#include <optional>

#include "core/diagnostics.hpp"
#include "defs/definitions.hpp"
#include "rules/compatibility.hpp"
#include "wad/archive.hpp"

// The lumps in which a WAD asks for rules of play.

namespace gehenna::defs {

/// The version of Doom that came with an IWAD.
rules::Compatibility shipped_version(Edition edition);

/// The level that a COMPLVL lump names. "vanilla" is the `shipped_version`, unless GAMEVERS says.
std::optional<rules::Compatibility> read_complvl(const wad::Archive& archive, Edition edition,
                                                 Diagnostics& diagnostics);

/// The higher of the levels that COMPLVL and GAMECONF name, if either does, and which file says so.
PatchNeeds declared_level(const wad::Archive& archive, const Definitions& defs, Diagnostics& diagnostics);

/// The default options of `level`, changed by an OPTIONS lump and then by GAMECONF, where the level has any: from MBF
/// on.
rules::Options read_options(const wad::Archive& archive, const GameConf& gameconf, rules::Compatibility level,
                            Diagnostics& diagnostics);

}  // namespace gehenna::defs
