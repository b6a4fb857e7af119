#pragma once

#include <optional>

#include "defs/definitions.hpp"
#include "ui/game_view.hpp"

// Finding things in a level by looking at them, and places to look at them from.

namespace gehenna::ui {

/// What lies straight ahead of the camera.
struct Aim {
    /// The nearest line that stops the eye, has a special or a middle texture, or is a step close by.
    LineId line = LineId::None;
    bool from_behind = false;
    std::optional<map::SidePart> part;  ///< Which of its textures is under the crosshair, if any is.
    double distance = 0;
    /// The floor or ceiling that stops the eye, if one does.
    struct Plane {
        SectorId sector = SectorId::None;
        bool is_ceiling = false;
        double distance = 0;
    };
    std::optional<Plane> plane;
    /// The nearest thing short of what stops the eye. A level view finds one at any height.
    const scene::Actor* actor = nullptr;
};

Aim find_aim(const GameView& game, const defs::Definitions& defs);

struct Viewpoint {
    Vec2 position;
    Angle angle;
};

/// In front of a line, facing it.
Viewpoint viewpoint_before(const map::Map& map, LineId line);
/// Within a sector of any shape, facing its longest line. Nothing if it has no lines.
std::optional<Viewpoint> viewpoint_within(const map::Map& map, SectorId sector);

}  // namespace gehenna::ui
