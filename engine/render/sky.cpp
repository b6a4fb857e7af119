#include "render/sky.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "core/time.hpp"

namespace gehenna::render {
namespace {

/// Doom's sky shows this many rows above the horizon, and this many columns in a full turn.
constexpr double classic_horizon = 100, classic_columns = 1024;

/// A sky, and what a transfer does to all its layers.
struct PlacedSky : defs::Sky {
    Angle turn;
    double shift = 0;  ///< Upward, in texels.
    bool mirrored = false;
    bool shifting = false;  ///< Whether `shift` changes with time.
};

/// As other engines stretch a short sky: it reaches twice as high, and ends as far below the horizon as Doom's does.
std::optional<defs::SkyLayer> stretched(const Frame& frame, TextureId texture) {
    constexpr double above = 2 * classic_horizon, below = 28;
    const int height = frame.graphics.texture(texture).height;
    if (height < classic_horizon || height >= above) return std::nullopt;
    const double scale = (above + below) / height;
    return defs::SkyLayer{.texture = texture, .horizon = above / scale, .scale_y = scale};
}

/// As SKYDEFS defines it, or else plain.
defs::Sky sky_showing(const Frame& frame, TextureId texture, double usual_horizon = classic_horizon) {
    if (const defs::Sky* defined = frame.skies.by_texture.find(texture)) return *defined;
    const defs::SkyLayer plain{.texture = texture, .horizon = usual_horizon};
    return {frame.view.stretches_skies ? stretched(frame, texture).value_or(plain) : plain};
}

PlacedSky transferred_sky(const Frame& frame, LineId line) {
    constexpr double transferred_horizon = classic_horizon - 128;
    const SideId id = frame.map.lines[line].front_side;
    const scene::Side& side = frame.world.sides[id];
    PlacedSky sky{sky_showing(frame, side.upper, transferred_horizon)};
    // The offset is taken as an angle, so that a scrolling side turns the sky slowly.
    sky.turn = Angle::wrap(side.offset.x.raw);
    sky.shift = side.offset.y.to_double();
    sky.mirrored = !frame.map.flips_sky(line);
    sky.shifting = side.offset.y != frame.map.sides[id].offset.y;
    return sky;
}

/// MAPINFO's speeds add to those of SKYDEFS.
defs::Sky level_sky(const Frame& frame) {
    const scene::World& world = frame.world;
    defs::Sky sky = sky_showing(frame, world.sky);
    sky.back.scroll_x += world.sky_speed.to_double() * tics_per_second;
    if (world.sky_behind == TextureId::None) return sky;
    defs::SkyLayer behind = sky_showing(frame, world.sky_behind).back;
    behind.scroll_x += world.sky_behind_speed.to_double() * tics_per_second;
    return {behind, sky.back};
}

PlacedSky sky_of(const Frame& frame, const Surface& surface, SectorId sector) {
    if (const LineId line = frame.world.sectors[sector].sky_line; line != LineId::None)
        return transferred_sky(frame, line);
    if (const TextureId* mapped = frame.skies.by_flat.find(surface.flat)) return {sky_showing(frame, *mapped)};
    return {surface.style->sky != TextureId::None ? sky_showing(frame, surface.style->sky) : level_sky(frame)};
}

/// Draws one layer of a sky in a band.
class LayerPainter {
public:
    LayerPainter(const Strip& strip, const Band& band, const PlacedSky& sky, const defs::SkyLayer& layer)
        : strip_(strip),
          band_(band),
          id_(frame_.materials.shown(layer.texture)),
          rises_(sky.shifting || layer.scroll_y != 0),
          mirrored_(sky.mirrored),
          columns_(static_cast<std::uint64_t>(classic_columns / layer.scale_x * Fixed::one)) {
        const double seconds = std::max(frame_.world.tic - 1 + frame_.world.share.to_double(), 0.0) / tics_per_second;
        turn_ = frame_.eye.angle + sky.turn;
        if (layer.scroll_x != 0)
            turn_ += Angle::from_degrees(std::fmod(layer.scroll_x * seconds / classic_columns, 1) * 360);
        // It keeps its size in any field of view, and grows only to reach the top of a tall one.
        const double classic_step =
            std::min(1 / projection_.pixel_height, 2 * classic_horizon / projection_.area.height);
        step_ = std::min(classic_step / layer.scale_y, double{max_texel_step});
        horizon_ = layer.horizon + sky.shift + layer.scroll_y * seconds;
        level_top_ = horizon_ - classic_horizon / layer.scale_y;
    }

