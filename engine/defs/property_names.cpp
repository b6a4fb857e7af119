// The words for flags and enumerators, in data/ and in patches.

#include "defs/properties.hpp"

namespace gehenna::defs {
namespace {

// clang-format off
constexpr auto thing_flag_names = std::to_array<FlagName>({
    {"Item", "SPECIAL"}, {"Solid", "SOLID"}, {"Shootable", "SHOOTABLE"}, {"NoSector", "NOSECTOR"},
    {"NoBlockmap", "NOBLOCKMAP"}, {"Ambush", "AMBUSH"}, {"JustHit", "JUSTHIT"}, {"JustAttacked", "JUSTATTACKED"},
    {"OnCeiling", "SPAWNCEILING"}, {"NoGravity", "NOGRAVITY"}, {"DropsOff", "DROPOFF"}, {"PicksUp", "PICKUP"},
    {"NoClip", "NOCLIP"}, {"Slides", "SLIDE"}, {"Floats", "FLOAT"}, {"Teleports", "TELEPORT"},
    {"Missile", "MISSILE"}, {"Dropped", "DROPPED"}, {"Shadow", "SHADOW"}, {"NoBlood", "NOBLOOD"},
    {"Corpse", "CORPSE"}, {"Hovering", "INFLOAT"}, {"CountsAsKill", "COUNTKILL"}, {"CountsAsItem", "COUNTITEM"},
    {"Charging", "SKULLFLY"}, {"NotInDeathmatch", "NOTDMATCH"}, {"Translation1", "TRANSLATION1"},
    {"Translation2", "TRANSLATION2"}, {"Touchy", "TOUCHY"}, {"Bounces", "BOUNCES"}, {"Friend", "FRIEND"},
    {"Translucent", "TRANSLUCENT"},

    {"LowGravity", "LOGRAV"}, {"ShortMissileRange", "SHORTMRANGE"}, {"DamageIgnored", "DMGIGNORED"},
    {"NoRadiusDamage", "NORADIUSDMG"}, {"ForceRadiusDamage", "FORCERADIUSDMG"}, {"EagerMissiles", "HIGHERMPROB"},
    {"HalvesRange", "RANGEHALF"}, {"NoThreshold", "NOTHRESHOLD"}, {"KeepsMeleeDistance", "LONGMELEE"}, {"Boss", "BOSS"},
    {"Map07Boss1", "MAP07BOSS1"}, {"Map07Boss2", "MAP07BOSS2"}, {"E1M8Boss", "E1M8BOSS"}, {"E2M8Boss", "E2M8BOSS"},
    {"E3M8Boss", "E3M8BOSS"}, {"E4M6Boss", "E4M6BOSS"}, {"E4M8Boss", "E4M8BOSS"}, {"Rips", "RIP"},
    {"HeardEverywhere", "FULLVOLSOUNDS"},
});
static_assert(std::ssize(thing_flag_names) == index_of(ThingFlag::HeardEverywhere) + 1);

constexpr auto weapon_flag_names = std::to_array<FlagName>({
    {"NoThrust", "NOTHRUST"}, {"Silent", "SILENT"}, {"NoAutoFire", "NOAUTOFIRE"}, {"FleeMelee", "FLEEMELEE"},
    {"SwitchesAway", "AUTOSWITCHFROM"}, {"NeverSwitchedTo", "NOAUTOSWITCHTO"},
});

constexpr auto id24_flag_names = std::to_array<FlagName>({
    {"NeverRespawns", "NORESPAWN"}, {"StaysInSingle", "SPECIALSTAYSSINGLE"}, {"StaysInCoop", "SPECIALSTAYSCOOP"},
    {"StaysInDeathmatch", "SPECIALSTAYSDM"},
});

constexpr auto amount_names = std::to_array<std::string_view>({
    "clip", "dropped_clip", "box", "backpack", "weapon", "dropped_weapon", "deathmatch_weapon", "dropped_box",
    "dropped_backpack",
});
constexpr auto item_names = std::to_array<std::string_view>({
    "none", "health_bonus", "soulsphere", "megasphere", "armor_bonus", "green_armor", "blue_armor", "backpack",
    "token",
});
constexpr auto item_type_names = std::to_array<std::string_view>({
    "message_only", "blue_card", "yellow_card", "red_card", "blue_skull", "yellow_skull", "red_skull", "backpack",
    "health_bonus", "stimpack", "medikit", "soulsphere", "megasphere", "armor_bonus", "green_armor", "blue_armor",
    "computer_map", "light_visor", "berserk", "invisibility", "radiation_suit", "invulnerability",
});
constexpr auto key_names = std::to_array<std::string_view>({
    "blue_card", "yellow_card", "red_card", "blue_skull", "yellow_skull", "red_skull",
});
constexpr auto power_names = std::to_array<std::string_view>({
    "invulnerability", "berserk", "invisibility", "radiation_suit", "computer_map", "light_visor",
});
// clang-format on

constexpr auto frame_flag_names = std::to_array<FlagName>({{"fast", "SKILL5FAST"}});

}  // namespace

std::span<const std::string_view> enumerator_names(ValueKind kind) {
    switch (kind) {
    case ValueKind::AmmoAmount:
    case ValueKind::AmmoCategory: return amount_names;
    case ValueKind::ItemType: return item_type_names;
    case ValueKind::Item: return item_names;
    case ValueKind::Key: return key_names;
    case ValueKind::Power: return power_names;
    default: return {};
    }
}

std::span<const FlagName> flag_names(ValueKind kind) {
    switch (kind) {
    case ValueKind::ThingBits: return std::span(thing_flag_names).first(first_mbf21_flag);
    case ValueKind::Mbf21ThingBits: return std::span(thing_flag_names).subspan(first_mbf21_flag);
    case ValueKind::Id24ThingBits: return id24_flag_names;
    case ValueKind::WeaponBits: return weapon_flag_names;
    case ValueKind::FrameBits: return frame_flag_names;
    default: return {};
    }
}

}  // namespace gehenna::defs
