#pragma once

#include "map/map.hpp"
#include "scene/scene.hpp"

namespace gehenna::ui {

/// The game being shown, and from where.
struct GameView {
    const scene::Scene& scene;
    const map::Map& map;  ///< The one that `scene.world` belongs to.
    int viewer = 0;
    const scene::Camera* moved_camera = nullptr;  ///< Where the view is interpolated or free.

    const scene::Player& player() const { return scene.players[viewer]; }
    const scene::Camera& camera() const { return moved_camera ? *moved_camera : player().camera; }
};

}  // namespace gehenna::ui
