#pragma once

#include <vector>

#include "defs/definitions.hpp"
#include "map/map.hpp"
#include "wad/archive.hpp"

namespace gehenna::map {

/// The marker of each map, in load order, overridden ones too.
std::vector<LumpId> list_maps(const wad::Archive& archive);
/// Each once, sorted.
std::vector<Name> map_names(const wad::Archive& archive);

bool has_map(const wad::Archive& archive, Name name);

struct Document;
struct MapLumps;

/// A map as its author saved it, for tools. Throws `Refusal`.
Document read_document(const wad::Archive& archive, const MapLumps& lumps, Diagnostics& diagnostics);

/// Reads a map in any format, building what is absent or damaged. Throws `Refusal` where it cannot be played.
Map load_map(const wad::Archive& archive, const defs::Definitions& defs, Name name, Diagnostics& diagnostics);
/// The same for any map, even one that a later one of its name hides.
Map load_map(const wad::Archive& archive, const defs::Definitions& defs, const MapLumps& lumps,
             Diagnostics& diagnostics);

}  // namespace gehenna::map
