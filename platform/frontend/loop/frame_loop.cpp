#include "frontend/loop/frame_loop.hpp"

#include <algorithm>
#include <thread>
#include <tuple>
#include <utility>

#include "core/time.hpp"
#include "frontend/loop/canvas_size.hpp"

namespace gehenna::frontend {
namespace {

constexpr std::chrono::milliseconds about_a_tic{1000 / tics_per_second};

}  // namespace

FrameLoop::FrameLoop(Desktop* desktop, Workers& workers, const settings::Video& video,
                     std::optional<options::Size> fixed_size)
    : desktop_(desktop), workers_(workers), video_(video), first_video_(video), fixed_size_(fixed_size) {}

void FrameLoop::run(std::unique_ptr<Screen> screen, const AfterFrame& after_frame) {
    while (screen) {
        if (desktop_) desktop_->update(screen->state(), video_);
        since_advance_.lap();
        while (!screen->state().finished) {
            run_frame(*screen);
            if (after_frame) after_frame(*screen);
        }
        present();
        screen = screen->leave();
    }
}

void FrameLoop::run_frame(Screen& screen) {
    ScreenState state = screen.state();
    const bool hidden = desktop_ && !state.timed && desktop_->window().minimised();
    if (desktop_) {
        const bool busy = state.busy && !hidden;
        if (busy) keep_to_cap();
        desktop_->send_events(screen, busy ? std::chrono::milliseconds{} : about_a_tic);
        state = screen.state();
    }

    const bool overlap = state.runs_ahead && state.needs_frame && !hidden;
    if (!overlap) {
        present();
        advance(screen);
        state = screen.state();
    }
    if (desktop_) desktop_->update(state, video_);
    if (hidden) return screen.skip_frame();
    // A screen that runs ahead gets its frame on the next pass, when it can be overlapped.
    if (state.runs_ahead && !overlap) return;
    if (state.needs_frame || (desktop_ && desktop_->inputs().exposed())) draw(screen, overlap);
}

void FrameLoop::advance(Screen& screen) {
    screen.advance(since_advance_.lap(), desktop_ ? desktop_->inputs().sticks() : controls::Sticks{});
}

void FrameLoop::draw(Screen& screen, bool overlap) {
    const Stopwatch work;
    Seconds waited{};
    screen.start_frame(picture_size());
    if (overlap) {
        // While the other threads draw, this one shows the frame before and goes on to the next tic.
        const Stopwatch presenting;
        present();
        waited = presenting.elapsed();
        advance(screen);
    }
    const Frame frame = screen.finish_frame();
    if (!desktop_) return;

    desktop_->window().prepare(frame.canvas, frame.palette, workers_, frame.kept_rows);
    frame_waiting_ = true;
    if (video_.target_rate == 0 || screen.state().busy) scale_.add_frame(work.elapsed() - waited, video_.target_rate);
    if (!overlap) present();
}

void FrameLoop::present() {
    if (std::exchange(frame_waiting_, false)) desktop_->window().present();
}

options::Size FrameLoop::picture_size() {
    const auto sizing = [](const settings::Video& video) {
        return std::tie(video.resolution, video.render_scale, video.widescreen, video.target_rate);
    };
    if (sizing(video_) != sizing(first_video_)) fixed_size_.reset();
    if (fixed_size_) return *fixed_size_;
    if (!desktop_) return classic_canvas;
    const gfx::Rect window = desktop_->window().bounds();
    return canvas_size({window.width, window.height}, video_, scale_.percent());
}

/// Sleeps before the input is read and not after, so that a frame shows the latest of it.
void FrameLoop::keep_to_cap() {
    int cap = video_.frame_cap;
    if (video_.vsync && !desktop_->window().synchronised()) {
        const int monitor = desktop_->window().refresh_rate();
        cap = cap == 0 ? monitor : std::min(cap, monitor);
    }
    if (cap == 0) return;
    next_frame_ = std::max(next_frame_ + Clock::duration(std::chrono::seconds(1)) / cap, Clock::now());
    std::this_thread::sleep_until(next_frame_);
}

}  // namespace gehenna::frontend
