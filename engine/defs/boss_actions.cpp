#include "defs/boss_actions.hpp"

namespace gehenna::defs {
namespace {

using namespace boss_special;

struct BossEnding {
    LevelNumber level;  ///< Episode 0 stands for Doom II.
    ThingFlag boss;
    int special, tag;
};

constexpr BossEnding boss_endings[] = {
    {{0, 7}, ThingFlag::Map07Boss1, lower_floor, 666}, {{0, 7}, ThingFlag::Map07Boss2, raise_floor_by_texture, 667},
    {{1, 8}, ThingFlag::E1M8Boss, lower_floor, 666},   {{2, 8}, ThingFlag::E2M8Boss, exit_level, 0},
    {{3, 8}, ThingFlag::E3M8Boss, exit_level, 0},      {{4, 6}, ThingFlag::E4M6Boss, open_door_fast, 666},
    {{4, 8}, ThingFlag::E4M8Boss, lower_floor, 666},
};

}  // namespace

std::vector<BossAction> boss_actions(const LevelInfo& level, Edition edition, const rules::Rules& rules, ThingType type,
                                     ThingFlags flags) {
    std::vector<BossAction> actions;
    if (level.boss_actions) {
        for (const BossAction& action : *level.boss_actions) {
            if (action.type == type) actions.push_back(action);
        }
        return actions;
    }
    LevelNumber number = level.number;
    if (!has_episodes(edition)) number.episode = 0;
    if (number.episode > 4 && number.map == 8) return {{type, exit_level, 0}};
    const bool any_boss = rules.any_boss_ends_episode && number.episode >= 1 && number.episode <= 3 &&
                          (number.episode == 1 || !flags.has(ThingFlag::E1M8Boss));
    for (const BossEnding& ending : boss_endings) {
        if (ending.level == number && (any_boss || flags.has(ending.boss)))
            actions.push_back({type, ending.special, ending.tag});
    }
    return actions;
}

}  // namespace gehenna::defs
