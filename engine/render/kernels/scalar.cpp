#include "render/kernels/scalar.hpp"

#include <utility>

namespace gehenna::render::scalar {
namespace {

/// One coordinate of a picture of any size, stepped along a row from column `first`.
class WrappingWalk {
public:
    WrappingWalk(const FlatAxis& axis, double depth, int first, int size)
        : limit_(size * one_texel),
          position_(wrap(axis.eye + depth * (axis.start + first * axis.step))),
          step_(wrap(depth * axis.step)) {}

    int next_texel() {
        const auto texel = static_cast<int>(position_ >> texel_shift);
        position_ += step_;
        position_ -= position_ >= limit_ ? limit_ : 0;
        return texel;
    }

private:
    std::int64_t wrap(double value) const {
        const std::int64_t rest = static_cast<std::int64_t>(value) % limit_;
        return rest < 0 ? rest + limit_ : rest;
    }

    std::int64_t limit_, position_, step_;
};

}  // namespace

void draw_solid(const Target& target, const Band& band, const Runs& runs, const gfx::Texture& texture) {
    for (const int x : EachBit{band.columns}) draw_solid_run({target, band, runs, texture, x}, texture.period);
}

void draw_masked(const Target& target, const Band& band, const Runs& runs, const gfx::Texture& texture) {
    for (const int x : EachBit{band.columns}) draw_masked_run({target, band, runs, texture, x}, texture, Opaque{});
}

void draw_billboard(const Target& target, const Band& band, const Billboard& billboard) {
    blend_billboard(target, band, billboard, Opaque{});
}

void draw_plane(const PlaneRows& plane, const gfx::Colormap& colormap, Columns* changes, Row* rows) {
    Columns columns = 0;
    for (int y = plane.top; y <= plane.bottom; ++y) {
        columns ^= std::exchange(changes[y], 0);
        if (columns != 0) draw_span({plane, colormap, plane.height * plane.depths[y]}, plane.lines(), columns, rows[y]);
    }
}

void draw_picture_plane(const PlaneRows& plane, const gfx::Picture& picture, const gfx::Colormap& colormap,
                        Columns* changes, Row* rows) {
    const Pixel* const texels = picture.column(0);
    const std::ptrdiff_t stride = picture.stride;
    Columns columns = 0;
    for (int y = plane.top; y <= plane.bottom; ++y) {
        columns ^= std::exchange(changes[y], 0);
        if (columns == 0) continue;
        const double depth = plane.height * plane.depths[y];
        const Pixel* const colours = colormap.rows[plane.light.plane_row(depth)].data();
        const int first = std::countr_zero(columns), end = static_cast<int>(std::bit_width(columns));
        WrappingWalk east(plane.along, depth, first, picture.width), south(plane.across, depth, first, picture.height);
        for (int x = first; x < end; ++x) {
            const Pixel texel = texels[east.next_texel() * stride + south.next_texel()];
            if ((columns >> x & 1) != 0) rows[y][x] = colours[texel];
        }
    }
}

void merge_rows(const Target& target, const Row* rows, std::span<RowBits> flips) {
    RowBits covered{};
    for (std::size_t top = 0; top < 64 * flips.size(); top += 64) {
        for (int x = 0; x < strip_width; ++x) {
            // A column that ended the last block inside a plane starts this one inside it.
            covered[x] = std::exchange(flips[top / 64][x], 0) ^ -(covered[x] >> 63);
            for (const int y : EachBit{covered[x]}) target.column(x)[top + y] = rows[top + y][x];
        }
    }
}

}  // namespace gehenna::render::scalar
