#pragma once

#include "defs/definitions.hpp"
#include "map/document.hpp"
#include "wad/archive.hpp"

namespace gehenna::map {

/// Every vertex, by its number. Throws `Refusal` for one out of range.
std::vector<Vec2> vertex_positions(const Document& document);

/// A map's lines, sides and sectors, checked and cross-referenced, without textures or flats. Throws `Refusal`.
Map assemble_geometry(const Document& document, std::span<const Vec2> vertices, Diagnostics& diagnostics);

// The steps that follow, in this order.

/// Adds the fields that UDMF's namespaces and Hexen's format have beyond Doom's.
void read_properties(Map& map, const Document& document, const defs::Definitions& defs, Diagnostics& diagnostics);

void resolve_specials(Map& map, const Document& document, const wad::Archive& archive, Diagnostics& diagnostics);

/// Adds textures, flats and things.
void resolve_names(Map& map, const Document& document, const wad::Archive& archive, const defs::Definitions& defs,
                   Diagnostics& diagnostics);

/// All of those steps: a map that lacks only its scripts, nodes, blockmap, polyobjects and reject table.
Map assemble_map(const Document& document, std::span<const Vec2> vertices, const wad::Archive& archive,
                 const defs::Definitions& defs, Diagnostics& diagnostics);

/// Where a sector is, for a message.
Place place_of(const Map& map, const Document& document, SectorId sector);

}  // namespace gehenna::map
