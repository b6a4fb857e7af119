#pragma once

#include <sys/types.h>

#include <filesystem>
#include <span>

#include "launch/arguments.hpp"

namespace gehenna::demo {

/// A pipe to another program.
class Pipe {
public:
    Pipe();
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe();

    /// Returns false once nothing reads it.
    bool write(std::span<const std::byte> bytes) const;
    void close();

    int reading_end() const { return ends_[0]; }
    void close_reading_end();

private:
    std::array<int, 2> ends_{-1, -1};
};

struct VideoFormat {
    launch::Size size;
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

    Pipe pictures;  ///< Rows of `gfx::Screen` pixels.
    Pipe sound;     ///< Floats, left and right in turn.

    /// Call it once both pipes are closed. Puts the file in its place, or throws `Refusal`.
    void finish();

private:
    /// Whether it succeeded.
    bool wait();

    std::filesystem::path output_, unfinished_;
    pid_t process_ = 0;
};

}  // namespace gehenna::demo
