#pragma once

#include <algorithm>
#include <cstddef>
#include <span>

namespace gehenna::audio {

/// One instant of stereo sound. Full scale is 1.
struct Frame {
    float left = 0, right = 0;

    bool operator==(const Frame&) const = default;
};

constexpr Frame operator*(Frame a, Frame b) {
    return {a.left * b.left, a.right * b.right};
}
constexpr Frame operator*(Frame a, float gain) {
    return {a.left * gain, a.right * gain};
}
constexpr Frame& operator+=(Frame& a, Frame b) {
    return a = {a.left + b.left, a.right + b.right};
}

/// One frame's step from `from` toward `to`. A gain or a wave that jumps is heard as a click.
constexpr Frame glide(Frame from, Frame to) {
    constexpr float step = 1.0F / 256;
    return {std::clamp(to.left, from.left - step, from.left + step),
            std::clamp(to.right, from.right - step, from.right + step)};
}

/// Music that is made as it is asked for.
class Stream {
public:
    Stream() = default;
    Stream(const Stream&) = delete;
    Stream& operator=(const Stream&) = delete;
    virtual ~Stream() = default;

    /// Frames a second.
    virtual int rate() const = 0;
    /// Returns how many frames it filled, which is all of them until the music ends.
    virtual std::size_t read(std::span<Frame> frames) = 0;
};

/// Sample rates outside these are taken for damage.
inline constexpr int min_rate = 1000;
inline constexpr int max_rate = 192000;

/// From a 16-bit sample to full scale.
inline constexpr float per_16_bit_step = 1.0F / 32768;

}  // namespace gehenna::audio
