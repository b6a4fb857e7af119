#pragma once

#include <memory>
#include <string>
#include <vector>

#include "frontend/sources/demo_source.hpp"
#include "ui/overlays/frame_times.hpp"
#include "ui/overlays/limits_meter.hpp"

namespace gehenna::frontend {

/// What is drawn over the game for modders and demo watchers.
class Overlays {
public:
    explicit Overlays(Presentation& presentation) : presentation_(presentation) {}

    /// Ignores the actions that are not its own.
    void perform(controls::Action action);
    /// Shows those of the problems that belong on the screen.
    void show_problems(const std::vector<Problem>& problems);
    /// Shows for a while the problems that a reload brought.
    void show_new_problems(const std::vector<Problem>& problems);
    /// A banner that stays until another, or an empty one, takes its place.
    void set_file_trouble(std::string heading, std::string text);
    bool inspecting() const { return inspecting_; }
    ui::FrameTimes& frame_times() { return frame_times_; }

    /// The seek bar goes away when it has not been touched for a while.
    void wake_seek_bar() { tics_untouched_ = 0; }
    void tick();

    /// `demo` is null unless one is being watched. Returns whether it may have drawn outside the view.
    bool draw(gfx::Canvas& canvas, const compose::Shot& shot, const settings::Settings& settings,
              const DemoSource* demo);
    /// Draws what is wrong with the files, or what they use that is not supported. Returns whether there was any.
    bool draw_banner(gfx::Canvas& canvas) const;

private:
    struct Banner {
        std::string heading, text;
        int tics_left = 0;  ///< 0 for one that stays.
    };

    void draw_limits(gfx::Canvas& canvas, const ui::GameView& view);
    void draw_inspector(gfx::Canvas& canvas, const ui::GameView& view, const ui::Preferences& preferences);
    gfx::Rect draw_seek_bar(gfx::Canvas& canvas, const DemoSource& demo) const;

    Presentation& presentation_;
    bool inspecting_ = false;
    bool limits_shown_ = false;
    ui::LimitsMeter limits_;
    std::weak_ptr<const map::Map> measured_map_;
    ui::FrameTimes frame_times_;
    int tics_untouched_ = 0;

    Banner file_trouble_, new_problems_;
    Banner unsupported_{"Not supported, so this may not look or play as intended"};
    std::vector<std::string> unsupported_told_;
};

}  // namespace gehenna::frontend
