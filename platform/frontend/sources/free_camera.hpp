#pragma once

#include "controls/command_builder.hpp"
#include "scene/world.hpp"

namespace gehenna::frontend {

/// A view that flies through walls, and that nothing in the level notices.
class FreeCamera {
public:
    explicit FreeCamera(const scene::Camera& from);

    const scene::Camera& camera() const { return camera_; }
    /// In the mouse's counts.
    void turn(double right, double up, const controls::InputSettings& settings);
    void fly(double tics, const controls::HeldActions& actions, const controls::Sticks& sticks,
             const controls::InputSettings& settings);

private:
    scene::Camera camera_;
};

}  // namespace gehenna::frontend
