#pragma once

#include <array>
#include <cstdint>

#include "core/styles.hpp"

namespace gehenna::gfx {

/// An index into the palette.
using Pixel = std::uint8_t;

struct Colour {
    std::uint8_t red = 0, green = 0, blue = 0;

    bool operator==(const Colour&) const = default;
};

using Palette = std::array<Colour, 256>;

/// What each colour becomes: a level of light, a player's uniform, a font's ink.
using Recolouring = std::array<Pixel, 256>;

inline constexpr Recolouring same_colours = [] {
    Recolouring table{};
    for (int i = 0; i < 256; ++i) table[i] = static_cast<Pixel>(i);
    return table;
}();

/// The rows of a COLORMAP: 32 levels of light from full to dark, then the inverse of invulnerability, then black.
struct alignas(64) Colormap {
    static constexpr int light_levels = 32;
    std::array<Recolouring, light_levels + 2> rows;
};

/// What a colour becomes when drawn over another: `table[behind][in_front]`.
using Translucency = std::array<Recolouring, 256>;

/// Gamma is counted in quarters of Doom's levels, which run from 0 to 4. Below 0 it darkens.
inline constexpr int gamma_level = 4, min_gamma = -2 * gamma_level, max_gamma = 4 * gamma_level;

/// `palette` brightened by `gamma`. 0 leaves it as it is.
Palette with_gamma(const Palette& palette, int gamma);

/// From 0 to 255.
constexpr int brightness(Colour colour) {
    return (77 * colour.red + 150 * colour.green + 29 * colour.blue) >> 8;
}

/// `share` 256ths of `a`, and the rest of `b`.
Colour mixture(Colour a, Colour b, int share);

class MeanColour {
public:
    void add(Colour colour) {
        red_ += colour.red;
        green_ += colour.green;
        blue_ += colour.blue;
        ++count_;
    }
    /// At least one must have been added.
    Colour get() const { return {mean(red_), mean(green_), mean(blue_)}; }

private:
    std::uint8_t mean(int sum) const { return static_cast<std::uint8_t>(sum / count_); }

    int red_ = 0, green_ = 0, blue_ = 0, count_ = 0;
};

Pixel nearest(const Palette& palette, Colour colour);

/// Finds nearest colours faster, where there are many to find.
class ColourMatcher {
public:
    explicit ColourMatcher(const Palette& palette);
    Pixel nearest(Colour colour) const;

private:
    std::array<float, 256> reds_, greens_, blues_;
};

/// A colormap for files that bring none.
Colormap fade_to_black(const Palette& palette);

inline constexpr Opacity boom_opacity{66};

void mix_translucency(const Palette& palette, Opacity opacity, Translucency& table);

}  // namespace gehenna::gfx
