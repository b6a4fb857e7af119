#pragma once

#include "render/drawn_sectors.hpp"
#include "render/kernels/kernels.hpp"
#include "render/materials.hpp"
#include "render/polyobjects.hpp"
#include "render/projection.hpp"
#include "render/render_bsp.hpp"
#include "render/sprite_colours.hpp"

namespace gehenna::render {

/// A style's scale, kept within what the kernels' numbers can hold.
inline double usable_scale(Fixed scale) {
    constexpr double largest = 64;
    return scale == Fixed{} ? 1 : std::clamp(scale.to_double(), -largest, largest);
}

/// What is being drawn. Every thread reads it, and none changes it.
struct Frame {
    const gfx::Graphics& graphics;
    const Materials& materials;
    const SpriteColours& sprite_colours;
    const map::Map& map;
    const RenderBsp& render_bsp;
    const PolyobjectSegs& polyobject_segs;
    const scene::World& world;
    const Projection& projection;
    gfx::Canvas& canvas;
    View view;
    scene::Camera camera;
    std::int64_t number = 0;  ///< Counts frames, from 1.

    const Kernels& kernels = kernels_for(view.instructions);
    const defs::Skies& skies = graphics.definitions().skies;
    bool has_styled_walls = !world.styles.sides.empty() || world.fake_contrast != scene::FakeContrast::ByAxis;
    Eye eye{camera.position, camera.z, projection.rounded(camera.angle)};
    DrawnSectors sectors{map, world, graphics, camera.position, camera.z};
    const gfx::Colormap& colormap = choose_colormap();

    /// That of the eye's sector comes first, then that of its deep water, and then the level's.
    const gfx::Colormap& choose_colormap() const {
        const auto named = [&](Name name) { return name.empty() ? nullptr : graphics.find_colormap(name); };
        if (const gfx::Colormap* own = named(world.styles.sectors[sectors.eye_sector()].colormap)) return *own;
        const gfx::Colormap* const levels = sectors.zone() == DrawnSectors::Zone::Dry ? named(world.colormap) : nullptr;
        return levels != nullptr ? *levels : graphics.colormap(sectors.colormap());
    }

    /// Power-ups come before a tint.
    const gfx::Colormap& tinted(LumpId tint) const {
        return tint == LumpId::None || camera.fixed_colormap != 0 ? colormap : graphics.colormap(tint);
    }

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

    int left = frame.projection.area.x + index * strip_width;
    Columns columns = bits_between(0, frame.projection.area.right() - left);
    Target target{frame.canvas.column(left), frame.canvas.stride(), &frame.colormap};

    Target tinted(LumpId tint) const { return {target.pixels, target.stride, &frame.tinted(tint)}; }
    Columns columns_in(ColumnRange range) const { return bits_between(range.first - left, range.end - left); }
    Opening whole_opening() const {
        Opening opening;
        opening.top.fill(frame.projection.area.y);
        opening.bottom.fill(frame.projection.area.bottom());
        return opening;
    }
};

inline int strip_count(const Projection& projection) {
    return projection.area.empty() ? 0 : (projection.area.width + strip_width - 1) / strip_width;
}

}  // namespace gehenna::render
