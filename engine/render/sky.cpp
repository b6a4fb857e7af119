#include "render/sky.hpp"

namespace gehenna::render {
namespace {

struct Sky {
    TextureId texture{};
    Angle turn;
    double horizon = 100;  ///< The texture's row at eye level.
    bool mirrored = false;
};

Sky sky_of(const Frame& frame, LineId id) {
    if (id == LineId::None) return {.texture = frame.world.sky};
    const map::Line& line = frame.map.lines[id];
    const scene::Side& side = frame.world.sides[line.front_side];
    // The offset is taken as an angle, so that a scrolling side turns the sky slowly.
    return {side.upper, Angle::wrap(side.offset.x.raw), side.offset.y.to_double() - 28, !frame.map.flips_sky(id)};
}

}  // namespace

void draw_sky(const Strip& strip, LineId line, const Band& band) {
    constexpr int column_shift = 22;  // 1024 columns go round.
    const Frame& frame = strip.frame;
    const Lens& lens = frame.lens;
    const Sky sky = sky_of(frame, line);
    const gfx::Texture& texture = frame.materials.texture(sky.texture);
    // It keeps its size in any field of view, and grows only to reach the top of a tall one.
    const double step = std::min({1 / lens.pixel_height, 200.0 / lens.area.height, double{max_texel_step}});
    const int light = frame.world.sky_ignores_fixed_colormap ? 0 : frame.full_light().row(0);

    Runs runs;
    int last_top = -1;
    float start = 0;
    for (const int x : EachBit{band.columns}) {
        const Angle bearing = frame.eye.angle + sky.turn + lens.bearings[strip.left + x];
        if (band.top[x] != last_top) {
            last_top = band.top[x];
            const auto position = static_cast<std::int64_t>((sky.horizon + (last_top - lens.centre_y) * step) * 256);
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

}  // namespace gehenna::render
