#pragma once

#include "sim/level.hpp"

// Thing ids: the numbers by which specials and scripts name things. Many things may share one.

namespace gehenna::sim {

/// Puts `actor` last among the things with that id. 0 takes its id away.
void set_tid(Level& level, Actor& actor, int tid);

/// Rebuilds the level's list of things by id, from the actors.
void list_tids(Level& level);

/// Steps through the things with an id, in the order in which they got it. Things may come and go meanwhile.
class TidSearch {
public:
    /// An id of 0 finds `activator`, if there is one.
    TidSearch(Level& level, int tid, Actor* activator = nullptr)
        : level_(level), tid_(tid), activator_(activator), end_(level.tids_given) {}

    /// Null at the end.
    Actor* next();

private:
    Level& level_;
    int tid_;
    Actor* activator_;
    std::int64_t last_ = -1;  ///< The `tid_order` of the last one found.
    std::int64_t end_;
    bool extended_ = false;
};

/// The first thing with that id, or null. An id of 0 finds `activator`.
inline Actor* find_by_tid(Level& level, int tid, Actor* activator = nullptr) {
    return TidSearch(level, tid, activator).next();
}

/// Calls `visit` with each thing that has that id, or for 0 with `activator`. Returns whether there was any.
bool for_each_with_tid(Level& level, int tid, Actor* activator, auto visit) {
    bool any = false;
    for (TidSearch search(level, tid, activator); Actor* actor = search.next(); any = true) visit(*actor);
    return any;
}

}  // namespace gehenna::sim
