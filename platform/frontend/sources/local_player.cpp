#include "frontend/sources/local_player.hpp"

#include <utility>

#include "controls/weapon_choice.hpp"
#include "game/state.hpp"
#include "render/view.hpp"
#include "sim/players/free_movement.hpp"

namespace gehenna::frontend {
namespace {

controls::Freedoms freedoms_in(const game::Game& game, LocalPlayer::Format format, bool wants_to_look) {
    const sim::Level& level = game.state().level;
    const bool aims = format.free_movement && (level.info().allows_free_look || level.rules().options.free_aim);
    const bool looks = aims || (wants_to_look && game.phase() == scene::Phase::Level);
    return {.jump = format.free_movement && sim::allows_jumping(level),
            .aim = aims,
            .steepest_look = looks ? render::View::max_pitch : Angle{}};
}

}  // namespace

scene::Command LocalPlayer::take_command(const PlayerInput& input, const controls::InputSettings& settings,
                                         Format format, const game::Game& game, const scene::Scene& scene, int player) {
    builder_.set_coarse_turns(format.coarse_turns);
    builder_.allow(freedoms_in(game, format, settings.free_look || input.inspecting));
    scene::Command command = builder_.take_command(input.actions, input.sticks, settings, scene.players[player]);
    if (std::exchange(pause_asked_, false)) {
        command.buttons = scene::Command::pause;
        return command;
    }
    return weapons_.complete(command, game, player, controls::named_weapon(input.actions),
                             controls::own_order(settings.weapon_order));
}

compose::Shot LocalPlayer::aim(compose::Shot shot, const compose::SceneHistory& scenes, int player) const {
    const scene::Player& now = scenes.scene().players[player];
    const scene::Player& before = scenes.previous().players[player];
    scene::Camera& camera = shot.camera.emplace(scenes.camera(player, shot.share));
    camera.pitch += builder_.view_pitch(shot.share);
    if (!now.can_turn || scenes.scene().paused) return shot;

    // The mouse's part of the last tic's turn was shown before that tic, and must not be played out again.
    if (&before != &now && before.can_turn && before.camera.jumps == now.camera.jumps) {
        const Fixed not_yet_blended = 1_units - shot.share;
        camera.angle += builder_.last_mouse_turn() * not_yet_blended;
        camera.pitch += builder_.last_mouse_look() * not_yet_blended;
    }
    camera.angle += builder_.coming_mouse_turn();
    camera.pitch += builder_.coming_pitch(now.camera.pitch) - now.camera.pitch;
    return shot;
}

}  // namespace gehenna::frontend
