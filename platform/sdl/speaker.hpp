#pragma once

#include "sdl/subsystem.hpp"
#include "sound/system.hpp"

namespace gehenna::sdl {

/// Plays a sound system, which must outlive it, on the default audio device. With none, it warns and does nothing.
class Speaker {
public:
    Speaker(sound::System& system, Diagnostics& diagnostics);
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    bool works() const { return device_ != 0; }

private:
    Subsystem audio_;
    std::uint32_t device_ = 0;
};

}  // namespace gehenna::sdl
