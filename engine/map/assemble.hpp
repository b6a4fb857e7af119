#pragma once

#include "defs/definitions.hpp"
#include "map/document.hpp"
#include "wad/archive.hpp"

namespace gehenna::map {

/// Every vertex, by its number. Throws `Refusal` for one out of range.
std::vector<Vec2> vertex_positions(const Document& document);

/// A map's lines, sides and sectors, checked and cross-referenced, without textures or flats. Throws `Refusal`.
Map assemble_geometry(const Document& document, std::span<const Vec2> vertices, Diagnostics& diagnostics);

/// Adds what depends on the game: textures, flats, things and specials.
void resolve_names_and_numbers(Map& map, const Document& document, const wad::Archive& archive,
                               const defs::Definitions& defs, Diagnostics& diagnostics);

}  // namespace gehenna::map
