#pragma once

#include <optional>

#include "controls/held_actions.hpp"
#include "scene/scene.hpp"

namespace gehenna::controls {

/// The first weapon of the number key that `actions` amount to. The game chooses between the two that a key may have.
std::optional<Weapon> chosen_weapon(const HeldActions& actions, const scene::Player& player);

}  // namespace gehenna::controls
