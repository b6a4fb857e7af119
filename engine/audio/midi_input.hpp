#pragma once

#include <array>

#include "audio/synthesiser.hpp"

namespace gehenna::audio {

/// Makes any synthesiser take a song as a Sound Canvas would: with resets, drums on any channel, key shifts and a
/// master volume, and with no mode but General MIDI's own.
class MidiInput {
public:
    /// Resets `synthesiser`, which must outlive it.
    explicit MidiInput(Synthesiser& synthesiser);

    int rate() const { return synthesiser_.rate(); }
    void send(Message message);
    void render(std::span<Frame> frames);

    void release_notes();
    /// Undoes every message so far. Notes are released, not cut, so that they ring on.
    void forget();

private:
    struct Channel {
        bool is_used = false;
        bool plays_drums = false;
        int key_shift = 0;
    };

    void send_control(Message message);
    void release_notes(int channel);
    void forget(int channel);
    void set_drums(int channel, bool plays_drums);

    Synthesiser& synthesiser_;
    MidiStandard standard_ = MidiStandard::GmOrGs;
    std::array<Channel, midi_channels> channels_;
    int key_shift_ = 0;
    float master_gain_ = 1;
    Frame gain_{1, 1};  ///< Follows `master_gain_`.
};

}  // namespace gehenna::audio
