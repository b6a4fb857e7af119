#include "core/overloaded.hpp"
#include "shell/shell.hpp"
#include "shell/shortcuts.hpp"
#include "system/paths.hpp"
#include "ui/overlays/seek_bar.hpp"

namespace gehenna::shell {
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

void Shell::handle(const controls::Event& event) {
    const std::optional<ui::Input> input = menu_input_.translate(event, dialogues_.takes_text());
    stale_ |= in_dialogue() || !std::holds_alternative<event::MouseMoved>(event);
    std::visit(Overloaded{
                   [&](const event::Closed&) { ending_ = Ending::Closed; },
                   [&](const event::Focus& focus) { change_focus(focus.gained); },
                   [&](const event::Released& released) { driver_.release(released.control); },
                   [&](const event::PadChanged& pad) {
                       stage_.post(pad.name + (pad.connected ? " connected" : " unplugged"));
                   },
                   [&](const event::Dropped& dropped) {
                       const bool opened = attempt("Not loaded", [&] { director_.open_files(dropped.files); });
                       if (opened && watch_) watch_.emplace(stage_.loaded().files);
                   },
                   [&](const auto&) { route(event, input); },
               },
               event);
}

void Shell::route(const controls::Event& event, const std::optional<ui::Input>& input) {
    const auto* pressed = std::get_if<event::Pressed>(&event);
    const auto* moved = std::get_if<event::MouseMoved>(&event);
    const auto* pointer = input ? std::get_if<ui::Pointer>(&*input) : nullptr;
    if (pressed && press_anywhere(*pressed)) return;
    if (in_dialogue()) return carry_out(dialogues_.handle(event, input));
    if (pointer && driver_.watching() && !driver_.steers() && work_seek_bar(*pointer)) return;
    if (pressed) press(*pressed);
    if (moved && focused_) driver_.move_mouse(moved->right, moved->up);
}

bool Shell::press_anywhere(const event::Pressed& pressed) {
    if (pressed.repeated || dialogues_.capturing()) return false;
    if (pressed.control == controls::Control::Enter && pressed.with_alt) {
        settings_.video.full_screen = !settings_.video.full_screen;
        return true;
    }
    if (action_for(pressed.control) != controls::Action::Screenshot || (pressed.letter != 0 && dialogues_.takes_text()))
        return false;
    take_screenshot();
    return true;
}

void Shell::press(const event::Pressed& pressed) {
    const std::optional<controls::Action> action = action_for(pressed.control);
    if (pressed.repeated && !(action && repeats(*action))) return;
    // Escape opens the menu even when it is not bound, or nothing could be bound again.
    if (!action && pressed.control == controls::Control::Escape) return perform(controls::Action::Menu);
    const bool for_play = !action || info(*action).context == controls::Context::Play;
    if (director_.title().running() && for_play) {
        if (!is_modifier(pressed.control)) perform(controls::Action::Menu);
        return;
    }
    if (stage_.session() && for_play) stage_.play(stage_.display().press(stage_.footage().scene()));
    if (type_cheat(pressed.letter) || !action) return;
    attempt("Not recording", [&] { driver_.press(pressed.control, *action); });
    perform(*action);
}

/// Returns whether the letter was a cheat's number, and so no weapon's.
bool Shell::type_cheat(char letter) {
    if (letter == 0 || !stage_.session()) return false;
    const bool is_argument = cheats_.expects_argument(stage_.art().defs());
    carry_out(cheats_.type({&letter, 1}, stage_.art().defs(), stage_.subject()));
    return is_argument;
}

bool Shell::work_seek_bar(const ui::Pointer& pointer) {
    overlays_.wake_seek_bar();
    if (pointer.action == ui::Pointer::Action::Move) return false;
    const std::optional<int> tic = ui::tic_on_seek_bar(canvas_, stage_.session()->replay()->length(), pointer);
    if (tic) driver_.transport().seek_by_hand(*tic);
    return tic.has_value();
}

std::optional<controls::Action> Shell::action_for(controls::Control control) const {
    using controls::Context;
    controls::Contexts contexts{Context::Play, Context::Game};
    contexts.set(Context::Playback, driver_.watching());
    const std::optional<controls::Action> usual = controls::action_for(settings_.bindings, control, contexts);
    if (!stage_.shows_map()) return usual;
    const std::optional<controls::Action> on_map = controls::action_for(settings_.bindings, control, Context::Map);
    return on_map && !(pans_automap(*on_map) && stage_.display().automap().follows()) ? on_map : usual;
}

void Shell::perform(controls::Action action) {
    using controls::Action;
    if (action == Action::Reload) return reload();
    if (action == Action::QuickLoad) return quick_load();
    if (action == Action::QuickSave) {
        if (!director_.saves().possible()) return stage_.post(stage_.art().text("SAVEDEAD"));
        return carry_out({ui::request::Save{session::quick_slot, "Quick save"}});
    }
    carry_out(dialogues_.open_for(action));
    adjust_setting(action, settings_, stage_);
    work_automap(action, stage_);
    overlays_.perform(action);
}

void Shell::quick_load() {
    if (system::is_present(director_.saves().path_of(session::quick_slot))) {
        carry_out({ui::request::Load{session::quick_slot}});
    } else {
        stage_.post(stage_.art().text("QSAVESPOT"));
    }
}

void Shell::change_focus(bool focused) {
    focused_ = focused;
    driver_.release_all();
}

}  // namespace gehenna::shell
