#include "gfx/sky_parts.hpp"

#include <algorithm>

#include "gfx/picture_builder.hpp"

namespace gehenna::gfx {
namespace {

Colour mean_of_top_rows(const Picture& picture, int rows, const Palette& palette) {
    MeanColour mean;
    for (int x = 0; x < picture.width; ++x) {
        for (const Pixel pixel : ByteView(picture.column(x), rows)) mean.add(palette[pixel]);
    }
    return mean.get();
}

}  // namespace

SkyCap make_sky_cap(const Texture& sky, const Palette& palette) {
    // Any deeper, or with a slower fade, and mountains would hang from above.
    constexpr int most_rows = 32;
    const int rows = std::min(sky.height, most_rows);
    const ColourMatcher matcher(palette);
    const Pixel colour = matcher.nearest(mean_of_top_rows(sky, rows, palette));
    PictureBuilder builder(sky.width, rows);
    Bytes column(rows);
    for (int x = 0; x < sky.width; ++x) {
        for (int y = 0; y < rows; ++y) {
            const Colour mirrored = palette[sky.column(x)[rows - 1 - y]];
            column[y] = matcher.nearest(mixture(mirrored, palette[colour], 256 * y * y / (rows * rows)));
        }
        builder.paint(x, 0, column);
    }
    return {builder.to_texture(palette), colour};
}

SkyFront make_sky_front(const Texture& texture) {
    SkyFront front{texture};
    if (texture.hole != Picture::no_holes)
        std::replace(front.texture.storage.begin(), front.texture.storage.end(), Pixel(texture.hole), Pixel{0});
    set_hole(front.texture, 0);
    for (int x = 0; x < texture.width; ++x) front.is_clear_at_top &= !front.texture.at(x, 0);
    return front;
}

}  // namespace gehenna::gfx
