#include "render/planes.hpp"

#include <cmath>
#include <utility>

#include "core/spot.hpp"
#include "render/kernels/scalar.hpp"
#include "render/sky.hpp"

namespace gehenna::render {
namespace {

/// Along the flat's rows, which run east, and across them, southward.
struct FlatAxes {
    FlatAxis east, south;
};

FlatAxes axes_of(const Strip& strip, const Surface& surface) {
    const Frame& frame = strip.frame;
    const PlaneStyle& style = *surface.style;
    Vec2 position = frame.eye.position;
    Spot facing{frame.eye.cos, frame.eye.sin};
    if (style.rotation != Angle{}) [[unlikely]] {
        const Spot rotated = turned(spot_of(position), radians_of(style.rotation));
        position = {Fixed::wrap(std::llround(rotated.x * Fixed::one)),
                    Fixed::wrap(std::llround(rotated.y * Fixed::one))};
        facing = turned(facing, radians_of(style.rotation));
    }
    const double slope = frame.projection.slope(strip.left);
    const auto axis = [&](Fixed eye, double ahead, double right, Fixed scale) {
        const double texel = usable_scale(scale) * one_texel;
        return FlatAxis{eye.to_double() * texel, (ahead + slope * right) * texel,
                        right * (texel / frame.projection.focal_x)};
    };
    return {axis(position.x + surface.scroll.x, facing.x, facing.y, style.scale.x),
            axis(surface.scroll.y - position.y, -facing.y, facing.x, style.scale.y)};
}

}  // namespace

Planes::Planes() {
    planes_.reserve(256);
    pieces_.reserve(1024);
}

void Planes::add(const Strip& strip, const Surface& surface, SectorId sector, const Band& band) {
    if (band.columns == 0) return;
    if (strip.frame.sectors.is_sky(surface.flat)) return draw_sky(strip, surface, sector, band);
    Plane& plane = plane_for(surface);
    pieces_.push_back({band, std::exchange(plane.last_piece, static_cast<int>(pieces_.size()))});
}

Planes::Plane& Planes::plane_for(const Surface& surface) {
    // Joining pieces only saves work, so it is not worth a long search.
    constexpr int recent = 16;
    const int count = static_cast<int>(planes_.size());
    for (int i = count - 1; i >= std::max(count - recent, 0); --i) {
        if (planes_[i].surface.continues(surface)) return planes_[i];
    }
    return planes_.emplace_back(Plane{surface});
}

void Planes::draw(const Strip& strip) {
    const std::size_t blocks = strip.frame.projection.area.bottom() / 64 + 1;
    flips_.resize(blocks);
    changes_.resize(64 * blocks);
    rows_.resize(64 * blocks);
    for (const Plane& plane : planes_) draw_plane(strip, plane);
    if (!planes_.empty()) strip.frame.kernels.merge_rows(strip.target, rows_.data(), flips_);
    planes_.clear();
    pieces_.clear();
}

void Planes::draw_plane(const Strip& strip, const Plane& plane) {
    const Frame& frame = strip.frame;
    const Surface& surface = plane.surface;
    const auto [east, south] = axes_of(strip, surface);
    PlaneRows rows{.along = east,
                   .across = south,
                   .height = std::abs(frame.eye.above(surface.height)),
                   .depths = frame.projection.plane_depths.data(),
                   .light = frame.light(surface.light)};
    outline(plane, rows);

    const gfx::Colormap& colormap = frame.tinted(surface.tint);
    const FlatId id = frame.materials.shown(surface.flat);
    if (const gfx::Picture* picture = frame.materials.unscaled_flat(id)) {
        return scalar::draw_picture_plane(rows, *picture, colormap, changes_.data(), rows_.data());
    }
    rows.flat = &frame.materials.flat(id);
    rows.by_rows = std::abs(east.step) >= std::abs(south.step);
    if (!rows.by_rows) std::swap(rows.along, rows.across);
    frame.kernels.draw_plane(rows, colormap, changes_.data(), rows_.data());
}

void Planes::outline(const Plane& plane, PlaneRows& rows) {
    Columns* const changes = changes_.data();
    RowBits* const flips = flips_.data();
    int highest = INT32_MAX, lowest = 0;
    for (int piece = plane.last_piece; piece != none; piece = pieces_[piece].previous) {
        const Band band = pieces_[piece].band;
        for (const int x : EachBit{band.columns}) {
            const unsigned top = band.top[x], bottom = band.bottom[x];
            changes[top] ^= Columns{1} << x;
            changes[bottom] ^= Columns{1} << x;
            flips[top / 64][x] ^= ~std::uint64_t{0} << top % 64;
            flips[bottom / 64][x] ^= ~std::uint64_t{0} << bottom % 64;
            highest = std::min<int>(highest, top);
            lowest = std::max<int>(lowest, bottom);
        }
    }
    rows.top = highest;
    rows.bottom = lowest;
}

}  // namespace gehenna::render
