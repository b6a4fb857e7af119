#include "frontend/loop/frame_loop.hpp"

#include <thread>

#include "frontend/loop/canvas_size.hpp"

namespace gehenna::frontend {
namespace {

constexpr std::chrono::milliseconds about_a_tic{1000 / tics_per_second};

}  // namespace

FrameLoop::FrameLoop(Desktop& desktop, GameScreen& shell, const settings::Video& video,
                     std::optional<options::Size> fixed_size)
    : desktop_(desktop), shell_(shell), video_(video), first_video_(video), fixed_size_(fixed_size) {}

void FrameLoop::run_frame() {
    sdl::Window& window = desktop_.window();
    sdl::Inputs& inputs = desktop_.inputs();
    const bool busy = shell_.moving() && !window.minimised();
    if (busy) keep_to_cap();
    for (const controls::Event& event : inputs.poll(busy ? std::chrono::milliseconds{} : about_a_tic))
        shell_.handle(event);

    const Seconds time = since_advance_.lap();
    if (busy) shell_.frame_times().add(time.count() * 1000);
    shell_.advance(time, inputs.sticks());

    window.set_full_screen(video_.full_screen);
    window.set_vsync(video_.vsync);
    window.capture_mouse(shell_.wants_mouse() && inputs.has_mouse());
    if (busy || shell_.moving() || shell_.stale() || inputs.exposed()) draw();
}

void FrameLoop::draw() {
    sdl::Window& window = desktop_.window();
    if (window.minimised()) return shell_.skip_frame();
    const Stopwatch work;
    shell_.draw(picture_size());
    window.prepare(shell_.canvas(), shell_.palette(), desktop_.workers());
    if (shell_.moving() || video_.target_rate == 0) scale_.add_frame(work.elapsed(), video_.target_rate);
    window.present();
}

options::Size FrameLoop::picture_size() {
    const auto sizing = [](const settings::Video& video) {
        return std::tie(video.resolution, video.render_scale, video.widescreen, video.target_rate);
    };
    if (sizing(video_) != sizing(first_video_)) fixed_size_.reset();
    return fixed_size_ ? *fixed_size_ : canvas_size(desktop_.size(), video_, scale_.percent());
}

/// Sleeps before the input is read and not after, so that a frame shows the latest of it.
void FrameLoop::keep_to_cap() {
    int cap = video_.frame_cap;
    if (video_.vsync && !desktop_.window().synchronised()) {
        const int monitor = desktop_.window().refresh_rate();
        cap = cap == 0 ? monitor : std::min(cap, monitor);
    }
    if (cap == 0) return;
    next_frame_ = std::max(next_frame_ + Clock::duration(std::chrono::seconds(1)) / cap, Clock::now());
    std::this_thread::sleep_until(next_frame_);
}

}  // namespace gehenna::frontend
