#pragma once

#include <optional>
#include <vector>

#include "defs/line_special.hpp"

// Doom's specials and action specials resolve to the same actions, so translating is a search for the special of the
// other dialect that means the same. Neither dialect's numbers need be listed twice.

namespace gehenna::wadtool {

/// What a line's special does, in a form that can be compared between dialects. The tag is left out.
struct Meaning {
    /// What a translation must keep: the kind of action, where it moves to, what sets it off, and its lock.
    std::vector<int> essence;

    // What a translation keeps if it can.
    Fixed speed;
    Fixed distance;  ///< Never negative.
    int wait = 0;    ///< In tics.
    int light = 0;
    std::vector<int> details;
    bool monsters_activate = false;
};

/// How opaque Boom's translucent lines are, of 255.
inline constexpr int boom_alpha = 168;

/// None for an action that Doom's specials cannot have.
std::optional<Meaning> meaning_of(const defs::LineSpecial& special);

/// 0 where they are the same, and more the more they differ. None if they differ in essence.
std::optional<double> difference(const Meaning& a, const Meaning& b);

}  // namespace gehenna::wadtool
