#pragma once

#include <array>
#include <optional>

#include "core/bytes.hpp"

namespace gehenna::audio {

/// One of the two oscillators of an OPL voice, as the values of its registers.
struct Operator {
    std::uint8_t character = 0, attack_decay = 0, sustain_release = 0, waveform = 0;
    std::uint8_t key_scaling = 0;  ///< In the top two bits.
    std::uint8_t attenuation = 0;  ///< In steps of 0.75 dB, up to 63.
};

struct Timbre {
    Operator modulator, carrier;
    std::uint8_t feedback = 0;
    int transpose = 0;  ///< In semitones.
    double detune = 0;

    /// Whether the modulator is heard beside the carrier, and does not bend it.
    bool is_additive() const { return (feedback & 1) != 0; }
};

struct Instrument {
    std::array<Timbre, 2> timbres;
    bool doubled = false;  ///< Whether the second timbre sounds too.
    std::optional<int> fixed_key;
};

/// The GENMIDI lump: how General MIDI's instruments sound on an OPL chip.
struct InstrumentBank {
    static constexpr int first_drum_key = 35;

    std::array<Instrument, 128> melodic;
    std::array<Instrument, 47> drums;
};

/// Nothing if the lump is not a whole bank.
std::optional<InstrumentBank> read_genmidi(ByteView bytes);

}  // namespace gehenna::audio
