#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "audio/stream.hpp"

namespace gehenna::audio {

/// A place among samples, or a distance between two, with 32 bits of fraction.
using SamplePosition = std::uint64_t;
inline constexpr int position_fraction_bits = 32;

constexpr SamplePosition to_position(double samples) {
    return static_cast<SamplePosition>(samples * (SamplePosition{1} << position_fraction_bits));
}

/// Reads sound between its samples, through a windowed sinc.
class Interpolator {
public:
    static constexpr int taps = 32;

    /// `bandwidth` is the share of the source's frequencies to keep: less than 1 where the rate goes down.
    explicit Interpolator(double bandwidth = 1);

    /// Beyond both ends of `samples` there is silence.
    float at(std::span<const float> samples, SamplePosition position) const;

private:
    static constexpr int phase_bits = 9;
    using Weights = std::array<float, taps>;
    std::vector<Weights> phases_;
};

/// `source` at another sample rate, or itself if it has that one.
std::unique_ptr<Stream> resample(std::unique_ptr<Stream> source, int rate);

}  // namespace gehenna::audio
