#include "sim/monsters/bosses.hpp"

#include "defs/boss_actions.hpp"
#include "sim/specials/actions.hpp"

namespace gehenna::sim {
namespace {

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

}  // namespace

void boss_died(Level& level, Actor& boss) {
    const std::vector<defs::BossAction> actions =
        defs::boss_actions(level.info(), level.defs().edition, level.rules(), boss.type, boss.flags);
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
    if (was_last_of_kind(level, keen)) run_for_boss(level, defs::keen_action.special, defs::keen_action.tag, keen);
}

}  // namespace gehenna::sim
