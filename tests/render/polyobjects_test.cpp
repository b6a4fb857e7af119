// A polyobject must look as it would had the map been built with it there.

#include <doctest/doctest.h>

#include <random>

#include "core/spot.hpp"
#include "test_art.hpp"

namespace gehenna::render {
namespace {

using Outline = std::vector<test::Spot>;

/// Anticlockwise, so that their lines face out.
const Outline slab{{-8, -40}, {8, -40}, {8, 40}, {-8, 40}};
const Outline comb{{-30, -30}, {30, -30}, {30, 30},  {14, 30},   {14, -10}, {6, -10},
                   {6, 20},    {-6, 20},  {-6, -10}, {-14, -10}, {-14, 30}, {-30, 30}};

/// By a multiple of a quarter turn and then, if `slanted`, by the angle of a 3-4-5 triangle, which makes it larger.
Outline moved(Outline outline, test::Spot to, int quarters = 0, bool slanted = false) {
    for (test::Spot& corner : outline) {
        for (int i = 0; i < quarters; ++i) corner = {-corner.y, corner.x};
        if (slanted) corner = {(4 * corner.x - 3 * corner.y) / 2, (3 * corner.x + 4 * corner.y) / 2};
        corner = {corner.x + to.x, corner.y + to.y};
    }
    return outline;
}

Vec2 point_of(test::Spot spot) {
    return {Fixed::from_int(spot.x), Fixed::from_int(spot.y)};
}

/// Adds one-sided lines around an outline, and gives them as a polyobject that has not moved.
scene::Polyobject add_pillar(MapSketch& sketch, const Outline& outline, SectorId sector) {
    map::Document& document = sketch.document;
    const auto first = static_cast<int>(document.vertices.size()), count = static_cast<int>(outline.size());
    scene::Polyobject polyobject;
    for (int i = 0; i < count; ++i) {
        document.vertices.push_back({static_cast<double>(outline[i].x), static_cast<double>(outline[i].y)});
        map::Document::Side& side = document.sides.emplace_back();
        side.sector = index_of(sector);
        side.textures = {{"-", i % 2 == 0 ? "GRATE" : "CLOUDS", "-"}};
        polyobject.lines.push_back(
            {static_cast<LineId>(document.lines.size()), point_of(outline[i]), point_of(outline[(i + 1) % count])});
        map::Document::Line& line = document.lines.emplace_back();
        line.from = first + i;
        line.to = first + (i + 1) % count;
        line.front = static_cast<int>(document.sides.size()) - 1;
    }
    return polyobject;
}

/// A level with polyobjects that were drawn in a closet far off.
struct MovingLevel {
    std::vector<scene::Polyobject> polyobjects;
    StillLevel level;

    MovingLevel(MapSketch sketch, const std::vector<Outline>& outlines)
        : level(with_test_art(with_closet(std::move(sketch), outlines))) {
        level.world.polyobjects = polyobjects;
        level.renderer.enter(level.map, level.world);
    }

    MapSketch with_closet(MapSketch sketch, const std::vector<Outline>& outlines) {
        const SectorId closet = sketch.room({2000, -200}, {3000, 200});
        for (const Outline& outline : outlines) {
            polyobjects.push_back(
                add_pillar(sketch, moved(outline, {2200 + 200 * static_cast<int>(polyobjects.size()), 0}), closet));
        }
        return sketch;
    }

