#include "compose/scene_history.hpp"

#include <utility>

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
    continuous_ = blend_is_current_ = false;
}

const scene::World& SceneHistory::world(Fixed share) const {
    if (share >= 1_units || !continuous_) return scene().world;
    if (!std::exchange(blend_is_current_, true)) blend_.span(previous().world, scene().world);
    return blend_.at(share);
}

scene::Camera SceneHistory::camera(int viewer, Fixed share) const {
    return scene::blend(previous().players[viewer].camera, scene().players[viewer].camera, share);
}

}  // namespace gehenna::compose
