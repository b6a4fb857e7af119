#include "map/assemble.hpp"

#include <fmt/core.h>

namespace gehenna::map {
namespace {

void require_some(const Document& document, Record kind, std::size_t count) {
    if (count == 0)
        throw Refusal(document.place(kind), fmt::format("the map has no {}", record_names[kind]), "draw a room first");
}

Sector assemble_sector(const Document::Sector& sector) {
    return {.floor = Fixed::from_int(sector.floor),
            .ceiling = Fixed::from_int(sector.ceiling),
            .light = sector.light,
            .tag = sector.tag};
}

Side assemble_side(const Map& map, const Document::Side& side) {
    const SectorId sector{side.sector};
    return {.offset = {Fixed::from_int(side.x_offset), Fixed::from_int(side.y_offset)},
            .sector = map.sectors.has(sector) ? sector : SectorId{0}};
}

/// The stand-ins for what a line lacks are those of other engines, so that demos agree.
Line assemble_line(const Map& map, const Document& document, std::size_t index, std::span<const Vec2> vertices,
                   Diagnostics& diagnostics) {
    const Document::Line& written = document.lines[index];
    const auto place = [&] { return document.place(Record::Line, index); };
    const auto vertex = [&](int number) {
        if (static_cast<std::size_t>(number) < vertices.size()) return vertices[number];
        throw Refusal(place(), fmt::format("uses vertex {}, but the map has only {}", number, vertices.size()),
                      "delete or redraw the line");
    };
    const auto side = [&](int number) {
        if (number == -1) return SideId::None;
        if (!map.sides.has(SideId{number})) {
            diagnostics.warn(place(), fmt::format("uses sidedef {}, but the map has only {}", number, map.sides.size()),
                             "leaving that side off");
            return SideId::None;
        }
        if (const int sector = document.sides[number].sector; !map.sectors.has(SectorId{sector})) {
            Place side_place = document.place(Record::Side, number);
            side_place.position = place().position;
            diagnostics.warn(side_place,
                             fmt::format("faces sector {}, but the map has only {}", sector, map.sectors.size()),
                             "using sector 0");
        }
        return SideId{number};
    };

    const Vec2 from = vertex(written.from);
    const Vec2 to = vertex(written.to);
    Line line{.ray = {from, to - from},
              .box = Box::between(from, to),
              .front_side = side(written.front),
              .back_side = side(written.back),
              .flags = written.flags};
    if (line.front_side == SideId::None) {
        diagnostics.warn(place(), "the line has no front side", "using sidedef 0");
        line.front_side = SideId{0};
    }
    line.front = map.sides[line.front_side].sector;
    if (line.back_side != SideId::None) {
        line.back = map.sides[line.back_side].sector;
    } else if (line.flags.has(LineFlag::TwoSided)) {
        diagnostics.warn(place(), "the line is flagged two-sided but has no back side", "drawing it as a wall");
    }
    return line;
}

void link_sectors(Map& map) {
    const auto each_border = [&](auto visit) {
        for (const LineId id : map.lines.ids()) {
            const Line& line = map.lines[id];
            visit(line.front, id);
            if (line.back != SectorId::None && line.back != line.front) visit(line.back, id);
        }
    };
    Table<SectorId, int> counts;
    counts.resize(map.sectors.size());
    each_border([&](SectorId sector, LineId) { ++counts[sector]; });
    for (const SectorId id : map.sectors.ids()) map.sectors[id].lines.reserve(counts[id]);
    each_border([&](SectorId id, LineId line) {
        Sector& sector = map.sectors[id];
        sector.box = sector.lines.empty() ? map.lines[line].box : enclosing(sector.box, map.lines[line].box);
        sector.lines.push_back(line);
    });
}

}  // namespace

std::vector<Vec2> vertex_positions(const Document& document) {
    std::vector<Vec2> positions;
    positions.reserve(document.vertices.size());
    for (const Document::Vertex& vertex : document.vertices) {
        const auto position = document.position_of(vertex.x, vertex.y);
        if (!position) {
            throw Refusal(document.place(Record::Vertex, positions.size()),
                          fmt::format("({}, {}) is out of range", vertex.x, vertex.y),
                          "keep the map within 32767 units of the origin");
        }
        positions.push_back(*position);
    }
    return positions;
}

Place place_of(const Map& map, const Document& document, SectorId sector) {
    Place place = document.place(Record::Sector, index_of(sector));
    const std::vector<LineId>& lines = map.sectors[sector].lines;
    if (!lines.empty()) place.position = map.lines[lines.front()].ray.from;
    return place;
}

Map assemble_geometry(const Document& document, std::span<const Vec2> vertices, Diagnostics& diagnostics) {
    require_some(document, Record::Line, document.lines.size());
    require_some(document, Record::Side, document.sides.size());
    require_some(document, Record::Sector, document.sectors.size());

    Map map{.name = document.name,
            .place = {document.place(Record::Thing).file, document.name.text()},
            .format = document.format,
            .udmf_namespace = document.format == Format::Udmf ? document.dialect : "",
            .dialect = document.specials_dialect().value_or(defs::Dialect::Doom)};
    map.sectors.items.reserve(document.sectors.size());
    map.sides.items.reserve(document.sides.size());
    map.lines.items.reserve(document.lines.size());
    for (const Document::Sector& sector : document.sectors) map.sectors.add(assemble_sector(sector));
    for (const Document::Side& side : document.sides) map.sides.add(assemble_side(map, side));
    for (std::size_t i = 0; i < document.lines.size(); ++i)
        map.lines.add(assemble_line(map, document, i, vertices, diagnostics));
    link_sectors(map);
    return map;
}

Map assemble_map(const Document& document, std::span<const Vec2> vertices, const wad::Archive& archive,
                 const defs::Definitions& defs, Diagnostics& diagnostics) {
    Map map = assemble_geometry(document, vertices, diagnostics);
    read_properties(map, document, defs, diagnostics);
    resolve_specials(map, document, archive, diagnostics);
    resolve_names(map, document, archive, defs, diagnostics);
    return map;
}

}  // namespace gehenna::map
