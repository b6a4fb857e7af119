#pragma once

#include <doctest/doctest.h>

#include "render/renderer.hpp"
#include "render/still_world.hpp"
#include "scene/blend.hpp"
#include "support/wad_sketch.hpp"

namespace gehenna::render {

/// A level that stands still, to be changed by hand and drawn.
struct StillLevel {
    test::Loaded loaded;
    map::Map map;
    gfx::Graphics graphics{loaded.archive, loaded.defs};
    scene::World world = still_world(map, texture("SKY1"));
    scene::Camera camera = standing_camera(map, {}, {});
    View view{.area = {0, 0, 320, 200}, .classic_rounding = false};
    gfx::Canvas canvas{320, 200};
    Workers workers{2};
    Renderer renderer{graphics, workers};

    /// What a pixel holds if nothing was drawn there.
    static constexpr gfx::Pixel undrawn = 251;

    explicit StillLevel(test::Loaded files, Name name = "MAP01", int threads = 1)
        : loaded(std::move(files)), map(loaded.map(name)), workers(threads) {
        renderer.enter(map, world);
    }

    TextureId texture(Name name) const { return loaded.defs.textures.wall_by_name.at(name); }
    FlatId flat(Name name) const { return loaded.defs.textures.flat_by_name.at(name); }

    void resize(int width, int height) {
        canvas = gfx::Canvas(width, height);
        view.area = canvas.bounds();
    }

    scene::Actor& add_actor(Vec2 position, scene::Pose pose = {}) {
        const SectorId sector = map.sector_at(position);
        return world.actors.emplace_back(scene::Actor{.number = static_cast<int>(world.actors.size()) + 1,
                                                      .position = position,
                                                      .z = map.sectors[sector].floor,
                                                      .pose = pose,
                                                      .sector = sector});
    }

    const gfx::Canvas& draw() {
        canvas.fill(canvas.bounds(), undrawn);
        renderer.draw(canvas, view, world, camera);
        return canvas;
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

    /// The least rectangle around the pixels of one colour, as last drawn.
    gfx::Rect extent_of(gfx::Pixel colour) const {
        int left = canvas.width(), top = canvas.height(), right = 0, bottom = 0;
        for (int x = 0; x < canvas.width(); ++x) {
            const gfx::Pixel* const column = canvas.column(x);
            for (int y = 0, height = canvas.height(); y < height; ++y) {
                if (column[y] != colour) continue;
                left = std::min(left, x), right = x + 1;
                top = std::min(top, y), bottom = std::max(bottom, y + 1);
            }
        }
        return right == 0 ? gfx::Rect{} : gfx::Rect{left, top, right - left, bottom - top};
    }
    bool shows(gfx::Pixel colour) const { return !extent_of(colour).empty(); }
};

inline scene::World blended(const scene::World& from, const scene::World& to, Fixed share) {
    scene::Blend blend;
    blend.span(from, to);
    return blend.at(share);
}

}  // namespace gehenna::render
