#include "ui/draw/dimmer.hpp"

#include <algorithm>

namespace gehenna::ui {
namespace {

/// Four colours whose mean is near `wanted`, from dark to light. Each makes up for most of the error of those before;
/// to make up for all of it would bring in colours so far off that the pattern would show.
std::array<gfx::Pixel, 4> mixture_for(gfx::Colour wanted, const gfx::Palette& palette,
                                      const gfx::ColourMatcher& matcher) {
    std::array<gfx::Pixel, 4> pixels{};
    int red = 0, green = 0, blue = 0;
    const auto aim = [](int channel, int error) {
        return static_cast<std::uint8_t>(std::clamp(channel + error * 7 / 8, 0, 255));
    };
    for (gfx::Pixel& pixel : pixels) {
        pixel = matcher.nearest({aim(wanted.red, red), aim(wanted.green, green), aim(wanted.blue, blue)});
        red += wanted.red - palette[pixel].red;
        green += wanted.green - palette[pixel].green;
        blue += wanted.blue - palette[pixel].blue;
    }
    std::sort(pixels.begin(), pixels.end(),
              [&](gfx::Pixel a, gfx::Pixel b) { return brightness(palette[a]) < brightness(palette[b]); });
    return pixels;
}

}  // namespace

Dimmer::Dimmer(const gfx::Palette& palette, int percent) {
    const gfx::ColourMatcher matcher(palette);
    for (std::size_t colour = 0; colour < palette.size(); ++colour) {
        const auto pixels = mixture_for(gfx::mixture(palette[colour], {}, 256 * percent / 100), palette, matcher);
        // The two darker ones lie on a diagonal, so that no stripes form.
        tables_[0][0][colour] = pixels[0];
        tables_[1][1][colour] = pixels[1];
        tables_[1][0][colour] = pixels[2];
        tables_[0][1][colour] = pixels[3];
    }
}

void Dimmer::dim(gfx::Canvas& canvas, gfx::Rect area) const {
    constexpr int columns_ahead = 8;
    area = intersection(area, canvas.bounds());
    for (int x = area.x; x < area.right(); ++x) {
        // Another core has only just drawn them.
        for (int y = area.y; y < area.bottom() + gfx::Canvas::alignment; y += gfx::Canvas::alignment)
            __builtin_prefetch(canvas.column(x + columns_ahead) + y, 1);
        for (int first = area.y; first < area.y + 2; ++first) {
            gfx::Pixel* const pixels = canvas.column(x);
            const gfx::Pixel* const table = tables_[x & 1][first & 1].data();
#pragma GCC unroll 4
            for (int y = first; y < area.bottom(); y += 2) pixels[y] = table[pixels[y]];
        }
    }
}

}  // namespace gehenna::ui
