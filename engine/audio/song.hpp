#pragma once

#include <optional>
#include <vector>

#include "audio/message.hpp"
#include "core/bytes.hpp"
#include "core/diagnostics.hpp"

namespace gehenna::audio {

struct Cue {
    double time = 0;  ///< In seconds.
    Message message;

    bool operator==(const Cue&) const = default;
};

/// A MUS or MIDI song, with its tracks merged and its tempo worked out.
struct Song {
    std::vector<Cue> cues;  ///< In order of time. Empty if there is nothing to hear.
    double length = 0;      ///< No earlier than the last cue.
    /// The part that repeats, where it is marked. Otherwise the whole song does.
    double loop_start = 0;
    std::optional<double> loop_end;
};

/// Reads a MUS lump or a standard MIDI file. Of a damaged one it warns, and keeps what comes before the damage.
Song read_song(ByteView bytes, const Place& place, Diagnostics& diagnostics);

/// As a standard MIDI file of one track, timed in 140ths of a second as MUS is.
Bytes write_midi(const Song& song);

}  // namespace gehenna::audio
