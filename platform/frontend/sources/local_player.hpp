#pragma once

#include "compose/scene_history.hpp"
#include "controls/command_builder.hpp"

namespace gehenna::frontend {

/// The live player: commands from their hands, and a view that follows the mouse without waiting for a tic.
class LocalPlayer {
public:
    controls::CommandBuilder& steering() { return steering_; }
    /// Pausing travels in a command, so that demos hold it.
    void toggle_pause() { pause_asked_ = !pause_asked_; }

    scene::Command take_command(const controls::HeldActions& actions, const controls::Sticks& sticks,
                                const controls::Feel& feel, const scene::Player& player);
    scene::Camera camera(const compose::SceneHistory& scenes, int player, Fixed share) const;

private:
    controls::CommandBuilder steering_;
    bool pause_asked_ = false;
};

}  // namespace gehenna::frontend
