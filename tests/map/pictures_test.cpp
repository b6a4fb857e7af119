#include "fixtures.hpp"
#include "map/load.hpp"
#include "map/nodes/nodes.hpp"
#include "render/renderer.hpp"
#include "render/still_world.hpp"

namespace gehenna::map {
namespace {

constexpr int view_width = 320, view_height = 200;

/// Two views from each start of the first player and of deathmatch.
std::vector<gfx::Canvas> views_of(const Map& map, render::Renderer& renderer) {
    const scene::World world = render::still_world(map);
    renderer.enter(map, world);
    std::vector<gfx::Canvas> views;
    for (const Thing& thing : map.things) {
        if ((thing.type != 1 && thing.type != 11) || views.size() >= 8) continue;
        for (const Angle turn : {10_degrees, 190_degrees}) {
            gfx::Canvas& canvas = views.emplace_back(view_width, view_height);
            const Angle facing = 45_degrees * (thing.angle / 45) + turn;
            renderer.draw(canvas, {.area = canvas.bounds()}, world,
                          render::standing_camera(map, thing.position, facing));
        }
    }
    return views;
}

int pixels_changed(const gfx::Canvas& a, const gfx::Canvas& b) {
    int count = 0;
    for (int x = 0; x < view_width; ++x) {
        const gfx::Pixel* before = a.column(x);
        const gfx::Pixel* after = b.column(x);
        if (std::equal(before, before + view_height, after)) continue;
        for (int y = 0; y < view_height; ++y) count += before[y] != after[y];
    }
    return count;
}

TEST_CASE("Freedoom's maps look the same with built nodes as with their own") {
    for (const Iwad iwad : {Iwad::Freedoom1, Iwad::Freedoom2, Iwad::FreeDm}) {
        test::Loaded loaded = test::load(iwad);
        const gfx::Graphics graphics(loaded.archive, loaded.defs);
        Workers workers(1);
        render::Renderer renderer(graphics, workers);
        for (const LumpId marker : list_maps(loaded.archive)) {
            Map map = loaded.map(loaded.archive[marker].name);
            const std::vector<gfx::Canvas> stored = views_of(map, renderer);
            map.bsp = build_nodes(map);
            const std::vector<gfx::Canvas> built = views_of(map, renderer);
            INFO(map.place.file, " ", map.place.map);
            // The stored nodes have rounded vertices, and so slime trails of their own.
            for (std::size_t i = 0; i < stored.size(); ++i)
                CHECK(pixels_changed(stored[i], built[i]) < view_width * view_height / 100);
        }
    }
}

}  // namespace
}  // namespace gehenna::map
