#pragma once

#include "render/kernels/kernels.hpp"

// The drawing kernels, a pixel at a time. They define what the vector kernels must draw, and take over from them
// where a picture is too far off for neighbouring pixels to share a few texels.

namespace gehenna::render::scalar {

/// One column of a wall.
struct Run {
    Pixel* pixels;
    std::ptrdiff_t stride;
    int top, bottom;
    const Pixel* texels;
    std::int64_t start, step;
    const Pixel* colours;

    Run(const Target& target, const Band& band, const Runs& runs, const gfx::Texture& texture, int x)
        : pixels(target.column(x)),
          stride(target.stride),
          top(band.top[x]),
          bottom(band.bottom[x]),
          texels(texture.column(runs.source[x])),
          start(static_cast<std::int64_t>(runs.start[x] * one_texel)),
          step(runs.step[x]),
          colours(target.colormap->rows[runs.light[x]].data()) {}

    /// Rounding may carry the last row of a masked wall past the foot of its texture.
    void stop_at(int height) {
        while (bottom > top && (start + (bottom - 1 - top) * step) >> texel_shift >= height) --bottom;
    }
};

inline void draw_solid_run(const Run& run, int period) {
    const std::int64_t limit = period * one_texel;
    std::int64_t position = run.start;
    for (int y = run.top; y < run.bottom; ++y) {
        run.pixels[y] = run.colours[run.texels[position >> texel_shift]];
        position += run.step;
        if (position >= limit) position -= limit;
    }
}

/// `blend(behind, colour)` gives each pixel that is not a hole.
template <class Blend>
void draw_masked_run(Run run, const gfx::Texture& texture, Blend blend) {
    run.stop_at(texture.height);
    const int hole = texture.hole;
    for (int y = run.top; y < run.bottom; ++y, run.start += run.step) {
        const Pixel texel = run.texels[run.start >> texel_shift];
        if (texel != hole) run.pixels[y] = blend(run.pixels[y], run.colours[texel]);
    }
}

template <class Blend>
void draw_wrapped_masked_run(const Run& run, const gfx::Texture& texture, Blend blend) {
    const std::int64_t limit = texture.period * one_texel;
    const int hole = texture.hole;
    std::int64_t position = run.start;
    for (int y = run.top; y < run.bottom; ++y) {
        const Pixel texel = run.texels[position >> texel_shift];
        if (texel != hole) run.pixels[y] = blend(run.pixels[y], run.colours[texel]);
        position += run.step;
        if (position >= limit) position -= limit;
    }
}

template <class Blend>
void blend_billboard(const Target& target, const Band& band, const Billboard billboard, Blend blend) {
    const int hole = billboard.picture->hole;
    for (const int x : EachBit{band.columns}) {
        Pixel* const pixels = target.column(x);
        const Pixel* const texels = billboard.picture->column(billboard.source(x));
        const int bottom = std::min(band.bottom[x], billboard.bottom);
        int y = std::max(band.top[x], billboard.top);
        for (std::int64_t position = billboard.position(y); y < bottom; ++y, position += billboard.step) {
            const Pixel texel = texels[position >> texel_shift];
            pixels[y] = texel == hole ? pixels[y] : blend(pixels[y], billboard.colours[texel]);
        }
    }
}

struct Opaque {
    Pixel operator()(Pixel /*behind*/, Pixel colour) const { return colour; }
};

struct Translucent {
    const gfx::Translucency& table;
    Pixel operator()(Pixel behind, Pixel colour) const { return table[behind][colour]; }
};

/// One row of a plane. Its positions wrap at 256 texels, which is a whole number of flats.
struct Span {
    static unsigned texel_at(std::uint32_t position) { return (position >> texel_shift) % gfx::Flat::size; }

    /// One coordinate, from the strip's first column on.
    struct Walk {
        std::uint32_t start;
        std::int64_t step;

        Walk() = default;
        Walk(const FlatAxis& axis, double depth)
            : start(static_cast<std::int64_t>(axis.eye + depth * axis.start)),
              step(static_cast<std::int64_t>(depth * axis.step)) {}
        std::uint32_t at(int x) const { return start + x * static_cast<std::uint32_t>(step); }
        unsigned texel(int x) const { return texel_at(at(x)); }
    };

    Walk along, across;
    const Pixel* colours;

    Span() = default;
    Span(const PlaneRows& plane, const gfx::Colormap& colormap, double depth)
        : along(plane.along, depth),
          across(plane.across, depth),
          colours(colormap.rows[plane.light.plane_row(depth)].data()) {}
};

inline void draw_span(const Span span, const gfx::Flat::Lines& lines, Columns columns, Row& row) {
    // A run of columns at a time, within which positions need only be stepped.
    while (columns != 0) {
        const int first = std::countr_zero(columns);
        const int end = first + std::countr_one(columns >> first);
        columns &= columns + (Columns{1} << first);
        std::uint32_t along = span.along.at(first), across = span.across.at(first);
        for (int x = first; x < end; ++x) {
            row[x] = span.colours[lines[Span::texel_at(across)][Span::texel_at(along)]];
            along += static_cast<std::uint32_t>(span.along.step);
            across += static_cast<std::uint32_t>(span.across.step);
        }
    }
}

void draw_solid(const Target& target, const Band& band, const Runs& runs, const gfx::Texture& texture);
void draw_masked(const Target& target, const Band& band, const Runs& runs, const gfx::Texture& texture);
void draw_billboard(const Target& target, const Band& band, const Billboard& billboard);
void draw_plane(const PlaneRows& plane, const gfx::Colormap& colormap, Columns* changes, Row* rows);
/// As `draw_plane`, for a picture of any size: `along` crosses its columns. It has no vector twin.
void draw_picture_plane(const PlaneRows& plane, const gfx::Picture& picture, const gfx::Colormap& colormap,
                        Columns* changes, Row* rows);
void merge_rows(const Target& target, const Row* rows, std::span<RowBits> flips);

}  // namespace gehenna::render::scalar
