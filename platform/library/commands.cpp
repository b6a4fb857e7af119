#include <algorithm>
#include <cmath>

#include "parts.hpp"

namespace gehenna::v1 {
namespace {

constexpr double turn_units_per_circle = 65536;

}  // namespace

scene::Command engine_command(const Command& wanted) {
    constexpr int fastest = 50;
    if (!std::isfinite(wanted.turn)) throw Error("turn must be a number");
    scene::Command command{
        static_cast<std::int8_t>(std::clamp(wanted.forward, -fastest, fastest)),
        static_cast<std::int8_t>(std::clamp(wanted.strafe, -fastest, fastest)),
        static_cast<std::int16_t>(std::lround(std::fmod(wanted.turn, 360) / 360 * turn_units_per_circle))};
    if (wanted.attack) command.buttons |= scene::Command::attack;
    if (wanted.use) command.buttons |= scene::Command::use;
    if (wanted.select) {
        const Weapon key = wanted.select == Weapon::SuperShotgun ? Weapon::Shotgun : *wanted.select;
        const int number = within(index_of(key), 0, index_of(Weapon::Chainsaw), "select");
        command.buttons |= scene::Command::select(static_cast<gehenna::Weapon>(number));
    }
    return command;
}

Command public_command(scene::Command command) {
    const int buttons = command.is_special() ? 0 : command.buttons;
    Command result{.forward = command.forward,
                   .strafe = command.strafe,
                   .turn = command.turn * 360.0 / turn_units_per_circle,
                   .attack = (buttons & scene::Command::attack) != 0,
                   .use = (buttons & scene::Command::use) != 0};
    const int weapon = buttons >> scene::Command::weapon_shift;
    if ((buttons & scene::Command::change_weapon) != 0 && weapon <= index_of(Weapon::SuperShotgun))
        result.select = static_cast<Weapon>(weapon);
    return result;
}

}  // namespace gehenna::v1
