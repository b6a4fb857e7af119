#pragma once

#include <span>
#include <string>

#include "ui/art.hpp"
#include "ui/draw/font.hpp"

namespace gehenna::ui {

struct InkedLine {
    std::string text;
    Ink ink = Ink::White;
};

/// Writes in the built-in font over the game, at places on the canvas.
struct TextWriter {
    gfx::Canvas& canvas;
    const Art& art;
    Font font = Font::for_canvas(canvas);

    /// Between a panel's edge and what is on it.
    int padding() const { return font.width() / 2; }
    /// From one line to the next.
    int pitch() const { return font.height() + font.height() / 10; }

    int write(std::string_view line, Point at, Ink ink) const { return font.write(canvas, line, at, art.pixel(ink)); }
    void fill(gfx::Rect area, Ink ink) const { canvas.fill(area, art.pixel(ink)); }

    /// Darkens an area so that writing shows on it.
    void darken(gfx::Rect area) const;
    /// Darkens room for something of that size at a side or corner of `room`, and returns where it goes.
    gfx::Rect panel(gfx::Rect room, Point size, Align across, Align down) const;
    /// A panel of lines, wrapped to `columns`. Lines that `room` cannot hold are left out.
    void note(std::span<const InkedLine> lines, int columns, gfx::Rect room, Align across, Align down) const;
};

}  // namespace gehenna::ui
