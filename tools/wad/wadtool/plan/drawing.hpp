#pragma once

#include <string>
#include <vector>

#include "core/bytes.hpp"
#include "core/table.hpp"
#include "gfx/palette.hpp"
#include "ui/draw/smooth_lines.hpp"

// A picture as shapes, in pixels from the top left, from which both PNG and SVG are written.

namespace gehenna::wadtool {

using ui::Spot;

enum class Ink : std::uint8_t {
    Paper,
    Floor,
    SecretFloor,
    Heat0,
    Heat1,
    Heat2,
    Heat3,
    Heat4,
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
    Count,
};

inline constexpr EnumArray<Ink, gfx::Colour> ink_colours{{{
    {16, 17, 22},    {40, 43, 52},    {78, 44, 96},    {30, 56, 92},   {28, 98, 84},    {132, 122, 34},
    {184, 96, 24},   {196, 24, 48},   {52, 96, 112},   {78, 82, 96},   {138, 142, 156}, {236, 236, 240},
    {204, 120, 255}, {224, 160, 96},  {64, 216, 216},  {80, 240, 96},  {80, 136, 255},  {255, 228, 48},
    {255, 56, 56},   {232, 120, 104}, {160, 192, 128}, {255, 64, 208},
}}};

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
    std::vector<Shape> shapes;  ///< From the bottom up.
    std::vector<Label> labels;
};

Bytes to_png(const Drawing& drawing);
std::string to_svg(const Drawing& drawing);

}  // namespace gehenna::wadtool
