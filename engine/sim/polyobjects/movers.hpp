#pragma once

#include "sim/specials/movers.hpp"

// The specials that move polyobjects.

namespace gehenna::sim {

bool start(Level& level, const Activation& activation, const defs::action::OnPolyobject& action);
Progress run(Level& level, PolyobjectMover& mover);

/// Null if the map has none with that number.
const Polyobject* find_polyobject(const Level& level, int number);
/// A door that is waiting to close counts as moving.
bool is_polyobject_moving(const Level& level, int number);

}  // namespace gehenna::sim
