#include "game/weapon_picker.hpp"

#include <utility>

#include "game/state.hpp"
#include "sim/play.hpp"

namespace gehenna::game {

scene::Command WeaponPicker::complete(scene::Command command, const Game& game, int player, Weapon named,
                                      std::span<const Weapon> order) {
    const bool has_own_choice = (command.buttons & scene::Command::change_weapon) != 0;
    const Weapon earlier = std::exchange(wanted_, Weapon::None);
    command = game.complete(command, player);
    if (has_own_choice || game.phase() != scene::Phase::Level) return command;
    const sim::Level& level = game.state().level;
    wanted_ = sim::steer_to_weapon(level, level.players().at(player), command, named != Weapon::None ? named : earlier,
                                   order);
    return command;
}

}  // namespace gehenna::game
