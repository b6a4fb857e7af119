#include "audio/limiter.hpp"

#include <cmath>
#include <utility>

namespace gehenna::audio {

Frame Limiter::pass(Frame frame) {
    // Holding for longer than a bass note's cycle keeps the gain from following the wave, which would distort it.
    constexpr int hold_frames = 1024;
    constexpr float rise = 1.0F / 16384;

    const float peak = std::max(std::abs(frame.left), std::abs(frame.right));
    if (peak * target_ > ceiling) {
        target_ = ceiling / peak;
        fall_ = std::max(fall_, (gain_ - target_) / (delay - 1));
        hold_ = hold_frames;
    }
    if (hold_ > 0) {
        --hold_;
        gain_ = std::max(target_, gain_ - fall_);
    } else {
        fall_ = 0;
        // Frames that are still waiting were let in under the old target, which this can pass by only a hair.
        gain_ = target_ = std::min(1.0F, target_ * (1 + rise));
    }

    const Frame out = std::exchange(waiting_[oldest_], frame);
    oldest_ = (oldest_ + 1) % delay;
    return out * gain_;
}

}  // namespace gehenna::audio
