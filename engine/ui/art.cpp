#include "ui/art.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "ui/draw/big_font.hpp"

namespace gehenna::ui {
namespace {

constexpr EnumArray<Ink, gfx::Colour> ink_colours{{{
    {},
    {0, 0, 0},
    {43, 43, 43},
    {91, 91, 91},
    {159, 159, 159},
    {255, 255, 255},
    {255, 0, 0},
    {255, 95, 95},
    {255, 219, 67},
    {103, 223, 95},
    {115, 115, 255},
    {191, 123, 75},
    {255, 0, 255},
    {255, 127, 27},
    {79, 0, 0},
}}};

/// The percentage of light that each `Shade` leaves.
constexpr int light_shade_percent = 34, deep_shade_percent = 16;

gfx::Recolouring shades_of(gfx::Colour ink, const gfx::Palette& palette) {
    constexpr int shade_count = 32;
    std::array<gfx::Pixel, shade_count> shades{};
    for (int shade = 0; shade < shade_count; ++shade) {
        const auto dim = [shade](int channel) {
            return static_cast<std::uint8_t>(channel * shade / (shade_count - 1));
        };
        shades[shade] = gfx::nearest(palette, {dim(ink.red), dim(ink.green), dim(ink.blue)});
    }
    gfx::Recolouring table{};
    std::transform(palette.begin(), palette.end(), table.begin(), [&](gfx::Colour colour) {
        return shades[std::max({colour.red, colour.green, colour.blue}) * shade_count / 256];
    });
    return table;
}

}  // namespace

Art::Art(const gfx::Graphics& graphics)
    : graphics_(&graphics),
      border_flat_(graphics.find_flat(has_episodes(defs().edition) ? "FLOOR7_2" : "GRNROCK")),
      big_font_(make_big_font(graphics)),
      light_shade_(graphics.palette(), light_shade_percent),
      deep_shade_(graphics.palette(), deep_shade_percent) {
    for (int character = '!'; character <= '~'; ++character) {
        const bool lower_case = character >= 'a' && character <= 'z';
        letters_[character] =
            lower_case ? letters_[character - 'a' + 'A'] : graphics.find_picture(fmt::format("STCFN{:03}", character));
    }
    for (const Ink ink : every<Ink>) {
        pixels_[ink] = gfx::nearest(graphics.palette(), ink_colours[ink]);
        tints_[ink] = shades_of(ink_colours[ink], graphics.palette());
    }
}

const gfx::Picture* Art::letter(char32_t character) const {
    return letters_[character < letters_.size() ? character : '?'];
}

}  // namespace gehenna::ui
