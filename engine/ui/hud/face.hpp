#pragma once

#include "core/name.hpp"
#include "scene/scene.hpp"
#include "ui/random.hpp"

namespace gehenna::ui {

/// The face on the status bar, which reacts to what happens to the player.
class Face {
public:
    void tick(const scene::Player& player);
    Name picture() const { return picture_; }

private:
    /// A mood holds until its time is up, or one at least as strong comes.
    enum class Mood : std::uint8_t { Idle, Godlike, Rampaging, HurtByWorld, Attacked, Startled, Dead };

    void react(const scene::Player& player);
    void show(Mood mood, Name picture, int tics);

    Mood mood_ = Mood::Idle;
    Name picture_ = "STFST00";
    int tics_left_ = 0;
    int tics_firing_ = 0;
    int last_health_ = 0;
    std::optional<PerWeapon<bool>> last_weapons_;
    Random random_;
};

}  // namespace gehenna::ui
