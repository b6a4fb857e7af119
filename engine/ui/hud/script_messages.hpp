#pragma once

#include <string>
#include <utility>
#include <vector>

#include "scene/event.hpp"
#include "ui/draw/painter.hpp"

namespace gehenna::ui {

/// What a map's scripts have printed on the screen.
class ScriptMessages {
public:
    void post(const scene::ScriptMessage& message);
    void clear() { shown_.clear(); }
    /// For each tic of the level.
    void tick();
    /// Within the painter's clip.
    void draw(const Painter& painter) const;

private:
    std::vector<scene::ScriptMessage> shown_;  ///< The oldest first. `tics` counts down.
};

}  // namespace gehenna::ui
