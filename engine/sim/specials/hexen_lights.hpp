#pragma once

#include "sim/specials/movers.hpp"

// The changing lights that action specials and Hexen's sector types add to Doom's.

namespace gehenna::sim {

bool start(Level& level, const Activation& activation, const defs::action::LightEffect& action);
bool start(Level& level, const Activation& activation, defs::action::StopLight action);
Progress run(Level& level, LightFade& fade);
/// For a phased light, or one that flickers as in Hexen.
void run_hexen_light(Level& level, Light& light);

/// Hexen's pulse, at the point in its cycle that the sector's light level gives.
void add_phased_light(Level& level, SectorId sector);
/// A pulse that runs along the marked sectors that follow from `first`.
void add_light_sequence(Level& level, SectorId first);

}  // namespace gehenna::sim
