#pragma once

#include <string>
#include <vector>

#include "core/spot.hpp"

// A picture of a map as shapes, in pixels from the top left.

namespace gehenna::toolkit {

enum class Ink : std::uint8_t {
    Paper,
    Floor,
    SecretFloor,
    Heat0,
    Heat1,
    Heat2,
    Heat3,
    Heat4,
    Stage0,
    Stage1,
    Stage2,
    Stage3,
    Stage4,
    Stage5,
    Nodes,
    Faint,
    Step,
    Wall,
    Secret,
    Special,
    Teleporter,
    Exit,
    Blue,
    Yellow,
    Red,
    Monster,
    Item,
    Problem,
    Baseline,
    Player1,
    Player2,
    Player3,
    Player4,
    Count,
};

struct Shape {
    static constexpr int filled = 0;

    std::vector<Spot> points;  ///< A convex polygon if filled; otherwise joined in turn.
    Ink ink = Ink::Wall;
    int thickness = filled;
    std::string title;  ///< Shown under the pointer, in SVG.
};

struct Label {
    static constexpr int letter_width = 8, height = 13;

    Spot corner;
    std::string text;
    Ink ink = Ink::Wall;
};

struct Drawing {
    int width = 0, height = 0;
    int text_scale = 1;
    std::vector<Shape> shapes;  ///< From the bottom up.
    std::vector<Label> labels;
};

/// Takes a map's points, where y is up, to a drawing's.
struct Projection {
    Box box;
    double scale = 1;
    Spot corner;  ///< Where the top left of `box` goes.

    /// As large as fits in `room`, and in the middle of it.
    static Projection fit(const Box& box, Spot corner, Spot room);
    Spot operator()(Vec2 point) const;
};

/// Its width and height, each at least 1.
Spot size_of(const Box& box);

std::vector<Spot> regular_polygon(Spot centre, double radius, int corners, double degrees = 0);
/// The same, ending where it began, to be drawn as a line.
std::vector<Spot> ring(Spot centre, double radius, int corners);

}  // namespace gehenna::toolkit
