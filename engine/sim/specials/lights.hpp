#pragma once

#include "sim/specials/movers.hpp"

namespace gehenna::sim {

inline constexpr int fast_strobe_tics = 15;
inline constexpr int slow_strobe_tics = 35;

/// When a strobe first flashes.
enum class Timing : std::uint8_t { Random, InStep };

bool start(Level& level, const Activation& activation, defs::action::Light action);
bool start(Level& level, const Activation& activation, const defs::action::LightEffect& action);
bool start(Level& level, const Activation& activation, defs::action::StopLight action);
Progress run(Level& level, Light& light);
Progress run(Level& level, LightFade& fade);

/// Adds a fire, a flicker or a glow.
void add_light(Level& level, SectorId sector, Light::Kind kind);
void add_strobe(Level& level, SectorId sector, int dark_tics, Timing timing);

/// Hexen's pulse, at the point in its cycle that the sector's light level gives.
void add_phased_light(Level& level, SectorId sector);
/// A pulse that runs along the marked sectors that follow from `first`.
void add_light_sequence(Level& level, SectorId first);

/// Lights the tagged sectors `share` of the way from the dimmest around them to the brightest.
void blend_lights(Level& level, int tag, Fixed share);

}  // namespace gehenna::sim
