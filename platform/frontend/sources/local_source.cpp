#include "frontend/sources/local_source.hpp"

namespace gehenna::frontend {
namespace {

/// While the key is held, the game goes back a second in this many tics.
constexpr int tics_between_rewinds = 8;

}  // namespace

std::string_view LocalSource::forbids(Privilege privilege) const {
    const bool unrecordable = privilege == Privilege::Cheat || privilege == Privilege::Load;
    return unrecordable && session_.recorder() ? "Not while recording a demo" : "";
}

bool LocalSource::use_loads_save() const {
    return settings().game.load_after_death && session_.player_is_dead() && session_.last_save() &&
           forbids(Privilege::Load).empty();
}

void LocalSource::press(controls::Action action) {
    if (action == controls::Action::Pause) player_.toggle_pause();
}

bool LocalSource::send_as_command(const scene::Cheat& cheat) {
    if (!session_.recorder() || !session_.recorder()->extended()) return false;
    const bool god = std::holds_alternative<scene::cheat::God>(cheat);
    if (!god && !std::holds_alternative<scene::cheat::NoClip>(cheat)) return false;
    cheats_asked_ ^= god ? scene::Command::toggle_god : scene::Command::toggle_noclip;
    return true;
}

void LocalSource::move_mouse(int right, int up, const PlayerInput& input) {
    if (steered() && !stopped()) player_.move_mouse(right, up, input, settings().input);
}

void LocalSource::run_tic(const PlayerInput& input) {
    if (input.actions.held(controls::Action::Rewind)) return rewind(input);
    session_.allow({.jumping = settings().game.jumping, .free_aim = settings().game.vertical_aim});
    scene::Commands commands;
    commands[session_.player()] = take_command(input);
    session_.set_rewind_reach(settings().game.rewind_seconds * tics_per_second);
    session_.play(commands, diagnostics());
    presentation().stepped(session_);
}

scene::Command LocalSource::take_command(const PlayerInput& input) {
    const Recorder* recorder = session_.recorder();
    const LocalPlayer::Format format{.coarse_turns = recorder && recorder->coarse_turns(),
                                     .free_movement = !recorder || recorder->extended()};
    scene::Command command = player_.take_command(input, settings().input, format, session_.game(),
                                                  presentation().scene(), session_.player());
    command.actions |= std::exchange(cheats_asked_, 0);
    if (use_loads_save()) command.buttons &= ~scene::Command::use;
    return command;
}

void LocalSource::rewind(const PlayerInput& input) {
    if (input.actions.tapped(controls::Action::Rewind)) tics_rewinding_ = 0;
    if (tics_rewinding_++ % tics_between_rewinds != 0) return presentation().wait();
    const bool went_back = session_.rewind();
    player_ = {};
    presentation().jumped(session_);
    presentation().post(went_back ? "Rewinding" : "Cannot rewind further");
}

compose::Shot LocalSource::shot() const {
    return player_.aim(CommandSource::shot(), presentation().scenes(), session_.player());
}

}  // namespace gehenna::frontend
