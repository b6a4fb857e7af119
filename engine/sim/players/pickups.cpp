#include "sim/players/pickups.hpp"

#include "core/time.hpp"
#include "sim/actors/actors.hpp"
#include "sim/sounds.hpp"
#include "sim/weapons/ammo.hpp"

namespace gehenna::sim {
namespace {

constexpr int pickup_flash = 6;

namespace gift {

struct Health {
    int points;
};
struct Armor {
    int defs::Tuning::*armor_class;
};
struct Rounds {
    Ammo ammo;
    int clips;
};
struct HealthBonus {};
struct ArmorBonus {};
struct Soulsphere {};
struct Megasphere {};
struct Backpack {};
struct Trinket {};

}  // namespace gift

struct Pickup {
    SpriteId sprite;
    std::variant<gift::Health, gift::Armor, gift::Rounds, gift::HealthBonus, gift::ArmorBonus, gift::Soulsphere,
                 gift::Megasphere, gift::Backpack, gift::Trinket, Key, Power, Weapon>
        gift;
    std::string_view message;
    SoundId sound = SoundId::ItemUp;
};

constexpr Pickup pickups[] = {
    {SpriteId::HealthBonus, gift::HealthBonus{}, "GOTHTHBONUS"},
    {SpriteId::Stimpack, gift::Health{10}, "GOTSTIM"},
    {SpriteId::Medikit, gift::Health{25}, "GOTMEDIKIT"},
    {SpriteId::Soulsphere, gift::Soulsphere{}, "GOTSUPER", SoundId::PowerUp},
    {SpriteId::Megasphere, gift::Megasphere{}, "GOTMSPHERE", SoundId::PowerUp},
    {SpriteId::ArmorBonus, gift::ArmorBonus{}, "GOTARMBONUS"},
    {SpriteId::GreenArmor, gift::Armor{&defs::Tuning::green_armor_class}, "GOTARMOR"},
    {SpriteId::BlueArmor, gift::Armor{&defs::Tuning::blue_armor_class}, "GOTMEGA"},

    {SpriteId::BlueCard, Key::BlueCard, "GOTBLUECARD"},
    {SpriteId::YellowCard, Key::YellowCard, "GOTYELWCARD"},
    {SpriteId::RedCard, Key::RedCard, "GOTREDCARD"},
    {SpriteId::BlueSkull, Key::BlueSkull, "GOTBLUESKUL"},
    {SpriteId::YellowSkull, Key::YellowSkull, "GOTYELWSKUL"},
    {SpriteId::RedSkull, Key::RedSkull, "GOTREDSKULL"},

    {SpriteId::Invulnerability, Power::Invulnerability, "GOTINVUL", SoundId::PowerUp},
    {SpriteId::Berserk, Power::Berserk, "GOTBERSERK", SoundId::PowerUp},
    {SpriteId::Invisibility, Power::Invisibility, "GOTINVIS", SoundId::PowerUp},
    {SpriteId::RadiationSuit, Power::RadiationSuit, "GOTSUIT", SoundId::PowerUp},
    {SpriteId::ComputerMap, Power::ComputerMap, "GOTMAP", SoundId::PowerUp},
    {SpriteId::Visor, Power::Visor, "GOTVISOR", SoundId::PowerUp},

    {SpriteId::Clip, gift::Rounds{Ammo::Bullets, 1}, "GOTCLIP"},
    {SpriteId::BulletBox, gift::Rounds{Ammo::Bullets, 5}, "GOTCLIPBOX"},
    {SpriteId::Shells, gift::Rounds{Ammo::Shells, 1}, "GOTSHELLS"},
    {SpriteId::ShellBox, gift::Rounds{Ammo::Shells, 5}, "GOTSHELLBOX"},
    {SpriteId::Rocket, gift::Rounds{Ammo::Rockets, 1}, "GOTROCKET"},
    {SpriteId::RocketBox, gift::Rounds{Ammo::Rockets, 5}, "GOTROCKBOX"},
    {SpriteId::Cell, gift::Rounds{Ammo::Cells, 1}, "GOTCELL"},
    {SpriteId::CellPack, gift::Rounds{Ammo::Cells, 5}, "GOTCELLBOX"},
    {SpriteId::Backpack, gift::Backpack{}, "GOTBACKPACK"},

    {SpriteId::Chainsaw, Weapon::Chainsaw, "GOTCHAINSAW", SoundId::WeaponUp},
    {SpriteId::Shotgun, Weapon::Shotgun, "GOTSHOTGUN", SoundId::WeaponUp},
    {SpriteId::SuperShotgun, Weapon::SuperShotgun, "GOTSHOTGUN2", SoundId::WeaponUp},
    {SpriteId::Chaingun, Weapon::Chaingun, "GOTCHAINGUN", SoundId::WeaponUp},
    {SpriteId::RocketLauncher, Weapon::RocketLauncher, "GOTLAUNCHER", SoundId::WeaponUp},
    {SpriteId::PlasmaRifle, Weapon::PlasmaRifle, "GOTPLASMA", SoundId::WeaponUp},
    {SpriteId::Bfg, Weapon::Bfg, "GOTBFG9000", SoundId::WeaponUp},

    {SpriteId::Sceptre, gift::Trinket{}, {}},
    {SpriteId::Bible, gift::Trinket{}, {}},
};

enum class Uptake : std::uint8_t {
    Refused,
    Taken,
    Copied,  ///< It stays for the other players.
};

/// Applies each kind of gift to one player.
struct Recipient {
    Level& level;
    Player& player;
    bool dropped;
    const defs::Tuning& tuning = level.defs().tuning;

