#pragma once

#include "sim/level.hpp"

namespace gehenna::sim {

/// Who set a special off, and where. A script, a boss's death or a thing's special may have neither.
struct Activator {
    Actor* actor = nullptr;
    LineId line = LineId::None;
    bool from_behind = false;

    bool is_by_player() const { return actor != nullptr && actor->is_player(); }
};

/// A special being run: all that its action needs besides its own parameters.
struct Activation : Activator {
    int tag = 0;
    bool manual = false;  ///< It acts on the sector behind the line, and on none if there is no line.
    bool generalized = false;
    bool hexen = false;   ///< It is an action special. Those differ from Doom's in many small ways.
    bool pushed = false;  ///< Its line is one that walking into sets off, again and again.
};

// Each is None without a line.
inline SectorId front_sector(const Level& level, const Activator& activator) {
    return activator.line == LineId::None ? SectorId::None : level.line(activator.line).front;
}
inline SectorId back_sector(const Level& level, const Activator& activator) {
    return activator.line == LineId::None ? SectorId::None : level.line(activator.line).back;
}

}  // namespace gehenna::sim
