#include "ui/hud/readings.hpp"

#include <algorithm>

#include "core/bits.hpp"
#include "core/time.hpp"

namespace gehenna::ui {
namespace {

using defs::Quantity;

int percent_of(int part, int whole, int of_nothing = 0) {
    return whole > 0 ? static_cast<int>(std::int64_t{part} * 100 / whole) : of_nothing;
}

int count_of(const scene::Score& score, int counted) {
    return std::array{score.kills, score.items, score.secrets}[counted];
}

bool owns_any(const scene::Player& player, std::uint32_t weapons) {
    for (const int weapon : EachBit{weapons}) {
        if (player.weapons.items[weapon]) return true;
    }
    return false;
}

bool owns_item(const scene::Player& player, defs::ItemType item, const defs::Definitions& defs) {
    using enum defs::ItemType;
    if (item >= BlueCard && item <= RedSkull) return player.keys.items[index_of(item) - index_of(BlueCard)];
    switch (item) {
    case Backpack: return player.capacity[Ammo::Bullets] > defs.ammo[Ammo::Bullets].capacity;
    case GreenArmor: return player.armor_class == defs.misc.green_armor_class;
    case BlueArmor: return player.armor_class == defs.misc.blue_armor_class;
    case ComputerMap: return player.powers[Power::ComputerMap] != 0;
    case Visor: return player.powers[Power::Visor] != 0;
    case Berserk: return player.powers[Power::Berserk] != 0;
    case Invisibility: return player.powers[Power::Invisibility] != 0;
    case RadiationSuit: return player.powers[Power::RadiationSuit] != 0;
    case Invulnerability: return player.powers[Power::Invulnerability] != 0;
    default: return false;
    }
}

int read_ammo(defs::Reading reading, const scene::Player& player, const defs::Definitions& defs) {
    auto ammo = static_cast<Ammo>(reading.subject);
    if (reading.subject == defs::ammo_in_hand) {
        ammo = defs.weapons.has(player.weapon) ? defs.weapons[player.weapon].ammo : Ammo::None;
    }
    if (ammo == Ammo::None) return 0;
    if (reading.quantity == Quantity::AmmoPercent) return percent_of(player.ammo[ammo], player.capacity[ammo]);
    return reading.quantity == Quantity::Ammo ? player.ammo[ammo] : player.capacity[ammo];
}

int read_power(defs::Reading reading, const scene::Player& player) {
    const auto power = static_cast<Power>(reading.subject);
    const int left = player.powers[power];
    if (reading.quantity == Quantity::PowerSeconds) return power_tics[power] > 0 ? left / tics_per_second : 0;
    return percent_of(left, power_tics[power], left != 0 ? 100 : 0);
}

/// As GAMECONF lists them. Shareware is not among them.
int game_mode(defs::Edition edition) {
    constexpr int shareware = -1, registered = 0, retail = 1, commercial = 2;
    if (!has_episodes(edition)) return commercial;
    return edition == defs::Edition::Shareware ? shareware : edition == defs::Edition::Registered ? registered : retail;
}

bool is_blank(const gfx::Picture& picture) {
    return std::none_of(picture.extents.begin(), picture.extents.end(),
                        [](gfx::Picture::Extent column) { return column.bottom > column.top; });
}

}  // namespace

int read(defs::Reading reading, const HudState& state, BarPictures pictures) {
    constexpr int usual_most_health = 200;
    const scene::Scene& scene = state.game.scene;
    const scene::Player& player = state.game.player();
    const int subject = reading.subject;
    switch (reading.quantity) {
    case Quantity::Constant: return subject;
    case Quantity::Health: return player.health;
    case Quantity::HealthPercent:
        return percent_of(player.health, state.art.defs().misc.max_health.value_or(usual_most_health));
    case Quantity::Armor: return player.armor;
    case Quantity::ArmorPercent: return percent_of(player.armor, state.art.defs().misc.max_armor);
    case Quantity::Frags: return scene::frag_total(player.frags, state.game.viewer);
    case Quantity::Ammo:
    case Quantity::AmmoPercent:
    case Quantity::Capacity: return read_ammo(reading, player, state.art.defs());
    case Quantity::Found: return count_of(player.score, subject);
    case Quantity::FoundPercent:
        return percent_of(count_of(player.score, subject), count_of(scene.totals, subject), 100);
    case Quantity::Total: return count_of(scene.totals, subject);
    case Quantity::PowerSeconds:
    case Quantity::PowerPercent: return read_power(reading, player);
    case Quantity::OwnsWeapon: return owns_any(player, subject);
    case Quantity::HoldsWeapon:
        return player.weapon != Weapon::None && defs::WeaponSet::from_bits(subject).has(player.weapon);
    case Quantity::OwnsItem:
        return subject >= 0 && subject < index_of(defs::ItemType::Count) &&
               owns_item(player, static_cast<defs::ItemType>(subject), state.art.defs());
    case Quantity::FeatureLevel: return scene.feature_level;
    case Quantity::Session: return index_of(scene.mode);
    case Quantity::GameMode: return game_mode(state.art.defs().edition);
    case Quantity::Episode: return state.level.number.episode;
    case Quantity::Map: return state.level.number.map;
    // The canvas is more than a rounding error taller than 4:3.
    case Quantity::Compact: return state.layout.canvas().height > state.layout.frame().height + 1;
    case Quantity::Widescreen: return state.layout.visible_width() > design_width;
    case Quantity::Automap: return Flags<defs::AutomapMode>::from_bits(subject).has(state.automap);
    case Quantity::ComponentOn: return is_on(static_cast<defs::Component>(subject), state);
    case Quantity::PictureIsEmpty: return is_blank(*pictures[subject]);
    }
    return 0;
}

bool holds(const defs::BarCondition& condition, const HudState& state, BarPictures pictures) {
    using enum defs::BarCondition::Test;
    const int value = read(condition.reading, state, pictures);
    switch (condition.test) {
    case Equal: return value == condition.value;
    case Unequal: return value != condition.value;
    case AtLeast: return value >= condition.value;
    case Below: return value < condition.value;
    }
    return false;
}

bool is_on(defs::Component component, const HudState& state) {
    using enum defs::Component;
    const bool on_automap = state.automap != defs::AutomapMode::Hidden;
    if (state.placed.has(component)) return false;
    switch (component) {
    case Off: return false;
    case Message: return state.preferences.messages;
    case LevelTitle: return true;
    case Stats: return state.preferences.level_stats || on_automap;
    case Time: return state.preferences.timer || on_automap;
    case Coordinates: return state.preferences.coordinates;
    case Minimap: return state.preferences.minimap && !on_automap;
    case Carousel: return state.choosing_weapon;
    }
    return false;
}

Ink ink_for_health(int health) {
    constexpr int dire = 25, low = 50, full = 100;
    return health < dire ? Ink::Red : health < low ? Ink::Gold : health <= full ? Ink::Green : Ink::Blue;
}

Ink ink_for(defs::Reading reading, const HudState& state) {
    constexpr int dire_percent = 10, low_percent = 25;
    const scene::Player& player = state.game.player();
    switch (reading.quantity) {
    case Quantity::Health: return ink_for_health(player.health);
    case Quantity::Armor: return player.armor <= 0 ? Ink::Red : player.armor_class > 1 ? Ink::Blue : Ink::Green;
    case Quantity::Ammo: {
        const int percent = read_ammo({Quantity::AmmoPercent, reading.subject}, player, state.art.defs());
        return percent < dire_percent ? Ink::Red : percent < low_percent ? Ink::Gold : Ink::Green;
    }
    default: return Ink::Own;
    }
}

}  // namespace gehenna::ui