    static Uptake taken_if(bool useful) { return useful ? Uptake::Taken : Uptake::Refused; }

    Uptake set_health(int health) const {
        level.actors[player.body].health = player.health = health;
        return Uptake::Taken;
    }
    int full_health() const { return level.rules().patch_limits_medikits ? tuning.max_health.value_or(100) : 100; }
    int sphere_limit(int limit, bool patched) const {
        return level.rules().spheres_stop_at_199 && !patched ? 199 : limit;
    }
    bool give_clips(Ammo ammo, int clips) const {
        return ammo != Ammo::None && give_ammo(level, player, ammo, level.defs().ammo[ammo].clip * clips);
    }
    bool give_armor(int armor_class) const {
        if (player.armor >= armor_class * 100) return false;
        player.armor_class = armor_class;
        player.armor = armor_class * 100;
        return true;
    }

    Uptake operator()(gift::Health health) const {
        return player.health >= full_health() ? Uptake::Refused
                                              : set_health(std::min(player.health + health.points, full_health()));
    }
    Uptake operator()(gift::HealthBonus) const {
        const int limit = level.rules().patch_limits_medikits ? full_health() * 2 : tuning.max_health.value_or(200);
        return set_health(std::min(player.health + 1, limit));
    }
    Uptake operator()(gift::Soulsphere) const {
        return set_health(std::min(player.health + tuning.soulsphere_health,
                                   sphere_limit(tuning.max_soulsphere, tuning.max_soulsphere_patched)));
    }
    Uptake operator()(gift::Megasphere) const {
        if (defs::has_episodes(level.defs().edition)) return Uptake::Refused;
        give_armor(level.rules().patch_sets_all_armor_classes ? tuning.blue_armor_class : 2);
        return set_health(sphere_limit(tuning.megasphere_health, tuning.megasphere_health_patched));
    }
    Uptake operator()(gift::Armor armor) const { return taken_if(give_armor(tuning.*armor.armor_class)); }
    Uptake operator()(gift::ArmorBonus) const {
        ++player.armor;
        if (!level.rules().armor_bonus_unlimited) player.armor = std::min(player.armor, tuning.max_armor);
        if (player.armor_class == 0)
            player.armor_class = level.rules().patch_sets_all_armor_classes ? tuning.green_armor_class : 1;
        return Uptake::Taken;
    }
    Uptake operator()(gift::Rounds rounds) const {
        const bool half = dropped && rounds.ammo == Ammo::Bullets && rounds.clips == 1;
        return taken_if(half ? give_ammo(level, player, rounds.ammo, level.defs().ammo[rounds.ammo].clip / 2)
                             : give_clips(rounds.ammo, rounds.clips));
    }
    Uptake operator()(gift::Backpack) const {
        const bool first = !std::exchange(player.backpack, true);
        for (int& capacity : player.capacity) capacity *= first ? 2 : 1;
        for (const Ammo ammo : every<Ammo>) give_clips(ammo, 1);
        return Uptake::Taken;
    }
    Uptake operator()(gift::Trinket) const { return taken_if(level.rules().mbf_things); }
    Uptake operator()(Key key) const {
        const bool had = std::exchange(player.keys[key], true);
        if (!had) player.bonus_flash = level.settings().multiplayer ? 0 : pickup_flash;
        return !level.settings().multiplayer ? Uptake::Taken : had ? Uptake::Refused : Uptake::Copied;
    }
    Uptake operator()(Power power) const {
        if (power == Power::Berserk && player.weapon != Weapon::Fist) player.next_weapon = Weapon::Fist;
        return taken_if(give_power(level, player, power));
    }
    Uptake operator()(Weapon weapon) const {
        const Ammo ammo = level.defs().weapons[weapon].ammo;
        // Only the weapons that Doom's monsters carry know of being dropped.
        const bool used =
            dropped && (weapon == Weapon::Shotgun || weapon == Weapon::SuperShotgun || weapon == Weapon::Chaingun);
        const bool stays = level.settings().multiplayer && level.settings().deathmatch != Deathmatch::Altdeath && !used;
        const bool had = player.weapons[weapon];
        if (stays && had) return Uptake::Refused;
        const bool loaded = give_clips(ammo, used                                                      ? 1
                                             : stays && level.settings().deathmatch != Deathmatch::Off ? 5
                                                                                                       : 2);
        player.weapons[weapon] = true;
        if (!had) player.next_weapon = weapon;
        return stays ? Uptake::Copied : taken_if(loaded || !had);
    }
};

}  // namespace

bool give_power(Level& level, Player& player, Power power) {
    constexpr EnumArray<Power, int> durations{{30_seconds, 1, 60_seconds, 60_seconds, 1, 120_seconds}};
    if (power == Power::ComputerMap && player.powers[power] != 0) return false;
    player.powers[power] = durations[power];
    if (power == Power::Invisibility) level.actors[player.body].flags.add(Flag::Shadow);
    if (power == Power::Berserk) Recipient{level, player, false}(gift::Health{100});
    return true;
}

bool give_item(Level& level, Player& player, SpriteId sprite, bool dropped) {
    const auto* pickup =
        std::find_if(std::begin(pickups), std::end(pickups), [&](const Pickup& p) { return p.sprite == sprite; });
    if (pickup == std::end(pickups)) return false;
    const bool desperate = sprite == SpriteId::Medikit && player.health < 25;
    const Uptake uptake = std::visit(Recipient{level, player, dropped}, pickup->gift);
    if (uptake == Uptake::Refused) return false;
    player.bonus_flash += pickup_flash;
    if (!pickup->message.empty()) tell(level, player, desperate ? "GOTMEDINEED" : pickup->message);
    play_sound(level, pickup->sound, player);
    return uptake == Uptake::Taken;
}

void touch_item(Level& level, Actor& toucher, Actor& item) {
    Player* player = level.player_of(toucher);
    const Fixed above = item.z - toucher.z;
    if (player == nullptr || toucher.health <= 0 || above > toucher.height || above < -8_units) return;
    if (!give_item(level, *player, level.state_of(item).sprite, item.is(Flag::Dropped))) return;
    if (item.is(Flag::CountsAsItem)) ++player->score.items;
    remove_actor(level, item);
}

}  // namespace gehenna::sim
