#pragma once

#include <vector>

#include "map/document.hpp"

namespace gehenna::test {

struct Spot {
    int x = 0, y = 0;

    bool operator==(const Spot&) const = default;
};

/// The names are in Freedoom and in `tiny_iwad`.
struct Room {
    int floor = 0, ceiling = 128;
    int light = 192;
    int special = 0, tag = 0;
    Name floor_flat = "FLOOR4_8", ceiling_flat = "CEIL3_5", wall = "STARTAN3";
};

/// Draws a small map, as an editor would:
///
///     MapSketch sketch;
///     sketch.room({0, 0}, {256, 256});
///     const SectorId door = sketch.door({256, 64}, {272, 192});
///     sketch.room({272, 0}, {528, 256}, {.floor = 16, .tag = 1});
///     sketch.trigger({0, 128}, 11);
///     sketch.player({64, 128});
///
/// Rooms that touch share a two-sided line, whose front is in the earlier one. A room may lie inside an earlier one,
/// but lines must not cross. Rooms split the lines they touch, so add them all before naming a line.
class MapSketch {
public:
    explicit MapSketch(Name name = "MAP01") { document.name = name; }

    /// A rectangle between opposite corners.
    SectorId room(Spot corner, Spot opposite, const Room& room = {});
    /// The corners go round in either direction.
    SectorId polygon(std::vector<Spot> corners, const Room& room = {});
    /// A room whose ceiling is on its floor. Each line that it shares, now or later, faces out and has `special`.
    SectorId door(Spot corner, Spot opposite, int special = 1, Room room = {});

    /// The line that passes through `spot`.
    LineId line_at(Spot spot) const;
    /// Gives the line through `spot` a special.
    LineId trigger(Spot spot, int special, int tag = 0);
    /// A two-sided line that stands free in a room. Its front is on its right.
    LineId tripwire(Spot from, Spot to, int special, int tag = 0);
    void flip(LineId line);

    /// On every skill and in every mode. The reference lasts until the next thing is added.
    map::Document::Thing& thing(int type, Spot spot, int angle = 0);
    map::Document::Thing& player(Spot spot, int angle = 0) { return thing(1, spot, angle); }

    map::Document::Line& operator[](LineId id) { return document.lines[index_of(id)]; }
    map::Document::Sector& operator[](SectorId id) { return document.sectors[index_of(id)]; }
    map::Document::Side& front(LineId id) { return document.sides[(*this)[id].front]; }
    map::Document::Side& back(LineId id) { return document.sides[(*this)[id].back]; }

    map::Document document;

private:
    struct Outline {
        std::vector<Spot> corners;  ///< Clockwise.
        Name wall;
        int door_special = 0;
    };

    SectorId add_room(Outline outline, const Room& room);
    Spot spot_of(int vertex) const;
    /// Splits any line that passes through it.
    int vertex_at(Spot spot);
    /// The last of the first `count` rooms that holds the point, or -1.
    int room_at(double x, double y, int count) const;
    int add_side(int sector);
    void add_edge(int from, int to, int sector);
    void open_up(LineId id, int back_sector);

    std::vector<Outline> outlines_;
};

}  // namespace gehenna::test
