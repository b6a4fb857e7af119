#pragma once

#include <array>
#include <functional>
#include <memory>

#include "game/game.hpp"
#include "scene/blend.hpp"
#include "scene/scene.hpp"

namespace gehenna::compose {

/// The last two tics of a game, between which frames are drawn. A scene stays where and as it is through the next
/// `advance`, so the game may run a tic ahead of the frame being drawn.
class SceneHistory {
public:
    using Retouch = std::function<void(scene::Scene&)>;

    /// After a step. `retouch`, if there is one, may change the new scene.
    void advance(const game::Game& game, const Retouch& retouch = {});
    /// After anything else, such as a load or a seek: nothing leads up to this tic.
    void cut_to(const game::Game& game);

    const scene::Scene& scene() const { return scenes_[latest_]; }
    /// The tic before; or this one, where nothing moved smoothly from that.
    const scene::Scene& previous() const { return scenes_[continuous_ ? 1 - latest_ : latest_]; }
    const std::shared_ptr<const map::Map>& map() const { return map_; }
    /// The world, `share` of the way through the last tic. It holds until the next call.
    const scene::World& world(Fixed share) const;
    /// A player's view, `share` of the way through the last tic.
    scene::Camera camera(int viewer, Fixed share) const;

private:
    std::array<scene::Scene, 2> scenes_;
    int latest_ = 0;
    std::shared_ptr<const map::Map> map_;
    bool continuous_ = false;
    mutable scene::Blend blend_;
    mutable bool blend_is_current_ = false;
};

}  // namespace gehenna::compose
