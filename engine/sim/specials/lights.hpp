#pragma once

#include "sim/specials/movers.hpp"

namespace gehenna::sim {

inline constexpr int fast_strobe_tics = 15;
inline constexpr int slow_strobe_tics = 35;

bool start(Level& level, const Activation& activation, defs::action::Light action);
Progress run(Level& level, Light& light);

/// Adds a fire, a flicker or a glow, and clears the sector's type.
void add_light(Level& level, SectorId sector, Light::Kind kind);
/// Likewise. Strobes that are not synchronised start at a random time.
void add_strobe(Level& level, SectorId sector, int dark_tics, bool synchronised);

/// Lights the tagged sectors `share` of the way from the dimmest around them to the brightest.
void blend_lights(Level& level, int tag, Fixed share);

}  // namespace gehenna::sim
