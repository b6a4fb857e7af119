#include "render/planes.hpp"

#include <cmath>
#include <utility>

#include "render/sky.hpp"

namespace gehenna::render {
namespace {

PlaneRows rows_of(const Strip& strip, const Surface& surface) {
    const Frame& frame = strip.frame;
    const Eye& eye = frame.eye;
    const double slope = frame.lens.slope(strip.left);
    const double step = one_texel / frame.lens.focal_x;
    const auto shifted = [](Fixed coordinate) { return coordinate.to_double() * one_texel; };
    // A flat's rows run east, and follow each other southward.
    const FlatAxis east{shifted(eye.position.x + surface.scroll.x), (eye.cos + slope * eye.sin) * one_texel,
                        eye.sin * step};
    const FlatAxis south{shifted(surface.scroll.y - eye.position.y), (slope * eye.cos - eye.sin) * one_texel,
                         eye.cos * step};
    const bool by_rows = std::abs(east.step) >= std::abs(south.step);
    const gfx::Flat& flat = frame.materials.flat(surface.flat);
    return {.lines = by_rows ? &flat.rows : &flat.columns,
            .along = by_rows ? east : south,
            .across = by_rows ? south : east,
            .height = std::abs(eye.above(surface.height)),
            .depths = frame.lens.plane_depths.data(),
            .light = frame.light(surface.light)};
}

}  // namespace

Planes::Planes() {
    planes_.reserve(256);
    pieces_.reserve(1024);
}

void Planes::add(const Strip& strip, const Surface& surface, const Band& band) {
    if (band.columns == 0) return;
    if (surface.flat == strip.frame.sky_flat) return draw_sky(strip, surface.sky_line, band);
    Plane& plane = plane_for(surface);
    pieces_.push_back({band, std::exchange(plane.last_piece, static_cast<int>(pieces_.size()))});
}

Planes::Plane& Planes::plane_for(const Surface& surface) {
    // Joining pieces only saves work, so it is not worth a long search.
    constexpr int recent = 16;
    const int count = static_cast<int>(planes_.size());
    for (int i = count - 1; i >= std::max(count - recent, 0); --i) {
        if (planes_[i].surface == surface) return planes_[i];
    }
    return planes_.emplace_back(Plane{surface});
}

void Planes::draw(const Strip& strip) {
    const std::size_t blocks = strip.frame.lens.area.bottom() / 64 + 1;
    flips_.resize(blocks);
    changes_.resize(64 * blocks);
    rows_.resize(64 * blocks);
    for (const Plane& plane : planes_) {
        PlaneRows rows = rows_of(strip, plane.surface);
        outline(plane, rows);
        strip.frame.kernels.draw_plane(rows, strip.frame.colormap, changes_.data(), rows_.data());
    }
    if (!planes_.empty()) strip.frame.kernels.merge_rows(strip.target, rows_.data(), flips_);
    planes_.clear();
    pieces_.clear();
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
