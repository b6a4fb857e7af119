#include "gfx/built_in.hpp"

#include <algorithm>
#include <array>

#include "gfx/picture_builder.hpp"

namespace gehenna::gfx {
namespace {

constexpr std::array<BuiltInSprite, 5> sprites_of_mbf{{
    {"DOGS", SpriteId::Demon, "ABCDEFGHIJKLMN", 56, {255, 190, 120}},
    {"PLS1", SpriteId::ImpFireball, "ABCCDDE", 100, {120, 255, 110}},
    {"PLS2", SpriteId::ImpFireball, "ABCDE", 75, {255, 70, 70}},
    {"BON3", SpriteId::HealthBonus, "A", 100, {255, 220, 70}},
    {"BON4", SpriteId::ArmorBonus, "A", 100, {200, 130, 80}},
}};

/// `tint`, dimmed to a `level` from 0 to 255.
Colour shade_of(Colour tint, int level) {
    return mixture(tint, {}, level + 1);
}

}  // namespace

Colormap make_water_colormap(const Colormap& usual, const Palette& palette) {
    constexpr Colour water{110, 255, 130};
    const ColourMatcher matcher(palette);
    Recolouring submerged{};
    std::transform(palette.begin(), palette.end(), submerged.begin(),
                   [&](Colour colour) { return matcher.nearest(shade_of(water, brightness(colour))); });
    Colormap colormap = usual;
    for (int light = 0; light < Colormap::light_levels; ++light) {
        for (Pixel& pixel : colormap.rows[light]) pixel = submerged[pixel];
    }
    return colormap;
}

std::span<const BuiltInSprite> built_in_sprites() {
    return sprites_of_mbf;
}

Picture make_built_in_view(const BuiltInSprite& sprite, const Picture& model, const Palette& palette) {
    const auto scaled = [&](int length) { return length * sprite.percent_size / 100; };
    const ColourMatcher matcher(palette);
    PictureBuilder builder(std::max(scaled(model.width), 1), std::max(scaled(model.height), 1));
    builder.left = scaled(model.left);
    builder.top = scaled(model.top);
    for (int x = 0; x < builder.width(); ++x) {
        for (int y = 0; y < builder.height(); ++y) {
            const auto pixel = model.at(x * model.width / builder.width(), y * model.height / builder.height());
            if (!pixel) continue;
            // Halfway to the strongest channel, or reds and blues would come out nearly black.
            const Colour old = palette[*pixel];
            const int level = (brightness(old) + std::max({old.red, old.green, old.blue})) / 2;
            const std::array tinted{matcher.nearest(shade_of(sprite.tint, level))};
            builder.paint(x, y, tinted);
        }
    }
    return builder.to_picture(palette);
}

}  // namespace gehenna::gfx
