#pragma once

#include "sim/specials/activation.hpp"

// The specials that hurt, heal, kill, remove and resurrect things.

namespace gehenna::sim {

bool start(Level& level, const Activation& activation, defs::action::thing::DamageActivator action);
bool start(Level& level, const Activation& activation, defs::action::thing::Damage action);
bool start(Level& level, const Activation& activation, defs::action::thing::Heal action);
bool start(Level& level, const Activation& activation, defs::action::thing::Destroy action);
bool start(Level& level, const Activation& activation, defs::action::thing::Remove action);
bool start(Level& level, const Activation& activation, defs::action::thing::Raise action);

}  // namespace gehenna::sim
