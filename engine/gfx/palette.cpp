#include "gfx/palette.hpp"

#include <algorithm>
#include <climits>
#include <cmath>

namespace gehenna::gfx {
namespace {

constexpr Recolouring with_green_ramp_at(int ramp) {
    constexpr int green_ramp = 112;
    constexpr int ramp_length = 16;
    Recolouring table{};
    for (int i = 0; i < 256; ++i) table[i] = static_cast<Pixel>(i);
    for (int i = 0; i < ramp_length; ++i) table[green_ramp + i] = static_cast<Pixel>(ramp + i);
    return table;
}

constexpr std::array<Recolouring, 4> uniforms{with_green_ramp_at(112), with_green_ramp_at(96), with_green_ramp_at(64),
                                              with_green_ramp_at(32)};

/// `share` 256ths of `a`, and the rest of `b`.
Colour mixture(Colour a, Colour b, int share) {
    const auto mix = [&](int from_a, int from_b) {
        return static_cast<std::uint8_t>((from_a * share + from_b * (256 - share) + 128) >> 8);
    };
    return {mix(a.red, b.red), mix(a.green, b.green), mix(a.blue, b.blue)};
}

}  // namespace

Palette with_gamma(const Palette& palette, int gamma) {
    if (gamma <= 0) return palette;
    const float exponent = 1 - std::min(gamma, max_gamma) / 8.0F;
    std::array<std::uint8_t, 256> lift;
    for (int level = 0; level < 256; ++level) lift[level] = std::lround(255 * std::pow(level / 255.0F, exponent));
    Palette lifted;
    std::transform(palette.begin(), palette.end(), lifted.begin(), [&](Colour colour) {
        return Colour{lift[colour.red], lift[colour.green], lift[colour.blue]};
    });
    return lifted;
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

void mix_translucency(const Palette& palette, Translucency& table) {
    constexpr int front_share = 256 * 66 / 100;
    const ColourMatcher matcher(palette);
    for (int behind = 0; behind < 256; ++behind) {
        for (int front = 0; front < 256; ++front) {
            table[behind][front] = matcher.nearest(mixture(palette[front], palette[behind], front_share));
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

const Recolouring& player_colours(int colour) {
    return uniforms[colour & 3];
}

}  // namespace gehenna::gfx
