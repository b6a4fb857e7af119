#include "ui/hud/flash.hpp"

#include <algorithm>

namespace gehenna::ui {

int flash_palette(const scene::Player& player, bool reduced) {
    constexpr int first_pain = 1, last_pain = 8, first_pickup = 9, last_pickup = 12, suit = 13;
    constexpr int tics_a_palette = 8;
    constexpr int suit_warning_tics = 128;
    const auto steps = [](int tics) { return (tics + tics_a_palette - 1) / tics_a_palette; };

    const int berserk = player.powers[Power::Berserk];
    const int pain = std::max(player.damage_flash, berserk > 0 ? 12 - berserk / 64 : 0);
    const int suit_tics = player.powers[Power::RadiationSuit];
    if (reduced) return pain > 0 ? first_pain : suit_tics > suit_warning_tics ? suit : 0;
    if (pain > 0) return std::min(first_pain + steps(pain), last_pain);
    if (player.bonus_flash > 0) return std::min(first_pickup + steps(player.bonus_flash), last_pickup);
    return suit_tics > suit_warning_tics || (suit_tics & 8) != 0 ? suit : 0;
}

}  // namespace gehenna::ui
