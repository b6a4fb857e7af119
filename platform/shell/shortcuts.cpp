#include "shell/shortcuts.hpp"

#include <algorithm>

namespace gehenna::shell {
namespace {

/// A notch of the wheel is over at once, so each press zooms by this many tics' worth.
constexpr double zoom_of_a_press = 4;

}  // namespace

void adjust_setting(controls::Action action, settings::Settings& settings, Stage& stage) {
    using controls::Action;
    ui::Preferences& shown = settings.style.ui;
    // The words are a patch's keys where Doom had them.
    const auto toggle = [&](bool& flag, std::string_view on, std::string_view off) {
        flag = !flag;
        stage.post(stage.art().text(flag ? on : off));
    };
    const auto resize = [&](int step) {
        shown.screen_size =
            std::clamp(shown.screen_size + step, ui::Preferences::smallest_screen, ui::Preferences::largest_screen);
    };
    switch (action) {
    case Action::AlwaysRun: toggle(settings.feel.always_run, "Always running", "Always walking"); break;
    case Action::Messages: toggle(shown.messages, "MSGON", "MSGOFF"); break;
    case Action::Grid: toggle(shown.map_grid, "AMSTR_GRIDON", "AMSTR_GRIDOFF"); break;
    case Action::Rotate: toggle(shown.map_rotates, "The map turns with you", "North is up"); break;
    case Action::Overlay: toggle(shown.map_overlay, "The map lies over the view", "The map fills the screen"); break;
    case Action::LargerScreen: resize(1); break;
    case Action::SmallerScreen: resize(-1); break;
    case Action::Gamma:
        settings.style.gamma = (settings.style.gamma + 1) % (gfx::max_gamma + 1);
        stage.post(stage.art().text("GAMMALVL" + std::to_string(settings.style.gamma)));
        break;
    default: break;
    }
}

void work_automap(controls::Action action, Stage& stage) {
    using controls::Action;
    if (!stage.session() || stage.footage().scene().phase != scene::Phase::Level) return;
    ui::Automap& map = stage.display().automap();
    switch (action) {
    case Action::Map: map.toggle(); break;
    case Action::ZoomIn: map.zoom(zoom_of_a_press); break;
    case Action::ZoomOut: map.zoom(-zoom_of_a_press); break;
    case Action::WholeMap: map.toggle_whole_level(); break;
    case Action::Follow: stage.post(map.toggle_follow()); break;
    case Action::Mark: stage.post(map.add_mark()); break;
    case Action::ClearMarks: stage.post(map.clear_marks()); break;
    default: break;
    }
}

void steer_automap(double tics, const controls::HeldActions& actions, Stage& stage) {
    using controls::Action;
    if (!stage.shows_map()) return;
    const int right = actions.axis(Action::PanLeft, Action::PanRight);
    const int up = actions.axis(Action::PanDown, Action::PanUp);
    const int in = actions.axis(Action::ZoomOut, Action::ZoomIn);
    if (right != 0 || up != 0) stage.display().automap().pan(right * tics, up * tics);
    if (in != 0) stage.display().automap().zoom(in * tics);
}

bool pans_automap(controls::Action action) {
    return action >= controls::Action::PanUp && action <= controls::Action::PanRight;
}

}  // namespace gehenna::shell
