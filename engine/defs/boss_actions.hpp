#pragma once

#include <vector>

#include "defs/definitions.hpp"
#include "rules/rules.hpp"

namespace gehenna::defs {

/// The line specials that the endings of Doom's boss levels amount to.
namespace boss_special {
inline constexpr int lower_floor = 23, raise_floor_by_texture = 30, exit_level = 52, open_door_fast = 112;
}  // namespace boss_special

/// What the code pointer BossDeath runs for the last thing of `type` in that level.
std::vector<BossAction> boss_actions(const LevelInfo& level, Edition edition, const rules::Rules& rules, ThingType type,
                                     ThingFlags flags);

/// What KeenDie runs in any level: it opens a door.
inline constexpr BossAction keen_action{.special = 103, .tag = 666};

}  // namespace gehenna::defs
