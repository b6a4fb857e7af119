#include "gfx/palette.hpp"

#include <algorithm>
#include <climits>
#include <cmath>

namespace gehenna::gfx {
namespace {

/// The shares are in 256ths.
Colour weighted_sum(Colour a, int share_a, Colour b, int share_b) {
    const auto sum = [&](int from_a, int from_b) {
        return static_cast<std::uint8_t>(std::min((from_a * share_a + from_b * share_b + 128) >> 8, 255));
    };
    return {sum(a.red, b.red), sum(a.green, b.green), sum(a.blue, b.blue)};
}

}  // namespace

Palette with_gamma(const Palette& palette, int gamma) {
    if (gamma == 0) return palette;
    const float exponent = 1 - std::clamp(gamma, min_gamma, max_gamma) / (2.0F * max_gamma);
    std::array<std::uint8_t, 256> lift;
    for (int level = 0; level < 256; ++level) lift[level] = std::lround(255 * std::pow(level / 255.0F, exponent));
    Palette lifted;
    std::transform(palette.begin(), palette.end(), lifted.begin(), [&](Colour colour) {
        return Colour{lift[colour.red], lift[colour.green], lift[colour.blue]};
    });
    return lifted;
}

Colour mixture(Colour a, Colour b, int share) {
    return weighted_sum(a, share, b, 256 - share);
}

Pixel nearest(const Palette& palette, Colour colour) {
    return ColourMatcher(palette).nearest(colour);
}

ColourMatcher::ColourMatcher(const Palette& palette) {
    for (int i = 0; i < 256; ++i) {
        reds_[i] = palette[i].red;
        greens_[i] = palette[i].green;
        blues_[i] = palette[i].blue;
    }
}

Pixel ColourMatcher::nearest(Colour colour) const {
    // With the index below the distance this is a plain minimum, which compilers vectorise. The floats are exact.
    int best = INT_MAX;
    for (int i = 0; i < 256; ++i) {
        const float red = reds_[i] - colour.red;
        const float green = greens_[i] - colour.green;
        const float blue = blues_[i] - colour.blue;
        best = std::min(best, static_cast<int>(red * red + green * green + blue * blue) << 8 | i);
    }
    return static_cast<Pixel>(best);
}

void mix_translucency(const Palette& palette, Opacity opacity, Translucency& table) {
    const int front_share = 256 * std::min<int>(opacity.percent, Opacity::full) / Opacity::full;
    const int share_behind = opacity.additive ? 256 : 256 - front_share;
    const ColourMatcher matcher(palette);
    for (int behind = 0; behind < 256; ++behind) {
        for (int front = 0; front < 256; ++front) {
            table[behind][front] =
                matcher.nearest(weighted_sum(palette[front], front_share, palette[behind], share_behind));
        }
    }
}

Colormap fade_to_black(const Palette& palette) {
    constexpr int levels = Colormap::light_levels;
    const ColourMatcher matcher(palette);
    Colormap colormap;
    for (int i = 0; i < 256; ++i) {
        const Colour colour = palette[i];
        for (int level = 0; level < levels; ++level) {
            colormap.rows[level][i] = matcher.nearest(mixture(Colour{}, colour, 256 * level / levels));
        }
        const auto inverse = static_cast<std::uint8_t>(255 - brightness(colour));
        colormap.rows[levels][i] = matcher.nearest({inverse, inverse, inverse});
    }
    colormap.rows[levels + 1].fill(matcher.nearest({}));
    return colormap;
}

}  // namespace gehenna::gfx
