#pragma once

#include "sim/specials/movers.hpp"

namespace gehenna::sim {

inline constexpr int fast_strobe_tics = 15;
inline constexpr int slow_strobe_tics = 35;

/// When a strobe first flashes.
enum class Timing : std::uint8_t { Random, InStep };

bool start(Level& level, const Activation& activation, defs::action::Light action);
Progress run(Level& level, Light& light);

/// Adds a fire, a flicker or a glow.
void add_light(Level& level, SectorId sector, Light::Kind kind);
void add_strobe(Level& level, SectorId sector, int dark_tics, Timing timing);

/// Lights the tagged sectors `share` of the way from the dimmest around them to the brightest.
void blend_lights(Level& level, int tag, Fixed share);

/// A mask was meant as a range: a flickering light stays on for either 1 tic or 65.
inline int draw_bright_time(Level& level) {
    return (level.draw(Purpose::Lights) & 64) + 1;
}

/// Levels are 16 bits wide, and are not held to 0-255.
inline int as_light_level(int level) {
    return static_cast<std::int16_t>(level);
}

inline void add_light_effect(Level& level, const auto& effect) {
    level.sector_play[effect.sector].light_effect = add_effect(level, effect);
}

}  // namespace gehenna::sim
