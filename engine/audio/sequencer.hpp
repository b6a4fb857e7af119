#pragma once

#include "audio/midi_input.hpp"
#include "audio/song.hpp"
#include "audio/stream.hpp"
#include "audio/synthesiser.hpp"

namespace gehenna::audio {

/// Plays a song on a synthesiser, which it resets and which must outlive it.
class Sequencer final : public Stream {
public:
    /// How long the last notes of a song that does not loop are left to die away.
    static constexpr int tail_seconds = 2;

    Sequencer(Song song, Synthesiser& synthesiser, bool loops);

    int rate() const override { return input_.rate(); }
    std::size_t read(std::span<Frame> frames) override;

private:
    /// Sends all that is due now, and returns the time in the song at which more will be.
    double catch_up();
    double frames_until(double time) const;
    void start_next_pass();

    Song song_;
    MidiInput input_;
    bool loops_;
    double end_;  ///< Of a pass.
    bool ended_ = false;
    std::size_t next_cue_ = 0;
    double position_ = 0;  ///< In frames from the song's start. It keeps a fraction, so that loops do not drift.
};

}  // namespace gehenna::audio
