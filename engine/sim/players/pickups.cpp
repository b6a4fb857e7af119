#include "sim/players/pickups.hpp"

#include <algorithm>
#include <utility>

#include "core/time.hpp"
#include "sim/actors/actors.hpp"
#include "sim/sounds.hpp"
#include "sim/things/properties.hpp"
#include "sim/weapons/ammo.hpp"

namespace gehenna::sim {
namespace {

using defs::AmmoAmount;
using defs::Item;
using defs::Pickup;

constexpr int usual_full_health = 100;
constexpr int armor_per_class = 100;
constexpr int usual_green_armor_class = 1, usual_blue_armor_class = 2;
constexpr int doom12_sphere_limit = 199;
/// An item this far below a player's feet is still within reach.
constexpr Fixed reach_below = 8_units;

/// In rising order: where the parts of a pickup disagree, the last wins.
enum class PickupResult : std::uint8_t {
    Refused,
    Taken,
    Stays,  ///< It was given, and is left for the other players.
};

PickupResult taken_if(bool useful) {
    return useful ? PickupResult::Taken : PickupResult::Refused;
}

void set_health(Level& level, Player& player, int health) {
    level.actors[player.body].health = player.health = health;
}

int healed_by(const Level& level, const Player& player, int points) {
    return player.health + defs::scaled(points, level.skill().health_factor);
}

int full_health(const Level& level) {
    return level.rules().patch_limits_medikits ? level.defs().misc.max_health.value_or(usual_full_health)
                                               : usual_full_health;
}

int bonus_health_limit(const Level& level) {
    return level.rules().patch_limits_medikits ? full_health(level) * 2
                                               : level.defs().misc.max_health.value_or(usual_full_health * 2);
}

int sphere_limit(const Level& level, int limit, bool patched) {
    return level.rules().spheres_stop_at_199 && !patched ? doom12_sphere_limit : limit;
}

bool give_armor(const Level& level, Player& player, int armor_class) {
    const int points = defs::scaled(armor_class * armor_per_class, level.skill().armor_factor);
    if (player.armor >= points) return false;
    player.armor_class = armor_class;
    player.armor = points;
    return true;
}

void give_armor_bonus(const Level& level, Player& player) {
    const defs::MiscValues& misc = level.defs().misc;
    player.armor += defs::scaled(1, level.skill().armor_factor);
    if (!level.rules().armor_bonus_unlimited) player.armor = std::min(player.armor, misc.max_armor);
    if (player.armor_class != 0) return;
    player.armor_class = level.rules().patch_sets_all_armor_classes ? misc.green_armor_class : usual_green_armor_class;
}

bool give_amount(const Level& level, Player& player, Ammo ammo, AmmoAmount amount) {
    return ammo != Ammo::None && give_ammo(level, player, ammo, supply_of(level, ammo).amounts[amount]);
}

AmmoAmount amount_from(ItemSource source, AmmoAmount placed) {
    return source == ItemSource::Dropped ? defs::when_dropped(placed) : placed;
}

void give_backpack(const Level& level, Player& player, ItemSource source) {
    const bool is_first = !std::exchange(player.backpack, true);
    for (const Ammo ammo : ammo_types(level)) {
        // Doom doubles what the player has, which a script or an overflow may have changed.
        int& capacity = player.capacity[ammo];
        if (is_first) capacity = level.rules().id24_features ? supply_of(level, ammo).backpack_capacity : capacity * 2;
    }
    for (const Ammo ammo : ammo_types(level))
        give_amount(level, player, ammo, amount_from(source, AmmoAmount::Backpack));
}

PickupResult give_key(Player& player, Key key, bool stays) {
    const bool had = std::exchange(player.keys[key], true);
    if (!had) player.bonus_flash = stays ? 0 : defs::usual_pickup_flash;
    if (!stays) return PickupResult::Taken;
    return had ? PickupResult::Refused : PickupResult::Stays;
}

PickupResult give_weapon(const Level& level, Player& player, Weapon weapon, ItemSource source) {
    const Settings& settings = level.settings();
    const bool dropped = source == ItemSource::Dropped;
    const bool stays = settings.multiplayer && settings.deathmatch != Deathmatch::Altdeath && !dropped;
    const bool had = player.weapons[weapon];
    if (stays && had) return PickupResult::Refused;

    AmmoAmount amount = amount_from(source, AmmoAmount::Weapon);
    if (stays && settings.deathmatch != Deathmatch::Off) amount = AmmoAmount::DeathmatchWeapon;
    const bool loaded = give_amount(level, player, level.defs().weapons[weapon].ammo, amount);
    player.weapons[weapon] = true;
    if (!had) player.next_weapon = weapon;
    return stays ? PickupResult::Stays : taken_if(loaded || !had);
}

bool is_flagged_to_stay(const Settings& settings, const defs::Id24Fields& fields) {
    using enum defs::Id24Flag;
    if (settings.deathmatch != Deathmatch::Off) return fields.flags.has(StaysInDeathmatch);
    return fields.flags.has(settings.multiplayer ? StaysInCoop : StaysInSingle);
}

PickupResult give_contents(Level& level, Player& player, const Pickup& pickup, ItemSource source, bool stays) {
    if (pickup.doom2_only && defs::has_episodes(level.defs().edition)) return PickupResult::Refused;
    if (!pickup.less_when_dropped) source = ItemSource::Placed;
    bool useful = give_special_item(level, player, pickup.item, source);
    useful |= give_amount(level, player, pickup.ammo, amount_from(source, pickup.amount));
    if (pickup.health != 0) useful |= give_health(level, player, pickup.health);
    if (pickup.power) useful |= give_power(level, player, *pickup.power);
    if (pickup.power == Power::Berserk && player.weapon != Weapon::Fist) player.next_weapon = Weapon::Fist;

    PickupResult result = taken_if(useful);
    if (pickup.key) result = std::max(result, give_key(player, *pickup.key, stays));
    if (pickup.weapon != Weapon::None) result = std::max(result, give_weapon(level, player, pickup.weapon, source));
    return stays && result == PickupResult::Taken ? PickupResult::Stays : result;
}

}  // namespace

bool give_health(Level& level, Player& player, int points) {
    if (player.health >= full_health(level)) return false;
    set_health(level, player, std::min(healed_by(level, player, points), full_health(level)));
    return true;
}

bool give_special_item(Level& level, Player& player, Item item, ItemSource source) {
    const defs::MiscValues& misc = level.defs().misc;
    switch (item) {
    case Item::None: return false;
    case Item::GreenArmor: return give_armor(level, player, misc.green_armor_class);
    case Item::BlueArmor: return give_armor(level, player, misc.blue_armor_class);
    case Item::Token: break;
    case Item::ArmorBonus: give_armor_bonus(level, player); break;
    case Item::Backpack: give_backpack(level, player, source); break;
    case Item::HealthBonus:
        set_health(level, player, std::min(healed_by(level, player, 1), bonus_health_limit(level)));
        break;
    case Item::Soulsphere:
        set_health(level, player,
                   std::min(healed_by(level, player, misc.soulsphere_health),
                            sphere_limit(level, misc.max_soulsphere, misc.max_soulsphere_patched)));
        break;
    case Item::Megasphere:
        give_armor(level, player,
                   level.rules().patch_sets_all_armor_classes ? misc.blue_armor_class : usual_blue_armor_class);
        set_health(level, player, sphere_limit(level, misc.megasphere_health, misc.megasphere_health_patched));
        break;
    }
    return true;
}

bool give_power(Level& level, Player& player, Power power) {
    if (power == Power::ComputerMap && player.powers[power] != 0) return false;
    // Berserk's count runs up from 1, and the map's stays there.
    player.powers[power] = std::max(power_tics[power], 1);
    if (power == Power::Invisibility) level.actors[player.body].flags.add(Flag::Shadow);
    if (power == Power::Berserk) give_health(level, player, usual_full_health);
    return true;
}

const Pickup* pickup_of(const Level& level, const defs::Thing& thing, SpriteId sprite) {
    const bool has_its_own = level.rules().id24_features && thing.id24.pickup.gives_anything();
    return has_its_own ? &thing.id24.pickup : level.defs().pickup(sprite);
}

bool give_item(Level& level, Player& player, const defs::Thing& thing, SpriteId sprite, ItemSource source) {
    const Pickup* pickup = pickup_of(level, thing, sprite);
    if (pickup == nullptr) return false;
    const bool id24 = level.rules().id24_features;
    const Pickup& own = thing.id24.pickup;
    const bool is_shared_key = pickup->key && pickup != &own && level.settings().multiplayer;
    const bool stays = is_shared_key || (id24 && is_flagged_to_stay(level.settings(), thing.id24));
    const bool urgent = !pickup->urgent_message.empty() && player.health < pickup->health;
    const PickupResult result = give_contents(level, player, *pickup, source, stays);
    if (result == PickupResult::Refused) return false;

    player.bonus_flash += id24 ? thing.id24.pickup_flash : defs::usual_pickup_flash;
    const std::string& message = !own.message.empty() ? own.message : urgent ? pickup->urgent_message : pickup->message;
    if (!message.empty()) tell(level, player, message);
    play_sound(level, own.sound != SoundId::None ? own.sound : pickup->sound, player);
    return result == PickupResult::Taken;
}

bool has_item(const Player& player, defs::ItemType type) {
    if (type == defs::ItemType::None) return false;
    const Pickup contents = defs::contents_of(type);
    if (contents.key) return player.keys[*contents.key];
    if (contents.power) return player.powers[*contents.power] != 0;
    if (contents.item == Item::GreenArmor) return player.armor_class == usual_green_armor_class;
    if (contents.item == Item::BlueArmor) return player.armor_class == usual_blue_armor_class;
    return contents.item == Item::Backpack && player.backpack;
}

void touch_item(Level& level, Actor& toucher, Actor& item) {
    Player* player = level.player_of(toucher);
    const Fixed above = item.z - toucher.z;
    if (player == nullptr || toucher.health <= 0 || above > toucher.height || above < -reach_below) return;
    const ItemSource source = item.is(Flag::Dropped) ? ItemSource::Dropped : ItemSource::Placed;
    if (!give_item(level, *player, level.thing(item), level.state_of(item).sprite, source)) return;
    run_pickup_special(level, item, *player);
    if (item.is(Flag::CountsAsItem)) ++player->score.items;
    if (!item.removed()) remove_actor(level, item);
}

}  // namespace gehenna::sim
