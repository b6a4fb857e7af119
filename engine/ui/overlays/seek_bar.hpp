#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "gfx/canvas.hpp"
#include "ui/art.hpp"
#include "ui/input.hpp"

namespace gehenna::ui {

/// Where a demo has got to. All times are in tics.
struct Playback {
    int tic = 0;
    int length = 0;
    std::span<const int> level_starts;  ///< As far as they are known.
    double speed = 1;
    bool paused = false;
    std::string_view caption;  ///< Anything else to say: "player 2", "free camera".
};

/// Along the bottom of the view. Returns what it covers.
gfx::Rect draw_seek_bar(gfx::Canvas& canvas, const Art& art, const Playback& playback);

/// The row of the canvas at which it begins.
int seek_bar_top(const gfx::Canvas& canvas);

/// The tic under a pointer that is on the bar. One that is dragged counts wherever it is.
std::optional<int> tic_on_seek_bar(const gfx::Canvas& canvas, int length, const Pointer& pointer);

}  // namespace gehenna::ui
