#pragma once

#include <cstdint>

#include "sdl/subsystem.hpp"
#include "sound/system.hpp"

namespace gehenna::sdl {

/// Plays a sound system on the default audio device. With none, it warns and stays silent.
class AudioDevice {
public:
    /// Both must outlive it.
    AudioDevice(sound::System& system, Diagnostics& diagnostics);
    AudioDevice(const AudioDevice&) = delete;
    AudioDevice& operator=(const AudioDevice&) = delete;
    ~AudioDevice();

    bool is_open() const { return device_ != 0; }
    /// Call it every frame. If the device has been unplugged, or one has been plugged in where there was none, it
    /// goes over to whichever is now the default.
    void reopen_if_lost();

private:
    void open();

    Subsystem audio_;
    sound::System& system_;
    Diagnostics& diagnostics_;
    std::uint32_t device_ = 0;
    bool lost_ = false;
    int devices_listed_ = 0;
    std::uint64_t next_attempt_ = 0;  ///< In SDL's milliseconds.
};

}  // namespace gehenna::sdl
