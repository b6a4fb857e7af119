#pragma once

#include <set>

#include "demo/difference.hpp"

namespace gehenna::demotool {

/// A level that draws another count of random numbers as it starts, so that every later draw gets another number.
struct RandomShift {
    Name map;
    int more_things = 0, more_draws = 0;  ///< Negative for fewer.
};

/// Where two runs part, and how far that goes.
struct Divergence {
    std::optional<Difference> first;
    /// The first in an object that did not differ as the level loaded. Where an edit shows as soon as the level loads,
    /// this is where it begins to matter.
    std::optional<Difference> spread;
    /// The first in a player's position, aim, health or belongings.
    std::optional<Difference> player;
    /// The tic of that, or of the first at which the runs are in different levels or screens.
    std::optional<int> players_part_at;
    std::optional<RandomShift> random_shift;

    /// The moment that best shows where things went wrong. Null if they did not.
    const Difference* focus() const;
    /// Those there are, each once, in order of time and with a caption for each.
    std::vector<std::pair<std::string_view, const Difference*>> moments() const;
};

/// Holds two runs against each other, tic by tic.
class Comparison {
public:
    /// Either may be null, once its run has ended.
    void compare(const Observation* expected, const Observation* found, const NamingContext& context);
    /// Whether later tics have nothing to add.
    bool settled() const { return ended_ || (divergence_.spread && divergence_.player); }
    const Divergence& divergence() const { return divergence_; }

private:
    Divergence divergence_;
    std::set<ObjectId> differed_at_load_;
    bool ended_ = false;
};

}  // namespace gehenna::demotool
