#include "defs/weapons.hpp"

namespace gehenna::defs {

AmmoAmount when_dropped(AmmoAmount amount) {
    switch (amount) {
    case AmmoAmount::Clip: return AmmoAmount::DroppedClip;
    case AmmoAmount::Box: return AmmoAmount::DroppedBox;
    case AmmoAmount::Backpack: return AmmoAmount::DroppedBackpack;
    case AmmoAmount::Weapon: return AmmoAmount::DroppedWeapon;
    default: return amount;
    }
}

void AmmoSupply::derive(int clip, int capacity) {
    using enum AmmoAmount;
    backpack_capacity = capacity * 2;
    amounts[Clip] = amounts[Backpack] = amounts[DroppedWeapon] = clip;
    amounts[DroppedClip] = amounts[DroppedBackpack] = clip / 2;
    amounts[Weapon] = clip * 2;
    amounts[Box] = amounts[DeathmatchWeapon] = clip * 5;
    amounts[DroppedBox] = amounts[Box] / 2;
}

Pickup contents_of(ItemType type) {
    switch (type) {
    case ItemType::MessageOnly: return {.item = Item::Token};
    case ItemType::BlueCard: return {.key = Key::BlueCard};
    case ItemType::YellowCard: return {.key = Key::YellowCard};
    case ItemType::RedCard: return {.key = Key::RedCard};
    case ItemType::BlueSkull: return {.key = Key::BlueSkull};
    case ItemType::YellowSkull: return {.key = Key::YellowSkull};
    case ItemType::RedSkull: return {.key = Key::RedSkull};
    case ItemType::Backpack: return {.item = Item::Backpack};
    case ItemType::HealthBonus: return {.item = Item::HealthBonus};
    case ItemType::Stimpack: return {.health = 10};
    case ItemType::Medikit: return {.health = 25};
    case ItemType::Soulsphere: return {.item = Item::Soulsphere};
    case ItemType::Megasphere: return {.item = Item::Megasphere};
    case ItemType::ArmorBonus: return {.item = Item::ArmorBonus};
    case ItemType::GreenArmor: return {.item = Item::GreenArmor};
    case ItemType::BlueArmor: return {.item = Item::BlueArmor};
    case ItemType::ComputerMap: return {.power = Power::ComputerMap};
    case ItemType::Visor: return {.power = Power::Visor};
    case ItemType::Berserk: return {.power = Power::Berserk};
    case ItemType::Invisibility: return {.power = Power::Invisibility};
    case ItemType::RadiationSuit: return {.power = Power::RadiationSuit};
    case ItemType::Invulnerability: return {.power = Power::Invulnerability};
    case ItemType::None:
    case ItemType::Count: break;
    }
    return {};
}

}  // namespace gehenna::defs
