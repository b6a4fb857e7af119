#include "defs/properties.hpp"

#include <algorithm>
#include <limits>
#include <type_traits>

namespace gehenna::defs {
namespace {

// clang-format off
template <class Value> constexpr ValueKind kind_of = ValueKind::Number;
template <> constexpr ValueKind kind_of<bool> = ValueKind::Switch;
template <> constexpr ValueKind kind_of<std::string> = ValueKind::Text;
template <> constexpr ValueKind kind_of<Name> = ValueKind::Lump;
template <> constexpr ValueKind kind_of<ItemType> = ValueKind::ItemType;
template <> constexpr ValueKind kind_of<Flags<WeaponFlag>> = ValueKind::WeaponBits;
template <> constexpr ValueKind kind_of<Flags<Id24Flag>> = ValueKind::Id24ThingBits;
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
int as_number(Fixed value) {
    return value.raw;
}
template <class Flag>
int as_number(Flags<Flag> value) {
    return static_cast<int>(value.bits);
}
template <class Value>
int as_number(std::optional<Value> value) {
    return value ? as_number(*value) : unset_property;
}

template <class Value>
void assign_number(Value& value, int number) {
    value = static_cast<Value>(number);
}
void assign_number(Fixed& value, int number) {
    value.raw = number;
}
template <class Flag>
void assign_number(Flags<Flag>& value, int number) {
    value.bits = static_cast<std::uint32_t>(number);
}
template <class Value>
void assign_number(std::optional<Value>& value, int number) {
    assign_number(value.emplace(), number);
}

/// Follows a path of members and indices.
constexpr auto& reach(auto& value) {
    return value;
}
constexpr auto& reach(auto& whole, auto step, auto... rest) {
    if constexpr (std::is_member_pointer_v<decltype(step)>) {
        return reach(whole.*step, rest...);
    } else {
        return reach(whole[step], rest...);
    }
}

template <class Owner, class Value>
Owner owner_of(Value Owner::*member);

/// A property that is simply a member, or a part of one.
template <auto Member, auto... Path>
constexpr auto member(std::string_view patch_name, std::string_view data_name = {}) {
    using Owner = decltype(owner_of(Member));
    using Value = std::remove_cvref_t<decltype(reach(std::declval<Owner&>(), Member, Path...))>;
    PropertyOf<Owner> property{patch_name, data_name, kind_of<Value>};
    if constexpr (kind_of<Value> == ValueKind::Text || kind_of<Value> == ValueKind::Lump) {
        property.set_text = [](Owner& owner, std::string_view text) { reach(owner, Member, Path...) = text; };
    } else {
        property.get = [](const Owner& owner) { return as_number(reach(owner, Member, Path...)); };
        property.set = [](Owner& owner, int number) { assign_number(reach(owner, Member, Path...), number); };
    }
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

template <class Owner>
constexpr PropertyOf<Owner> mbf21(PropertyOf<Owner> property) {
    property.needs = rules::Compatibility::Mbf21;
    return property;
}

template <class Owner>
constexpr PropertyOf<Owner> id24(PropertyOf<Owner> property) {
    property.needs = rules::Compatibility::Id24;
    return property;
}

template <class Owner>
constexpr PropertyOf<Owner> of_kind(ValueKind kind, PropertyOf<Owner> property) {
    property.kind = kind;
    return property;
}

template <int Index>
constexpr PropertyOf<State> argument(std::string_view patch_name) {
    return of_kind(ValueKind::Argument, member<&State::args, Index>(patch_name));
}

template <auto... Path>
constexpr PropertyOf<Thing> id24_field(std::string_view patch_name, std::string_view data_name = {}) {
    return id24(member<&Thing::id24, Path...>(patch_name, data_name));
}

template <auto Member>
constexpr PropertyOf<WeaponInfo> choice(std::string_view patch_name, std::string_view data_name = {}) {
    return id24(member<&WeaponInfo::choice, Member>(patch_name, data_name));
}

template <auto... Path>
constexpr PropertyOf<AmmoInfo> supply(std::string_view patch_name, std::string_view data_name = {}) {
    return id24(member<&AmmoInfo::supply, Path...>(patch_name, data_name));
}

void set_item_type(Thing& thing, int number) {
    thing.id24.item_type = static_cast<ItemType>(number);
    const Pickup contents = contents_of(thing.id24.item_type);
    Pickup& pickup = thing.id24.pickup;
    pickup.item = contents.item;
    pickup.health = contents.health;
    pickup.key = contents.key;
    pickup.power = contents.power;
}

/// Group 0 is the barons', so a patch's groups are kept one higher.
template <int Thing::*Member, int Negative>
constexpr PropertyOf<Thing> group(std::string_view patch_name, std::string_view data_name = {}) {
    return {patch_name,
            data_name,
            ValueKind::Number,
            [](const Thing& thing) {
                const int kept = thing.*Member;
                return kept > 0 ? kept - 1 : kept == never_immune ? -1 : unset_property;
            },
            [](Thing& thing, int number) {
                thing.*Member = number < 0 ? Negative : std::min(number, std::numeric_limits<int>::max() - 1) + 1;
            },
            rules::Compatibility::Mbf21};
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
    of_kind(ValueKind::Length, member<&Thing::speed>({}, "velocity")),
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
    PropertyOf<Thing>{.data_name = "in_baron_group",
                      .set = [](Thing& thing, int /*yes*/) { thing.projectile_group = 0; }},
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
    of_kind(ValueKind::Length, member<&Thing::fast_speed>({}, "fast_velocity")),
    mbf21(member<&Thing::melee_range>("Melee range")),
    group<&Thing::infighting_group, no_group>("Infighting group"),
    group<&Thing::projectile_group, never_immune>("Projectile group", "projectile_group"),
    group<&Thing::splash_group, no_group>("Splash group", "splash_group"),
    member<&Thing::translation>("Translation"),
    id24_field<&Id24Fields::flags>("ID24 Bits"),
    id24_field<&Id24Fields::respawn_tics>("Min respawn tics", "respawn_tics"),
    id24_field<&Id24Fields::respawn_dice>("Respawn dice", "respawn_dice"),
    id24_field<&Id24Fields::self_damage_factor>("Self damage factor"),
    id24_field<&Id24Fields::pickup, &Pickup::ammo>("Pickup ammo type", "pickup_ammo"),
    of_kind(ValueKind::AmmoCategory,
            id24_field<&Id24Fields::pickup, &Pickup::amount>("Pickup ammo category", "pickup_amount")),
    id24_field<&Id24Fields::pickup, &Pickup::weapon>("Pickup weapon type", "pickup_weapon"),
    id24(PropertyOf<Thing>{.patch_name = "Pickup item type",
                           .kind = ValueKind::ItemType,
                           .get = id24_field<&Id24Fields::item_type>({}).get,
                           .set = set_item_type}),
    id24_field<&Id24Fields::pickup_flash>("Pickup bonus count"),
    id24_field<&Id24Fields::pickup, &Pickup::sound>("Pickup sound", "pickup_sound"),
    member<&Thing::id24, &Id24Fields::pickup, &Pickup::message>("Pickup message", "pickup_message"),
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
    member<&State::misc, 0>("Unknown 1"),
    member<&State::misc, 1>("Unknown 2"),
    argument<0>("Args1"),
    argument<1>("Args2"),
    argument<2>("Args3"),
    argument<3>("Args4"),
    argument<4>("Args5"),
    argument<5>("Args6"),
    argument<6>("Args7"),
    argument<7>("Args8"),
    of_kind(ValueKind::Tranmap, member<&State::tranmap>("Tranmap")),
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
    member<&WeaponInfo::not_in_shareware>({}, "not_in_shareware"),
    member<&WeaponInfo::doom2_only>({}, "doom2_only"),
    member<&WeaponInfo::original, &WeaponInfo::Original::switch_minimum>({}, "switch_minimum"),
    member<&WeaponInfo::original, &WeaponInfo::Original::replaces>({}, "replaces"),
    mbf21(marked<&WeaponInfo::ammo_per_shot, &WeaponInfo::ammo_per_shot_patched>("Ammo per shot")),
    mbf21(member<&WeaponInfo::flags>("MBF21 Bits")),
    member<&WeaponInfo::icon>("Carousel icon", "icon"),
    choice<&WeaponChoice::owned_at_start>("Initial Owned", "owned_at_start"),
    choice<&WeaponChoice::raised_at_start>("Initial Raised", "raised_at_start"),
    choice<&WeaponChoice::slot>("Slot", "slot"),
    choice<&WeaponChoice::slot_priority>("Slot Priority", "slot_priority"),
    choice<&WeaponChoice::switch_priority>("Switch Priority", "switch_priority"),
    choice<&WeaponChoice::barred_by_weapon>("No switch with owned weapon", "barred_by_weapon"),
    choice<&WeaponChoice::allowed_by_weapon>("Allow switch with owned weapon"),
    choice<&WeaponChoice::barred_by_item>("No switch with owned item"),
    choice<&WeaponChoice::allowed_by_item>("Allow switch with owned item", "allowed_by_item"),
});

constexpr auto ammo_properties = std::to_array<PropertyOf<AmmoInfo>>({
    member<&AmmoInfo::capacity>("Max ammo", "capacity"),
    member<&AmmoInfo::supply, &AmmoSupply::amounts, AmmoAmount::Clip>("Per ammo", "in_clip"),
    supply<&AmmoSupply::initial>("Initial ammo", "initial"),
    supply<&AmmoSupply::backpack_capacity>("Max upgraded ammo", "backpack_capacity"),
    supply<&AmmoSupply::amounts, AmmoAmount::Box>("Box ammo", "in_box"),
    supply<&AmmoSupply::amounts, AmmoAmount::Backpack>("Backpack ammo", "in_backpack"),
    supply<&AmmoSupply::amounts, AmmoAmount::Weapon>("Weapon ammo", "in_weapon"),
    supply<&AmmoSupply::amounts, AmmoAmount::DroppedClip>("Dropped ammo", "in_dropped_clip"),
    supply<&AmmoSupply::amounts, AmmoAmount::DroppedBox>("Dropped box ammo", "in_dropped_box"),
    supply<&AmmoSupply::amounts, AmmoAmount::DroppedBackpack>("Dropped backpack ammo", "in_dropped_backpack"),
    supply<&AmmoSupply::amounts, AmmoAmount::DroppedWeapon>("Dropped weapon ammo", "in_dropped_weapon"),
    supply<&AmmoSupply::amounts, AmmoAmount::DeathmatchWeapon>("Deathmatch weapon ammo", "in_deathmatch_weapon"),
    supply<&AmmoSupply::skill_factors, Skill::Baby>("Skill 1 multiplier"),
    supply<&AmmoSupply::skill_factors, Skill::Easy>("Skill 2 multiplier"),
    supply<&AmmoSupply::skill_factors, Skill::Medium>("Skill 3 multiplier"),
    supply<&AmmoSupply::skill_factors, Skill::Hard>("Skill 4 multiplier"),
    supply<&AmmoSupply::skill_factors, Skill::Nightmare>("Skill 5 multiplier"),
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
    member<&Pickup::doom2_only>({}, "doom2_only"),
    member<&Pickup::message>({}, "message"),
    member<&Pickup::urgent_message>({}, "urgent_message"),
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

/// The low two bits say what it comes in; 4 is for one that was dropped, and 8 for deathmatch.
constexpr EnumArray<AmmoAmount, int> ammo_categories{{0, 4, 1, 3, 2, 6, 10, 5, 7}};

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
    case ValueKind::AmmoCategory: return ammo_categories[static_cast<AmmoAmount>(value)];
    case ValueKind::Weapon:
        return value == index_of(Weapon::None) ? no_number : defs.weapons.number_of(static_cast<Weapon>(value));
    case ValueKind::Ammo:
        return value == index_of(Ammo::None) ? no_ammo_number : defs.ammo.number_of(static_cast<Ammo>(value));
    default: return value;
    }
}

std::optional<AmmoAmount> amount_in_category(int category) {
    constexpr int deathmatch_bit = 8;
    if (category == no_number) return AmmoAmount::Clip;
    // Only a weapon that was not dropped holds more in deathmatch.
    for (const int wanted : {category, category & ~deathmatch_bit}) {
        for (const AmmoAmount amount : every<AmmoAmount>) {
            if (ammo_categories[amount] == wanted) return amount;
        }
    }
    return std::nullopt;
}

}  // namespace gehenna::defs
