#pragma once

#include <optional>

#include "frontend/loop/desktop.hpp"
#include "frontend/screens/game_screen.hpp"
#include "frontend/timing/dynamic_scale.hpp"
#include "options/settings/file.hpp"

namespace gehenna::frontend {

/// Runs a shell at a desktop: flat out or at the frame cap while things move, and hardly at all while they do not.
class FrameLoop {
public:
    /// A `fixed_size` holds until the player changes the resolution. The others must outlive the loop.
    FrameLoop(Desktop& desktop, GameScreen& shell, const settings::Video& video,
              std::optional<options::Size> fixed_size);

    void run_frame();

private:
    void draw();
    options::Size picture_size();
    void keep_to_cap();

    Desktop& desktop_;
    GameScreen& shell_;
    const settings::Video& video_;
    const settings::Video first_video_;
    std::optional<options::Size> fixed_size_;

    Stopwatch since_advance_;
    Clock::time_point next_frame_;
    DynamicScale scale_;
};

}  // namespace gehenna::frontend
