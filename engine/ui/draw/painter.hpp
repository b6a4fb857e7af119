#pragma once

#include <string_view>
#include <vector>

#include "defs/screens/colouring.hpp"
#include "ui/art.hpp"
#include "ui/draw/layout.hpp"

namespace gehenna::ui {

struct TextStyle {
    Ink ink = Ink::Own;
    Align align = Align::Start;
};

/// How a picture's colours reach the canvas. Either table may be null.
struct Blend {
    const gfx::Recolouring* recolouring = nullptr;
    const gfx::Translucency* translucency = nullptr;

    bool operator==(const Blend&) const = default;
};

Blend blend_for(const defs::Colouring& colouring, const Art& art);

/// Draws the game's art on a canvas, at places given in the 320x200 design.
struct Painter {
    static constexpr int line_height = 9;

    gfx::Canvas& canvas;
    const Art& art;
    Layout layout{canvas};
    gfx::Rect clip = canvas.bounds();             ///< On the canvas.
    const gfx::Flat* border = art.border_flat();  ///< Around a reduced view, a page or the status bar. May be null.

    Painter aligned(Align across, Align down) const {
        return {canvas, art, layout.aligned(across, down), clip, border};
    }
    Painter within(gfx::Rect on_canvas) const { return {canvas, art, layout, intersection(clip, on_canvas), border}; }

    /// Applies the picture's offsets.
    void picture(const gfx::Picture& picture, Point at, Ink ink = Ink::Own) const;
    void picture(Name name, Point at, Align align = Align::Start) const;
    /// Ignores the picture's offsets.
    void stretch(const gfx::Picture& picture, gfx::Rect area, Ink ink = Ink::Own, bool flipped = false) const;
    void stretch(const gfx::Picture& picture, gfx::Rect area, Blend blend, bool flipped = false) const;
    /// Covers the canvas with a full-screen picture of any size and shape.
    void page(Name name) const;
    /// Covers the canvas around a page.
    void margins(gfx::Rect covered_on_canvas) const;
    /// Covers all within the clip. Without a flat, black does.
    void tile(const gfx::Flat* flat) const;

    void fill(gfx::Rect area, Ink ink) const;
    /// Darkens all within the clip.
    void shade(Shade depth) const;

    /// Writes one line in the game's font, and returns where it ends.
    int text(std::string_view line, Point at, TextStyle style = {}) const;
};

/// Where a picture drawn at that point lies.
constexpr gfx::Rect area_of(const gfx::Picture& picture, Point at) {
    return {at.x - picture.left, at.y - picture.top, picture.width, picture.height};
}

/// Where a full-screen picture goes in the design: centred, and reduced to its height if it is much larger.
gfx::Rect page_area(const gfx::Picture& page);

// Measures of the game's font, in the design's pixels.
int text_width(const Art& art, std::string_view line);
std::vector<std::string_view> wrap_text(const Art& art, std::string_view text, int width);
/// Ends with dots if it had to be cut.
std::string shortened(const Art& art, std::string_view line, int width);

}  // namespace gehenna::ui
