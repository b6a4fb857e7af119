#pragma once

#include "scene/scene.hpp"

namespace gehenna::ui {

/// Which of PLAYPAL's palettes tints the player's view.
int flash_palette(const scene::Player& player, bool reduced);

}  // namespace gehenna::ui