    void put(int which, const Outline& outline) {
        std::vector<scene::Polyobject::Line>& lines = level.world.polyobjects[which].lines;
        for (std::size_t i = 0; i < lines.size(); ++i)
            lines[i] = {lines[i].id, point_of(outline[i]), point_of(outline[(i + 1) % lines.size()])};
    }
};

int count_differences(const gfx::Canvas& a, const gfx::Canvas& b) {
    int count = 0;
    for (int x = 0; x < a.width(); ++x) {
        const Pixel *in_a = a.column(x), *in_b = b.column(x);
        for (int y = 0, height = a.height(); y < height; ++y) count += in_a[y] != in_b[y];
    }
    return count;
}

TEST_CASE(
    "polyobjects look like pillars built in their place, from anywhere, among pillars, sprites and masked walls") {
    MapSketch sketch;
    sketch.room({-600, -600}, {600, 600});
    sketch.player({0, 0});
    // These cut the room into many subsectors, through the places where the polyobjects go.
    for (const test::Spot at : {test::Spot{400, 30}, {-390, -20}, {10, 420}, {-30, -400}})
        add_pillar(sketch, moved(slab, at, 1, true), here);
    sketch.front(sketch.tripwire({-200, 260}, {200, 250}, 0)).textures[map::SidePart::Middle] = "COLUMNS";

    MovingLevel moving(sketch, {comb, slab});
    int busy_views = 0;
    std::mt19937 random(1);
    const auto within = [&](int reach) { return static_cast<int>(random() % (2 * reach)) - reach; };
    for (int round = 0; round < 12; ++round) {
        const Outline first = moved(comb, {within(20) - 130, within(100)}, round % 4, round % 3 != 0);
        const Outline second = moved(slab, {within(20) + 130, within(100)}, round % 2, round % 3 != 1);
        moving.put(0, first);
        moving.put(1, second);
        MapSketch built = sketch;
        add_pillar(built, first, here);
        add_pillar(built, second, here);
        StillLevel still(with_test_art(built));

        for (int view = 0; view < 8; ++view) {
            const Angle facing = Angle::wrap(random());
            const Vec2 eye = direction(facing) * -330_units;
            for (StillLevel* level : {&moving.level, &still}) {
                level->camera = standing_camera(level->map, eye, facing);
                level->world.actors.clear();
                for (const int y : {-280, 280}) level->add_actor({0_units, Fixed::from_int(y)});
                level->draw();
            }
            CAPTURE(round);
            CAPTURE(view);
            // The builder's cuts fall elsewhere, which can move an edge by a pixel.
            CHECK(count_differences(moving.level.canvas, still.canvas) < 40);
            busy_views += moving.level.shows(grate) && moving.level.shows(imp);
        }
    }
    CHECK(busy_views > 48);
}

TEST_CASE("a polyobject that stands across sectors takes the floor of each") {
    MapSketch sketch;
    sketch.room({-64, -512}, {480, 0});
    sketch.room({-64, 0}, {480, 512}, {.floor = 20});
    MovingLevel moving(sketch, {slab});
    moving.put(0, moved(slab, {168, 0}));
    moving.level.camera = {.position = {0_units, -1_units}, .z = 41_units};
    const gfx::Canvas& canvas = moving.level.draw();
    CHECK(moving.level.extent_of(sky) == Rect{119, 13, 80, 128});
    CHECK(canvas.at(130, 120) == sky);
    CHECK(canvas.at(130, 121) == ground);
}

TEST_CASE("what has slid into a wall is hidden, and what is seen goes on the automap") {
    MovingLevel moving(hall(), {slab});
    StillLevel& level = moving.level;
    const auto is_seen = [&] {
        const std::span<const LineId> seen = level.renderer.lines_seen();
        return std::find(seen.begin(), seen.end(), moving.polyobjects[0].lines[3].id) != seen.end();
    };
    moving.put(0, moved(slab, {169, 0}));
    level.draw();
    CHECK(!level.shows(sky));
    CHECK(!is_seen());
    moving.put(0, moved(slab, {167, 0}));
    CHECK(level.draw().at(160, 100) == sky);
    CHECK(is_seen());
}

TEST_CASE("between tics a polyobject swings as one piece") {
    scene::World from, to;
    from.polyobjects = {{{0_units, 0_units}, {}, {{LineId{0}, {0_units, 0_units}, {100_units, 0_units}}}}};
    to.polyobjects = {{{10_units, 0_units}, 90_degrees, {{LineId{0}, {10_units, 0_units}, {10_units, 100_units}}}}};
    const scene::World between = blended(from, to, Fixed{Fixed::one / 3});
    const Spot end = spot_of(between.polyobjects[0].lines[0].to);
    CHECK(end.x == doctest::Approx(10.0 / 3 + 86.6).epsilon(0.001));
    CHECK(end.y == doctest::Approx(50).epsilon(0.001));
}

}  // namespace
}  // namespace gehenna::render
