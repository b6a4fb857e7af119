#pragma once

#include <array>

#include "audio/stream.hpp"

namespace gehenna::audio {

/// Keeps sound from clipping: it turns the volume down just before a peak, and slowly up again.
/// Sound that never nears full scale comes out unchanged, `delay` frames late.
class Limiter {
public:
    static constexpr int delay = 64;
    static constexpr float ceiling = 0.98F;

    Frame pass(Frame frame);

private:
    std::array<Frame, delay> waiting_;
    int oldest_ = 0;
    float gain_ = 1;
    float target_ = 1;
    float fall_ = 0;  ///< Each frame; enough to reach the target before its peak comes out.
    int hold_ = 0;
};

}  // namespace gehenna::audio
