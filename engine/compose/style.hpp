#pragma once

#include <optional>

#include "ui/preferences.hpp"

namespace gehenna::compose {

/// How a game is pictured. None of it changes play.
struct Style {
    ui::Preferences ui;
    int field_of_view = 90;
    int gamma = 0;                      ///< In quarters of a level.
    int bobbing = 100;                  ///< In percent.
    std::optional<int> weapon_bobbing;  ///< If it differs from the view's.
    bool centers_weapon = false;        ///< While it fires.
    bool translucency = true;
    bool stretch_skies = false;
    bool swirling_liquids = false;
    bool flash_missing_textures = false;

    bool operator==(const Style&) const = default;
};

}  // namespace gehenna::compose
