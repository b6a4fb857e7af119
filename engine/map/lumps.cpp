#include "map/lumps.hpp"

#include <fmt/core.h>

namespace gehenna::map {
namespace {

constexpr MapLump built_lumps[] = {MapLump::Segs, MapLump::Ssectors, MapLump::Nodes, MapLump::Reject,
                                   MapLump::Blockmap};

std::optional<MapLump> lump_named(Name name) {
    for (const MapLump lump : every<MapLump>) {
        if (map_lump_names[lump] == name) return lump;
    }
    return std::nullopt;
}

/// Empty beyond the end of the marker's file.
Name name_after(const wad::Archive& archive, LumpId marker, int distance) {
    const LumpId id{index_of(marker) + distance};
    return index_of(id) < archive.size() && archive[id].source == archive[marker].source ? archive[id].name : Name{};
}

Place place_of_marker(const wad::Archive& archive, LumpId marker) {
    return {.file = archive.place(marker).file, .map = archive[marker].name.text()};
}

void gather_udmf(const wad::Archive& archive, MapLumps& lumps) {
    for (Name name; name != "ENDMAP";) {
        name = name_after(archive, lumps.marker, ++lumps.own.count);
        if (name.empty() || (name == "TEXTMAP" && lumps.has(MapLump::Textmap))) {
            throw Refusal(place_of_marker(archive, lumps.marker), "no ENDMAP lump follows TEXTMAP",
                          "save the map again");
        }
        if (const auto lump = lump_named(name)) lumps.ids[*lump] = LumpId{index_of(lumps.marker) + lumps.own.count};
    }
    lumps.format = Format::Udmf;
}

void gather_binary(const wad::Archive& archive, MapLumps& lumps) {
    for (;; ++lumps.own.count) {
        const Name name = name_after(archive, lumps.marker, lumps.own.count + 1);
        if (name == "SCRIPTS" || name.view().starts_with("GL_")) continue;
        const auto lump = lump_named(name);
        if (!lump || *lump > MapLump::Behavior || lumps.has(*lump)) break;
        lumps.ids[*lump] = LumpId{lumps.own.first + lumps.own.count};
    }
    lumps.format = lumps.has(MapLump::Behavior) ? Format::Hexen : Format::Doom;
}

std::optional<MapLump> first_missing(const MapLumps& lumps) {
    if (lumps.format == Format::Udmf) return std::nullopt;
    for (const MapLump lump : authored_lumps) {
        if (!lumps.has(lump)) return lump;
    }
    return std::nullopt;
}

void inherit(MapLumps& lumps, const MapLumps& earlier) {
    const auto take = [&](std::span<const MapLump> wanted) {
        for (const MapLump lump : wanted) {
            if (!lumps.has(lump)) lumps.ids[lump] = earlier.ids[lump];
        }
    };
    // What was built for other lines would be wrong for these.
    if (!lumps.has(MapLump::Linedefs) && !lumps.has(MapLump::Vertexes)) take(built_lumps);
    take(authored_lumps);
}

}  // namespace

bool is_map_marker(const wad::Archive& archive, LumpId id) {
    const auto next = lump_named(name_after(archive, id, 1));
    if (!next || lump_named(archive[id].name)) return false;
    return *next == MapLump::Textmap || *next < MapLump::Reject;
}

std::vector<LumpId> markers_named(const wad::Archive& archive, Name name) {
    std::vector<LumpId> markers = archive.find_all(name);
    std::erase_if(markers, [&](LumpId id) { return !is_map_marker(archive, id); });
    return markers;
}

MapLumps lumps_at(const wad::Archive& archive, LumpId marker) {
    MapLumps lumps{.name = archive[marker].name, .marker = marker, .own = {index_of(marker) + 1, 0}};
    lumps.ids.items.fill(LumpId::None);
    if (name_after(archive, marker, 1) == "TEXTMAP") {
        gather_udmf(archive, lumps);
    } else {
        gather_binary(archive, lumps);
    }
    return lumps;
}

MapLumps completed_lumps_at(const wad::Archive& archive, LumpId marker) {
    MapLumps lumps = lumps_at(archive, marker);
    if (!first_missing(lumps)) return lumps;
    std::vector<LumpId> markers = markers_named(archive, lumps.name);
    for (; first_missing(lumps) && !markers.empty(); markers.pop_back()) {
        if (markers.back() >= marker) continue;
        const MapLumps earlier = lumps_at(archive, markers.back());
        if (earlier.format != lumps.format) break;
        inherit(lumps, earlier);
    }
    if (const auto missing = first_missing(lumps)) {
        throw Refusal(place_of_marker(archive, lumps.marker),
                      fmt::format("has no {} lump", map_lump_names[*missing].view()),
                      "if it changes another map, load that first");
    }
    return lumps;
}

MapLumps find_lumps(const wad::Archive& archive, Name name) {
    const std::vector<LumpId> markers = markers_named(archive, name);
    if (markers.empty()) throw Refusal({.map = name.text()}, "no loaded file has this map");
    return completed_lumps_at(archive, markers.back());
}

Place place_of(const wad::Archive& archive, const MapLumps& lumps, MapLump lump) {
    return {archive.place(lumps.has(lump) ? lumps.ids[lump] : lumps.marker).file, lumps.name.text(),
            map_lump_names[lump].text()};
}

}  // namespace gehenna::map
