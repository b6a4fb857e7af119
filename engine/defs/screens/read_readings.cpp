#include "defs/screens/read_readings.hpp"

#include <fmt/core.h>

#include "core/text.hpp"

namespace gehenna::defs {
namespace readings {
namespace {

using wad::JsonValue;

/// Where a reading's subject comes from.
enum class Of : std::uint8_t {
    Nothing,
    Param,
    Kills,
    Items,
    Secrets,
    InHand,
    AmmoType,
    WeaponsAmmo,
    WeaponUsesAmmo,
    OneWeapon,
    Slot,
    WeaponsWithAmmo,
    WeaponsOfAmmoType,
    PowerType,
    Widget,
    Picture,
};

struct Source {
    Quantity quantity;
    Of subject = Of::Nothing;
};

/// `Yes` and `No` find their subject in "param". The rest compare with "param", and find their subject in "param2".
enum class Asks : std::uint8_t { Yes, No, Equal, Unequal, AtLeast, Below };

struct Question {
    Asks asks;
    Source source;
};

using enum Asks;
using Q = Quantity;

// Both tables are in the order of SBARDEF's numbers. Each line starts with the number of its first entry.
// clang-format off
constexpr auto number_types = std::to_array<Source>({
    /*  0 */ {Q::Health}, {Q::Armor}, {Q::Frags},
    /*  3 */ {Q::Ammo, Of::AmmoType}, {Q::Ammo, Of::InHand}, {Q::Capacity, Of::AmmoType},
    /*  6 */ {Q::Ammo, Of::WeaponsAmmo}, {Q::Capacity, Of::WeaponsAmmo},
    /*  8 */ {Q::Found, Of::Kills}, {Q::Found, Of::Items}, {Q::Found, Of::Secrets},
    /* 11 */ {Q::FoundPercent, Of::Kills}, {Q::FoundPercent, Of::Items}, {Q::FoundPercent, Of::Secrets},
    /* 14 */ {Q::Total, Of::Kills}, {Q::Total, Of::Items}, {Q::Total, Of::Secrets},
    /* 17 */ {Q::PowerSeconds, Of::PowerType},
});

constexpr auto condition_types = std::to_array<Question>({
    /*  0 */ {Yes, {Q::OwnsWeapon, Of::OneWeapon}},
    /*  1 */ {Yes, {Q::HoldsWeapon, Of::OneWeapon}},        {No, {Q::HoldsWeapon, Of::OneWeapon}},
    /*  3 */ {Yes, {Q::Constant, Of::WeaponUsesAmmo}},
    /*  4 */ {Yes, {Q::HoldsWeapon, Of::WeaponsWithAmmo}},  {Yes, {Q::HoldsWeapon, Of::WeaponsOfAmmoType}},
    /*  6 */ {Yes, {Q::OwnsWeapon, Of::Slot}},              {No, {Q::OwnsWeapon, Of::Slot}},
    /*  8 */ {Yes, {Q::HoldsWeapon, Of::Slot}},             {No, {Q::HoldsWeapon, Of::Slot}},
    /* 10 */ {Yes, {Q::OwnsItem, Of::Param}},               {No, {Q::OwnsItem, Of::Param}},
    /* 12 */ {AtLeast, {Q::FeatureLevel}},                  {Below, {Q::FeatureLevel}},
    /* 14 */ {Equal, {Q::Session}},                         {Unequal, {Q::Session}},
    /* 16 */ {Equal, {Q::GameMode}},                        {Unequal, {Q::GameMode}},
    /* 18 */ {Equal, {Q::Compact}},
    /* 19 */ {Yes, {Q::Automap, Of::Param}},
    /* 20 */ {Yes, {Q::ComponentOn, Of::Widget}},           {No, {Q::ComponentOn, Of::Widget}},
    /* 22 */ {No, {Q::OwnsWeapon, Of::OneWeapon}},
    /* 23 */ {AtLeast, {Q::Health}},                        {Below, {Q::Health}},
    /* 25 */ {AtLeast, {Q::HealthPercent}},                 {Below, {Q::HealthPercent}},
    /* 27 */ {AtLeast, {Q::Armor}},                         {Below, {Q::Armor}},
    /* 29 */ {AtLeast, {Q::ArmorPercent}},                  {Below, {Q::ArmorPercent}},
    /* 31 */ {AtLeast, {Q::Ammo, Of::InHand}},              {Below, {Q::Ammo, Of::InHand}},
    /* 33 */ {AtLeast, {Q::AmmoPercent, Of::InHand}},       {Below, {Q::AmmoPercent, Of::InHand}},
    /* 35 */ {AtLeast, {Q::Ammo, Of::AmmoType}},            {Below, {Q::Ammo, Of::AmmoType}},
    /* 37 */ {AtLeast, {Q::AmmoPercent, Of::AmmoType}},     {Below, {Q::AmmoPercent, Of::AmmoType}},
    /* 39 */ {Equal, {Q::Widescreen}},
    /* 40 */ {Equal, {Q::Episode}},
    /* 41 */ {AtLeast, {Q::Map}},                           {Below, {Q::Map}},
    /* 43 */ {Yes, {Q::PictureIsEmpty, Of::Picture}},       {No, {Q::PictureIsEmpty, Of::Picture}},
    /* 45 */ {Below, {Q::Found, Of::Kills}},                {AtLeast, {Q::Found, Of::Kills}},
    /* 47 */ {Below, {Q::Found, Of::Items}},                {AtLeast, {Q::Found, Of::Items}},
    /* 49 */ {Below, {Q::Found, Of::Secrets}},              {AtLeast, {Q::Found, Of::Secrets}},
    /* 51 */ {Below, {Q::FoundPercent, Of::Kills}},         {AtLeast, {Q::FoundPercent, Of::Kills}},
    /* 53 */ {Below, {Q::FoundPercent, Of::Items}},         {AtLeast, {Q::FoundPercent, Of::Items}},
    /* 55 */ {Below, {Q::FoundPercent, Of::Secrets}},       {AtLeast, {Q::FoundPercent, Of::Secrets}},
    /* 57 */ {Below, {Q::PowerSeconds, Of::PowerType}},     {AtLeast, {Q::PowerSeconds, Of::PowerType}},
    /* 59 */ {Below, {Q::PowerPercent, Of::PowerType}},     {AtLeast, {Q::PowerPercent, Of::PowerType}},
});
// clang-format on

constexpr auto components = std::to_array<std::pair<std::string_view, Component>>({
    {"message", Component::Message},
    {"level_title", Component::LevelTitle},
    {"stat_totals", Component::Stats},
    {"time", Component::Time},
    {"coordinates", Component::Coordinates},
    {"chat", Component::Off},
    {"fps_counter", Component::Off},
    {"render_stats", Component::Off},
    {"command_history", Component::Off},
    {"speedometer", Component::Off},
    {"announce_level_title", Component::Off},
});

template <class Id, class Info>
Id id_in(const Numbered<Id, Info>& table, const JsonValue& field, std::string_view noun) {
    const std::optional<Id> id = table.find(field.integer());
    if (!id) field.warn(fmt::format("there is no {} {}", noun, field.integer()), "the player never has it");
    return id.value_or(Id::None);
}

template <class Test>
int weapons_where(const Definitions& defs, Test test) {
    WeaponSet weapons;
    for (const Weapon weapon : IdRange<Weapon>{0, defs.weapons.size()}) weapons.set(weapon, test(defs.weapons[weapon]));
    return static_cast<int>(weapons.bits);
}

int subject_of(Of subject, const JsonValue& param, const Definitions& defs) {
    const auto weapon = [&] { return id_in(defs.weapons, param, "weapon"); };
    const auto weapons_ammo = [&] { return weapon() == Weapon::None ? Ammo::None : defs.weapons[weapon()].ammo; };
    switch (subject) {
    case Of::Param: return param.integer();
    case Of::Kills: return index_of(Counted::Kills);
    case Of::Items: return index_of(Counted::Items);
    case Of::Secrets: return index_of(Counted::Secrets);
    case Of::InHand: return ammo_in_hand;
    case Of::AmmoType: return index_of(id_in(defs.ammo, param, "ammo type"));
    case Of::WeaponsAmmo: return index_of(weapons_ammo());
    case Of::WeaponUsesAmmo: return weapons_ammo() != Ammo::None ? 1 : 0;
    case Of::OneWeapon: return weapon() == Weapon::None ? 0 : static_cast<int>(WeaponSet(weapon()).bits);
    case Of::Slot:
        return weapons_where(defs, [slot = param.integer()](const WeaponInfo& it) { return it.choice.slot == slot; });
    case Of::WeaponsWithAmmo: return weapons_where(defs, [](const WeaponInfo& it) { return it.ammo != Ammo::None; });
    case Of::WeaponsOfAmmoType: {
        const Ammo ammo = param.integer() == no_ammo_number ? Ammo::None : id_in(defs.ammo, param, "ammo type");
        return weapons_where(defs, [ammo](const WeaponInfo& it) { return it.ammo == ammo; });
    }
    case Of::PowerType: return index_of(param.choice(Power::Visor));
    default: return 0;
    }
}

/// Null, with a warning, if the table has no entry of that number.
template <class Row, std::size_t size>
const Row* row_of(const std::array<Row, size>& table, const JsonValue& field, std::string_view noun,
                  std::string remedy) {
    const auto number = static_cast<std::size_t>(field.integer());
    if (number < size) return &table[number];
    field.warn(fmt::format("there is no {} {}", noun, field.integer()), std::move(remedy));
    return nullptr;
}

}  // namespace
}  // namespace readings

Reading read_bar_number(const wad::JsonValue& element, const Definitions& defs) {
    const auto* source = readings::row_of(readings::number_types, element["type"], "number type", "showing 0");
    if (!source) return {};
    return {source->quantity, readings::subject_of(source->subject, element["param"], defs)};
}

BarCondition read_bar_condition(const wad::JsonValue& condition, const Definitions& defs, std::vector<Name>& pictures) {
    using readings::Asks, readings::Of;
    using Test = BarCondition::Test;
    const auto* question =
        readings::row_of(readings::condition_types, condition["condition"], "condition", "it never holds");
    if (!question) return {.test = Test::Unequal};

    const auto& [asks, source] = *question;
    const bool compares = asks != Asks::Yes && asks != Asks::No;
    Reading reading{source.quantity};
    if (source.subject == Of::Widget) {
        reading.subject = index_of(read_component(condition["param_string"]));
    } else if (source.subject == Of::Picture) {
        reading.subject = static_cast<int>(pictures.size());
        pictures.push_back(condition["param_string"].name());
    } else {
        reading.subject = readings::subject_of(source.subject, condition[compares ? "param2" : "param"], defs);
    }
    const int value = compares ? condition["param"].integer() : 0;
    switch (asks) {
    case Asks::AtLeast: return {reading, Test::AtLeast, value};
    case Asks::Below: return {reading, Test::Below, value};
    case Asks::Yes:
    case Asks::Unequal: return {reading, Test::Unequal, value};
    default: return {reading, Test::Equal, value};
    }
}

Component read_component(const wad::JsonValue& name) {
    const std::string text = name.text();
    for (const auto& [known, component] : readings::components) {
        if (equal_ignoring_case(text, known)) return component;
    }
    name.warn("is not a type of component", "it is never shown");
    return Component::Off;
}

}  // namespace gehenna::defs
