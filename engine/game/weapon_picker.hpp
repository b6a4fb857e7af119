#pragma once

#include <span>

#include "game/game.hpp"

namespace gehenna::game {

/// A live player's own taste in weapons. It only puts presses of weapon keys into commands, so any demo can hold it.
class WeaponPicker {
public:
    /// In place of `Game::complete`. `named`, unless none, is changed to even if it shares a number key. A weapon that
    /// runs dry gives way to the first loaded one of `order`; if that is empty, the game chooses.
    scene::Command complete(scene::Command command, const Game& game, int player, Weapon named,
                            std::span<const Weapon> order);

private:
    Weapon wanted_ = Weapon::None;  ///< It takes a second change to get there.
};

}  // namespace gehenna::game
