#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gfx/canvas.hpp"
#include "ui/draw/layout.hpp"

namespace gehenna::ui {

/// One of the built-in fonts at a size. They have lower case, and need no IWAD.
class Font {
public:
    /// For reading, at a size that suits the canvas: at least 64 columns and 25 rows fit on one of 320x200 or more.
    static Font for_canvas(const gfx::Canvas& canvas);
    /// The most detailed font that a cell of that width can hold, stretched to fill it.
    static Font for_cell(int width, int height);

    int width() const { return width_; }
    int height() const { return height_; }
    int width_of(std::string_view line) const;
    std::vector<std::string_view> wrap(std::string_view text, int room) const;
    /// `line`, or as much of its end as fits after dots, which suits a path.
    std::string ending_within(std::string_view line, int room) const;

    void draw(gfx::Canvas& canvas, char32_t character, gfx::Rect cell, gfx::Pixel colour) const;
    /// Writes one line from a point of the canvas, and returns where it ends.
    int write(gfx::Canvas& canvas, std::string_view line, Point at, gfx::Pixel colour) const;

private:
    struct Glyphs;
    Font(const Glyphs& glyphs, int width, int height) : glyphs_(&glyphs), width_(width), height_(height) {}

    static const Glyphs tiny, small, large;

    const Glyphs* glyphs_;
    int width_, height_;
};

}  // namespace gehenna::ui