    /// A sky was made to be seen from its top edge down. So above the last repeat that a level view meets, a cap takes
    /// its place, unless it scrolls up or down.
    void draw_back() const {
        const gfx::Texture& texture = frame_.materials.texture(id_);
        const double top = top_of_repeat(level_top_, texture);
        const int top_row = row_at(top);
        if (rises_ || top_row <= projection_.area.y) return draw(band_, texture, 0, frame_.kernels.draw_solid);

        const gfx::SkyCap& cap = frame_.graphics.sky_cap(id_);
        const int fade_row = row_at(top - cap.fade.height);
        for (const int x : EachBit{band_.columns}) {
            const int rows = std::min(band_.bottom[x], fade_row) - band_.top[x];
            std::fill_n(strip_.target.column(x) + band_.top[x], rows, frame_.colormap.rows[light_][cap.colour]);
        }
        draw_rows(fade_row, top_row, cap.fade, top - cap.fade.height, frame_.kernels.draw_solid);
        draw_rows(top_row, projection_.area.bottom(), texture, top, frame_.kernels.draw_solid);
    }

    /// Hills and flames do not begin again overhead, but clouds that reach the top edge do.
    void draw_front() const {
        const auto [texture, is_clear_at_top] = frame_.materials.sky_front(id_);
        const double seen = horizon_ + (projection_.area.y - projection_.horizon) * step_;
        double top = top_of_repeat(is_clear_at_top && !rises_ ? std::max(seen, level_top_) : seen, texture);
        for (; row_at(top) < projection_.area.bottom(); top += texture.height)
            draw_rows(row_at(top), row_at(top + texture.height), texture, top, frame_.kernels.draw_masked);
    }

private:
    using Kernel = decltype(Kernels::draw_solid);
    /// Keeps what is a whole number but for rounding on the right side of it.
    static constexpr double slack = 1e-6;

    // Texels count down the endless repeats of the texture.
    static double top_of_repeat(double texel, const gfx::Texture& texture) {
        return std::floor((texel + slack) / texture.height) * texture.height;
    }
    /// The first row of the canvas that shows `texel` or one below it.
    int row_at(double texel) const {
        return projection_.horizon + static_cast<int>(std::ceil((texel - horizon_) / step_ - slack));
    }

    /// The texture's first row lies at the texel `top`.
    void draw(const Band& band, const gfx::Texture& texture, double top, Kernel kernel) const {
        constexpr int fraction = 256;
        const int period = texture.period * fraction;
        Runs runs;
        int last_top = -1;
        float start = 0;
        for (const int x : EachBit{band.columns}) {
            if (band.top[x] != last_top) {
                last_top = band.top[x];
                const auto position =
                    static_cast<std::int64_t>((horizon_ - top + (last_top - projection_.horizon) * step_) * fraction);
                start = static_cast<float>((position % period + period) % period) / fraction;
            }
            const std::uint32_t bearing = (turn_ + projection_.bearings[strip_.left + x]).raw;
            const auto column = static_cast<unsigned>((mirrored_ ? ~bearing : bearing) * columns_ >> 48);
            runs.source[x] = static_cast<int>(column % texture.width);
            runs.start[x] = start;
            runs.step[x] = static_cast<std::int32_t>(step_ * one_texel);
            runs.light[x] = light_;
        }
        kernel(strip_.target, band, runs, texture);
    }

    void draw_rows(int first, int end, const gfx::Texture& texture, double top, Kernel kernel) const {
        Opening rows{band_.top, band_.bottom};
        Columns columns = 0;
        for (const int x : EachBit{band_.columns}) {
            rows.top[x] = std::max(band_.top[x], first);
            rows.bottom[x] = std::min(band_.bottom[x], end);
            columns |= Columns{rows.top[x] < rows.bottom[x]} << x;
        }
        draw({columns, rows.top, rows.bottom}, texture, top, kernel);
    }

    const Strip& strip_;
    const Frame& frame_ = strip_.frame;
    const Projection& projection_ = frame_.projection;
    const Band& band_;
    TextureId id_;
    bool rises_, mirrored_;
    std::uint64_t columns_;  ///< In a full turn, in 16.16.
    int light_ = frame_.world.sky_ignores_fixed_colormap ? 0 : frame_.full_light().row(0);
    Angle turn_;
    double step_ = 1;       ///< Texels to a row of the canvas.
    double horizon_ = 0;    ///< The texel at eye level.
    double level_top_ = 0;  ///< The texel at the top of a level view.
};

}  // namespace

void draw_sky(const Strip& strip, const Surface& surface, SectorId sector, const Band& band) {
    const PlacedSky sky = sky_of(strip.frame, surface, sector);
    LayerPainter(strip, band, sky, sky.back).draw_back();
    if (sky.front) LayerPainter(strip, band, sky, *sky.front).draw_front();
}

}  // namespace gehenna::render
