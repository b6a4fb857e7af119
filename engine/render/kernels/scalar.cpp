#include "render/kernels/scalar.hpp"

#include <utility>

namespace gehenna::render::scalar {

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
        if (columns != 0) draw_span({plane, colormap, plane.height * plane.depths[y]}, *plane.lines, columns, rows[y]);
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
