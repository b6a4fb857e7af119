// The built-in functions for what players carry. Nothing else carries anything.

#include "sim/scripts/actors.hpp"
#include "sim/scripts/host.hpp"
#include "sim/scripts/inventory.hpp"

namespace gehenna::sim {
namespace {

std::optional<InventoryItem> item_asked_for(const Level& level, const acs::Call& call, std::size_t index) {
    call.machine.charge(level.defs().things.size() / 4);
    const std::optional<InventoryItem> item = inventory_item(level.defs(), call.text(index));
    if (!item) warn_of_missing(level, call, "inventory item", call.text(index));
    return item;
}

/// The activator, or with none, everyone.
void for_each_recipient(Level& level, const acs::Call& call, auto act) {
    const Actor* activator = activator_of(level, call);
    for (Player& player : level.players()) {
        if (player.present && (activator == nullptr || level.player_of(*activator) == &player)) act(player);
    }
}

/// The players with the thing id that is the first argument, or for 0, everyone.
void for_each_with_id(Level& level, const acs::Call& call, auto act) {
    for (Player& player : level.players()) {
        if (player.present && (call[0] == 0 || level.actors[player.body].tid == call[0])) act(player);
    }
}

std::string_view class_of(const defs::Definitions& defs, Weapon weapon) {
    if (weapon == Weapon::Fist || weapon == Weapon::Pistol) return weapon == Weapon::Fist ? "Fist" : "Pistol";
    for (const ThingType type : defs.things.ids()) {
        const defs::Thing& thing = defs.things[type];
        const defs::Pickup* pickup = defs.pickup(type);
        if (thing.flags.has(Flag::Item) && pickup != nullptr && pickup->weapon == weapon) return thing.class_name;
    }
    return "None";
}

/// Those that take an item's name first, and concern only an activator who is a player.
int ask_of_player(Player& player, const InventoryItem& item, acs::Builtin builtin, int amount) {
    using enum acs::Builtin;
    const bool owns_weapon = item.weapon != Weapon::None && player.weapons[item.weapon];
    switch (builtin) {
    case CheckInventory: return count_inventory(player, item);
    case CheckWeapon: return owns_weapon && player.weapon == item.weapon ? 1 : 0;
    case SetWeapon:
        if (owns_weapon) player.next_weapon = item.weapon == player.weapon ? Weapon::None : item.weapon;
        return owns_weapon ? 1 : 0;
    case SetAmmoCapacity:
        if (item.ammo != Ammo::None) player.capacity[item.ammo] = std::max(amount, 0);
        return 0;
    default: return item.ammo != Ammo::None ? player.capacity[item.ammo] : 0;
    }
}

}  // namespace

std::optional<int> call_inventory_function(Level& level, acs::Builtin builtin, const acs::Call& call) {
    using enum acs::Builtin;
    Player* player = activating_player(level, call);
    const auto has = [&](Key key) { return player != nullptr && player->keys[key]; };
    switch (builtin) {
    case PlayerBlueCard: return has(Key::BlueCard);
    case PlayerRedCard: return has(Key::RedCard);
    case PlayerYellowCard: return has(Key::YellowCard);
    case PlayerBlueSkull: return has(Key::BlueSkull);
    case PlayerRedSkull: return has(Key::RedSkull);
    case PlayerYellowSkull: return has(Key::YellowSkull);
    case GetWeapon: {
        const bool armed = player != nullptr && player->weapons[player->weapon];
        return call.machine.game.strings.value_of(armed ? class_of(level.defs(), player->weapon) : "None");
    }
    case CheckInventory:
    case CheckWeapon:
    case SetWeapon:
    case GetAmmoCapacity:
    case SetAmmoCapacity: {
        const std::optional<InventoryItem> item = item_asked_for(level, call, 0);
        return item && player != nullptr ? ask_of_player(*player, *item, builtin, call[1]) : 0;
    }
    case GiveInventory:
    case TakeInventory:
        if (const std::optional<InventoryItem> item = item_asked_for(level, call, 0)) {
            const auto change = builtin == GiveInventory ? give_inventory : take_inventory;
            for_each_recipient(level, call, [&](Player& recipient) { change(level, recipient, *item, call[1]); });
        }
        return 0;
    case GiveActorInventory:
    case TakeActorInventory:
        if (const std::optional<InventoryItem> item = item_asked_for(level, call, 1)) {
            const auto change = builtin == GiveActorInventory ? give_inventory : take_inventory;
            for_each_with_id(level, call, [&](Player& recipient) { change(level, recipient, *item, call[2]); });
        }
        return 0;
    case CheckActorInventory:
    case GetMaxInventory: {
        const Actor* actor = actor_asked_for(level, call);
        const std::optional<InventoryItem> item = item_asked_for(level, call, 1);
        if (actor == nullptr || !actor->is_player() || !item) return 0;
        return (builtin == GetMaxInventory ? inventory_limit : count_inventory)(*level.player_of(*actor), *item);
    }
    case ClearActorInventory:
        for_each_with_id(level, call, [&](Player& recipient) { clear_inventory(level, recipient); });
        return 0;
    case ClearInventory:
        for_each_recipient(level, call, [&](Player& recipient) { clear_inventory(level, recipient); });
        return 0;
    default: return std::nullopt;
    }
}

}  // namespace gehenna::sim
