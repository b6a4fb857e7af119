#include "core/overloaded.hpp"
#include "frontend/game/shortcuts.hpp"
#include "frontend/screens/game_screen.hpp"
#include "game/next_level.hpp"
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

}  // namespace

void GameScreen::handle(const controls::Event& event) {
    const std::optional<ui::Input> input = menu_input_.translate(event, dialogs_.takes_text());
    stale_ |= dialogs_.is_open() || !std::holds_alternative<event::MouseMoved>(event);
    std::visit(Overloaded{
                   [&](const event::Closed&) { ending_ = Ending::AtOnce; },
                   [&](const event::Focus& focus) {
                       focused_ = focus.gained;
                       input_.actions = {};
                   },
                   [&](const event::Released& released) {
                       input_.actions.release(released.control);
                       dialogs_.release();
                   },
                   [&](const event::PadChanged& pad) {
                       presentation_.post(pad.name + (pad.connected ? " connected" : " unplugged"));
                   },
                   [&](const event::Dropped& dropped) { open_files(dropped.files); },
                   [&](const auto&) { route(event, input); },
               },
               event);
}

void GameScreen::route(const controls::Event& event, const std::optional<ui::Input>& input) {
    const auto* pressed = std::get_if<event::Pressed>(&event);
    const auto* moved = std::get_if<event::MouseMoved>(&event);
    const auto* pointer = input ? std::get_if<ui::Pointer>(&*input) : nullptr;
    if (pressed && press_anywhere(*pressed)) return;
    if (dialogs_.is_open()) return carry_out(dialogs_.handle(event, input));
    DemoSource* demo = launcher_.demo();
    if (pointer && demo && !demo->steered() && work_seek_bar(*demo, *pointer)) return;
    if (pressed) press(*pressed);
    if (moved && focused_) source().move_mouse(moved->right, moved->up, input_);
}

bool GameScreen::press_anywhere(const event::Pressed& pressed) {
    if (pressed.repeated || dialogs_.capturing()) return false;
    if (is_alt_enter(pressed)) {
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
    if (launcher_.at_title() && for_play) {
        // Modifiers come with switching windows.
        if (!is_modifier(pressed.control)) perform(controls::Action::Menu);
        return;
    }
    if (presentation_.shows_game() && for_play)
        presentation_.play(presentation_.display().press(presentation_.scene()));
    if (type_cheat(pressed.letter) || !action) return;

    if (action == controls::Action::Rewind && launcher_.can_undo()) {
        if (attempt("Not undone", [&] { launcher_.undo(); })) presentation_.post("Back in the previous game");
        return;
    }
    if (action == controls::Action::Use && source().use_loads_save()) {
        launcher_.load_last_save();
        return tell_with_undo("Loaded");
    }
    if (action == controls::Action::Rewind && !granted(Privilege::Rewind)) return;
    if (action == controls::Action::Pause && !granted(Privilege::Pause)) return;
    input_.actions.press(pressed.control, *action);
    source().press(*action);
    perform(*action);
}

/// Returns whether the letter was a cheat's number, and so no weapon's.
bool GameScreen::type_cheat(char letter) {
    if (letter == 0 || !presentation_.shows_game()) return false;
    const bool is_argument = cheats_.expects_argument(presentation_.art().defs());
    carry_out(cheats_.type({&letter, 1}, presentation_.art().defs(), presentation_.view()));
    return is_argument;
}

bool GameScreen::work_seek_bar(DemoSource& demo, const ui::Pointer& pointer) {
    overlays_.wake_seek_bar();
    if (pointer.action == ui::Pointer::Action::Move) return false;
    const std::optional<int> tic = ui::tic_on_seek_bar(canvas_, demo.progress().length, pointer);
    if (tic) demo.seek_by_hand(*tic);
    return tic.has_value();
}

std::optional<controls::Action> GameScreen::action_for(controls::Control control) const {
    using controls::Context;
    controls::Contexts contexts{Context::Play, Context::Game};
    contexts.set(Context::Playback, launcher_.demo() != nullptr);
    contexts.set(Context::Network, launcher_.in_network_game());
    const std::optional<controls::Action> usual = controls::action_for(settings_.bindings, control, contexts);
    if (!presentation_.shows_automap()) return usual;
    const std::optional<controls::Action> on_map = controls::action_for(settings_.bindings, control, Context::Map);
    return on_map && !(pans_automap(*on_map) && presentation_.display().automap().follows()) ? on_map : usual;
}

void GameScreen::perform(controls::Action action) {
    using controls::Action;
    if (action == Action::Reload) return ask_to_reload();
    if (action == Action::QuickLoad) return quick_load();
    if (action == Action::QuickSave) return quick_save();
    if (action == Action::RestartLevel && source().live()) return restart_level();
    if (action == Action::SkipLevel && source().live()) return skip_level();
    if (action == Action::TakeOver || action == Action::RecordFromHere) {
        attempt("Not recording", [&] { launcher_.take_over(action == Action::RecordFromHere); });
    }
    carry_out(dialogs_.open_for(action));
    adjust_setting(action, settings_, presentation_);
    work_automap(action, presentation_);
    overlays_.perform(action);
}

/// If the source does not grant it, the player is told why.
bool GameScreen::granted(Privilege privilege) {
    const std::string_view reason = source().forbids(privilege);
    if (!reason.empty()) presentation_.post(reason);
    return reason.empty();
}

void GameScreen::quick_save() {
    if (!launcher_.saves().possible(source())) return presentation_.post(presentation_.art().text("SAVEDEAD"));
    carry_out({ui::request::Save{quick_slot, "Quick save"}});
}

void GameScreen::quick_load() {
    if (!granted(Privilege::Load)) return;
    const std::filesystem::path save = launcher_.saves().path_of(quick_slot);
    if (!system::is_present(save)) return presentation_.post(presentation_.art().text("QSAVESPOT"));
    if (attempt("Not loaded", [&] { launcher_.load_game(save, Presentation::Transition::Cut); }))
        tell_with_undo("Loaded");
}

void GameScreen::restart_level() {
    const Session& session = *source().session();
    // A recording that may be rewound is the player's own to give up.
    if (session.recorder() && source().forbids(Privilege::Rewind).empty()) {
        attempt("Not recording", [&] { launcher_.record_again(); });
    } else if (granted(Privilege::Load)) {
        const Name map = session.game().map()->name;
        if (attempt("Cannot start the level", [&] { launcher_.start_level(map); })) tell_with_undo("Restarted");
    }
}

void GameScreen::skip_level() {
    if (!granted(Privilege::Load)) return;
    const Name map = game::next_level(source().session()->game());
    if (map.empty()) return presentation_.post("This is the last level");
    if (attempt("Cannot start the level", [&] { launcher_.start_level(map); }))
        tell_with_undo("Skipped to " + map.text());
}

/// A reload restarts the level. Someone who is editing the files expects that, and an ordinary player does not.
void GameScreen::ask_to_reload() {
    if (!granted(Privilege::Load)) return;
    if (!source().live() || services_.options.watch || files_edited_) return reload();
    carry_out(dialogs_.confirm("Reload the files?\nThis level will start again.", ui::request::Reload{}));
}

void GameScreen::open_files(const std::vector<std::string>& names) {
    if (attempt("Not loaded", [&] { launcher_.open_files(names); })) tell_with_undo("Loaded");
}

}  // namespace gehenna::frontend
