#include "sim/specials/locks.hpp"

#include "sim/sounds.hpp"

namespace gehenna::sim {
namespace {

constexpr int key_colours = 3;

/// What to say at a lock that stays shut, or nothing.
std::string_view refusal(const Level& level, const Player& player, const defs::LineSpecial& special) {
    using enum defs::Lock;
    const auto card = [&](int colour) { return player.keys[static_cast<Key>(colour)]; };
    const auto skull = [&](int colour) { return player.keys[static_cast<Key>(colour + key_colours)]; };
    const auto either = [&](int colour) { return card(colour) || skull(colour); };
    const auto unless = [](bool open, std::string_view message) { return open ? std::string_view{} : message; };
    const auto held = std::count(player.keys.begin(), player.keys.end(), true);

    if (special.lock == AnyKey) return unless(held > 0, "PD_ANY");
    if (special.lock == EveryKey) return unless(held == index_of(Key::Count), "PD_ALL6");
    if (special.lock == EachColour) {
        const bool yellow = level.rules().three_key_doors_misread_yellow ? card(1) || !skull(1) : either(1);
        return unless(either(0) && yellow && either(2), "PD_ALL3");
    }
    if (special.lock >= BlueCard) {
        constexpr std::array messages{"PD_BLUEC", "PD_YELLOWC", "PD_REDC", "PD_BLUES", "PD_YELLOWS", "PD_REDS"};
        const int key = index_of(special.lock) - index_of(BlueCard);
        return unless(player.keys[static_cast<Key>(key)], messages[key]);
    }
    constexpr std::array at_door{"PD_BLUEK", "PD_YELLOWK", "PD_REDK"};
    constexpr std::array at_switch{"PD_BLUEO", "PD_YELLOWO", "PD_REDO"};
    const int colour = index_of(special.lock) - index_of(Blue);
    return unless(either(colour), special.is(defs::LineOption::FlipsSwitch) && special.triggers.has(defs::use_triggers)
                                      ? at_switch[colour]
                                      : at_door[colour]);
}

}  // namespace

bool unlocks(Level& level, const Actor& actor, const defs::LineSpecial& special) {
    if (special.lock == defs::Lock::None) return true;
    const Player* player = level.player_of(actor);
    if (player == nullptr) return false;
    const std::string_view message = refusal(level, *player, special);
    if (message.empty()) return true;
    tell(level, *player, message);
    play_sound(level, SoundId::Oof, *player);
    return false;
}

}  // namespace gehenna::sim
