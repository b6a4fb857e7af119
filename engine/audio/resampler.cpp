#include "audio/resampler.hpp"

#include <cmath>
#include <numbers>
#include <numeric>

namespace gehenna::audio {
namespace {

constexpr int half_taps = Interpolator::taps / 2;

double windowed_sinc(double distance, double bandwidth) {
    const double along = std::numbers::pi * distance / half_taps;
    const double blackman = 0.42 + 0.5 * std::cos(along) + 0.08 * std::cos(2 * along);
    const double x = std::numbers::pi * distance * bandwidth;
    return x == 0 ? blackman : blackman * std::sin(x) / x;
}

class Resampler final : public Stream {
public:
    Resampler(std::unique_ptr<Stream> source, int rate)
        : source_(std::move(source)),
          rate_(rate),
          step_(to_position(static_cast<double>(source_->rate()) / rate)),
          interpolator_(std::min(1.0, static_cast<double>(rate) / source_->rate())) {}

    int rate() const override { return rate_; }

    std::size_t read(std::span<Frame> frames) override {
        std::size_t filled = 0;
        for (; filled < frames.size(); ++filled, position_ += step_) {
            while (!source_ended_ && index() + half_taps >= left_.size()) refill();
            if (index() >= left_.size()) break;
            frames[filled] = {interpolator_.at(left_, position_), interpolator_.at(right_, position_)};
        }
        return filled;
    }

private:
    std::size_t index() const { return position_ >> position_fraction_bits; }

    void refill() {
        const auto spent = std::clamp<std::ptrdiff_t>(index() - half_taps, 0, std::ssize(left_));
        left_.erase(left_.begin(), left_.begin() + spent);
        right_.erase(right_.begin(), right_.begin() + spent);
        position_ -= to_position(static_cast<double>(spent));

        std::array<Frame, 256> block;
        const std::size_t count = source_->read(block);
        source_ended_ = count < block.size();
        for (const Frame frame : std::span(block).first(count)) {
            left_.push_back(frame.left);
            right_.push_back(frame.right);
        }
    }

    std::unique_ptr<Stream> source_;
    int rate_;
    SamplePosition step_, position_ = 0;
    Interpolator interpolator_;
    std::vector<float> left_, right_;
    bool source_ended_ = false;
};

}  // namespace

Interpolator::Interpolator(double bandwidth) : phases_(1 << phase_bits) {
    for (std::size_t phase = 0; phase < phases_.size(); ++phase) {
        const double centre = half_taps - 1 + static_cast<double>(phase) / (1 << phase_bits);
        Weights& weights = phases_[phase];
        for (int tap = 0; tap < taps; ++tap) weights[tap] = static_cast<float>(windowed_sinc(tap - centre, bandwidth));
        const float total = std::accumulate(weights.begin(), weights.end(), 0.0F);
        for (float& weight : weights) weight /= total;
    }
}

float Interpolator::at(std::span<const float> samples, SamplePosition position) const {
    const Weights& weights = phases_[static_cast<std::uint32_t>(position) >> (position_fraction_bits - phase_bits)];
    const auto first = static_cast<std::ptrdiff_t>(position >> position_fraction_bits) - (half_taps - 1);

    // Four running sums, so that the compiler can keep them in one vector.
    std::array<float, 4> sums{};
    if (first >= 0 && first + taps <= std::ssize(samples)) {
        for (int tap = 0; tap < taps; tap += 4) {
            for (int lane = 0; lane < 4; ++lane) sums[lane] += weights[tap + lane] * samples[first + tap + lane];
        }
    } else {
        for (int tap = 0; tap < taps; ++tap) {
            if (first + tap >= 0 && first + tap < std::ssize(samples))
                sums[tap % 4] += weights[tap] * samples[first + tap];
        }
    }
    return sums[0] + sums[1] + sums[2] + sums[3];
}

std::unique_ptr<Stream> resample(std::unique_ptr<Stream> source, int rate) {
    if (!source || source->rate() == rate) return source;
    return std::make_unique<Resampler>(std::move(source), rate);
}

}  // namespace gehenna::audio
