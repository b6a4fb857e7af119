#include "support/map_sketch.hpp"

#include <algorithm>
#include <stdexcept>

namespace gehenna::test {
namespace {

using map::Document;
using map::LineFlag;
using map::SidePart;

std::int64_t cross(Spot origin, Spot a, Spot b) {
    return std::int64_t{a.x - origin.x} * (b.y - origin.y) - std::int64_t{a.y - origin.y} * (b.x - origin.x);
}

bool lies_on(Spot spot, Spot from, Spot to) {
    const auto between = [](int value, int a, int b) { return value >= std::min(a, b) && value <= std::max(a, b); };
    return cross(from, to, spot) == 0 && between(spot.x, from.x, to.x) && between(spot.y, from.y, to.y);
}

std::vector<Spot> clockwise(std::vector<Spot> corners) {
    std::int64_t area = 0;
    for (std::size_t i = 2; i < corners.size(); ++i) area += cross(corners[0], corners[i - 1], corners[i]);
    if (area > 0) std::reverse(corners.begin(), corners.end());
    return corners;
}

std::vector<Spot> rectangle(Spot a, Spot b) {
    return clockwise({a, {a.x, b.y}, b, {b.x, a.y}});
}

}  // namespace

SectorId MapSketch::room(Spot corner, Spot opposite, const Room& room) {
    return polygon(rectangle(corner, opposite), room);
}

SectorId MapSketch::polygon(std::vector<Spot> corners, const Room& room) {
    return add_room({clockwise(std::move(corners)), room.wall}, room);
}

SectorId MapSketch::door(Spot corner, Spot opposite, int special, Room room) {
    room.ceiling = room.floor;
    return add_room({rectangle(corner, opposite), room.wall, special}, room);
}

LineId MapSketch::line_at(Spot spot) const {
    for (int index = 0; const Document::Line& line : document.lines) {
        if (lies_on(spot, spot_of(line.from), spot_of(line.to))) return LineId{index};
        ++index;
    }
    throw std::logic_error("no line of the sketch passes through that spot");
}

LineId MapSketch::trigger(Spot spot, int special, int tag) {
    const LineId id = line_at(spot);
    (*this)[id].special = special;
    (*this)[id].id = (*this)[id].args[0] = tag;
    return id;
}

LineId MapSketch::tripwire(Spot from, Spot to, int special, int tag) {
    const int sector = room_at((from.x + to.x) / 2.0, (from.y + to.y) / 2.0, static_cast<int>(outlines_.size()));
    if (sector < 0) throw std::logic_error("a tripwire must be inside a room");
    document.lines.push_back({.from = vertex_at(from),
                              .to = vertex_at(to),
                              .front = add_side(sector),
                              .special = special,
                              .id = tag,
                              .args = {tag}});
    const LineId id{static_cast<int>(document.lines.size()) - 1};
    open_up(id, sector);
    return id;
}

void MapSketch::flip(LineId line) {
    std::swap((*this)[line].from, (*this)[line].to);
    std::swap((*this)[line].front, (*this)[line].back);
}

Document::Thing& MapSketch::thing(int type, Spot spot, int angle) {
    Document::Thing& thing = document.things.emplace_back();
    thing.x = spot.x;
    thing.y = spot.y;
    thing.angle = angle;
    thing.type = type;
    thing.set_all_options({map::ThingOption::Easy, map::ThingOption::Medium, map::ThingOption::Hard});
    return thing;
}

SectorId MapSketch::add_room(Outline outline, const Room& room) {
    const int sector = static_cast<int>(outlines_.size());
    document.sectors.push_back(
        {room.floor, room.ceiling, room.floor_flat, room.ceiling_flat, room.light, room.special, room.tag});
    const std::vector<Spot>& corners = outlines_.emplace_back(std::move(outline)).corners;
    for (const Spot corner : corners) vertex_at(corner);

    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Spot from = corners[i];
        std::vector<std::pair<int, int>> stops;  // Each vertex along this edge, after its distance.
        for (int vertex = 0; vertex < std::ssize(document.vertices); ++vertex) {
            const Spot spot = spot_of(vertex);
            if (!lies_on(spot, from, corners[(i + 1) % corners.size()])) continue;
            stops.emplace_back(std::abs(spot.x - from.x) + std::abs(spot.y - from.y), vertex);
        }
        std::sort(stops.begin(), stops.end());
        for (std::size_t stop = 1; stop < stops.size(); ++stop)
            add_edge(stops[stop - 1].second, stops[stop].second, sector);
    }
    return SectorId{sector};
}

Spot MapSketch::spot_of(int vertex) const {
    return {static_cast<int>(document.vertices[vertex].x), static_cast<int>(document.vertices[vertex].y)};
}

int MapSketch::vertex_at(Spot spot) {
    const int vertex = static_cast<int>(document.vertices.size());
    for (int known = 0; known < vertex; ++known) {
        if (spot_of(known) == spot) return known;
    }
    document.vertices.push_back({static_cast<double>(spot.x), static_cast<double>(spot.y)});
    for (std::size_t i = 0, count = document.lines.size(); i < count; ++i) {
        Document::Line rest = document.lines[i];
        if (!lies_on(spot, spot_of(rest.from), spot_of(rest.to))) continue;
        rest.from = document.lines[i].to = vertex;
        for (int* side : {&rest.front, &rest.back}) {
            if (*side < 0) continue;
            document.sides.push_back(document.sides[*side]);
            *side = static_cast<int>(document.sides.size()) - 1;
        }
        document.lines.push_back(rest);
    }
    return vertex;
}

int MapSketch::room_at(double x, double y, int count) const {
    for (int sector = count - 1; sector >= 0; --sector) {
        bool inside = false;
        for (Spot a = outlines_[sector].corners.back(); const Spot b : outlines_[sector].corners) {
            if ((a.y > y) != (b.y > y) && x < a.x + (y - a.y) * (b.x - a.x) / (b.y - a.y)) inside = !inside;
            a = b;
        }
        if (inside) return sector;
    }
    return -1;
}

int MapSketch::add_side(int sector) {
    document.sides.push_back({.textures = {{"-", outlines_[sector].wall, "-"}}, .sector = sector});
    return static_cast<int>(document.sides.size()) - 1;
}

void MapSketch::add_edge(int from, int to, int sector) {
    for (const LineId id : IdRange<LineId>{0, static_cast<int>(document.lines.size())}) {
        const Document::Line& line = (*this)[id];
        if (line.from == from && line.to == to) {
            front(id).sector = sector;
            return;
        }
        if (line.from == to && line.to == from) return open_up(id, sector);
    }
    const int around =
        room_at((spot_of(from).x + spot_of(to).x) / 2.0, (spot_of(from).y + spot_of(to).y) / 2.0, sector);
    if (around < 0) return document.lines.push_back({from, to, add_side(sector), -1, LineFlag::Blocking});
    document.lines.push_back({to, from, add_side(around)});
    open_up(LineId{static_cast<int>(document.lines.size()) - 1}, sector);
}

void MapSketch::open_up(LineId id, int back_sector) {
    Document::Line& line = (*this)[id];
    if (line.back < 0) line.back = add_side(back_sector);
    back(id).sector = back_sector;
    line.flags = LineFlag::TwoSided;
    for (Document::Side* side : {&front(id), &back(id)}) {
        const Name wall = outlines_[side->sector].wall;
        side->textures = {{wall, "-", wall}};
    }
    if (front(id).sector == back_sector) return;
    if (outlines_[front(id).sector].door_special != 0) flip(id);
    line.special = outlines_[back(id).sector].door_special;
}

}  // namespace gehenna::test
