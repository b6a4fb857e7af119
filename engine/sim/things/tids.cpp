#include "sim/things/tids.hpp"

#include <utility>

namespace gehenna::sim {

void set_tid(Level& level, Actor& actor, int tid) {
    if (actor.tid != 0) level.work.tids.erase({actor.tid, actor.tid_order});
    actor.tid = actor.removed() ? 0 : tid;
    if (actor.tid == 0) return;
    actor.tid_order = level.tids_given++;
    level.work.tids[{tid, actor.tid_order}] = actor.id;
}

void list_tids(Level& level) {
    for (const ActorId id : level.actors.ids()) {
        const Actor& actor = level.actors[id];
        if (actor.tid != 0) level.work.tids[{actor.tid, actor.tid_order}] = id;
    }
}

Actor* TidSearch::next() {
    if (tid_ == 0) return std::exchange(activator_, nullptr);
    const auto found = level_.work.tids.upper_bound({tid_, last_});
    if (found == level_.work.tids.end() || found->first.first != tid_) return nullptr;
    const std::int64_t order = found->first.second;
    // Things that get the id during the search are found too, but only one round of them, or it might never end.
    if (order >= end_ && !std::exchange(extended_, true)) end_ = level_.tids_given;
    if (order >= end_) return nullptr;
    last_ = order;
    return &level_.actors[found->second];
}

}  // namespace gehenna::sim
