#include "audio/sequencer.hpp"

#include <cmath>

namespace gehenna::audio {

Sequencer::Sequencer(Song song, Synthesiser& synthesiser, bool loops)
    : song_(std::move(song)), synthesiser_(synthesiser), loops_(loops && song_.length > 0) {
    synthesiser_.reset();
}

std::size_t Sequencer::read(std::span<Frame> frames) {
    std::size_t filled = 0;
    while (filled < frames.size()) {
        const double wait = frames_until(catch_up());
        if (wait <= 0) break;
        const auto count = static_cast<std::size_t>(std::min(wait, static_cast<double>(frames.size() - filled)));
        synthesiser_.render(frames.subspan(filled, count));
        filled += count;
        position_ += static_cast<double>(count);
    }
    return filled;
}

double Sequencer::frames_until(double time) const {
    return std::round(time * rate() - position_);
}

double Sequencer::catch_up() {
    while (!ended_) {
        const bool has_cue = next_cue_ < song_.cues.size();
        const double due = has_cue ? song_.cues[next_cue_].time : song_.length;
        if (frames_until(due) > 0) return due;
        if (has_cue) {
            synthesiser_.send(song_.cues[next_cue_++].message);
        } else {
            end_pass();
        }
    }
    return song_.length + tail_seconds;
}

/// Notes are released, not cut, so that they ring on into the next pass, which starts as the first did.
void Sequencer::end_pass() {
    for (int channel = 0; channel < midi_channels; ++channel) {
        synthesiser_.send(Message::control(channel, Controller::Sustain, 0));
        synthesiser_.send(Message::control(channel, Controller::AllNotesOff));
        if (!loops_) continue;
        synthesiser_.send(Message::control(channel, Controller::ResetControllers));
        synthesiser_.send(Message::control(channel, Controller::Volume, default_channel_volume));
        synthesiser_.send(Message::control(channel, Controller::Pan, centre_pan));
        synthesiser_.send(Message::of(Message::Kind::Program, channel, 0));
    }
    ended_ = !loops_;
    if (ended_) return;
    next_cue_ = 0;
    position_ -= song_.length * rate();
}

}  // namespace gehenna::audio
