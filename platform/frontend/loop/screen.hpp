#pragma once

#include <memory>
#include <string_view>

#include "controls/command_builder.hpp"
#include "controls/event.hpp"
#include "controls/rumble.hpp"
#include "frontend/timing/clock.hpp"
#include "gfx/canvas.hpp"
#include "options/arguments.hpp"

namespace gehenna::frontend {

/// What a screen wants of the frame loop at the moment.
struct ScreenState {
    bool finished = false;
    /// Things move, so the loop must not wait for input.
    bool busy = false;
    bool needs_frame = false;
    /// No input steers the picture, so the next tic may run, and the last frame be shown, while this one is drawn.
    bool runs_ahead = false;
    /// It is a benchmark, and goes on in a minimised window.
    bool timed = false;
    bool in_menu = false;
    bool captures_mouse = false;
    bool takes_text = false;
    controls::Rumble rumble;
    std::string_view title = "Gehenna";  ///< The window's.
};

struct Frame {
    const gfx::Canvas& canvas;
    const gfx::Palette& palette;
    int kept_rows = 0;  ///< So many at the foot of the canvas are as in the frame before, and need not be shown again.
};

/// One state of the frame loop. Events and time go in and pictures come out; it knows nothing of devices.
class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    virtual ScreenState state() const = 0;
    virtual void handle(const controls::Event& event) = 0;
    /// If the screen `runs_ahead`, this is called between `start_frame` and `finish_frame`.
    virtual void advance(Seconds time, const controls::Sticks& sticks) = 0;

    /// May set other threads drawing.
    virtual void start_frame(options::Size size) = 0;
    virtual Frame finish_frame() = 0;
    /// In place of those two, while the window is minimised.
    virtual void skip_frame() {}

    /// Called once it has finished. Returns the next screen, or null to end the program.
    virtual std::unique_ptr<Screen> leave() { return nullptr; }
};

/// Returns false if it had to be replaced by a blank one.
inline bool keep_at_size(gfx::Canvas& canvas, options::Size size) {
    if (size == options::Size{canvas.width(), canvas.height()}) return true;
    canvas = gfx::Canvas(size.width, size.height);
    return false;
}

}  // namespace gehenna::frontend
