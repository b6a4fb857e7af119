#include "map/load.hpp"

#include <set>

#include "map/assemble.hpp"
#include "map/binary.hpp"
#include "map/blockmap.hpp"
#include "map/nodes/nodes.hpp"
#include "map/udmf/udmf.hpp"

namespace gehenna::map {
namespace {

Reject read_reject(const wad::Archive& archive, const MapLumps& lumps, std::size_t sectors) {
    const ByteView bits = ByteReader(archive.bytes(lumps.ids[MapLump::Reject])).take((sectors * sectors + 7) / 8);
    return {{bits.begin(), bits.end()}, lumps.has(MapLump::Reject)};
}

}  // namespace

std::vector<LumpId> list_maps(const wad::Archive& archive) {
    std::vector<LumpId> markers;
    for (const LumpId id : archive.list(wad::Namespace::Global)) {
        if (is_map_marker(archive, id)) markers.push_back(id);
    }
    return markers;
}

std::vector<Name> map_names(const wad::Archive& archive) {
    std::set<Name> names;
    for (const LumpId marker : list_maps(archive)) names.insert(archive[marker].name);
    return {names.begin(), names.end()};
}

bool has_map(const wad::Archive& archive, Name name) {
    return !markers_named(archive, name).empty();
}

Document read_document(const wad::Archive& archive, const MapLumps& lumps, Diagnostics& diagnostics) {
    if (lumps.format != Format::Udmf) return read_binary(archive, lumps, diagnostics);
    return read_udmf(as_text(archive.bytes(lumps.ids[MapLump::Textmap])), place_of(archive, lumps, MapLump::Textmap),
                     diagnostics);
}

Map load_map(const wad::Archive& archive, const defs::Definitions& defs, Name name, Diagnostics& diagnostics) {
    return load_map(archive, defs, find_lumps(archive, name), diagnostics);
}

Map load_map(const wad::Archive& archive, const defs::Definitions& defs, const MapLumps& lumps,
             Diagnostics& diagnostics) {
    // A file that has changed on disk is refused as that, before its lumps can be taken for damaged.
    for (const LumpId lump : lumps.own) archive.required_bytes(lump);
    Document document = read_document(archive, lumps, diagnostics);
    const std::vector<Vec2> vertices = vertex_positions(document);
    Map map = assemble_map(document, vertices, archive, defs, diagnostics);
    document = {};
    const ByteView behavior = archive.bytes(lumps.ids[MapLump::Behavior]);
    map.behavior.assign(behavior.begin(), behavior.end());

    auto bsp = read_nodes(archive, lumps, map, vertices, diagnostics);
    map.bsp = bsp ? std::move(*bsp) : build_nodes(map);
    map.bsp.precise = map.dialect == defs::Dialect::Hexen;
    auto blockmap = read_blockmap(archive.bytes(lumps.ids[MapLump::Blockmap]), map.lines.size(),
                                  place_of(archive, lumps, MapLump::Blockmap), diagnostics);
    map.blockmap = blockmap ? std::move(*blockmap) : build_blockmap(map, vertices);
    map.polyobjects = find_polyobjects(map, diagnostics);
    map.reject = read_reject(archive, lumps, map.sectors.items.size());
    return map;
}

}  // namespace gehenna::map
