#include "render/sky.hpp"

#include <algorithm>

namespace gehenna::render {
namespace {

constexpr int classic_horizon = 100;

struct Sky {
    TextureId texture{};
    Angle turn;
    double horizon = classic_horizon;  ///< The texture's row at eye level.
    bool mirrored = false;
    bool shifted = false;  ///< Up or down, by its line's offset.
};

Sky sky_of(const Frame& frame, const Surface& surface) {
    if (surface.sky_line == LineId::None)
        return {.texture = surface.style->sky != TextureId::None ? surface.style->sky : frame.world.sky};
    constexpr int transferred_horizon = classic_horizon - 128;
    const map::Line& line = frame.map.lines[surface.sky_line];
    const scene::Side& side = frame.world.sides[line.front_side];
    // The offset is taken as an angle, so that a scrolling side turns the sky slowly.
    return {.texture = side.upper,
            .turn = Angle::wrap(side.offset.x.raw),
            .horizon = side.offset.y.to_double() + transferred_horizon,
            .mirrored = !frame.map.flips_sky(surface.sky_line),
            .shifted = side.offset.y != Fixed{}};
}

/// Draws the columns of one sky.
struct SkyPainter {
    const Strip& strip;
    Sky sky;

    const Frame& frame = strip.frame;
    const Projection& projection = frame.projection;
    /// It keeps its size in any field of view, and grows only to reach the top of a tall one.
    double step =
        std::min({1 / projection.pixel_height, 2.0 * classic_horizon / projection.area.height, double{max_texel_step}});
    int light = frame.world.sky_ignores_fixed_colormap ? 0 : frame.full_light().row(0);

    /// The first row of the canvas that is at most so many texels above the horizon.
    int row_at(int texels) const { return projection.horizon - static_cast<int>(texels / step + 1e-6); }

    /// `horizon` is the row of `texture` at eye level.
    void draw(const Band& band, const gfx::Texture& texture, double horizon) const {
        constexpr int column_shift = 22;  // 1024 columns go round.
        Runs runs;
        int last_top = -1;
        float start = 0;
        for (const int x : EachBit{band.columns}) {
            const Angle bearing = frame.eye.angle + sky.turn + projection.bearings[strip.left + x];
            if (band.top[x] != last_top) {
                last_top = band.top[x];
                const auto position =
                    static_cast<std::int64_t>((horizon + (last_top - projection.horizon) * step) * 256);
                const int period = texture.period * 256;
                start = static_cast<float>((position % period + period) % period) / 256;
            }
            runs.source[x] =
                static_cast<int>(((sky.mirrored ? ~bearing.raw : bearing.raw) >> column_shift) % texture.width);
            runs.start[x] = start;
            runs.step[x] = static_cast<std::int32_t>(step * one_texel);
            runs.light[x] = light;
        }
        frame.kernels.draw_solid(strip.target, band, runs, texture);
    }

    void draw_rows(const Band& band, int top, int bottom, const gfx::Texture& texture, double horizon) const {
        Opening rows{band.top, band.bottom};
        Columns columns = 0;
        for (const int x : EachBit{band.columns}) {
            rows.top[x] = std::max(band.top[x], top);
            rows.bottom[x] = std::min(band.bottom[x], bottom);
            columns |= Columns{rows.top[x] < rows.bottom[x]} << x;
        }
        draw({columns, rows.top, rows.bottom}, texture, horizon);
    }

    void draw_with_cap(const Band& band, const gfx::Texture& texture, const gfx::SkyCap& cap) const {
        const int fade_top = row_at(classic_horizon + cap.fade.height);
        const int sky_top = row_at(classic_horizon);
        for (const int x : EachBit{band.columns}) {
            const int rows = std::min(band.bottom[x], fade_top) - band.top[x];
            std::fill_n(strip.target.column(x) + band.top[x], rows, frame.colormap.rows[light][cap.colour]);
        }
        draw_rows(band, fade_top, sky_top, cap.fade, classic_horizon + cap.fade.height);
        draw_rows(band, sky_top, projection.area.bottom(), texture, sky.horizon);
    }
};

}  // namespace

void draw_sky(const Strip& strip, const Surface& surface, const Band& band) {
    const Frame& frame = strip.frame;
    const SkyPainter painter{strip, sky_of(frame, surface)};
    const Sky& sky = painter.sky;
    const gfx::Texture& texture = frame.materials.texture(sky.texture);
    // A short sky that starts at the top of a level view was not made to be seen above that. Any other repeats.
    const bool sees_above = painter.row_at(classic_horizon) > frame.projection.area.y;
    if (sees_above && !sky.shifted && texture.height < 2 * classic_horizon &&
        static_cast<int>(classic_horizon - sky.horizon) % texture.height == 0) {
        return painter.draw_with_cap(band, texture, frame.graphics.sky_cap(frame.materials.shown(sky.texture)));
    }
    painter.draw(band, texture, sky.horizon);
}

}  // namespace gehenna::render
