#include "defs/properties.hpp"

#include <limits>
#include <type_traits>

namespace gehenna::defs {
namespace {

template <class Value>
constexpr Kind kind_of = std::is_same_v<Value, Fixed>       ? Kind::Length
                         : std::is_same_v<Value, StateId>   ? Kind::Frame
                         : std::is_same_v<Value, SoundId>   ? Kind::Sound
                         : std::is_same_v<Value, SpriteId>  ? Kind::Sprite
                         : std::is_same_v<Value, ThingType> ? Kind::Thing
                         : std::is_same_v<Value, Ammo>      ? Kind::Ammo
                                                            : Kind::Number;

template <class Value>
int as_number(Value value) {
    return static_cast<int>(value);
}
int as_number(Fixed value) {
    return value.raw;
}

template <class Value>
void assign_number(Value& value, int number) {
    value = static_cast<Value>(number);
}
void assign_number(Fixed& value, int number) {
    value.raw = number;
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
constexpr PropertyOf<State> element(std::string_view patch_name, Kind kind) {
    return {patch_name,
            {},
            kind,
            [](const State& state) { return (state.*Array)[Index]; },
            [](State& state, int number) { (state.*Array)[Index] = number; }};
}

template <class Owner>
constexpr PropertyOf<Owner> mbf21(PropertyOf<Owner> property) {
    property.from_mbf21 = true;
    return property;
}

constexpr PropertyOf<Thing> as_length(PropertyOf<Thing> property) {
    property.kind = Kind::Length;
    return property;
}

/// Group 0 is the barons', so a patch's groups are kept one higher.
template <int Thing::*Member, int Negative>
constexpr PropertyOf<Thing> group(std::string_view patch_name) {
    return {patch_name,
            {},
            Kind::Number,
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
                      Kind::ThingBits,
                      [](const Thing& thing) { return static_cast<int>(thing.flags.bits); },
                      [](Thing& thing, int bits) {
                          thing.flags.bits = (thing.flags.bits & ~low_bits) | static_cast<std::uint32_t>(bits);
                          thing.flags_patched = true;
                          thing.translucent_in_boom = false;
                      }},
    mbf21(PropertyOf<Thing>{"MBF21 Bits",
                            {},
                            Kind::MoreThingBits,
                            [](const Thing& thing) { return static_cast<int>(thing.flags.bits >> 32); },
                            [](Thing& thing, int bits) {
                                thing.flags.bits = (thing.flags.bits & low_bits) | static_cast<std::uint64_t>(bits)
                                                                                       << 32;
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
                      Kind::Number,
                      [](const State& state) { return state.frame | (state.bright ? bright_bit : 0); },
                      [](State& state, int number) {
                          state.frame = static_cast<std::uint16_t>(number & (bright_bit - 1));
                          state.bright = (number & bright_bit) != 0;
                      }},
    element<&State::misc, 0>("Unknown 1", Kind::Number),
    element<&State::misc, 1>("Unknown 2", Kind::Number),
    element<&State::args, 0>("Args1", Kind::Argument),
    element<&State::args, 1>("Args2", Kind::Argument),
    element<&State::args, 2>("Args3", Kind::Argument),
    element<&State::args, 3>("Args4", Kind::Argument),
    element<&State::args, 4>("Args5", Kind::Argument),
    element<&State::args, 5>("Args6", Kind::Argument),
    element<&State::args, 6>("Args7", Kind::Argument),
    element<&State::args, 7>("Args8", Kind::Argument),
    mbf21(PropertyOf<State>{"MBF21 Bits",
                            {},
                            Kind::FrameBits,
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
    mbf21(marked<&WeaponInfo::ammo_per_shot, &WeaponInfo::ammo_per_shot_patched>("Ammo per shot")),
    mbf21(PropertyOf<WeaponInfo>{"MBF21 Bits",
                                 {},
                                 Kind::WeaponBits,
                                 [](const WeaponInfo& weapon) { return static_cast<int>(weapon.flags.bits); },
                                 [](WeaponInfo& weapon, int bits) { weapon.flags.bits = bits; }}),
});

constexpr auto ammo_properties = std::to_array<PropertyOf<AmmoInfo>>({
    member<&AmmoInfo::capacity>("Max ammo", "capacity"),
    member<&AmmoInfo::clip>("Per ammo", "clip"),
});

constexpr auto sound_properties = std::to_array<PropertyOf<Sound>>({member<&Sound::priority>("Value")});

constexpr auto tuning_properties = std::to_array<PropertyOf<Tuning>>({
    member<&Tuning::initial_health>("Initial Health"), member<&Tuning::initial_bullets>("Initial Bullets"),
    PropertyOf<Tuning>{"Max Health",
                       {},
                       Kind::Number,
                       [](const Tuning& tuning) { return tuning.max_health.value_or(unset_property); },
                       [](Tuning& tuning, int health) { tuning.max_health = health; }},
    member<&Tuning::max_armor>("Max Armor"), member<&Tuning::green_armor_class>("Green Armor Class"),
    member<&Tuning::blue_armor_class>("Blue Armor Class"),
    marked<&Tuning::max_soulsphere, &Tuning::max_soulsphere_patched>("Max Soulsphere"),
    member<&Tuning::soulsphere_health>("Soulsphere Health"),
    marked<&Tuning::megasphere_health, &Tuning::megasphere_health_patched>("Megasphere Health"),
    member<&Tuning::god_mode_health>("God Mode Health"), member<&Tuning::idfa_armor>("IDFA Armor"),
    member<&Tuning::idfa_armor_class>("IDFA Armor Class"), member<&Tuning::idkfa_armor>("IDKFA Armor"),
    member<&Tuning::idkfa_armor_class>("IDKFA Armor Class"), member<&Tuning::bfg_cells>("BFG Cells/Shot"),
    PropertyOf<Tuning>{"Monsters Infight",
                       {},
                       Kind::Number,
                       [](const Tuning& tuning) { return tuning.species_infight ? infight_on : infight_off; },
                       [](Tuning& tuning, int byte) {
                           if (byte == infight_on || byte == infight_off) tuning.species_infight = byte == infight_on;
                       }},
    member<&Tuning::helper>("Type"),  // In [HELPER].
});

// clang-format off
constexpr auto thing_flag_names = std::to_array<FlagName>({
    {"Item", "SPECIAL"}, {"Solid", "SOLID"}, {"Shootable", "SHOOTABLE"}, {"NoSector", "NOSECTOR"},
    {"NoBlockmap", "NOBLOCKMAP"}, {"Ambush", "AMBUSH"}, {"JustHit", "JUSTHIT"}, {"JustAttacked", "JUSTATTACKED"},
    {"OnCeiling", "SPAWNCEILING"}, {"NoGravity", "NOGRAVITY"}, {"DropsOff", "DROPOFF"}, {"PicksUp", "PICKUP"},
    {"NoClip", "NOCLIP"}, {"Slides", "SLIDE"}, {"Floats", "FLOAT"}, {"Teleports", "TELEPORT"},
    {"Missile", "MISSILE"}, {"Dropped", "DROPPED"}, {"Shadow", "SHADOW"}, {"NoBlood", "NOBLOOD"},
    {"Corpse", "CORPSE"}, {"Hovering", "INFLOAT"}, {"CountsAsKill", "COUNTKILL"}, {"CountsAsItem", "COUNTITEM"},
    {"Charging", "SKULLFLY"}, {"NotInDeathmatch", "NOTDMATCH"}, {"Colour1", "TRANSLATION1"},
    {"Colour2", "TRANSLATION2"}, {"Touchy", "TOUCHY"}, {"Bounces", "BOUNCES"}, {"Friend", "FRIEND"},
    {"Translucent", "TRANSLUCENT"},

    {"LowGravity", "LOGRAV"}, {"ShortMissileRange", "SHORTMRANGE"}, {"NeverBlamed", "DMGIGNORED"},
    {"BlastProof", "NORADIUSDMG"}, {"BlastsAll", "FORCERADIUSDMG"}, {"EagerMissiles", "HIGHERMPROB"},
    {"HalvesRange", "RANGEHALF"}, {"NoGrudge", "NOTHRESHOLD"}, {"KeepsMeleeDistance", "LONGMELEE"}, {"Boss", "BOSS"},
    {"Map07Boss1", "MAP07BOSS1"}, {"Map07Boss2", "MAP07BOSS2"}, {"E1M8Boss", "E1M8BOSS"}, {"E2M8Boss", "E2M8BOSS"},
    {"E3M8Boss", "E3M8BOSS"}, {"E4M6Boss", "E4M6BOSS"}, {"E4M8Boss", "E4M8BOSS"}, {"Rips", "RIP"},
    {"HeardEverywhere", "FULLVOLSOUNDS"},
});
static_assert(std::ssize(thing_flag_names) == index_of(ThingFlag::HeardEverywhere) + 1);

constexpr auto weapon_flag_names = std::to_array<FlagName>({
    {"NoThrust", "NOTHRUST"}, {"Silent", "SILENT"}, {"NoAutoFire", "NOAUTOFIRE"}, {"FleeMelee", "FLEEMELEE"},
    {"SwitchesAway", "AUTOSWITCHFROM"}, {"NeverSwitchedTo", "NOAUTOSWITCHTO"},
});
// clang-format on

constexpr auto frame_flag_names = std::to_array<FlagName>({{"hasty", "SKILL5FAST"}});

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
std::span<const PropertyOf<Sound>> properties() {
    return sound_properties;
}
template <>
std::span<const PropertyOf<Tuning>> properties() {
    return tuning_properties;
}

std::span<const FlagName> flag_names(Kind kind) {
    switch (kind) {
    case Kind::ThingBits: return std::span(thing_flag_names).first(32);
    case Kind::MoreThingBits: return std::span(thing_flag_names).subspan(32);
    case Kind::WeaponBits: return weapon_flag_names;
    case Kind::FrameBits: return frame_flag_names;
    default: return {};
    }
}

}  // namespace gehenna::defs
