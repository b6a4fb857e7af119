#include "frontend/timing/dynamic_scale.hpp"

#include <algorithm>
#include <cmath>

namespace gehenna::frontend {
namespace {

constexpr int frames_judged = 20;
constexpr int scale_step = 5;
// Of a frame's time. Between the two nothing changes, so the picture does not pump.
constexpr double too_busy = 0.9, at_ease = 0.6;
/// One long stall is a level loading, not a picture too large.
constexpr double worst_counted = 4;

}  // namespace

void DynamicScale::add_frame(Seconds work, int target_rate) {
    if (target_rate == 0) {
        *this = {};
        return;
    }
    const Seconds allowed(1.0 / target_rate);
    work_ += std::min(work, allowed * worst_counted);
    if (++frames_ < frames_judged) return;

    const double load = std::exchange(work_, {}) / std::exchange(frames_, 0) / allowed;
    if (load > too_busy) {
        // The cost goes with the area.
        percent_ = static_cast<int>(percent_ * std::sqrt(too_busy / load)) / scale_step * scale_step;
    } else if (load < at_ease) {
        percent_ += scale_step;
    }
    percent_ = std::clamp(percent_, smallest, 100);
}

}  // namespace gehenna::frontend
