#pragma once

#include <doctest/doctest.h>

#include "support/mentions.hpp"
#include "support/wad_sketch.hpp"

namespace gehenna::map {

using doctest::Contains;
using test::Iwad;
using test::MapSketch;
using test::Mentions;
using test::WadSketch;

inline Vec2 at(int x, int y) {
    return {Fixed::from_int(x), Fixed::from_int(y)};
}

/// Sector 0 is west of x = 256, and sector 1 east of it.
inline MapSketch two_rooms() {
    MapSketch sketch;
    sketch.room({0, 0}, {256, 256});
    sketch.room({256, 64}, {512, 192}, {.floor = 16, .tag = 7});
    sketch.player({64, 128});
    return sketch;
}

/// MAP01 of a WAD, and what loading it had to say.
struct Outcome {
    Map map;
    std::string said;

    explicit Outcome(const MapSketch& sketch) : Outcome(WadSketch().map(sketch)) {}
    explicit Outcome(const WadSketch& wad) {
        test::Loaded loaded = test::load(Iwad::Tiny, wad);
        loaded.diagnostics.take();
        map = loaded.map();
        said = test::report(loaded.diagnostics);
    }
};

inline Bytes words(std::initializer_list<int> values) {
    ByteWriter out;
    for (const int value : values) out.u16(value);
    return out.bytes;
}

}  // namespace gehenna::map
