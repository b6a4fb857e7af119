#include <doctest/doctest.h>

#include <cstddef>

#include <gehenna/gehenna.hpp>

// Programs that are already built depend on these. The figures are for 64-bit libstdc++.

namespace gehenna::v1 {
namespace {

#if defined(__GLIBCXX__) && defined(__LP64__)
TEST_CASE("the public structs keep their sizes and last fields") {
    const auto layout = [](std::size_t size, std::size_t last_field) { return std::pair<int, int>(size, last_field); };
    CHECK(layout(sizeof(Files), offsetof(Files, patches)) == std::pair(80, 56));
    CHECK(layout(sizeof(Setup), offsetof(Setup, seed)) == std::pair(64, 56));
    CHECK(layout(sizeof(Command), offsetof(Command, select)) == std::pair(32, 20));
    CHECK(layout(sizeof(Position), offsetof(Position, angle)) == std::pair(32, 24));
    CHECK(layout(sizeof(Score), offsetof(Score, secrets)) == std::pair(12, 8));
    CHECK(layout(sizeof(Player), offsetof(Player, score)) == std::pair(104, 88));
    CHECK(layout(sizeof(Actor), offsetof(Actor, target)) == std::pair(88, 80));
    CHECK(layout(sizeof(Sector), offsetof(Sector, light)) == std::pair(24, 16));
    CHECK(layout(sizeof(LevelResult), offsetof(LevelResult, totals)) == std::pair(64, 52));
    CHECK(layout(sizeof(View), offsetof(View, threads)) == std::pair(16, 12));
    CHECK(layout(sizeof(Point), offsetof(Point, y)) == std::pair(16, 8));
    CHECK(layout(sizeof(Velocity), offsetof(Velocity, z)) == std::pair(24, 16));
    CHECK(layout(sizeof(Line), offsetof(Line, blocks_monsters)) == std::pair(56, 49));
    CHECK(layout(sizeof(SectorShape), offsetof(SectorShape, tag)) == std::pair(64, 60));
    CHECK(sizeof(Sight) == 8);
    CHECK(std::array{sizeof(Content), sizeof(Demo), sizeof(Game), sizeof(Renderer)} ==
          std::array<std::size_t, 4>{16, 16, 8, 8});
}
#endif

}  // namespace
}  // namespace gehenna::v1
