#pragma once

#include <filesystem>

#include <optional>
#include "options/arguments.hpp"
#include "system/interruption.hpp"
#include "system/process.hpp"

namespace gehenna::demotool {

struct VideoFormat {
    options::Size size;
    int frames_per_second = 0;
    int sample_rate = 0;  ///< 0 for no sound.
};

/// ffmpeg, making a file of the kind that its name's ending says. It reads the two pipes at its own pace, so they must
/// be fed from different threads.
class Encoder {
public:
    /// Throws `Refusal` if it cannot be started.
    Encoder(const std::filesystem::path& output, const VideoFormat& format);
    Encoder(const Encoder&) = delete;
    Encoder& operator=(const Encoder&) = delete;
    /// Discards what was not finished.
    ~Encoder();

    system::Pipe pictures;  ///< Rows of `gfx::Screen` pixels.
    system::Pipe sound;     ///< Floats, left and right in turn.

    /// Call it once both pipes are closed. Puts the file in its place, or throws `Refusal`.
    void finish();

private:
    system::Interruption interruption_;  ///< So that Ctrl-C leaves no unfinished file.
    std::filesystem::path output_, unfinished_;
    std::optional<system::Process> ffmpeg_;
};

}  // namespace gehenna::demotool
