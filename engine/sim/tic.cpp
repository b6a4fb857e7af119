#include "sim/actors/graveyard.hpp"
#include "sim/actors/respawn.hpp"
#include "sim/actors/turn.hpp"
#include "sim/play.hpp"
#include "sim/players/turn.hpp"
#include "sim/scripts/scripts.hpp"
#include "sim/specials/effects.hpp"
#include "sim/specials/music_changers.hpp"
#include "sim/specials/switches.hpp"

namespace gehenna::sim {
namespace {

/// Each returns whether the actor or effect has gone.
bool actor_turn_is_last(Level& level, ActorId id) {
    Actor& actor = level.actors[id];
    if (!actor.removed() && (!level.frozen || actor.is_player())) {
        level.report.running_actor = id;
        take_turn(level, actor);
    }
    if (actor.removed()) level.graveyard.push_back(id);
    return actor.removed();
}

bool effect_turn_is_last(Level& level, EffectId id) {
    level.report.running_actor = ActorId::None;
    if (level.frozen || take_turn(level, level.effects[id]) == Progress::Running) return false;
    level.effects[id] = {};
    level.effects.vacant.push_back(id);
    return true;
}

/// Passes over the actors that only count down, and returns the next turn that has more to do. With no calls in it,
/// this loop keeps all that it needs in registers.
std::size_t next_full_turn(Level& level, std::size_t next, IdleRules rules) {
    const std::span<const Turn> turns = level.turns;
    while (next < turns.size() && turns[next].actor != ActorId::None &&
           only_counts_down(level.actors[turns[next].actor], rules)) {
        ++next;
    }
    return next;
}

/// What is added on the way has its turn in the same tic.
void run_turns(Level& level) {
    std::vector<Turn>& turns = level.turns;
    std::optional<std::size_t> first_gap;
    const bool frozen = level.frozen;
    const IdleRules rules = idle_rules(level);
    for (std::size_t i = 0; i < turns.size(); ++i) {
        if (!frozen) i = next_full_turn(level, i, rules);
        if (i == turns.size()) break;
        const Turn turn = turns[i];
        if (turn.actor != ActorId::None ? actor_turn_is_last(level, turn.actor)
                                        : effect_turn_is_last(level, turn.effect)) {
            turns[i] = {};
            first_gap = first_gap.value_or(i);
        }
    }
    level.report.running_actor = ActorId::None;
    const auto is_gap = [](Turn turn) { return turn.actor == ActorId::None && turn.effect == EffectId::None; };
    turns.erase(std::remove_if(turns.begin() + first_gap.value_or(turns.size()), turns.end(), is_gap), turns.end());
}

}  // namespace

void run_tic(Level& level) {
    restrain_commands(level);
    for (Player& player : level.players()) {
        player.tremor = 0;
        if (player.present) take_turn(level, player);
    }
    run_scripts(level);
    run_turns(level);
    if (level.tic + 1 == level.settings().time_limit) level.exit = Exit::Normal;
    release_switches(level);
    respawn_item(level);
    run_music_changers(level);
    reclaim_actors(level);
    ++level.tic;
}

}  // namespace gehenna::sim
