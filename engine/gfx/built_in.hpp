#pragma once

#include <span>
#include <string_view>

#include "core/name.hpp"
#include "defs/names.hpp"
#include "gfx/picture.hpp"

// What Boom and MBF had built in, and maps therefore do not bring. Ours is made from the IWAD's own art.

namespace gehenna::gfx {

/// WATERMAP: `usual`, seen through green water.
Colormap make_water_colormap(const Colormap& usual, const Palette& palette);

/// How to show a sprite that no loaded file has.
struct BuiltInSprite {
    Name name;
    SpriteId model;
    std::string_view model_frames;  ///< A letter for each of its own frames.
    int percent_size;
    Colour tint;  ///< What the model's white would become.
};

inline constexpr int most_built_in_frames = 14;
std::span<const BuiltInSprite> built_in_sprites();

/// One view of `sprite`, from the same view of its model.
Picture make_built_in_view(const BuiltInSprite& sprite, const Picture& model, const Palette& palette);

}  // namespace gehenna::gfx
