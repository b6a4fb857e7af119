#include "frontend/sources/local_source.hpp"

#include "game/state.hpp"
#include "render/view.hpp"
#include "sim/players/free_movement.hpp"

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
    if (action == controls::Action::Pause) pause_asked_ = !pause_asked_;
}

bool LocalSource::send_as_command(const scene::Cheat& cheat) {
    if (!session_.recorder() || !session_.recorder()->extended()) return false;
    const bool god = std::holds_alternative<scene::cheat::God>(cheat);
    if (!god && !std::holds_alternative<scene::cheat::NoClip>(cheat)) return false;
    cheats_asked_ ^= god ? scene::Command::toggle_god : scene::Command::toggle_noclip;
    return true;
}

controls::Freedoms LocalSource::freedoms() const {
    if (session_.recorder() && !session_.recorder()->extended()) return {};
    const sim::Level& level = session_.game().state().level;
    const bool looks = level.info().allows_free_look || level.rules().options.free_aim;
    return {.jump = sim::allows_jumping(level), .steepest_look = looks ? render::View::max_pitch : Angle{}};
}

void LocalSource::move_mouse(int right, int up, const PlayerInput& input) {
    if (steered() && !stopped()) builder_.move_mouse(right, up, input.actions, settings().input);
}

void LocalSource::run_tic(const PlayerInput& input) {
    if (input.actions.held(controls::Action::Rewind)) return rewind(input);
    scene::Commands commands;
    commands[session_.player()] = take_command(input);
    session_.set_rewind_reach(settings().game.rewind_seconds * tics_per_second);
    session_.play(commands, diagnostics());
    presentation().stepped(session_);
}

scene::Command LocalSource::take_command(const PlayerInput& input) {
    builder_.set_coarse_turns(session_.recorder() && session_.recorder()->coarse_turns());
    builder_.allow(freedoms());
    scene::Command command =
        builder_.take_command(input.actions, input.sticks, settings().input, presentation().player());
    command.actions |= std::exchange(cheats_asked_, 0);
    if (std::exchange(pause_asked_, false)) {
        command.buttons = scene::Command::pause;
        return command;
    }
    if (use_loads_save()) command.buttons &= ~scene::Command::use;
    return weapons_.complete(command, session_.game(), session_.player(), controls::named_weapon(input.actions),
                             controls::own_order(settings().input.weapon_order));
}

void LocalSource::rewind(const PlayerInput& input) {
    if (input.actions.tapped(controls::Action::Rewind)) tics_rewinding_ = 0;
    if (tics_rewinding_++ % tics_between_rewinds != 0) return presentation().wait();
    const bool went_back = session_.rewind();
    builder_ = {};
    weapons_ = {};
    pause_asked_ = false;
    presentation().jumped(session_);
    presentation().post(went_back ? "Rewinding" : "Cannot rewind further");
}

compose::Shot LocalSource::shot() const {
    compose::Shot shot = CommandSource::shot();
    const compose::SceneHistory& scenes = presentation().scenes();
    const scene::Player& now = scenes.scene().players[session_.player()];
    const scene::Player& before = scenes.previous().players[session_.player()];
    if (!now.can_turn || scenes.scene().paused) return shot;

    scene::Camera& camera = shot.camera.emplace(scenes.camera(session_.player(), shot.share));
    // The mouse's part of the last tic's turn was shown before that tic, and must not be played out again.
    if (&before != &now && before.can_turn && before.camera.jumps == now.camera.jumps) {
        const auto not_yet_blended = [&](Angle angle) {
            return Angle::wrap((Fixed{angle.to_signed()} * (1_units - shot.share)).raw);
        };
        camera.angle += not_yet_blended(builder_.last_mouse_turn());
        camera.pitch += not_yet_blended(builder_.last_mouse_look());
    }
    camera.angle += builder_.coming_mouse_turn();
    camera.pitch += builder_.coming_pitch(now.camera.pitch) - now.camera.pitch;
    return shot;
}

}  // namespace gehenna::frontend
