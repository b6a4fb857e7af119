#include "sim/specials/locks.hpp"

#include "sim/sounds.hpp"

namespace gehenna::sim {
namespace {

constexpr int key_colours = 3;

enum class LockedThing : std::uint8_t { Door, Switch, Unannounced };

/// What to say at a lock that stays shut, or nothing.
std::string_view refusal(const Level& level, const Player& player, defs::Lock lock, LockedThing what) {
    using enum defs::Lock;
    const auto card = [&](int colour) { return player.keys[static_cast<Key>(colour)]; };
    const auto skull = [&](int colour) { return player.keys[static_cast<Key>(colour + key_colours)]; };
    const auto either = [&](int colour) { return card(colour) || skull(colour); };
    const auto unless = [](bool open, std::string_view message) { return open ? std::string_view{} : message; };
    const auto held = std::count(player.keys.begin(), player.keys.end(), true);

    if (lock == PlayersOnly) return {};
    if (lock == AnyKey) return unless(held > 0, "PD_ANY");
    if (lock == EveryKey) return unless(held == index_of(Key::Count), "PD_ALL6");
    if (lock == EachColour) {
        const bool yellow = level.rules().three_key_doors_misread_yellow ? card(1) || !skull(1) : either(1);
        return unless(either(0) && yellow && either(2), "PD_ALL3");
    }
    if (lock >= BlueCard) {
        constexpr std::array messages{"PD_BLUEC", "PD_YELLOWC", "PD_REDC", "PD_BLUES", "PD_YELLOWS", "PD_REDS"};
        const int key = index_of(lock) - index_of(BlueCard);
        return unless(player.keys[static_cast<Key>(key)], messages[key]);
    }
    constexpr std::array at_door{"PD_BLUEK", "PD_YELLOWK", "PD_REDK"};
    constexpr std::array at_switch{"PD_BLUEO", "PD_YELLOWO", "PD_REDO"};
    const int colour = index_of(lock) - index_of(Blue);
    return unless(either(colour), what == LockedThing::Switch ? at_switch[colour] : at_door[colour]);
}

bool opens(Level& level, const Actor* actor, defs::Lock lock, LockedThing what) {
    if (lock == defs::Lock::None) return true;
    const Player* player = actor != nullptr ? level.player_of(*actor) : nullptr;
    if (player == nullptr) return false;
    const std::string_view message = refusal(level, *player, lock, what);
    if (message.empty()) return true;
    if (what != LockedThing::Unannounced) {
        tell(level, *player, message);
        play_sound(level, SoundId::Oof, *player);
    }
    return false;
}

}  // namespace

bool unlocks(Level& level, const Actor* actor, const defs::LineSpecial& special) {
    const bool is_switch = special.origin != defs::Origin::Hexen && special.is(defs::LineOption::FlipsSwitch) &&
                           special.triggers.has(defs::use_triggers);
    return opens(level, actor, special.lock, is_switch ? LockedThing::Switch : LockedThing::Door);
}

bool unlocks_line(Level& level, const Actor* actor, const defs::LineSpecial& special) {
    // A line that is crossed or pushed would repeat its message for as long as the player stayed.
    const LockedThing what = special.as<defs::action::Door>()           ? LockedThing::Door
                             : special.triggers.has(defs::use_triggers) ? LockedThing::Switch
                                                                        : LockedThing::Unannounced;
    return opens(level, actor, special.line_lock, what);
}

}  // namespace gehenna::sim
