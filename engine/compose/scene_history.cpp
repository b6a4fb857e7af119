#include "compose/scene_history.hpp"

#include "scene/blend.hpp"

namespace gehenna::compose {

void SceneHistory::advance(const game::Game& game, const Retouch& retouch) {
    const bool same_map = map_ == game.map();
    const int level_loads = scene().level_loads;
    cut_to(game);
    if (retouch) retouch(scenes_[latest_]);
    continuous_ = same_map && scene().level_loads == level_loads;
}

void SceneHistory::cut_to(const game::Game& game) {
    latest_ = 1 - latest_;
    game.describe(scenes_[latest_]);
    map_ = game.map();
    continuous_ = false;
}

scene::Camera SceneHistory::camera(int viewer, Fixed share) const {
    return scene::blend(previous().players[viewer].camera, scene().players[viewer].camera, share);
}

}  // namespace gehenna::compose
