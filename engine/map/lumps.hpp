#pragma once

#include <vector>

#include "map/map.hpp"
#include "wad/archive.hpp"

namespace gehenna::map {

/// Those up to `Behavior` are in the order that a binary map has them.
enum class MapLump : std::uint8_t {
    Things,
    Linedefs,
    Sidedefs,
    Vertexes,
    Segs,
    Ssectors,
    Nodes,
    Sectors,
    Reject,
    Blockmap,
    Behavior,
    Textmap,
    Znodes,
    Count,
};

inline constexpr EnumArray<MapLump, Name> map_lump_names{{"THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES", "SEGS",
                                                          "SSECTORS", "NODES", "SECTORS", "REJECT", "BLOCKMAP",
                                                          "BEHAVIOR", "TEXTMAP", "ZNODES"}};

/// What an author draws. All else can be built from these.
inline constexpr MapLump authored_lumps[] = {MapLump::Things, MapLump::Linedefs, MapLump::Sidedefs, MapLump::Vertexes,
                                             MapLump::Sectors};

/// Where a map's lumps are.
struct MapLumps {
    Name name;
    Format format = Format::Doom;
    LumpId marker = LumpId::None;
    IdRange<LumpId> own;             ///< All that follow the marker and belong to it, scripts and ENDMAP too.
    EnumArray<MapLump, LumpId> ids;  ///< None where absent.

    bool has(MapLump lump) const { return ids[lump] != LumpId::None; }
};

bool is_map_marker(const wad::Archive& archive, LumpId id);
/// In load order.
std::vector<LumpId> markers_named(const wad::Archive& archive, Name name);

/// The lumps that follow one marker. Throws `Refusal` for a UDMF map with no end.
MapLumps lumps_at(const wad::Archive& archive, LumpId marker);

/// The same, completed from earlier maps of its name where it has only some lumps. Throws `Refusal`.
MapLumps completed_lumps_at(const wad::Archive& archive, LumpId marker);

/// Those of the last map of that name, completed. Throws `Refusal`.
MapLumps find_lumps(const wad::Archive& archive, Name name);

/// Names the file that the lump comes from, or else the marker's.
Place place_of(const wad::Archive& archive, const MapLumps& lumps, MapLump lump);

}  // namespace gehenna::map
