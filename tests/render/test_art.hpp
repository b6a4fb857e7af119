#pragma once

#include "gfx/png.hpp"
#include "still_level.hpp"

// Small rooms whose every surface has a colour of its own.

namespace gehenna::render {

using gfx::Pixel;
using gfx::Rect;
using test::MapSketch;
using test::WadSketch;

inline constexpr Pixel wall = 200, ground = 100, roof = 150, water = 50, sky = 60, grate = 70, imp = 115,
                       other_imp = 30;

template <class Entry>
Bytes colormap_of(Entry entry) {
    Bytes bytes(34 * 256);
    for (int i = 0; i < 34 * 256; ++i) bytes[i] = entry(i / 256, i % 256);
    return bytes;
}

/// A PNG whose pixels are `colour_at(x, y)`.
template <class ColourAt>
Bytes painting(int width, int height, ColourAt colour_at) {
    gfx::Palette greys;
    for (int i = 0; i < 256; ++i) greys[i] = {Pixel(i), Pixel(i), Pixel(i)};
    gfx::Canvas canvas(width, height);
    for (int i = 0; i < width * height; ++i) canvas.plot(i % width, i / width, colour_at(i % width, i / width));
    return gfx::encode_png(canvas, greys);
}

enum class Shows { Colours, LightRows };

inline WadSketch test_art(const MapSketch& sketch, Shows shows = Shows::Colours,
                          map::Format format = map::Format::Doom) {
    WadSketch pwad;
    format == map::Format::Udmf ? pwad.udmf(sketch) : pwad.map(sketch);
    pwad.lump("COLORMAP", colormap_of([&](int row, int colour) { return shows == Shows::Colours ? colour : row; }));
    pwad.lump("TABLE", Bytes(65536, 9)).lump("C_START").lump("FOG", Bytes(34 * 256, 9)).lump("C_END");
    pwad.lump("TX_START")
        .lump("CLOUDS", test::solid_picture(64, 128, sky))
        .lump("GRATE", test::solid_picture(64, 32, grate));
    pwad.lump("ROWS", painting(8, 72, [](int, int y) { return y; }));
    pwad.lump("SKYROWS", painting(8, 128, [](int, int y) { return 100 + y; }));
    pwad.lump("COLUMNS", painting(200, 8, [](int x, int) { return x; })).lump("TX_END");
    pwad.lump("FF_START").lump("WATER", Bytes(4096, water));
    pwad.lump("EASTING", painting(64, 64, [](int x, int) { return x; }));
    pwad.lump("SOUTHING", painting(64, 64, [](int, int y) { return y; }));
    pwad.lump("NUKAGE1", Bytes(4096, 1)).lump("NUKAGE2", Bytes(4096, 2)).lump("NUKAGE3", Bytes(4096, 3)).lump("FF_END");
    pwad.lump("S_START").lump("TROOA0", test::solid_picture(40, 56, imp));
    for (int i = 1; i <= 8; ++i) pwad.lump("TROOC" + std::to_string(i), test::solid_picture(40, 56, i));
    for (const char code : std::string_view("192A3B4C5D6E7F8G"))
        pwad.lump(std::string("TROOD") + code, test::solid_picture(40, 56, code));
    pwad.lump("TROOB0", test::solid_picture(40, 56, other_imp)).lump("S_END");
    return pwad;
}

inline test::Loaded with_test_art(const MapSketch& sketch, Shows shows = Shows::Colours,
                                  map::Format format = map::Format::Doom) {
    return test::load(test::Iwad::Tiny, test_art(sketch, shows, format));
}

// The eye is at the origin, 41 up, and looks east. At 160 units one unit is one pixel.
inline constexpr test::Spot far_wall{160, 0};
inline constexpr SectorId here{0}, there{1};

inline MapSketch hall(const test::Room& room = {}) {
    MapSketch sketch;
    sketch.room({-64, -512}, {160, 512}, room);
    sketch.player({0, 0});
    return sketch;
}

inline MapSketch two_halls(const test::Room& beyond = {}) {
    MapSketch sketch = hall();
    sketch.room({160, -512}, {480, 512}, beyond);
    return sketch;
}

inline scene::Side& facing_side(StillLevel& level, const MapSketch& sketch) {
    return level.world.sides[level.map.lines[sketch.line_at(far_wall)].front_side];
}

}  // namespace gehenna::render
