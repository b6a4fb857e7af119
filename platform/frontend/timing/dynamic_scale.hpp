#pragma once

#include "frontend/timing/clock.hpp"

namespace gehenna::frontend {

/// Finds the largest render scale at which frames are drawn in time.
class DynamicScale {
public:
    static constexpr int smallest = 25;

    /// `work` leaves out any waiting. A `target_rate` of 0 asks for the full scale.
    void add_frame(Seconds work, int target_rate);
    int percent() const { return percent_; }

private:
    int percent_ = 100;
    int frames_ = 0;
    Seconds work_{};
};

}  // namespace gehenna::frontend
