#pragma once

#include <set>

#include "solve/leg.hpp"
#include "solve/solve.hpp"

namespace gehenna::solve {

/// One thread's search for a run that exits. It plays on, leg by leg, and after a death or a dead end goes back some
/// way and plays differently. It learns which links fail, and avoids them.
class Search {
public:
    Search(const Graph& graph, const sim::Level& start, std::uint32_t seed);

    /// Plays one more leg. Returns whether the run has exited.
    bool step();

    const std::vector<scene::Command>& commands() const { return now_.run.commands; }
    const Furthest& furthest() const { return furthest_; }

private:
    struct Checkpoint {
        Run run;
        Agenda agenda;
        /// The state of play after each leg, roughly: it tells a run that is going round in circles.
        std::vector<std::uint64_t> trail;
        // Of the leg that led here.
        GoalId goal = GoalId::None;
        std::vector<LinkId> one_way_links;
    };

    LegPlayer::Result play_leg();
    void wait();
    void note_position();
    void blame(const LegPlayer::Result& result, GoalId goal, int repeats);
    void blame_one_way_link(float toll);
    void remember();
    void go_back();
    void recover_from_death();
    void leave_dead_end();
    void restore();

    const Graph& graph_;
    Dice dice_;
    Tolls tolls_;
    Planner planner_;
    Route route_;
    LegPlayer leg_player_;

    Checkpoint now_;
    std::vector<Checkpoint> checkpoints_;
    std::set<std::uint64_t> places_seen_;
    int setbacks_ = 0;  ///< Since it last got anywhere new.
    int repeats_ = 0;   ///< How often the run has been where it now is.
    int deaths_ = 0;
    double caution_ = 1;
    Mood mood_;
    Furthest furthest_;
};

}  // namespace gehenna::solve
