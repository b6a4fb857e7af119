// What must not change the picture, on Freedoom's maps.

#include <doctest/doctest.h>

#include <random>

#include "map/nodes/nodes.hpp"
#include "render/vanilla_limits.hpp"
#include "stage.hpp"
#include "support/allocations.hpp"

namespace gehenna::render {
namespace {

/// A map of Freedoom's with an actor of some kind on each of its things.
struct Tour : Stage {
    std::mt19937 random{1};

    explicit Tour(Name name, int threads = 1) : Stage(test::load(test::Iwad::Freedoom2), name, threads) {
        for (const map::Thing& thing : map.things) {
            scene::Actor& actor = add_actor(thing.position, {static_cast<SpriteId>(below(138))});
            actor.colour = static_cast<std::uint8_t>(below(4));
            actor.look.set(scene::Look::Fuzzy, below(8) == 0);
            actor.look.set(scene::Look::Translucent, below(8) == 0);
        }
    }

    int below(std::size_t limit) { return static_cast<int>(random() % limit); }

    void move() {
        const Vec2 aside{Fixed{below(Fixed::one)}, Fixed{below(Fixed::one)}};
        camera = standing_camera(map, map.things[below(map.things.size())].position + aside, Angle::wrap(random()));
        camera.weapon[0] = {.shown = true, .pose = {SpriteId{3}}, .offset = {1_units, 32_units}};
    }

