#pragma once

#include <array>
#include <cstdint>

#include "core/fields.hpp"
#include "core/inventory.hpp"

namespace gehenna::scene {

/// What one player does in one tic, as demos store it.
struct Command {
    std::int8_t forward = 0;  ///< 25 walks and 50 runs.
    std::int8_t strafe = 0;   ///< To the right.
    std::int16_t turn = 0;    ///< To the left, in 65536ths of a turn.
    std::uint8_t buttons = 0;
    // Only dsda-doom's extended demo format and our own for ID24 have room for these two.
    std::uint8_t actions = 0;
    std::int16_t look = 0;  ///< Downward, in 65536ths of a turn; or `center_view`.

    static constexpr std::uint8_t attack = 1;
    static constexpr std::uint8_t use = 2;
    static constexpr std::uint8_t change_weapon = 4;
    static constexpr int weapon_shift = 3;
    static constexpr int weapons_in_buttons = 16;  ///< The rest are told apart by `later_weapon`.
    /// With this bit, the others ask something of the game and not of the player.
    static constexpr std::uint8_t special = 128;
    static constexpr std::uint8_t pause = special | 1;

    // The bits of `actions`.
    static constexpr std::uint8_t jump = 1;
    static constexpr std::uint8_t toggle_god = 8;
    static constexpr std::uint8_t toggle_noclip = 16;
    static constexpr std::uint8_t later_weapon = 64;

    static constexpr std::int16_t center_view = INT16_MIN;

    constexpr bool is_special() const { return (buttons & special) != 0; }

    /// The buttons that ask for one of the first sixteen weapons.
    static constexpr std::uint8_t select(Weapon weapon) {
        return static_cast<std::uint8_t>(change_weapon | index_of(weapon) % weapons_in_buttons << weapon_shift);
    }
    /// Replaces any change of weapon with one to `weapon`, or with none.
    constexpr void ask_for(Weapon weapon) {
        buttons &= attack | use;
        actions &= ~later_weapon;
        if (weapon == Weapon::None) return;
        buttons |= select(weapon);
        if (index_of(weapon) >= weapons_in_buttons) actions |= later_weapon;
    }
    /// Means something only with `change_weapon`.
    constexpr Weapon weapon_asked_for() const {
        const int base = (actions & later_weapon) != 0 ? weapons_in_buttons : 0;
        return static_cast<Weapon>(base + (buttons >> weapon_shift) % weapons_in_buttons);
    }

    bool operator==(const Command&) const = default;
    GEHENNA_FIELDS(forward, strafe, turn, buttons, actions, look)
};

using Commands = std::array<Command, max_players>;

}  // namespace gehenna::scene
