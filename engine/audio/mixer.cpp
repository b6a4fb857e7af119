#include "audio/mixer.hpp"

#include <utility>

namespace gehenna::audio {

void Mixer::add(const Voices& voices, std::span<Frame> frames) {
    for (int i = 0; i < max_voices; ++i) {
        const Voice& voice = voices[i];
        Playhead& head = heads_[i];
        if (voice.serial != head.serial) {
            cut(head);
            head.serial = voice.serial;
            head.position = 0;
            head.gain = voice.gain;
        }
        if (voice.effect && !voice.paused) {
            play(voice, head, frames);
        } else {
            cut(head);
        }
    }
    for (Frame& frame : frames) {
        fading_ = glide(fading_, {});
        frame += fading_;
    }
}

void Mixer::play(const Voice& voice, Playhead& head, std::span<Frame> frames) {
    const std::span<const float> samples = voice.effect->samples;
    const SamplePosition step = to_position(double{voice.speed} * voice.effect->rate / rate_);
    const SamplePosition end = to_position(static_cast<double>(samples.size()));
    for (Frame& frame : frames) {
        if (head.position < end) {
            const float sample = interpolator_.at(samples, head.position);
            head.position += step;
            if (voice.loops && head.position >= end) head.position %= end;
            head.gain = glide(head.gain, voice.gain);
            head.last = head.gain * sample;
        } else {
            head.last = glide(head.last, {});
        }
        frame += head.last;
    }
    if (head.position >= end) head.finished_serial = voice.serial;
}

void Mixer::cut(Playhead& head) {
    fading_ += std::exchange(head.last, {});
    head.gain = {};
}

}  // namespace gehenna::audio
