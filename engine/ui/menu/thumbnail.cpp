#include "ui/menu/thumbnail.hpp"

#include <algorithm>

namespace gehenna::ui {
namespace {

gfx::Colour mean_colour(const scene::Thumbnail& thumbnail, gfx::Rect area, const gfx::Palette& palette) {
    gfx::MeanColour mean;
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) mean.add(palette[thumbnail.pixels[y * thumbnail.width + x]]);
    }
    return mean.get();
}

}  // namespace

scene::Thumbnail make_thumbnail(const gfx::Canvas& canvas, Point size) {
    const int width = size.x, height = size.y;
    if (canvas.bounds().empty()) return {};
    const gfx::Rect frame = Layout(canvas).frame();
    scene::Thumbnail thumbnail{width, height, Bytes(static_cast<std::size_t>(width) * height)};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            thumbnail.pixels[y * width + x] =
                canvas.at(frame.x + x * frame.width / width, frame.y + y * frame.height / height);
        }
    }
    return thumbnail;
}

scene::Thumbnail resized(const scene::Thumbnail& thumbnail, int width, int height, const gfx::Palette& palette) {
    if (thumbnail.pixels.empty() || width <= 0 || height <= 0) return {};
    const gfx::ColourMatcher matcher(palette);
    const Point block{std::max(1, thumbnail.width / width), std::max(1, thumbnail.height / height)};
    scene::Thumbnail result{width, height};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const gfx::Rect from{x * thumbnail.width / width, y * thumbnail.height / height, block.x, block.y};
            result.pixels.push_back(block == Point{1, 1} ? thumbnail.pixels[from.y * thumbnail.width + from.x]
                                                         : matcher.nearest(mean_colour(thumbnail, from, palette)));
        }
    }
    return result;
}

void stretch_thumbnail(gfx::Canvas& canvas, const scene::Thumbnail& thumbnail, gfx::Rect area) {
    if (!thumbnail.is_whole() || thumbnail.pixels.empty()) return;
    const gfx::Rect shown = intersection(area, canvas.bounds());
    for (std::int64_t x = shown.x; x < shown.right(); ++x) {
        const std::uint8_t* const source = &thumbnail.pixels[(x - area.x) * thumbnail.width / area.width];
        gfx::Pixel* const column = canvas.column(static_cast<int>(x));
        for (std::int64_t y = shown.y; y < shown.bottom(); ++y)
            column[y] = source[(y - area.y) * thumbnail.height / area.height * thumbnail.width];
    }
}

void draw_thumbnail(const Painter& painter, const scene::Thumbnail& thumbnail, gfx::Rect place) {
    painter.fill(grown(place, 1), Ink::DarkGrey);
    painter.fill(place, Ink::Black);
    stretch_thumbnail(painter.canvas, thumbnail, painter.layout.to_canvas(place));
}

}  // namespace gehenna::ui
