#include "core/overloaded.hpp"
#include "frontend/game/shortcuts.hpp"
#include "frontend/screens/game_screen.hpp"
#include "system/paths.hpp"
#include "ui/overlays/seek_bar.hpp"

namespace gehenna::frontend {
namespace {

namespace event = controls::event;

bool repeats(controls::Action action) {
    using controls::Action;
    return action == Action::StepForward || action == Action::StepBack || action == Action::SeekForward ||
           action == Action::SeekBack;
}

/// Ctrl, Shift, Alt and Super, which come with switching windows.
bool is_modifier(controls::Control control) {
    return control >= controls::Control::LeftCtrl && control <= controls::Control::RightSuper;
}

}  // namespace

void GameScreen::handle(const controls::Event& event) {
    const std::optional<ui::Input> input = menu_input_.translate(event, dialogs_.takes_text());
    stale_ |= in_dialog() || !std::holds_alternative<event::MouseMoved>(event);
    std::visit(Overloaded{
                   [&](const event::Closed&) { ending_ = Ending::Closed; },
                   [&](const event::Focus& focus) { change_focus(focus.gained); },
                   [&](const event::Released& released) { driver_.release(released.control); },
                   [&](const event::PadChanged& pad) {
                       presentation_.post(pad.name + (pad.connected ? " connected" : " unplugged"));
                   },
                   [&](const event::Dropped& dropped) {
                       const bool opened = attempt("Not loaded", [&] { launcher_.open_files(dropped.files); });
                       if (opened && watch_) watch_.emplace(presentation_.loaded().files);
                   },
                   [&](const auto&) { route(event, input); },
               },
               event);
}

void GameScreen::route(const controls::Event& event, const std::optional<ui::Input>& input) {
    const auto* pressed = std::get_if<event::Pressed>(&event);
    const auto* moved = std::get_if<event::MouseMoved>(&event);
    const auto* pointer = input ? std::get_if<ui::Pointer>(&*input) : nullptr;
    if (pressed && press_anywhere(*pressed)) return;
    if (in_dialog()) return carry_out(dialogs_.handle(event, input));
    if (pointer && driver_.watching() && !driver_.steers() && work_seek_bar(*pointer)) return;
    if (pressed) press(*pressed);
    if (moved && focused_) driver_.move_mouse(moved->right, moved->up);
}

bool GameScreen::press_anywhere(const event::Pressed& pressed) {
    if (pressed.repeated || dialogs_.capturing()) return false;
    if (pressed.control == controls::Control::Enter && pressed.with_alt) {
        settings_.video.full_screen = !settings_.video.full_screen;
        return true;
    }
    if (action_for(pressed.control) != controls::Action::Screenshot || (pressed.letter != 0 && dialogs_.takes_text()))
        return false;
    take_screenshot();
    return true;
}

void GameScreen::press(const event::Pressed& pressed) {
    const std::optional<controls::Action> action = action_for(pressed.control);
    if (pressed.repeated && !(action && repeats(*action))) return;
    // Escape opens the menu even when it is not bound, or nothing could be bound again.
    if (!action && pressed.control == controls::Control::Escape) return perform(controls::Action::Menu);
    const bool for_play = !action || info(*action).context == controls::Context::Play;
    if (launcher_.title().running() && for_play) {
        if (!is_modifier(pressed.control)) perform(controls::Action::Menu);
        return;
    }
    if (presentation_.session() && for_play)
        presentation_.play(presentation_.display().press(presentation_.scenes().scene()));
    if (type_cheat(pressed.letter) || !action) return;
    attempt("Not recording", [&] { driver_.press(pressed.control, *action); });
    perform(*action);
}

/// Returns whether the letter was a cheat's number, and so no weapon's.
bool GameScreen::type_cheat(char letter) {
    if (letter == 0 || !presentation_.session()) return false;
    const bool is_argument = cheats_.expects_argument(presentation_.art().defs());
    carry_out(cheats_.type({&letter, 1}, presentation_.art().defs(), presentation_.view()));
    return is_argument;
}

bool GameScreen::work_seek_bar(const ui::Pointer& pointer) {
    overlays_.wake_seek_bar();
    if (pointer.action == ui::Pointer::Action::Move) return false;
    const std::optional<int> tic = ui::tic_on_seek_bar(canvas_, presentation_.session()->replay()->length(), pointer);
    if (tic) driver_.transport().seek_by_hand(*tic);
    return tic.has_value();
}

std::optional<controls::Action> GameScreen::action_for(controls::Control control) const {
    using controls::Context;
    controls::Contexts contexts{Context::Play, Context::Game};
    contexts.set(Context::Playback, driver_.watching());
    const std::optional<controls::Action> usual = controls::action_for(settings_.bindings, control, contexts);
    if (!presentation_.shows_map()) return usual;
    const std::optional<controls::Action> on_map = controls::action_for(settings_.bindings, control, Context::Map);
    return on_map && !(pans_automap(*on_map) && presentation_.display().automap().follows()) ? on_map : usual;
}

void GameScreen::perform(controls::Action action) {
    using controls::Action;
    if (action == Action::Reload) return reload();
    if (action == Action::QuickLoad) return quick_load();
    if (action == Action::QuickSave) {
        if (!launcher_.saves().possible()) return presentation_.post(presentation_.art().text("SAVEDEAD"));
        return carry_out({ui::request::Save{quick_slot, "Quick save"}});
    }
    carry_out(dialogs_.open_for(action));
    adjust_setting(action, settings_, presentation_);
    work_automap(action, presentation_);
    overlays_.perform(action);
}

void GameScreen::quick_load() {
    if (system::is_present(launcher_.saves().path_of(quick_slot))) {
        carry_out({ui::request::Load{quick_slot}});
    } else {
        presentation_.post(presentation_.art().text("QSAVESPOT"));
    }
}

void GameScreen::change_focus(bool focused) {
    focused_ = focused;
    driver_.release_all();
}

}  // namespace gehenna::frontend
