#include "frontend/sources/local_player.hpp"

namespace gehenna::frontend {

scene::Command LocalPlayer::take_command(const controls::HeldActions& actions, const controls::Sticks& sticks,
                                         const controls::Feel& feel, const scene::Player& player) {
    scene::Command command = steering_.take_command(actions, sticks, feel, player);
    if (std::exchange(pause_asked_, false)) command.buttons = scene::Command::pause;
    return command;
}

scene::Camera LocalPlayer::camera(const compose::SceneHistory& scenes, int player, Fixed share) const {
    scene::Camera camera = scenes.camera(player, share);
    const scene::Player& now = scenes.scene().players[player];
    const scene::Player& before = scenes.previous().players[player];
    if (!now.can_turn || scenes.scene().paused) return camera;
    // The mouse's part of the last tic's turn was shown before that tic, and must not be played out again.
    if (&before != &now && before.can_turn && before.camera.jumps == now.camera.jumps) {
        camera.angle += Angle::wrap((Fixed{steering_.last_mouse_turn().to_signed()} * (1_units - share)).raw);
    }
    camera.angle += steering_.coming_mouse_turn();
    return camera;
}

}  // namespace gehenna::frontend
