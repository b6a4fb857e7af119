#pragma once

#include <optional>
#include <string>

#include "frontend/sources/playback_controls.hpp"
#include "ui/overlays/frame_times.hpp"
#include "ui/overlays/limits_meter.hpp"

namespace gehenna::frontend {

/// What is drawn over the game for modders and demo watchers.
class Overlays {
public:
    explicit Overlays(Presentation& presentation) : presentation_(presentation) {}

    /// Ignores what is not its own.
    void perform(controls::Action action);
    bool shows_limits() const { return limits_shown_; }
    /// Stays until another, or an empty one, takes its place.
    void set_reload_failure(std::string text) { reload_failure_ = std::move(text); }
    ui::FrameTimes& frame_times() { return frame_times_; }

    /// The seek bar goes away when it has not been touched for a while.
    void wake_seek_bar();
    void tick();

    void draw(gfx::Canvas& canvas, const compose::Shot& shot, const ui::Preferences& preferences);
    /// A demo must be on.
    void draw_seek_bar(gfx::Canvas& canvas, const PlaybackControls& transport) const;

private:
    void draw_limits(gfx::Canvas& canvas, const ui::GameView& view);

    Presentation& presentation_;
    bool inspecting_ = false;
    bool limits_shown_ = false;
    ui::LimitsMeter limits_;
    std::weak_ptr<const map::Map> measured_map_;
    ui::FrameTimes frame_times_;
    std::string reload_failure_;
    int tics_untouched_ = 0;
};

}  // namespace gehenna::frontend
