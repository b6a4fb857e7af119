#pragma once

#include <algorithm>

#include "core/fixed.hpp"
#include "core/time.hpp"
#include "frontend/timing/clock.hpp"

namespace gehenna::frontend {

/// Turns passing time into tics.
class TicClock {
public:
    /// After a longer stall, as when a level loads, the game goes on from where it was and does not rush.
    static constexpr Seconds longest_caught_up{0.25};

    static double tics_in(Seconds time) { return std::min(time, longest_caught_up).count() * tics_per_second; }

    /// Returns how many tics have fallen due.
    int advance(Seconds time, double speed = 1) {
        phase_ += tics_in(time) * speed;
        const int due = static_cast<int>(phase_);
        phase_ -= due;
        return due;
    }

    /// How much of the way to the next tic has passed.
    Fixed share() const { return {static_cast<std::int32_t>(phase_ * Fixed::one)}; }

private:
    double phase_ = 0;
};

}  // namespace gehenna::frontend
