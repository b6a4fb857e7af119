#include "app/frame_loop.hpp"

#include <thread>

#include "shell/canvas_size.hpp"

namespace gehenna::app {
namespace {

constexpr std::chrono::milliseconds about_a_tic{1000 / tics_per_second};

}  // namespace

FrameLoop::FrameLoop(Seat& seat, shell::Shell& shell, const settings::Video& video,
                     std::optional<options::Size> fixed_size)
    : seat_(seat), shell_(shell), video_(video), first_video_(video), fixed_size_(fixed_size) {}

void FrameLoop::run_frame() {
    sdl::Window& window = seat_.window();
    sdl::Inputs& inputs = seat_.inputs();
    const bool busy = shell_.moving() && !window.minimised();
    if (busy) keep_to_cap();
    for (const controls::Event& event : inputs.poll(busy ? std::chrono::milliseconds{} : about_a_tic))
        shell_.handle(event);

    const pacing::Seconds time = since_advance_.lap();
    if (busy) shell_.frame_times().add(time.count() * 1000);
    shell_.advance(time, inputs.sticks());

    window.set_full_screen(video_.full_screen);
    window.set_vsync(video_.vsync);
    window.capture_mouse(shell_.wants_mouse() && inputs.has_mouse());
    if (busy || shell_.moving() || shell_.stale() || inputs.exposed()) draw();
}

void FrameLoop::draw() {
    sdl::Window& window = seat_.window();
    if (window.minimised()) return shell_.skip_frame();
    const pacing::Stopwatch work;
    shell_.draw(picture_size());
    window.prepare(shell_.canvas(), shell_.palette(), seat_.workers());
    if (shell_.moving() || video_.target_rate == 0) scale_.add_frame(work.elapsed(), video_.target_rate);
    window.present();
}

options::Size FrameLoop::picture_size() {
    const auto sizing = [](const settings::Video& video) {
        return std::tie(video.resolution, video.render_scale, video.widescreen, video.target_rate);
    };
    if (sizing(video_) != sizing(first_video_)) fixed_size_.reset();
    return fixed_size_ ? *fixed_size_ : shell::canvas_size(seat_.size(), video_, scale_.percent());
}

/// Sleeps before the input is read and not after, so that a frame shows the latest of it.
void FrameLoop::keep_to_cap() {
    int cap = video_.frame_cap;
    if (video_.vsync && !seat_.window().synchronised()) {
        const int monitor = seat_.window().refresh_rate();
        cap = cap == 0 ? monitor : std::min(cap, monitor);
    }
    if (cap == 0) return;
    next_frame_ = std::max(next_frame_ + pacing::Clock::duration(std::chrono::seconds(1)) / cap, pacing::Clock::now());
    std::this_thread::sleep_until(next_frame_);
}

}  // namespace gehenna::app
