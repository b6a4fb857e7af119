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

void merge_rows(const Target& target, int top, const Row* rows, const RowBits& marks) {
    for (int x = 0; x < strip_width; ++x) {
        for (const int y : EachBit{marks[x]}) target.column(x)[top + y] = rows[y][x];
    }
}

}  // namespace gehenna::render::scalar
