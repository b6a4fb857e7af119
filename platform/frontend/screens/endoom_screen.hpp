#pragma once

#include <string>
#include <utility>

#include "core/bytes.hpp"
#include "frontend/loop/screen.hpp"
#include "frontend/timing/tic_clock.hpp"
#include "ui/screens/text_mode.hpp"

namespace gehenna::frontend {

/// The WAD's parting text screen, until a key is pressed.
class EndoomScreen final : public Screen {
public:
    explicit EndoomScreen(ByteView lump) : lump_(lump.begin(), lump.end()) {}

    ScreenState state() const override { return {.finished = dismissed_, .needs_frame = tic_ >= next_frame_tic_}; }

    void handle(const controls::Event& event) override {
        const auto* pressed = std::get_if<controls::event::Pressed>(&event);
        dismissed_ |= (pressed && !pressed->repeated) || std::holds_alternative<controls::event::Closed>(event);
    }
    void advance(Seconds time, const controls::Sticks& /*sticks*/) override { tic_ += clock_.advance(time); }

    void start_frame(options::Size size) override {
        keep_at_size(canvas_, size);
        ui::draw_endoom(canvas_, lump_, tic_);
        next_frame_tic_ = tic_ + tics_between_frames;
    }
    Frame finish_frame() override { return {canvas_, palette_}; }

private:
    /// Often enough for the text that blinks.
    static constexpr int tics_between_frames = 4;

    Bytes lump_;
    TicClock clock_;
    int tic_ = 0, next_frame_tic_ = 0;
    gfx::Canvas canvas_;
    gfx::Palette palette_ = ui::text_mode_palette();
    bool dismissed_ = false;
};

}  // namespace gehenna::frontend
