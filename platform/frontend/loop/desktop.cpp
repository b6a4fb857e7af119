#include "frontend/loop/desktop.hpp"

namespace gehenna::frontend {

void Desktop::send_events(Screen& screen, std::chrono::milliseconds patience) {
    for (const controls::Event& event : devices().inputs.poll(patience)) screen.handle(event);
    if (!system::Interruption::is_pending()) return;
    system::Interruption::dismiss();
    screen.handle(controls::event::Closed{});
}

void Desktop::update(const ScreenState& state, const settings::Video& video) {
    window().set_title(state.title);
    window().set_full_screen(video.full_screen);
    window().set_vsync(video.vsync);
    window().capture_mouse(state.captures_mouse && options_.mouse);
    devices().inputs.set_text_input(state.takes_text);
    devices().inputs.rumble(state.rumble);
    if (sound_ && !audio_) audio_.emplace(*sound_, diagnostics_);
    if (audio_) audio_->reopen_if_lost();
}

}  // namespace gehenna::frontend
