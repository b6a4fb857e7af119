#include "audio/sequencer.hpp"

#include <cmath>

namespace gehenna::audio {

Sequencer::Sequencer(Song song, Synthesiser& synthesiser, bool loops)
    : song_(std::move(song)),
      input_(synthesiser),
      loops_(loops && song_.length > 0),
      end_(loops_ ? song_.loop_end.value_or(song_.length) : song_.length) {}

std::size_t Sequencer::read(std::span<Frame> frames) {
    std::size_t filled = 0;
    while (filled < frames.size()) {
        const double wait = frames_until(catch_up());
        if (wait <= 0) break;
        const auto count = static_cast<std::size_t>(std::min(wait, static_cast<double>(frames.size() - filled)));
        input_.render(frames.subspan(filled, count));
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
        // What comes at the very end of a marked loop belongs to the part after it.
        const bool has_cue =
            next_cue_ < song_.cues.size() && (!loops_ || !song_.loop_end || song_.cues[next_cue_].time < end_);
        const double due = has_cue ? song_.cues[next_cue_].time : end_;
        if (frames_until(due) > 0) return due;
        if (has_cue) {
            input_.send(song_.cues[next_cue_++].message);
        } else if (loops_) {
            start_next_pass();
        } else {
            input_.release_notes();
            ended_ = true;
        }
    }
    return end_ + tail_seconds;
}

/// Every pass starts as the first did: all that came before the loop is sent again, but for its notes.
void Sequencer::start_next_pass() {
    input_.forget();
    for (next_cue_ = 0; next_cue_ < song_.cues.size() && song_.cues[next_cue_].time < song_.loop_start; ++next_cue_) {
        if (!song_.cues[next_cue_].message.is_note()) input_.send(song_.cues[next_cue_].message);
    }
    position_ -= (end_ - song_.loop_start) * rate();
}

}  // namespace gehenna::audio
