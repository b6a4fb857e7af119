#include "sim/actors/respawn.hpp"
#include "sim/actors/turn.hpp"
#include "sim/play.hpp"
#include "sim/players/turn.hpp"
#include "sim/specials/effects.hpp"
#include "sim/specials/jukebox.hpp"
#include "sim/specials/switches.hpp"

namespace gehenna::sim {
namespace {

/// Each returns whether its subject has gone.
bool actor_turn_is_last(Level& level, Actor& actor) {
    if (!actor.removed() && (!level.frozen || actor.is_player())) {
        level.report.running_actor = actor.number;
        take_turn(level, actor);
    }
    if (actor.removed()) level.graveyard.push_back(actor.id);
    return actor.removed();
}

bool effect_turn_is_last(Level& level, EffectId id) {
    level.report.running_actor = 0;
    if (level.frozen || take_turn(level, level.effects[id]) == Progress::Running) return false;
    level.effects[id] = {};
    level.effects.vacant.push_back(id);
    return true;
}

/// What is added on the way has its turn in the same tic.
void run_turns(Level& level) {
    std::vector<Turn>& turns = level.turns;
    std::optional<std::size_t> first_gap;
    for (std::size_t i = 0; i < turns.size(); ++i) {
        const Turn turn = turns[i];
        if (turn.actor != ActorId::None ? actor_turn_is_last(level, level.actors[turn.actor])
                                        : effect_turn_is_last(level, turn.effect)) {
            turns[i] = {};
            first_gap = first_gap.value_or(i);
        }
    }
    level.report.running_actor = 0;
    const auto is_gap = [](Turn turn) { return turn.actor == ActorId::None && turn.effect == EffectId::None; };
    turns.erase(std::remove_if(turns.begin() + first_gap.value_or(turns.size()), turns.end(), is_gap), turns.end());
}

}  // namespace

void run_tic(Level& level) {
    for (Player& player : level.players) {
        if (player.present) take_turn(level, player);
    }
    run_turns(level);
    release_switches(level);
    respawn_item(level);
    run_jukebox(level.jukebox);
    reclaim_actors(level);
    ++level.tic;
}

}  // namespace gehenna::sim
