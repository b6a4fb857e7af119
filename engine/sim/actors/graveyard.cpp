#include "sim/actors/graveyard.hpp"

#include <utility>

#include "sim/references.hpp"

namespace gehenna::sim {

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
    // The graveyard itself keeps nothing.
    std::vector<ActorId> graveyard = std::exchange(level.graveyard, {});
    for_each_reference<ActorId>(level, keep);
    level.graveyard = std::move(graveyard);
    while (!pending.empty()) {
        const Actor& actor = level.actors[pending.back()];
        pending.pop_back();
        for_each_reference<ActorId>(actor, keep);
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
