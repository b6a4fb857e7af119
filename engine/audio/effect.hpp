#pragma once

#include <vector>

#include "core/bytes.hpp"
#include "core/diagnostics.hpp"

namespace gehenna::audio {

/// A sound effect in mono. It may be empty: that is how a WAD silences one.
struct Effect {
    int rate = 11025;
    std::vector<float> samples;
};

inline constexpr std::size_t max_effect_samples = std::size_t{1} << 23;

/// Reads a DMX, PC speaker, WAV, AIFF, Ogg, FLAC or MP3 lump. Of a damaged one it warns, and keeps what it can.
Effect read_effect(ByteView bytes, const Place& place, Diagnostics& diagnostics);

/// As a 16-bit WAV file, which holds a DMX effect's samples exactly.
Bytes write_wav(const Effect& effect);

}  // namespace gehenna::audio
