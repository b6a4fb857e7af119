// What must not change the picture, on Freedoom's maps.

#include <doctest/doctest.h>

#include <random>

#include "map/nodes/nodes.hpp"
#include "render/vanilla_limits.hpp"
#include "still_level.hpp"
#include "support/allocations.hpp"

namespace gehenna::render {
namespace {

/// A map of Freedoom's with an actor of some kind on each of its things.
struct FreedoomLevel : StillLevel {
    std::mt19937 random{1};

    explicit FreedoomLevel(Name name, int threads = 1) : StillLevel(test::load(test::Iwad::Freedoom2), name, threads) {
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
};

TEST_CASE("every instruction set draws the same pixels") {
    for (const Name name : {"MAP01", "MAP12", "MAP28"}) {
        FreedoomLevel level(name);
        for (const gfx::Rect size : {gfx::Rect{0, 0, 320, 200}, {0, 0, 853, 480}, {0, 0, 1920, 1080}}) {
            level.resize(size.width, size.height);
            for (int i = 0; i < 10; ++i) {
                level.move();
                level.view.area = {i * 3, i * 5, size.width - i * 7, size.height - i * 9};
                level.check_all_instructions();
            }
        }
    }
}

TEST_CASE("any number of threads draws the same pixels") {
    FreedoomLevel alone("MAP15");
    alone.resize(1280, 720);
    for (const int threads : {2, 7}) {
        Workers workers(threads);
        Renderer renderer(alone.graphics, workers);
        renderer.enter(alone.map, alone.world);
        for (int i = 0; i < 20; ++i) {
            alone.move();
            gfx::Canvas canvas(1280, 720);
            canvas.fill(canvas.bounds(), StillLevel::undrawn);
            renderer.start(canvas, alone.view, alone.world, alone.camera);
            alone.draw();
            renderer.finish();
            CHECK(canvas == alone.canvas);
        }
    }
}

TEST_CASE("rebuilt nodes give the same pictures") {
    for (const Name name : {"MAP01", "MAP07", "MAP12", "MAP19", "MAP29"}) {
        FreedoomLevel level(name);
        map::Map rebuilt = level.map;
        rebuilt.bsp = map::build_nodes(rebuilt);
        Renderer renderer(level.graphics, level.workers);
        renderer.enter(rebuilt, level.world);
        for (int i = 0; i < 25; ++i) {
            level.move();
            gfx::Canvas canvas = level.draw();
            canvas.fill(canvas.bounds(), StillLevel::undrawn);
            renderer.draw(canvas, level.view, level.world, level.camera);
            int differing = 0;
            for (int x = 0; x < 320; ++x) {
                const gfx::Pixel *ours = canvas.column(x), *theirs = level.canvas.column(x);
                for (int y = 0; y < 200; ++y) differing += ours[y] != theirs[y];
            }
            // A sprite that leans into a wall is cut according to the seg there, and stored segs are rounded.
            CAPTURE(name.view());
            CHECK(differing < 320 * 200 / 200);
        }
    }
}

TEST_CASE("steady drawing allocates nothing") {
    FreedoomLevel level("MAP12", 2);
    level.move();
    for (int i = 0; i < 20; ++i) level.draw();
    for (const SpriteId sprite : level.loaded.defs.sprites.ids()) level.graphics.prepare(sprite);
    for (scene::Actor& actor : level.world.actors) actor.pose = {};
    level.graphics.translucency();
    const long before = test::allocations;
    for (int i = 0; i < 100; ++i) {
        level.move();
        level.draw();
    }
    CHECK(test::allocations == before);
}

template <class Any>
void add_wild_styles_and_polyobject(FreedoomLevel& level, Any any) {
    scene::World& world = level.world;
    const auto either = [&] { return level.below(2) == 0; };
    const auto any_light = [&] { return LightOffset{any().raw, either()}; };
    const auto any_part = [&] { return PartStyle{{any(), any()}, {any(), any()}, any_light()}; };
    const auto any_plane = [&] {
        return PlaneStyle{Angle::wrap(any().raw), {any(), any()}, any_light(), TextureId{level.below(9)}};
    };
    for (const SideId id : world.sides.ids()) {
        world.styles.sides.edit(id) = {any_part(), any_part(), any_part(), any_light(),
                                       either(),   either(),   either(),   either()};
    }
    for (const SectorId id : world.sectors.ids()) {
        world.styles.sectors.edit(id) = {any_plane(), any_plane(), "NONESUCH"};
        if (either()) world.sectors[id].ceiling.flat = level.loaded.defs.textures.as_flat(TextureId{level.below(500)});
    }
    for (const LineId id : world.lines.ids())
        world.styles.lines.edit(id) = {static_cast<std::uint8_t>(100 * level.below(3)), either()};
    const auto nearby = [&] { return level.camera.position + Vec2{any(), any()}; };
    scene::Polyobject& polyobject = world.polyobjects.emplace_back();
    for (const LineId id : IdRange<LineId>{0, 100}) polyobject.lines.push_back({id, nearby(), nearby()});
    level.camera.pitch = Angle::wrap(level.random());
}

TEST_CASE("any heights, offsets, styles, poses and views are safe, and stay within their area") {
    FreedoomLevel level("MAP03");
    const auto any = [&] {
        const int kind = level.below(16);
        return kind == 0 ? Fixed::min() : kind == 1 ? Fixed::max() : Fixed::wrap(level.random()) >> level.below(24);
    };
    const auto any_line = [&] {
        return level.below(4) == 0 ? LineId{level.below(level.map.lines.size())} : LineId::None;
    };
    const scene::World calm = level.world;
    for (int round = 0; round < 150; ++round) {
        scene::World& world = level.world = calm;
        for (scene::Sector& sector : world.sectors) {
            if (level.below(2) == 0) continue;
            sector.floor = {any(), FlatId{level.below(300) - 1}, {any(), any()}};
            sector.ceiling.height = any();
            sector.light = any().raw;
            sector.water_line = any_line();
            sector.sky_line = any_line();
        }
        for (scene::Side& side : world.sides) {
            if (level.below(2) == 0) side = {{any(), any()}, side.upper, TextureId{level.below(1000)}, side.middle};
        }
        for (scene::Line& line : world.lines) line.translucency_line = any_line();
        level.move();
        level.map.format = round % 2 == 0 ? map::Format::Doom : map::Format::Udmf;
        if (round % 2 != 0) add_wild_styles_and_polyobject(level, any);
        for (scene::Actor& actor : world.actors) {
            actor.position = level.camera.position + Vec2{any(), any()};
            actor.z = any();
            actor.pose = {SpriteId{level.below(300)}, static_cast<std::uint16_t>(level.below(4))};
        }
        if (round % 3 == 0)
            level.camera.position = level.map.lines[LineId{round}].ray.from + Vec2{any(), Fixed{round % 2}};
        if (round % 4 == 0) level.camera.z = any();
        if (round % 5 == 0) level.camera.fixed_colormap = level.camera.extra_light = any().raw;
        level.camera.weapon[0].offset = {any(), any()};
        world.tic = any().raw;

        level.resize(1 + level.below(500), 1 + level.below(400));
        const gfx::Rect area{level.below(40) - 9, level.below(40) - 9, 1 + level.below(500), 1 + level.below(400)};
        level.view = {.area = area, .field_of_view = static_cast<double>(level.below(200))};
        CAPTURE(round);
        level.check_all_instructions();
        gfx::Canvas blank = level.canvas;
        blank.fill(blank.bounds(), StillLevel::undrawn);
        level.canvas.fill(area, StillLevel::undrawn);
        CHECK(level.canvas == blank);
        CHECK(measure_vanilla_load(level.graphics, level.map, world, level.camera).visplanes >= 0);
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
