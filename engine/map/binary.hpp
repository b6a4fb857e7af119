#pragma once

#include "map/document.hpp"
#include "map/lumps.hpp"

namespace gehenna::map {

/// Reads a map in Doom's or Hexen's format. Throws `Refusal`.
Document read_binary(const wad::Archive& archive, const MapLumps& lumps, Diagnostics& diagnostics);

/// The lumps of a binary map, or of its nodes alone.
using BinaryLumps = EnumArray<MapLump, Bytes>;

/// The five authored lumps in Doom's format. Warns of each kind of thing that the format cannot hold, and throws
/// `Refusal` where there are too many records to number.
BinaryLumps write_binary(const Document& document, Diagnostics& diagnostics);

}  // namespace gehenna::map
