#pragma once

#include <cstdint>
#include <filesystem>

namespace gehenna::sound {

/// What plays MUS and MIDI songs.
enum class MusicDevice : std::uint8_t {
    FluidSynth,  ///< Falls back to OPL, with a warning, where it or a soundfont is missing.
    Opl,
};

inline constexpr int max_volume = 15;
inline constexpr int max_channels = 64;

/// The player's choices. A number out of its range is brought into it.
struct Options {
    bool effects = true;     ///< -nosfx: false. Nothing is then loaded for them.
    bool music = true;       ///< -nomusic: likewise.
    int effects_volume = 8;  ///< 0 to `max_volume`.
    int music_volume = 8;
    int channels = 32;  ///< Effects heard at once, 1 to `max_channels`. Doom had 8.
    bool pc_speaker = false;
    bool random_pitch = false;  ///< As Doom 1.2 varied each effect.

    MusicDevice music_device = MusicDevice::FluidSynth;
    std::filesystem::path soundfont;  ///< Empty: the first one installed.
    bool gus_instruments = false;     ///< FluidSynth plays only the instruments that DMXGUS keeps.

    bool operator==(const Options&) const = default;
};

}  // namespace gehenna::sound
