#pragma once

#include "demo/trials.hpp"

namespace gehenna::demotool {

/// What replays tell of why the players' run changed.
struct Cause {
    /// How many edits, at the head of the list, must be undone to bring it back. 0 if no undoing does.
    int edits = 0;
    bool narrowed = true;  ///< False if the replays ran out while some of those might be blameless.
    /// The tic at which the players part from the baseline even so, for a reason that cannot be undone.
    std::optional<int> holds_until;
    int replays = 0;
    std::string text;
};

/// Moves the edits that are to blame to the head of the list, which is otherwise kept in order. The likeliest should
/// come first in it. Nothing if there is no edit to try, or the demo or its rules are not those that were blessed.
std::optional<Cause> find_cause(std::vector<Edit>& edits, const Trials& trials, int most_replays);

}  // namespace gehenna::demotool