    void check_all_instructions() {
        view.instructions = gfx::Instructions::Scalar;
        const gfx::Canvas expected = draw();
        for (const auto instructions : IdRange<gfx::Instructions>{1, index_of(gfx::best_instructions())}) {
            view.instructions = instructions;
            CAPTURE(instructions);
            CHECK(draw() == expected);
        }
    }
};

TEST_CASE("every instruction set draws the same pixels") {
    for (const Name name : {"MAP01", "MAP12", "MAP28"}) {
        Tour tour(name);
        for (const gfx::Rect size : {gfx::Rect{0, 0, 320, 200}, {0, 0, 853, 480}, {0, 0, 1920, 1080}}) {
            tour.resize(size.width, size.height);
            for (int i = 0; i < 10; ++i) {
                tour.move();
                tour.view.area = {i * 3, i * 5, size.width - i * 7, size.height - i * 9};
                tour.check_all_instructions();
            }
        }
    }
}

TEST_CASE("any number of threads draws the same pixels") {
    Tour alone("MAP15");
    alone.resize(1280, 720);
    for (const int threads : {2, 7}) {
        Workers workers(threads);
        Renderer renderer(alone.graphics, workers);
        renderer.enter(alone.map, alone.world);
        for (int i = 0; i < 20; ++i) {
            alone.move();
            gfx::Canvas canvas(1280, 720);
            canvas.fill(canvas.bounds(), Stage::undrawn);
            renderer.start(canvas, alone.view, alone.world, alone.camera);
            alone.draw();
            renderer.finish();
            CHECK(canvas == alone.canvas);
        }
    }
}

TEST_CASE("rebuilt nodes give the same pictures") {
    for (const Name name : {"MAP01", "MAP07", "MAP12", "MAP19", "MAP29"}) {
        Tour tour(name);
        map::Map rebuilt = tour.map;
        rebuilt.bsp = map::build_nodes(rebuilt);
        Renderer renderer(tour.graphics, tour.workers);
        renderer.enter(rebuilt, tour.world);
        for (int i = 0; i < 25; ++i) {
            tour.move();
            gfx::Canvas canvas = tour.draw();
            canvas.fill(canvas.bounds(), Stage::undrawn);
            renderer.draw(canvas, tour.view, tour.world, tour.camera);
            int differing = 0;
            for (int x = 0; x < 320; ++x) {
                const gfx::Pixel *ours = canvas.column(x), *theirs = tour.canvas.column(x);
                for (int y = 0; y < 200; ++y) differing += ours[y] != theirs[y];
            }
            // A sprite that leans into a wall is cut according to the seg there, and stored segs are rounded.
            CAPTURE(name.view());
            CHECK(differing < 320 * 200 / 200);
        }
    }
}

TEST_CASE("steady drawing allocates nothing") {
    Tour tour("MAP12", 2);
    tour.move();
    for (int i = 0; i < 20; ++i) tour.draw();
    for (const SpriteId sprite : tour.loaded.defs.sprites.ids()) tour.graphics.prepare(sprite);
    for (scene::Actor& actor : tour.world.actors) actor.pose = {};
    tour.graphics.translucency();
    const long before = test::allocations;
    for (int i = 0; i < 100; ++i) {
        tour.move();
        tour.draw();
    }
    CHECK(test::allocations == before);
}

TEST_CASE("any heights, offsets, poses and views are safe, and stay within their area") {
    Tour tour("MAP03");
    const auto any = [&] {
        const int kind = tour.below(16);
        return kind == 0 ? Fixed::min() : kind == 1 ? Fixed::max() : Fixed::wrap(tour.random()) >> tour.below(24);
    };
    const auto any_line = [&] { return tour.below(4) == 0 ? LineId{tour.below(tour.map.lines.size())} : LineId::None; };
    const scene::World calm = tour.world;
    for (int round = 0; round < 150; ++round) {
        scene::World& world = tour.world = calm;
        for (scene::Sector& sector : world.sectors) {
            if (tour.below(2) == 0) continue;
            sector.floor = {any(), FlatId{tour.below(300) - 1}, {any(), any()}};
            sector.ceiling.height = any();
            sector.light = any().raw;
            sector.water_line = any_line();
            sector.sky_line = any_line();
        }
        for (scene::Side& side : world.sides) {
            if (tour.below(2) == 0) side = {{any(), any()}, side.upper, TextureId{tour.below(1000)}, side.middle};
        }
        for (scene::Line& line : world.lines) line.translucency_line = any_line();
        tour.move();
        for (scene::Actor& actor : world.actors) {
            actor.position = tour.camera.position + Vec2{any(), any()};
            actor.z = any();
            actor.pose = {SpriteId{tour.below(300)}, static_cast<std::uint16_t>(tour.below(4))};
        }
        if (round % 3 == 0)
            tour.camera.position = tour.map.lines[LineId{round}].ray.from + Vec2{any(), Fixed{round % 2}};
        if (round % 4 == 0) tour.camera.z = any();
        if (round % 5 == 0) tour.camera.fixed_colormap = tour.camera.extra_light = any().raw;
        tour.camera.weapon[0].offset = {any(), any()};
        world.tic = any().raw;

        tour.resize(1 + tour.below(500), 1 + tour.below(400));
        const gfx::Rect area{tour.below(40) - 9, tour.below(40) - 9, 1 + tour.below(500), 1 + tour.below(400)};
        tour.view = {.area = area, .field_of_view = static_cast<double>(tour.below(200))};
        CAPTURE(round);
        tour.check_all_instructions();
        gfx::Canvas blank = tour.canvas;
        blank.fill(blank.bounds(), Stage::undrawn);
        tour.canvas.fill(area, Stage::undrawn);
        CHECK(tour.canvas == blank);
        CHECK(measure_vanilla_load(tour.graphics, tour.map, world, tour.camera).visplanes >= 0);
    }
}

TEST_CASE("workers do each task once, and pass on what one throws") {
    Workers workers(4);
    std::vector<int> done(50);
    for (int round = 0; round < 200; ++round) workers.run(50, [&](int task, int /*thread*/) { ++done[task]; });
    CHECK(done == std::vector<int>(50, 200));
    const auto failing = [](int task, int /*thread*/) {
        if (task == 7) throw std::bad_alloc();
    };
    CHECK_THROWS_AS(workers.run(9, failing), std::bad_alloc);
}

}  // namespace
}  // namespace gehenna::render
