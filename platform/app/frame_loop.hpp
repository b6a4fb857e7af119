#pragma once

#include <optional>

#include "app/seat.hpp"
#include "options/settings/file.hpp"
#include "pacing/dynamic_scale.hpp"
#include "shell/shell.hpp"

namespace gehenna::app {

/// Runs a shell at a seat: flat out or at the frame cap while things move, and hardly at all while they do not.
class FrameLoop {
public:
    /// A `fixed_size` holds until the player changes the resolution. The others must outlive the loop.
    FrameLoop(Seat& seat, shell::Shell& shell, const settings::Video& video, std::optional<options::Size> fixed_size);

    void run_frame();

private:
    void draw();
    options::Size picture_size();
    void keep_to_cap();

    Seat& seat_;
    shell::Shell& shell_;
    const settings::Video& video_;
    const settings::Video first_video_;
    std::optional<options::Size> fixed_size_;

    pacing::Stopwatch since_advance_;
    pacing::Clock::time_point next_frame_;
    pacing::DynamicScale scale_;
};

}  // namespace gehenna::app
