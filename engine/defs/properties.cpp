#include "defs/properties.hpp"

#include <algorithm>
#include <limits>

namespace gehenna::defs {
namespace {

// clang-format off
template <class Value> constexpr ValueKind kind_of = ValueKind::Number;
template <> constexpr ValueKind kind_of<Fixed> = ValueKind::Length;
template <> constexpr ValueKind kind_of<StateId> = ValueKind::Frame;
template <> constexpr ValueKind kind_of<SoundId> = ValueKind::Sound;
template <> constexpr ValueKind kind_of<SpriteId> = ValueKind::Sprite;
template <> constexpr ValueKind kind_of<ThingType> = ValueKind::Thing;
template <> constexpr ValueKind kind_of<Weapon> = ValueKind::Weapon;
template <> constexpr ValueKind kind_of<WeaponSet> = ValueKind::Weapons;
template <> constexpr ValueKind kind_of<Ammo> = ValueKind::Ammo;
template <> constexpr ValueKind kind_of<AmmoAmount> = ValueKind::AmmoAmount;
template <> constexpr ValueKind kind_of<Item> = ValueKind::Item;
template <> constexpr ValueKind kind_of<std::optional<Key>> = ValueKind::Key;
template <> constexpr ValueKind kind_of<std::optional<Power>> = ValueKind::Power;
// clang-format on

template <class Value>
int as_number(Value value) {
    return static_cast<int>(value);
}
template <class Value>
int as_number(std::optional<Value> value) {
    return value ? static_cast<int>(*value) : unset_property;
}
int as_number(Fixed value) {
    return value.raw;
}
int as_number(WeaponSet value) {
    return static_cast<int>(value.bits);
}

template <class Value>
void assign_number(Value& value, int number) {
    value = static_cast<Value>(number);
}
template <class Value>
void assign_number(std::optional<Value>& value, int number) {
    value = static_cast<Value>(number);
}
void assign_number(Fixed& value, int number) {
    value.raw = number;
}
void assign_number(WeaponSet& value, int number) {
    value.bits = static_cast<std::uint32_t>(number);
}

template <auto Member, class Owner, class Value>
constexpr PropertyOf<Owner> accessors(Value Owner::* /*deduced*/) {
    return {.kind = kind_of<Value>,
            .get = [](const Owner& owner) { return as_number(owner.*Member); },
            .set = [](Owner& owner, int number) { assign_number(owner.*Member, number); }};
}

/// A property that is simply a member.
template <auto Member>
constexpr auto member(std::string_view patch_name, std::string_view data_name = {}) {
    auto property = accessors<Member>(Member);
    property.patch_name = patch_name;
    property.data_name = data_name;
    return property;
}

/// A member that play must know was patched.
template <auto Member, auto Patched>
constexpr auto marked(std::string_view patch_name) {
    auto property = member<Member>(patch_name);
    property.set = [](auto& owner, int number) {
        owner.*Member = number;
        owner.*Patched = true;
    };
    return property;
}

template <auto Array, int Index>
constexpr PropertyOf<State> element(std::string_view patch_name, ValueKind kind) {
    return {patch_name,
            {},
            kind,
            [](const State& state) { return (state.*Array)[Index]; },
            [](State& state, int number) { (state.*Array)[Index] = number; }};
}

template <auto Member>
constexpr PropertyOf<WeaponInfo> original(std::string_view data_name) {
    return {.data_name = data_name,
            .kind = accessors<Member>(Member).kind,
            .get = [](const WeaponInfo& weapon) { return as_number(weapon.original.*Member); },
            .set = [](WeaponInfo& weapon, int number) { assign_number(weapon.original.*Member, number); }};
}

template <AmmoAmount Amount>
constexpr PropertyOf<AmmoInfo> amount(std::string_view data_name) {
    return {.data_name = data_name,
            .get = [](const AmmoInfo& ammo) { return ammo.amounts[Amount]; },
            .set = [](AmmoInfo& ammo, int number) { ammo.amounts[Amount] = number; }};
}

/// Doom works out every amount from the clip.
void set_clip(AmmoInfo& ammo, int clip) {
    using enum AmmoAmount;
    ammo.amounts[Clip] = ammo.amounts[Backpack] = ammo.amounts[DroppedWeapon] = clip;
    ammo.amounts[DroppedClip] = clip / 2;
    ammo.amounts[Weapon] = clip * 2;
    ammo.amounts[Box] = ammo.amounts[DeathmatchWeapon] = clip * 5;
}

template <class Owner>
constexpr PropertyOf<Owner> mbf21(PropertyOf<Owner> property) {
    property.from_mbf21 = true;
    return property;
}

constexpr PropertyOf<Thing> as_length(PropertyOf<Thing> property) {
    property.kind = ValueKind::Length;
    return property;
}

/// Group 0 is the barons', so a patch's groups are kept one higher.
template <int Thing::*Member, int Negative>
constexpr PropertyOf<Thing> group(std::string_view patch_name) {
    return {patch_name,
            {},
            ValueKind::Number,
            [](const Thing& thing) {
                const int kept = thing.*Member;
                return kept > 0 ? kept - 1 : kept == never_immune ? -1 : unset_property;
            },
            [](Thing& thing, int number) {
                thing.*Member = number < 0 ? Negative : std::min(number, std::numeric_limits<int>::max() - 1) + 1;
            },
            true};
}

constexpr std::uint64_t low_bits = 0xFFFF'FFFF;
constexpr int bright_bit = 0x8000;
/// "Monsters Infight" is the byte of a jump in Doom's executable.
constexpr int infight_off = 202, infight_on = 221;

constexpr auto thing_properties = std::to_array<PropertyOf<Thing>>({
    member<&Thing::map_type>("ID #", "map_type"),
    member<&Thing::spawn_number>({}, "spawn_number"),
    member<&Thing::health>("Hit points", "health"),
    member<&Thing::speed>("Speed", "speed"),
    as_length(member<&Thing::speed>({}, "velocity")),
    member<&Thing::radius>("Width", "radius"),
    member<&Thing::height>("Height", "height"),
    member<&Thing::mass>("Mass", "mass"),
    member<&Thing::damage>("Missile damage", "damage"),
    member<&Thing::reaction_time>("Reaction time", "reaction_time"),
    member<&Thing::pain_chance>("Pain chance", "pain_chance"),
    member<&Thing::spawn>("Initial frame", "spawn"),
    member<&Thing::see>("First moving frame", "see"),
    member<&Thing::pain>("Injury frame", "pain"),
    member<&Thing::melee>("Close attack frame", "melee"),
    member<&Thing::missile>("Far attack frame", "missile"),
    member<&Thing::death>("Death frame", "death"),
    member<&Thing::gib>("Exploding frame", "gib"),
    member<&Thing::raise>("Respawn frame", "raise"),
    member<&Thing::see_sound>("Alert sound", "see_sound"),
    member<&Thing::attack_sound>("Attack sound", "attack_sound"),
    member<&Thing::pain_sound>("Pain sound", "pain_sound"),
    member<&Thing::death_sound>("Death sound", "death_sound"),
    member<&Thing::active_sound>("Action sound", "active_sound"),
    member<&Thing::drops>("Dropped item", "drops"),
    member<&Thing::translucent_in_boom>({}, "translucent_in_boom"),
    member<&Thing::projectile_group>({}, "projectile_group"),
    PropertyOf<Thing>{"Bits",
                      {},
                      ValueKind::ThingBits,
                      [](const Thing& thing) { return static_cast<int>(thing.flags.bits); },
                      [](Thing& thing, int bits) {
                          thing.flags.bits = (thing.flags.bits & ~low_bits) | static_cast<std::uint32_t>(bits);
                          thing.flags_patched = true;
                          thing.translucent_in_boom = false;
                      }},
    mbf21(PropertyOf<Thing>{"MBF21 Bits",
                            {},
                            ValueKind::Mbf21ThingBits,
                            [](const Thing& thing) { return static_cast<int>(thing.flags.bits >> first_mbf21_flag); },
                            [](Thing& thing, int bits) {
                                thing.flags.bits = (thing.flags.bits & low_bits) | static_cast<std::uint64_t>(bits)
                                                                                       << first_mbf21_flag;
                            }}),
    mbf21(member<&Thing::rip_sound>("Rip sound")),
    mbf21(member<&Thing::fast_speed>("Fast speed")),
    as_length(member<&Thing::fast_speed>({}, "fast_velocity")),
    mbf21(member<&Thing::melee_range>("Melee range")),
    group<&Thing::infighting_group, no_group>("Infighting group"),
    group<&Thing::projectile_group, never_immune>("Projectile group"),
    group<&Thing::splash_group, no_group>("Splash group"),
});

constexpr auto state_properties = std::to_array<PropertyOf<State>>({
    member<&State::tics>("Duration"),
    member<&State::next>("Next frame"),
    member<&State::sprite>("Sprite number"),
    PropertyOf<State>{"Sprite subnumber",
                      {},
                      ValueKind::Number,
                      [](const State& state) { return state.frame | (state.bright ? bright_bit : 0); },
                      [](State& state, int number) {
                          state.frame = static_cast<std::uint16_t>(number & (bright_bit - 1));
                          state.bright = (number & bright_bit) != 0;
                      }},
    element<&State::misc, 0>("Unknown 1", ValueKind::Number),
    element<&State::misc, 1>("Unknown 2", ValueKind::Number),
    element<&State::args, 0>("Args1", ValueKind::Argument),
    element<&State::args, 1>("Args2", ValueKind::Argument),
    element<&State::args, 2>("Args3", ValueKind::Argument),
    element<&State::args, 3>("Args4", ValueKind::Argument),
    element<&State::args, 4>("Args5", ValueKind::Argument),
    element<&State::args, 5>("Args6", ValueKind::Argument),
    element<&State::args, 6>("Args7", ValueKind::Argument),
    element<&State::args, 7>("Args8", ValueKind::Argument),
    mbf21(PropertyOf<State>{"MBF21 Bits",
                            {},
                            ValueKind::FrameBits,
                            [](const State& state) { return state.halved_when_fast ? 1 : 0; },
                            [](State& state, int bits) { state.halved_when_fast = (bits & 1) != 0; }}),
});

constexpr auto weapon_properties = std::to_array<PropertyOf<WeaponInfo>>({
    member<&WeaponInfo::ammo>("Ammo type", "ammo"),
    // DeHackEd has these two the wrong way round.
    member<&WeaponInfo::raise>("Deselect frame", "raise"),
    member<&WeaponInfo::lower>("Select frame", "lower"),
    member<&WeaponInfo::ready>("Bobbing frame", "ready"),
    member<&WeaponInfo::fire>("Shooting frame", "fire"),
    member<&WeaponInfo::flash>("Firing frame", "flash"),
    member<&WeaponInfo::ammo_per_shot>({}, "ammo_per_shot"),
    member<&WeaponInfo::idle>({}, "idle"),
    member<&WeaponInfo::raise_sound>({}, "raise_sound"),
    member<&WeaponInfo::idle_sound>({}, "idle_sound"),
    member<&WeaponInfo::recoil>({}, "recoil"),
    member<&WeaponInfo::owned_at_start>({}, "owned_at_start"),
    member<&WeaponInfo::raised_at_start>({}, "raised_at_start"),
    member<&WeaponInfo::not_in_shareware>({}, "not_in_shareware"),
    member<&WeaponInfo::doom2_only>({}, "doom2_only"),
    member<&WeaponInfo::slot>({}, "slot"),
    member<&WeaponInfo::slot_priority>({}, "slot_priority"),
    member<&WeaponInfo::switch_priority>({}, "switch_priority"),
    member<&WeaponInfo::replaced_by>({}, "replaced_by"),
    member<&WeaponInfo::kept_with>({}, "kept_with"),
    original<&WeaponInfo::Original::switch_minimum>("switch_minimum"),
    original<&WeaponInfo::Original::replaces>("replaces"),
    mbf21(marked<&WeaponInfo::ammo_per_shot, &WeaponInfo::ammo_per_shot_patched>("Ammo per shot")),
    mbf21(PropertyOf<WeaponInfo>{"MBF21 Bits",
                                 {},
                                 ValueKind::WeaponBits,
                                 [](const WeaponInfo& weapon) { return static_cast<int>(weapon.flags.bits); },
                                 [](WeaponInfo& weapon, int bits) { weapon.flags.bits = bits; }}),
});

constexpr auto ammo_properties = std::to_array<PropertyOf<AmmoInfo>>({
    member<&AmmoInfo::capacity>("Max ammo", "capacity"),
    PropertyOf<AmmoInfo>{.patch_name = "Per ammo", .get = amount<AmmoAmount::Clip>({}).get, .set = set_clip},
    member<&AmmoInfo::initial>({}, "initial"),
    member<&AmmoInfo::icon>({}, "icon"),
    amount<AmmoAmount::Clip>("in_clip"),
    amount<AmmoAmount::DroppedClip>("in_dropped_clip"),
    amount<AmmoAmount::Box>("in_box"),
    amount<AmmoAmount::Backpack>("in_backpack"),
    amount<AmmoAmount::Weapon>("in_weapon"),
    amount<AmmoAmount::DroppedWeapon>("in_dropped_weapon"),
    amount<AmmoAmount::DeathmatchWeapon>("in_deathmatch_weapon"),
});

constexpr auto pickup_properties = std::to_array<PropertyOf<Pickup>>({
    member<&Pickup::item>({}, "item"),
    member<&Pickup::health>({}, "health"),
    member<&Pickup::key>({}, "key"),
    member<&Pickup::power>({}, "power"),
    member<&Pickup::weapon>({}, "weapon"),
    member<&Pickup::ammo>({}, "ammo"),
    member<&Pickup::amount>({}, "amount"),
    member<&Pickup::less_when_dropped>({}, "less_when_dropped"),
    member<&Pickup::sound>({}, "sound"),
    PropertyOf<Pickup>{.data_name = "message", .kind = ValueKind::Text, .text = &Pickup::message},
    PropertyOf<Pickup>{.data_name = "urgent_message", .kind = ValueKind::Text, .text = &Pickup::urgent_message},
});

constexpr auto sound_properties = std::to_array<PropertyOf<Sound>>({member<&Sound::priority>("Value")});

constexpr auto misc_properties = std::to_array<PropertyOf<MiscValues>>({
    member<&MiscValues::initial_health>("Initial Health"), member<&MiscValues::initial_bullets>("Initial Bullets"),
    member<&MiscValues::max_health>("Max Health"), member<&MiscValues::max_armor>("Max Armor"),
    member<&MiscValues::green_armor_class>("Green Armor Class"),
    member<&MiscValues::blue_armor_class>("Blue Armor Class"),
    marked<&MiscValues::max_soulsphere, &MiscValues::max_soulsphere_patched>("Max Soulsphere"),
    member<&MiscValues::soulsphere_health>("Soulsphere Health"),
    marked<&MiscValues::megasphere_health, &MiscValues::megasphere_health_patched>("Megasphere Health"),
    member<&MiscValues::god_mode_health>("God Mode Health"), member<&MiscValues::idfa_armor>("IDFA Armor"),
    member<&MiscValues::idfa_armor_class>("IDFA Armor Class"), member<&MiscValues::idkfa_armor>("IDKFA Armor"),
    member<&MiscValues::idkfa_armor_class>("IDKFA Armor Class"), member<&MiscValues::bfg_cells>("BFG Cells/Shot"),
    PropertyOf<MiscValues>{"Monsters Infight",
                           {},
                           ValueKind::Number,
                           [](const MiscValues& misc) { return misc.species_infight ? infight_on : infight_off; },
                           [](MiscValues& misc, int byte) {
                               if (byte == infight_on || byte == infight_off) misc.species_infight = byte == infight_on;
                           }},
    member<&MiscValues::helper>("Type"),  // In [HELPER].
});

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

constexpr auto amount_names = std::to_array<std::string_view>({
    "clip", "dropped_clip", "box", "backpack", "weapon", "dropped_weapon", "deathmatch_weapon",
});
constexpr auto item_names = std::to_array<std::string_view>({
    "none", "health_bonus", "soulsphere", "megasphere", "armor_bonus", "green_armor", "blue_armor", "backpack",
    "beta_bonus",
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

template <>
std::span<const PropertyOf<Thing>> properties() {
    return thing_properties;
}
template <>
std::span<const PropertyOf<State>> properties() {
    return state_properties;
}
template <>
std::span<const PropertyOf<WeaponInfo>> properties() {
    return weapon_properties;
}
template <>
std::span<const PropertyOf<AmmoInfo>> properties() {
    return ammo_properties;
}
template <>
std::span<const PropertyOf<Pickup>> properties() {
    return pickup_properties;
}
template <>
std::span<const PropertyOf<Sound>> properties() {
    return sound_properties;
}
template <>
std::span<const PropertyOf<MiscValues>> properties() {
    return misc_properties;
}

int patch_number(const Definitions& defs, ValueKind kind, int value) {
    switch (kind) {
    case ValueKind::Frame: return defs.states.number_of(StateId{value});
    case ValueKind::Sound: return defs.sounds.number_of(SoundId{value});
    case ValueKind::Sprite: return defs.sprites.number_of(SpriteId{value});
    case ValueKind::Thing: return defs.things.number_of(ThingType{value});
    case ValueKind::Ammo:
        return value == index_of(Ammo::None) ? no_ammo_number : defs.ammo.number_of(static_cast<Ammo>(value));
    default: return value;
    }
}

std::span<const std::string_view> enumerator_names(ValueKind kind) {
    switch (kind) {
    case ValueKind::AmmoAmount: return amount_names;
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
    case ValueKind::WeaponBits: return weapon_flag_names;
    case ValueKind::FrameBits: return frame_flag_names;
    default: return {};
    }
}

}  // namespace gehenna::defs
