#pragma once

#include <filesystem>
#include <optional>

#include "frontend/video/format.hpp"
#include "system/interruption.hpp"
#include "system/process.hpp"

namespace gehenna::video {

/// ffmpeg, making a video. It reads the two pipes at its own pace, so they must
/// be fed from different threads.
class Encoder {
public:
    /// Throws `Refusal` if it cannot be started.
    Encoder(const std::filesystem::path& output, const Format& format);
    Encoder(const Encoder&) = delete;
    Encoder& operator=(const Encoder&) = delete;
    ~Encoder() = default;

    system::Pipe pictures;  ///< Rows of `gfx::Screen` pixels.
    system::Pipe sound;     ///< Floats, left and right in turn.

    /// Call it once both pipes are closed. Puts the files in their places, or throws `Refusal`.
    void finish();

private:
    system::Interruption interruption_;  ///< So that Ctrl-C leaves no unfinished file.
    std::filesystem::path output_;
    system::TemporaryPath unfinished_;  ///< A folder, since some formats are many files.
    std::optional<system::Process> ffmpeg_;
};

}  // namespace gehenna::video
