#include "sim/monsters/bosses.hpp"

#include "sim/specials/actions.hpp"

namespace gehenna::sim {
namespace {

// The line specials that the endings amount to.
constexpr int lower_floor = 23;
constexpr int raise_floor_by_texture = 30;
constexpr int open_door = 103;
constexpr int open_door_fast = 112;
constexpr int end_level = 52;

struct BossEnding {
    defs::LevelNumber level;  ///< Episode 0 stands for Doom II.
    Flag boss;
    int special, tag;
};

constexpr BossEnding boss_endings[] = {
    {{0, 7}, Flag::Map07Boss1, lower_floor, 666}, {{0, 7}, Flag::Map07Boss2, raise_floor_by_texture, 667},
    {{1, 8}, Flag::E1M8Boss, lower_floor, 666},   {{2, 8}, Flag::E2M8Boss, end_level, 0},
    {{3, 8}, Flag::E3M8Boss, end_level, 0},       {{4, 6}, Flag::E4M6Boss, open_door_fast, 666},
    {{4, 8}, Flag::E4M8Boss, lower_floor, 666},
};

bool was_last_of_kind(const Level& level, const Actor& dead) {
    bool last = true;
    for_each_actor(
        level, [&](const Actor& other) { last &= &other == &dead || other.type != dead.type || other.health <= 0; });
    return last;
}

bool is_victory(const Level& level, const Actor& boss) {
    const auto lives = [](const Player& player) { return player.present && player.health > 0; };
    return std::any_of(level.players().begin(), level.players().end(), lives) && was_last_of_kind(level, boss);
}

std::vector<defs::BossAction> usual_boss_actions(const Level& level, const Actor& boss) {
    defs::LevelNumber number = level.info().number;
    if (!defs::has_episodes(level.defs().edition)) number.episode = 0;
    if (number.episode > 4 && number.map == 8) return {{boss.type, end_level, 0}};
    const bool any_boss = level.rules().any_boss_ends_episode && number.episode >= 1 && number.episode <= 3 &&
                          (number.episode == 1 || !boss.is(Flag::E1M8Boss));
    std::vector<defs::BossAction> actions;
    for (const BossEnding& ending : boss_endings) {
        if (ending.level == number && (any_boss || boss.is(ending.boss)))
            actions.push_back({boss.type, ending.special, ending.tag});
    }
    return actions;
}

}  // namespace

void boss_died(Level& level, Actor& boss) {
    std::vector<defs::BossAction> actions =
        level.info().boss_actions ? *level.info().boss_actions : usual_boss_actions(level, boss);
    std::erase_if(actions, [&](const defs::BossAction& action) { return action.type != boss.type; });
    if (actions.empty() || !is_victory(level, boss)) return;
    for (const defs::BossAction& action : actions) {
        if (action.args) {
            execute_special(level, {action.special, *action.args}, {&boss});
        } else {
            run_for_boss(level, action.special, action.tag, boss);
        }
    }
}

void keen_died(Level& level, Actor& keen) {
    keen.flags.remove(Flag::Solid);
    if (was_last_of_kind(level, keen)) run_for_boss(level, open_door, 666, keen);
}

}  // namespace gehenna::sim
