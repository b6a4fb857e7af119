#pragma once

#include <type_traits>

#include "sim/scripts/host.hpp"
#include "sim/things/tids.hpp"

// The actors that a built-in function's arguments name. A thing id of 0 is the activator.

namespace gehenna::sim {

/// The first with the id that is argument `index`, or null.
inline Actor* actor_asked_for(Level& level, const acs::Call& call, std::size_t index = 0) {
    return find_by_tid(level, call[index], activator_of(level, call));
}

/// Calls `visit` with each that has the id, and returns the sum of what it gives.
int for_actors_asked_for(Level& level, const acs::Call& call, std::size_t index, auto visit) {
    int sum = 0;
    TidSearch search(level, call[index], activator_of(level, call));
    for (Actor* actor = search.next(); actor != nullptr && !call.machine.is_out_of_steps(); actor = search.next()) {
        call.machine.charge(1);
        if constexpr (std::is_void_v<decltype(visit(*actor))>) {
            visit(*actor);
        } else {
            sum += visit(*actor);
        }
    }
    return sum;
}

/// The type whose class name is argument `index`. None, with a warning, if there is none.
ThingType class_asked_for(const Level& level, const acs::Call& call, std::size_t index);

/// A script's angle is a fixed-point share of a turn.
inline Angle angle_from_turns(int turns) {
    return Angle::wrap(std::int64_t{turns} << Fixed::fraction_bits);
}
inline int in_turns(Angle angle) {
    return static_cast<int>(angle.raw >> Fixed::fraction_bits);
}

}  // namespace gehenna::sim
