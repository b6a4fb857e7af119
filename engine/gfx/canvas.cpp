#include "gfx/canvas.hpp"

#include <cstring>

namespace gehenna::gfx {
namespace {

/// Spreads a number of texels over a number of pixels, along one axis.
struct Stretch {
    int start, pixels, texels;

    /// The first pixel that shows `texel` or a later one.
    int pixel_of(int texel) const {
        return start + static_cast<int>((std::int64_t{texel} * pixels + texels - 1) / texels);
    }
    int texel_at(int pixel) const { return static_cast<int>(std::int64_t{pixel - start} * texels / pixels); }
};

/// Stretches a run of texels that ends with `last` down the first column of `area`, and copies that to the rest.
void draw_solid_run(Canvas& canvas, Rect area, const Pixel* texels, Stretch down, int last,
                    const Recolouring& colours) {
    constexpr int shift = 32;
    const std::int64_t step = (std::int64_t{down.texels} << shift) / down.pixels + 1;
    std::int64_t position = (area.y - down.start) * step;
    Pixel* const drawn = canvas.column(area.x) + area.y;
    for (int y = 0; y < area.height; ++y, position += step) {
        drawn[y] = colours[texels[std::min(static_cast<int>(position >> shift), last)]];
    }
    for (int x = area.x + 1; x < area.right(); ++x) std::memcpy(canvas.column(x) + area.y, drawn, area.height);
}

/// The same through a translucency table, where each column differs by what is behind it.
void draw_blended_run(Canvas& canvas, Rect area, const Pixel* texels, Stretch down, const Recolouring& colours,
                      const Translucency& translucency) {
    for (int y = area.y; y < area.bottom(); ++y) {
        const Pixel colour = colours[texels[down.texel_at(y)]];
        for (int x = area.x; x < area.right(); ++x) canvas.column(x)[y] = translucency[canvas.at(x, y)][colour];
    }
}

}  // namespace

Canvas::Canvas(int width, int height) : width_(std::max(width, 0)), height_(std::max(height, 0)) {
    const auto blocks_for = [](int length) { return (length + alignment - 1) / alignment; };
    // An odd number of cache lines keeps neighbouring columns in different cache sets.
    const std::ptrdiff_t column_blocks = blocks_for(height_) | 1;
    stride_ = column_blocks * alignment;
    blocks_.resize(column_blocks * (width_ + alignment));
}

void Canvas::fill(Rect area, Pixel colour) {
    area = intersection(area, bounds());
    if (area.empty()) return;
    for (int x = area.x; x < area.right(); ++x) std::memset(column(x) + area.y, colour, area.height);
}

void Canvas::draw(const Picture& picture, Rect area, const PictureStyle& style) {
    const Rect clip = intersection(intersection(area, bounds()), style.clip.value_or(area));
    if (clip.empty() || picture.width == 0 || picture.height == 0) return;
    const Stretch across{area.x, area.width, picture.width};
    const Stretch down{area.y, area.height, picture.height};
    const Recolouring& colours = style.recolouring ? *style.recolouring : same_colours;

    for (int x = clip.x; x < clip.right();) {
        const int texel_x = across.texel_at(x);
        const int width = across.pixel_of(texel_x + 1) - x;
        const Pixel* const texels = picture.column(style.flipped ? picture.width - 1 - texel_x : texel_x);
        for (int first = 0; first < picture.height;) {
            int end = first;
            while (end < picture.height && texels[end] != picture.hole) ++end;
            if (end > first) {
                const int top = down.pixel_of(first);
                const Rect run = intersection({x, top, width, down.pixel_of(end) - top}, clip);
                if (style.translucency) {
                    draw_blended_run(*this, run, texels, down, colours, *style.translucency);
                } else if (!run.empty()) {
                    draw_solid_run(*this, run, texels, down, end - 1, colours);
                }
            }
            first = end + 1;
        }
        x += width;
    }
}

void Canvas::tile(const Flat& flat, Rect area, int tile_width, int tile_height) {
    area = intersection(area, bounds());
    if (area.empty() || tile_width <= 0 || tile_height <= 0) return;
    const Stretch across{0, tile_width, Flat::size};
    const Stretch down{0, tile_height, Flat::size};
    for (int x = area.x; x < area.right(); ++x) {
        Pixel* const pixels = column(x);
        if (x - tile_width >= area.x) {
            std::memcpy(pixels + area.y, column(x - tile_width) + area.y, area.height);
            continue;
        }
        const auto& texels = flat.columns[across.texel_at(x) % Flat::size];
        for (int y = area.y; y < area.bottom(); ++y) {
            pixels[y] = y - tile_height >= area.y ? pixels[y - tile_height] : texels[down.texel_at(y) % Flat::size];
        }
    }
}

void Canvas::copy(const Canvas& source, Rect area, int x, int y) {
    const int right = x - area.x;
    const int down = y - area.y;
    area = intersection(intersection(area, source.bounds()), {-right, -down, width_, height_});
    if (area.empty()) return;
    for (int from = area.x; from < area.right(); ++from) {
        std::memmove(column(from + right) + area.y + down, source.column(from) + area.y, area.height);
    }
}

bool Canvas::operator==(const Canvas& other) const {
    if (bounds() != other.bounds()) return false;
    for (int x = 0; x < width_; ++x) {
        if (std::memcmp(column(x), other.column(x), height_) != 0) return false;
    }
    return true;
}

}  // namespace gehenna::gfx
