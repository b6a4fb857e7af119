#pragma once

#include <cstdint>
#include <filesystem>

#include "options/arguments.hpp"

namespace gehenna::video {

/// What a file can hold, going by its extension.
enum class Container : std::uint8_t {
    Movie,  ///< Pictures and sound. Any extension that is not known is left to ffmpeg as this.
    Sound,  ///< .wav, .flac
    Gif,
    Animation,  ///< Other pictures with no sound: .apng, .webp
    Images,     ///< A file for each frame: frame%04d.png
};

/// Throws `Refusal` for a name with no extension.
Container container_of(const std::filesystem::path& file);

/// Whether the name has a place for each frame's number, as ffmpeg spells it: "%d" or "%04d".
bool is_numbered(const std::filesystem::path& file);

struct Format {
    Container container = Container::Movie;
    options::Size size;
    int frames_per_second = 0;
    int sample_rate = 0;  ///< 0 for no sound.

    bool has_pictures() const { return container != Container::Sound; }
    bool has_sound() const { return sample_rate > 0; }
};

}  // namespace gehenna::video
