#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "gfx/picture.hpp"

namespace gehenna::gfx {

struct Rect {
    int x = 0, y = 0, width = 0, height = 0;

    constexpr int right() const { return x + width; }
    constexpr int bottom() const { return y + height; }
    constexpr bool empty() const { return width <= 0 || height <= 0; }
    constexpr bool contains(int at_x, int at_y) const {
        return at_x >= x && at_x < right() && at_y >= y && at_y < bottom();
    }
    constexpr bool contains(Rect other) const {
        return other.empty() ||
               (other.x >= x && other.right() <= right() && other.y >= y && other.bottom() <= bottom());
    }
    constexpr bool operator==(const Rect&) const = default;
};

constexpr Rect intersection(Rect a, Rect b) {
    const int x = std::max(a.x, b.x);
    const int y = std::max(a.y, b.y);
    return {x, y, std::max(0, std::min(a.right(), b.right()) - x), std::max(0, std::min(a.bottom(), b.bottom()) - y)};
}

/// Whether a canvas of this size is the classic picture, or a wider one, whose pixels are shown a fifth taller than
/// wide.
constexpr bool has_tall_pixels(int width, int height) {
    return width >= 320 && height == 200;
}

struct PictureStyle {
    bool flipped = false;
    const Recolouring* recolouring = nullptr;
    std::optional<Rect> clip;
    const Translucency* translucency = nullptr;
};

/// A frame of palette indices, at first all 0. Every operation clips to it.
class Canvas {
public:
    /// Columns start at multiples of this, and vector code may touch this many spare columns after the last.
    static constexpr int alignment = 64;

    Canvas() = default;
    Canvas(int width, int height);

    int width() const { return width_; }
    int height() const { return height_; }
    Rect bounds() const { return {0, 0, width_, height_}; }

    /// The point must be on the canvas.
    Pixel at(int x, int y) const { return column(x)[y]; }
    void plot(int x, int y, Pixel colour) {
        if (bounds().contains(x, y)) column(x)[y] = colour;
    }

    void fill(Rect area, Pixel colour);
    /// Stretches `picture` over `area`. Its offsets are the caller's to apply.
    void draw(const Picture& picture, Rect area, const PictureStyle& style = {});
    /// Covers `area` with tiles of the given size, laid from the canvas's corner.
    void tile(const Flat& flat, Rect area, int tile_width, int tile_height);
    /// Copies `area` of another canvas so that its corner lands at (`x`, `y`).
    void copy(const Canvas& source, Rect area, int x, int y);

    bool operator==(const Canvas& other) const;

    // For drawing code: pixels lie column by column.
    std::ptrdiff_t stride() const { return stride_; }
    Pixel* column(int x) { return reinterpret_cast<Pixel*>(blocks_.data()) + x * stride_; }
    const Pixel* column(int x) const { return reinterpret_cast<const Pixel*>(blocks_.data()) + x * stride_; }

private:
    struct alignas(alignment) Block {
        std::array<Pixel, alignment> pixels;
    };

    int width_ = 0, height_ = 0;
    std::ptrdiff_t stride_ = 0;
    std::vector<Block> blocks_;
};

}  // namespace gehenna::gfx
