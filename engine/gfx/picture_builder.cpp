#include "gfx/picture_builder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <climits>
#include <cstring>

namespace gehenna::gfx {
namespace {

/// The value that will mark holes, and the one that takes its place in the picture, should it be in use.
struct HoleChoice {
    Pixel hole, substitute;
};

std::array<bool, 256> colours_used(ByteView pixels, ByteView solid) {
    std::array<bool, 256> used{};
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        // Nearly every colour has been seen already, so this branch is easily predicted, where the outline is not.
        if (solid[i] > used[pixels[i]]) used[pixels[i]] = true;
    }
    return used;
}

/// The darkest unused colour, as a solid wall shows its holes. With all in use, the one best matched by another.
HoleChoice choose_hole(const std::array<bool, 256>& used, const Palette& palette) {
    HoleChoice choice{};
    int least = INT_MAX;
    for (int i = 0; i < 256; ++i) {
        if (used[i] || brightness(palette[i]) >= least) continue;
        least = brightness(palette[i]);
        choice = {static_cast<Pixel>(i), static_cast<Pixel>(i)};
    }
    if (least != INT_MAX) return choice;
    for (int i = 0; i < 256; ++i) {
        for (int other = 0; other < i; ++other) {
            const Colour a = palette[i], b = palette[other];
            const int difference = std::abs(a.red - b.red) + std::abs(a.green - b.green) + std::abs(a.blue - b.blue);
            if (difference > least) continue;
            least = difference;
            choice = {static_cast<Pixel>(i), static_cast<Pixel>(other)};
        }
    }
    return choice;
}

}  // namespace

PictureBuilder::PictureBuilder(int width, int height)
    : width_(width), height_(height), pixels_(width * height), solid_(width * height) {}

void PictureBuilder::paint(int x, int y, ByteView pixels) {
    const int first = std::max(y, 0);
    const int count = std::min(y + static_cast<int>(pixels.size()), height_) - first;
    if (count <= 0) return;
    std::memcpy(&pixels_[x * height_ + first], &pixels[first - y], count);
    std::memset(&solid_[x * height_ + first], 1, count);
}

void PictureBuilder::recolour(const Recolouring& recolouring) {
    for (Pixel& pixel : pixels_) pixel = recolouring[pixel];
}

void PictureBuilder::store(Picture& picture, int stride, const Palette& palette) const {
    picture = {.width = width_, .height = height_, .left = left, .top = top, .stride = stride};
    picture.storage.resize(width_ * stride + 2 * Picture::margin);
    picture.extents.assign(width_, {0, static_cast<std::int16_t>(height_)});
    if (std::memchr(solid_.data(), 0, solid_.size()) == nullptr) {
        for (int x = 0; x < width_; ++x) std::memcpy(picture.column(x), &pixels_[x * height_], height_);
        return;
    }

    const HoleChoice choice = choose_hole(colours_used(pixels_, solid_), palette);
    picture.hole = choice.hole;
    for (int x = 0; x < width_; ++x) {
        const Pixel* const from = &pixels_[x * height_];
        const std::uint8_t* const solid = &solid_[x * height_];
        Pixel* const to = picture.column(x);
        for (int y = 0, rows = height_; y < rows; ++y) {
            const Pixel pixel = from[y] == choice.hole ? choice.substitute : from[y];
            to[y] = solid[y] != 0 ? pixel : choice.hole;
        }
        Picture::Extent& extent = picture.extents[x];
        while (extent.bottom > 0 && !solid[extent.bottom - 1]) --extent.bottom;
        while (extent.top < extent.bottom && !solid[extent.top]) ++extent.top;
    }
}

Picture PictureBuilder::to_picture(const Palette& palette) const {
    Picture picture;
    store(picture, height_, palette);
    return picture;
}

Texture PictureBuilder::to_texture(const Palette& palette) const {
    Texture texture;
    texture.period = (Picture::margin + height_ - 1) / height_ * height_;
    store(texture, texture.period + Picture::margin, palette);
    repeat_columns(texture);
    return texture;
}

void repeat_columns(Texture& texture) {
    for (int x = 0; x < texture.width; ++x) {
        Pixel* const column = texture.column(x);
        for (int y = texture.height; y < texture.stride; y *= 2)
            std::memcpy(column + y, column, std::min(y, texture.stride - y));
    }
}

void set_hole(Picture& picture, int hole) {
    picture.hole = hole;
    picture.extents.assign(picture.width, {0, static_cast<std::int16_t>(picture.height)});
}

PictureBuilder checkerboard(int width, int height, const Palette& palette) {
    constexpr int square = 8;
    const std::array<Pixel, 2> colours{nearest(palette, {72, 72, 72}), nearest(palette, {128, 128, 128})};
    Bytes pattern(height + square);
    for (int y = 0; y < height + square; ++y) pattern[y] = colours[y / square % 2];
    PictureBuilder builder(width, height);
    for (int x = 0; x < width; ++x) builder.paint(x, -(x & square), pattern);
    return builder;
}

std::string size_fault(std::int64_t width, std::int64_t height) {
    return fmt::format("a size of {}x{} is outside the limits (1 to {} a side, {} pixels in all)", width, height,
                       max_picture_side, max_picture_area);
}

}  // namespace gehenna::gfx
