#pragma once

#include <vector>

#include "defs/definitions.hpp"
#include "rules/rules.hpp"

namespace gehenna::defs {

/// What the code pointer BossDeath runs for the last thing of `type` in that level.
std::vector<BossAction> boss_actions(const LevelInfo& level, Edition edition, const rules::Rules& rules, ThingType type,
                                     ThingFlags flags);

/// What KeenDie runs in any level: it opens a door.
inline constexpr BossAction keen_action{.special = 103, .tag = 666};

}  // namespace gehenna::defs
