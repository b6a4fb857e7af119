#pragma once

#include "render/kernels/kernels.hpp"
#include "render/lens.hpp"
#include "render/materials.hpp"
#include "render/render_bsp.hpp"
#include "render/rooms.hpp"

namespace gehenna::render {

/// What is being drawn. Every thread reads it, and none changes it.
struct Frame {
    const gfx::Graphics& graphics;
    const Materials& materials;
    const map::Map& map;
    const RenderBsp& layout;
    const scene::World& world;
    const Lens& lens;
    gfx::Canvas& canvas;
    View view;
    scene::Camera camera;
    std::int64_t number = 0;  ///< Counts frames, from 1.

    const Kernels& kernels = kernels_for(view.instructions);
    FlatId sky_flat = graphics.definitions().textures.sky_flat;
    Eye eye{camera.position, camera.z, lens.rounded(camera.angle)};
    Rooms rooms{map, world, sky_flat, camera.position, camera.z};
    const gfx::Colormap& colormap = graphics.colormap(rooms.colormap());

    Light light(int level, int steps = 0) const {
        if (camera.fixed_colormap == 0) return Light::of_sector(level, steps + std::clamp(camera.extra_light, -16, 16));
        return Light::fixed(std::clamp<int>(camera.fixed_colormap, 0, colormap.rows.size() - 1));
    }
    Light full_light() const { return camera.fixed_colormap == 0 ? Light::fixed(0) : light(0); }
};

/// One strip of a frame. Columns count from its left.
struct Strip {
    const Frame& frame;
    int index = 0;

    int left = frame.lens.area.x + index * strip_width;
    Columns columns = bits_between(0, frame.lens.area.right() - left);
    Target target{frame.canvas.column(left), frame.canvas.stride(), &frame.colormap};

    Columns columns_in(ColumnRange range) const { return bits_between(range.first - left, range.end - left); }
    Opening whole_opening() const {
        Opening opening;
        opening.top.fill(frame.lens.area.y);
        opening.bottom.fill(frame.lens.area.bottom());
        return opening;
    }
};

inline int strip_count(const Lens& lens) {
    return lens.area.empty() ? 0 : (lens.area.width + strip_width - 1) / strip_width;
}

}  // namespace gehenna::render
