#pragma once

#include <cstdint>

namespace gehenna::audio {

inline constexpr int midi_channels = 16;
inline constexpr int percussion_channel = 9;
inline constexpr int default_channel_volume = 100;

/// The MIDI controllers that code refers to.
enum class Controller : std::uint8_t {
    Bank = 0,
    Modulation = 1,
    DataEntry = 6,
    Volume = 7,
    Balance = 8,
    Pan = 10,
    Expression = 11,
    BankFine = 32,
    DataEntryFine = 38,
    Sustain = 64,
    SoftPedal = 67,
    FirstSoundController = 70,
    LastSoundController = 79,
    Reverb = 91,
    Chorus = 93,
    UnregisteredFine = 98,
    UnregisteredCoarse = 99,
    RegisteredFine = 100,
    RegisteredCoarse = 101,
    AllSoundsOff = 120,
    ResetControllers = 121,
    AllNotesOff = 123,
    FirstMode = 124,  ///< Omni off and on, mono and poly.
};

/// The registered parameters that code refers to.
enum class Parameter : std::uint8_t { BendRange, FineTuning, CoarseTuning };

inline constexpr int default_bend_range = 2;
inline constexpr int centre_value = 64;  ///< Of whatever goes both ways: pan, tuning, a key shift.

/// Whose way of choosing banks a song has asked for.
enum class MidiStandard : std::uint8_t { GmOrGs, Gm2, Xg };

/// A MIDI channel message, or what a system-exclusive one asks for. Both numbers are below 128.
struct Message {
    enum class Kind : std::uint8_t {
        Reset,  ///< To a `MidiStandard`.
        MasterVolume,
        MasterKeyShift,  ///< In semitones, from `centre_value`.
        KeyShift,        ///< Likewise, for one channel.
        Percussion,      ///< Unless 0, the channel plays drums.
        // From here on, the high half of a status byte.
        NoteOff = 8,
        NoteOn,
        KeyPressure,
        Control,
        Program,
        ChannelPressure,
        Bend,
    };

    Kind kind = Kind::NoteOff;
    std::uint8_t channel = 0;
    std::uint8_t first = 0;   ///< The key, controller or program.
    std::uint8_t second = 0;  ///< The velocity or value.

    static constexpr Message of(Kind kind, int channel, int first, int second = 0) {
        return {kind, static_cast<std::uint8_t>(channel), static_cast<std::uint8_t>(first),
                static_cast<std::uint8_t>(second)};
    }
    static constexpr Message control(int channel, Controller controller, int value = 0) {
        return of(Kind::Control, channel, static_cast<int>(controller), value);
    }

    constexpr bool is_channel_message() const { return kind >= Kind::NoteOff; }
    constexpr bool is_note() const {
        return kind == Kind::NoteOn || kind == Kind::NoteOff || kind == Kind::KeyPressure;
    }
    constexpr bool has_second() const { return kind != Kind::Program && kind != Kind::ChannelPressure; }
    constexpr bool starts_note() const { return kind == Kind::NoteOn && second > 0; }
    /// From 0 to 16383, at rest in the middle.
    constexpr int bend() const { return first | second << 7; }

    bool operator==(const Message&) const = default;
};

}  // namespace gehenna::audio
