#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "core/bits.hpp"
#include "gfx/instructions.hpp"
#include "gfx/picture.hpp"
#include "render/light.hpp"

// The renderer's inner loops, behind one table of functions for each instruction set.

namespace gehenna::render {

using gfx::Pixel;

/// A frame is drawn in strips this wide, so that one word holds any set of a strip's columns.
inline constexpr int strip_width = 64;
using Columns = std::uint64_t;

/// Bits `first` to just before `end`; either may lie outside the word.
constexpr std::uint64_t bits_between(int first, int end) {
    const auto below = [](int n) {
        n = std::min(std::max(n, 0), 64);
        return (std::uint64_t{n < 64} << (n & 63)) - 1;
    };
    return below(end) & ~below(first);
}

template <class T>
struct alignas(64) PerColumn : std::array<T, strip_width> {};
/// A row of the canvas for each column.
using Edge = PerColumn<std::int32_t>;

/// In each of `columns`, the rows from `top` to just before `bottom`. None is empty.
struct Band {
    Columns columns;
    const Edge& top;
    const Edge& bottom;
};

/// The rows of each column that are still to be filled.
struct Opening {
    Edge top, bottom;
};

/// The strip's part of the canvas.
struct Target {
    Pixel* pixels = nullptr;
    std::ptrdiff_t stride = 0;
    const gfx::Colormap* colormap = nullptr;

    Pixel* column(int x) const { return pixels + x * stride; }
};

/// Positions in a picture are in texels, with this many bits of fraction.
inline constexpr int texel_shift = 24;
inline constexpr std::int64_t one_texel = 1 << texel_shift;
inline constexpr float max_texel_step = 127;

/// A value that changes evenly across a strip.
struct Gradient {
    float start = 0, step = 0;
};

/// A wall's line as a strip sees it.
struct WallProjection {
    Gradient nearness;  ///< One over the depth.
    Gradient along;     ///< The distance along the wall from the point nearest the eye, times the nearness.
    float horizon = 0, focal_y = 0;
    const float* aims = nullptr;  ///< Where each column reads the gradients to find its texture.
};

/// What a wall divides an opening into, from top to bottom. Part n lies between edges n and n + 1.
enum Part : std::uint8_t { CeilingPart, UpperPart, GapPart, LowerPart, FloorPart, PartCount };

struct Cut {
    std::array<Edge, PartCount + 1> edges;
    std::array<Columns, PartCount> columns;

    Band band(Part part) const { return {columns[part], edges[part], edges[part + 1]}; }
};

/// How a texture lies on a wall.
struct TextureMapping {
    const gfx::Texture* texture = nullptr;
    Gradient along;     ///< The wall's, in texels.
    float left = 0;     ///< The texture's column at the point nearest the eye.
    float top = 0;      ///< How many texels its top is above the eye.
    float scale_y = 1;  ///< Texels to a map unit.
    Light light;
};

/// For each column, a run down a column of a picture.
struct Runs {
    PerColumn<std::int32_t> source;  ///< Which column.
    PerColumn<float> start;          ///< The position at the band's top, within the first period.
    PerColumn<std::int32_t> step;
    PerColumn<std::int32_t> light;  ///< The row of the colormap.
};

/// A picture that faces the viewer squarely, so that all its columns have the same rows.
struct Billboard {
    const gfx::Picture* picture = nullptr;
    const Pixel* colours = nullptr;
    int top = 0, bottom = 0;  ///< The rows at which `start` and `step` stay within the picture.
    std::int64_t start = 0, step = 0;
    int left = 0;  ///< The column, counted from the strip's first, that shows `start_x`.
    std::int64_t start_x = 0, step_x = 0;

    int source(int column) const { return static_cast<int>((start_x + (column - left) * step_x) >> texel_shift); }
    std::int64_t position(int row) const { return start + (row - top) * step; }
};

/// One coordinate of a flat, in shifted texels: `eye + depth * (start + column * step)`.
struct FlatAxis {
    double eye = 0, start = 0, step = 0;
};

/// A floor or ceiling, to be drawn row by row.
struct PlaneRows {
    const gfx::Flat* flat = nullptr;
    bool by_rows = true;     ///< Whether the flat's lines are its rows, or its columns.
    FlatAxis along, across;  ///< Along the flat's lines, and from line to line. A row changes `along` the faster.
    double height = 0;       ///< From the eye, up or down.
    const double* depths = nullptr;  ///< As `Projection::plane_depths`.
    Light light;
    int top = 0, bottom = 0;

    const gfx::Flat::Lines& lines() const { return by_rows ? flat->rows : flat->columns; }
    const gfx::Flat::Numbered::Lines& numbered_lines() const {
        return by_rows ? flat->numbered.rows : flat->numbered.columns;
    }
};

using Row = PerColumn<Pixel>;
/// For 64 rows: in each column, a bit for each row.
using RowBits = PerColumn<std::uint64_t>;

struct Kernels {
    /// Divides `columns` of the opening at four heights above the eye, and leaves it the gap.
    void (*cut)(const WallProjection& wall, const std::array<float, 4>& heights, Columns columns, Opening& opening,
                Cut& cut);
    /// Narrows `columns` of an opening to lie within the edges, either of which may be null.
    void (*narrow)(Opening& opening, Columns columns, const Edge* top, const Edge* bottom);
    void (*map_texture)(const WallProjection& wall, const TextureMapping& mapping, const Band& band, Runs& runs);

    void (*draw_solid)(const Target& target, const Band& band, const Runs& runs, const gfx::Texture& texture);
    /// Leaves holes, and stops at the texture's foot.
    void (*draw_masked)(const Target& target, const Band& band, const Runs& runs, const gfx::Texture& texture);
    /// The band may be empty in places, but has a column.
    void (*draw_billboard)(const Target& target, const Band& band, const Billboard& billboard);

    /// `changes[y]` holds the columns that begin or cease to show the plane at row y; it is left clear.
    void (*draw_plane)(const PlaneRows& plane, const gfx::Colormap& colormap, Columns* changes, Row* rows);
    /// Copies the planes' pixels from `rows` to the canvas. Each of `flips` covers 64 rows, and is left clear: where a
    /// plane begins or ends in a column, the bits from that row on have been flipped.
    void (*merge_rows)(const Target& target, const Row* rows, std::span<RowBits> flips);
};

const Kernels& kernels_for(gfx::Instructions instructions);

}  // namespace gehenna::render
