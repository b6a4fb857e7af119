#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "frontend/loop/desktop.hpp"
#include "frontend/timing/dynamic_scale.hpp"

namespace gehenna::frontend {

/// The program's one loop. It runs flat out or at the frame cap while things move, and hardly at all while they do not.
class FrameLoop {
public:
    using AfterFrame = std::function<void(const Screen&)>;

    /// With a null `desktop`, frames are drawn and not shown. A `fixed_size` holds until the player changes the
    /// resolution. The other arguments must outlive the loop.
    FrameLoop(Desktop* desktop, Workers& workers, const settings::Video& video,
              std::optional<options::Size> fixed_size);

    /// Runs that screen and each that follows it.
    void run(std::unique_ptr<Screen> screen, const AfterFrame& after_frame);

private:
    void run_frame(Screen& screen);
    void advance(Screen& screen);
    /// With `overlap`, the screen advances meanwhile, and the frame is shown while the next is drawn.
    void draw(Screen& screen, bool overlap);
    void present();
    options::Size picture_size();
    void keep_to_cap();

    Desktop* desktop_;
    Workers& workers_;
    const settings::Video& video_;
    const settings::Video first_video_;
    std::optional<options::Size> fixed_size_;

    bool frame_waiting_ = false;  ///< One has been drawn and not yet shown.
    Stopwatch since_advance_;
    Clock::time_point next_frame_;
    DynamicScale scale_;
};

}  // namespace gehenna::frontend
