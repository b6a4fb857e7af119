#pragma once

#include <set>

#include "demo/difference.hpp"

namespace gehenna::demotool {

/// Where two runs part, and how far that goes.
struct Divergence {
    std::optional<Difference> first;
    /// The first in an object that did not differ as the level loaded. Where an edit shows as soon as the level loads,
    /// this is where it begins to matter.
    std::optional<Difference> spread;
    /// The first in a player's position, aim, health or belongings.
    std::optional<Difference> player;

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
