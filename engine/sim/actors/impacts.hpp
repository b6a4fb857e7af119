#pragma once

#include "sim/level.hpp"

namespace gehenna::sim {

inline constexpr Fixed punch_range = 64_units;

void spawn_puff(Level& level, Vec2 position, Fixed z);
void spawn_blood(Level& level, Vec2 position, Fixed z, int damage);

}  // namespace gehenna::sim
