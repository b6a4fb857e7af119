#include "sim/locator.hpp"

#include <doctest/doctest.h>

#include <random>

#include "support/wad_sketch.hpp"

namespace gehenna::sim {
namespace {

TEST_CASE("the locator agrees with a walk from the root, also a hair from each vertex") {
    auto loaded = test::load(test::Iwad::Freedoom2, test::WadSketch{});
    std::mt19937 random(7);
    for (const char* name : {"MAP01", "MAP12", "MAP28"}) {
        const map::Map map = loaded.map(name);
        const Locator locator(map);
        int disagreements = 0;
        for (const map::Seg& seg : map.bsp.segs) {
            for (const int bits : {0, 2, 16, 24, 31}) {
                const auto offset = [&] {
                    return Fixed::wrap(random() % (1U << bits)) - Fixed::wrap((1U << bits) / 2);
                };
                const Vec2 point = seg.from + Vec2{offset(), offset()};
                disagreements += locator.subsector_at(point) == map.bsp.subsector_at(point) ? 0 : 1;
            }
        }
        CHECK(disagreements == 0);
    }
}

}  // namespace
}  // namespace gehenna::sim
