#include "sim/actors/graveyard.hpp"

namespace gehenna::sim {
namespace {

/// Calls `keep` with each reference to an actor from outside the pool.
void for_each_outside_reference(const Level& level, auto keep) {
    const Scratch& scratch = level.scratch;
    for (const ActorId id : {scratch.probe.actor, scratch.attack.aimed_at, scratch.blast.spot, scratch.blast.source})
        keep(id);
    for (const Player& player : level.players()) {
        keep(player.body);
        keep(player.attacker);
    }
    for (const SectorPlay& sector : level.sector_play) keep(sector.heard);
    for (const ActorId id : level.brain.targets) keep(id);
    for (const ActorId id : level.player_corpses) keep(id);
    for (const Turn& turn : level.turns) {
        keep(turn.actor);
        if (turn.effect == EffectId::None) continue;
        if (const auto* pusher = std::get_if<Pusher>(&level.effects[turn.effect])) keep(pusher->source);
    }
}

}  // namespace

void reclaim_actors(Level& level) {
    if (std::ssize(level.graveyard) <= level.graveyard_limit) return;
    std::vector<bool>& referenced = level.work.referenced;
    std::vector<ActorId>& pending = level.work.reachable;
    referenced.assign(level.actors.size(), false);
    const auto keep = [&](ActorId id) {
        if (id == ActorId::None || referenced[index_of(id)]) return;
        referenced[index_of(id)] = true;
        pending.push_back(id);
    };
    for_each_outside_reference(level, keep);
    while (!pending.empty()) {
        const Actor& actor = level.actors[pending.back()];
        pending.pop_back();
        for (const ActorId id : {actor.target, actor.tracer, actor.last_enemy}) keep(id);
    }
    std::erase_if(level.graveyard, [&](ActorId id) {
        if (referenced[index_of(id)]) return false;
        level.actors.vacant.push_back(id);
        return true;
    });
    // Searching again only after a share of the living have gone keeps the cost per removal constant.
    level.graveyard_limit = static_cast<int>(level.graveyard.size() + level.turns.size() / 2) + 64;
}

}  // namespace gehenna::sim
