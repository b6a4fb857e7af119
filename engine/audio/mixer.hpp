#pragma once

#include <array>
#include <atomic>
#include <memory>

#include "audio/effect.hpp"
#include "audio/resampler.hpp"

namespace gehenna::audio {

/// What one of the mixer's voices should be doing.
struct Voice {
    std::shared_ptr<const Effect> effect;  ///< Null for silence.
    std::uint32_t serial = 0;              ///< A new number starts the effect from its beginning.
    Frame gain;
    float speed = 1;
    bool paused = false;
    bool loops = false;
};

inline constexpr int max_voices = 81;  ///< 64 for the game's effects, 16 for ambient sounds and one for the interface.
using Voices = std::array<Voice, max_voices>;

/// Adds effects together. It is told the state of things, not changes, so it may miss any number of updates.
class Mixer {
public:
    explicit Mixer(int rate) : rate_(rate) {}

    /// Adds the next stretch of `voices` to `frames`. Never allocates or waits.
    void add(const Voices& voices, std::span<Frame> frames);
    /// Whether a voice has played the effect with that serial number to its end. Any thread may ask.
    bool has_finished(int voice, std::uint32_t serial) const { return heads_[voice].finished_serial == serial; }

private:
    struct Playhead {
        std::uint32_t serial = 0;
        SamplePosition position = 0;
        Frame gain;
        Frame last;  ///< What it last put out.
        std::atomic<std::uint32_t> finished_serial = 0;
    };

    void play(const Voice& voice, Playhead& head, std::span<Frame> frames);
    void cut(Playhead& head);

    int rate_;
    Interpolator interpolator_;
    std::array<Playhead, max_voices> heads_;
    Frame fading_;  ///< Where waves stood when they were cut off. It slides to zero, as a jump would click.
};

}  // namespace gehenna::audio
