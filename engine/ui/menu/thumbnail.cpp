#include "ui/menu/thumbnail.hpp"

namespace gehenna::ui {

scene::Thumbnail make_thumbnail(const gfx::Canvas& canvas) {
    constexpr int width = 192, height = 120;
    if (canvas.bounds().empty()) return {};
    const gfx::Rect frame = Layout(canvas).frame();
    scene::Thumbnail thumbnail{width, height, Bytes(std::size_t{width} * height)};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            thumbnail.pixels[y * width + x] =
                canvas.at(frame.x + x * frame.width / width, frame.y + y * frame.height / height);
        }
    }
    return thumbnail;
}

void draw_thumbnail(const Painter& painter, const scene::Thumbnail& thumbnail, gfx::Rect place) {
    painter.fill(grown(place, 1), Ink::DarkGrey);
    painter.fill(place, Ink::Black);
    if (!thumbnail.is_whole() || thumbnail.pixels.empty()) return;
    const gfx::Rect area = painter.layout.to_canvas(place);
    for (std::int64_t x = 0; x < area.width; ++x) {
        for (std::int64_t y = 0; y < area.height; ++y) {
            const auto at = y * thumbnail.height / area.height * thumbnail.width + x * thumbnail.width / area.width;
            painter.canvas.plot(area.x + static_cast<int>(x), area.y + static_cast<int>(y), thumbnail.pixels[at]);
        }
    }
}

}  // namespace gehenna::ui
