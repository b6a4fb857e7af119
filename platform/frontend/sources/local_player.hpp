#pragma once

#include "frontend/sources/command_source.hpp"
#include "game/weapon_picker.hpp"

namespace gehenna::frontend {

/// The player at this screen: turns input into commands, and shows the mouse's part of them before their tic.
class LocalPlayer {
public:
    /// What commands can hold, where a recording or the network has a say.
    struct Format {
        bool coarse_turns = false;
        bool free_movement = true;  ///< Jumping, and aiming up and down.
    };

    /// Pausing travels in a command, so that demos hold it.
    void toggle_pause() { pause_asked_ = !pause_asked_; }
    void move_mouse(int right, int up, const PlayerInput& input, const controls::InputSettings& settings) {
        builder_.move_mouse(right, up, input.actions, settings);
    }

    /// For the next tic of `game`, of which `scene` is the picture.
    scene::Command take_command(const PlayerInput& input, const controls::InputSettings& settings, Format format,
                                const game::Game& game, const scene::Scene& scene, int player);
    /// Gives the shot a view that follows the mouse without waiting for a tic.
    compose::Shot aim(compose::Shot shot, const compose::SceneHistory& scenes, int player) const;

private:
    controls::CommandBuilder builder_;
    game::WeaponPicker weapons_;
    bool pause_asked_ = false;
};

}  // namespace gehenna::frontend
