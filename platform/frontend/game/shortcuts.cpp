#include "frontend/game/shortcuts.hpp"

namespace gehenna::frontend {
namespace {

/// A notch of the wheel is over at once, so each press zooms by this many tics' worth.
constexpr double zoom_of_a_press = 4;

}  // namespace

void adjust_setting(controls::Action action, settings::Settings& settings, Presentation& presentation) {
    using controls::Action;
    ui::Preferences& shown = settings.style.ui;
    // Where Doom had the message, it is given by its BEX key, so that patches can change it.
    const auto toggle = [&](bool& flag, std::string_view on, std::string_view off) {
        flag = !flag;
        presentation.post(presentation.art().text(flag ? on : off));
    };
    const auto resize = [&](int step) {
        const std::string name = presentation.display().hud().resize(shown, step);
        if (!name.empty()) presentation.post(name);
    };
    switch (action) {
    case Action::AlwaysRun: toggle(settings.input.always_run, "Always run on", "Always run off"); break;
    case Action::Messages: toggle(shown.messages, "MSGON", "MSGOFF"); break;
    case Action::Grid: toggle(shown.map_grid, "AMSTR_GRIDON", "AMSTR_GRIDOFF"); break;
    case Action::Rotate: toggle(shown.map_rotates, "Rotate mode on", "Rotate mode off"); break;
    case Action::Overlay: toggle(shown.map_overlay, "Overlay mode on", "Overlay mode off"); break;
    case Action::LargerScreen: resize(1); break;
    case Action::SmallerScreen: resize(-1); break;
    case Action::Gamma: {
        // Doom's next level, wherever the menu's finer steps have left it.
        const int gamma = settings.style.gamma;
        const int level = gamma < 0 || gamma >= gfx::max_gamma ? 0 : gamma / gfx::gamma_level + 1;
        settings.style.gamma = level * gfx::gamma_level;
        presentation.post(presentation.art().text("GAMMALVL" + std::to_string(level)));
        break;
    }
    default: break;
    }
}

void work_automap(controls::Action action, Presentation& presentation) {
    using controls::Action;
    if (!presentation.shows_level()) return;
    ui::Automap& map = presentation.display().automap();
    switch (action) {
    case Action::Map: map.toggle(); break;
    case Action::ZoomIn: map.zoom(zoom_of_a_press); break;
    case Action::ZoomOut: map.zoom(-zoom_of_a_press); break;
    case Action::WholeMap: map.toggle_whole_level(); break;
    case Action::Follow: presentation.post(map.toggle_follow()); break;
    case Action::Mark: presentation.post(map.add_mark()); break;
    case Action::ClearMarks: presentation.post(map.clear_marks()); break;
    default: break;
    }
}

void steer_automap(double tics, const controls::HeldActions& actions, Presentation& presentation) {
    using controls::Action;
    if (!presentation.shows_automap()) return;
    const int right = actions.axis(Action::PanLeft, Action::PanRight);
    const int up = actions.axis(Action::PanDown, Action::PanUp);
    const int in = actions.axis(Action::ZoomOut, Action::ZoomIn);
    if (right != 0 || up != 0) presentation.display().automap().pan(right * tics, up * tics);
    if (in != 0) presentation.display().automap().zoom(in * tics);
}

bool pans_automap(controls::Action action) {
    return action >= controls::Action::PanUp && action <= controls::Action::PanRight;
}

}  // namespace gehenna::frontend
