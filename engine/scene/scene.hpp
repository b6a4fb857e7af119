#pragma once

#include <numeric>
#include <optional>
#include <string>
#include <vector>

#include "core/inventory.hpp"
#include "core/name.hpp"
#include "scene/world.hpp"

namespace gehenna::scene {

struct Score {
    int kills = 0, items = 0, secrets = 0;

    bool operator==(const Score&) const = default;
    GEHENNA_FIELDS(kills, items, secrets)
};

constexpr Score operator+(Score a, Score b) {
    return {a.kills + b.kills, a.items + b.items, a.secrets + b.secrets};
}

/// Kills of others, less suicides, by the player of that number.
constexpr int frag_total(const std::array<int, max_players>& by_victim, int player) {
    return std::accumulate(by_victim.begin(), by_victim.end(), 0) - 2 * by_victim[player];
}

/// What the weapon keys need to know. Slots count from 0 here.
struct WeaponSlots {
    /// A command names a key by the first weapon of its slot. None for a slot that the game has no weapon in.
    std::array<Weapon, weapon_slots> first{
        Weapon::Fist,        Weapon::Pistol, Weapon::Shotgun, Weapon::Chaingun, Weapon::RocketLauncher,
        Weapon::PlasmaRifle, Weapon::Bfg,    Weapon::None,    Weapon::None,     Weapon::None};
    std::array<bool, weapon_slots> filled{};
    int current = 0;        ///< That of the weapon in hand, or of the one on its way.
    bool has_more = false;  ///< The current slot's key would step down to another weapon.
};

struct Player {
    bool present = false;
    Camera camera;
    int health = 0, armor = 0, armor_class = 0;
    Weapon weapon = Weapon::None;
    Weapon next_weapon = Weapon::None;  ///< While changing.
    PerWeapon<bool> weapons;
    WeaponSlots slots;
    PerAmmo<int> ammo, capacity;
    EnumArray<Key, bool> keys;
    EnumArray<Power, int> powers;  ///< Tics left; berserk counts up, and the map stays.
    std::array<int, max_players> frags{};
    Score score;
    int damage_flash = 0, bonus_flash = 0;
    std::optional<Vec2> attacker;  ///< Where the last one to hurt this player is, if it was someone else.
    bool attacking = false;
    bool can_turn = true;  ///< False when dead, just teleported or pulled by the saw: turning must not be previewed.
    bool god = false, no_clip = false, flying = false;
    bool ouch_face_is_reversed = false;  ///< comp_ouchface: it shows for health gained, as in Doom.
};

enum class Mode : std::uint8_t { Single, Cooperative, Deathmatch };

/// The screen between levels, with its numbers as far as they have counted up.
struct Tally {
    enum class Stage : std::uint8_t { Counting, ShowingNext, Leaving, Count };
    /// Percentages. Those of a single player are -1 until their turn comes.
    struct Row {
        Score percent;
        int frags = 0;                            ///< In all.
        std::array<int, max_players> frags_of{};  ///< Deathmatch: by victim.

        GEHENNA_FIELDS(percent, frags, frags_of)
    };

    Stage stage = Stage::Counting;
    int tic = 0;
    Name finished, next;  ///< `next` is empty where the game ends.
    std::array<Row, max_players> rows;
    int seconds = -1, par_seconds = -1;  ///< -1 until their turn comes.
    int total_seconds = 0;
    bool shows_frags = false;  ///< Co-op has the column only if there were any.
    bool secret_visited = false;
    bool pointer_lit = false;  ///< "You are here" blinks.

    /// Whether the next level's name has taken the place of the scores.
    bool is_entering() const { return stage != Stage::Counting && !next.empty(); }

    GEHENNA_FIELDS(stage, tic, finished, next, rows, seconds, par_seconds, total_seconds, shows_frags, secret_visited,
                   pointer_lit)
};

struct Finale {
    enum class Stage : std::uint8_t { Story, Picture, Bunny, Cast, Count };

    Stage stage = Stage::Story;
    int tic = 0;  ///< Within the stage.
    std::string text;
    int letters_shown = 0;
    /// A story's flat or picture, or the closing picture. For the cast and the bunny, it is empty unless a WAD has its
    /// own.
    Name backdrop;
    Name second_picture;  ///< To the left of the bunny's `backdrop`.
    Name lump;            ///< The finale lump that this ending comes from, if any.
};

enum class Phase : std::uint8_t { Level, Tally, Finale, Count };

/// What the outside may see of a game after a tic. It is a copy, so the next tic may run while it is drawn.
struct Scene {
    Phase phase = Phase::Level;
    Mode mode = Mode::Single;
    Skill skill = Skill::Medium;
    int feature_level = 0;  ///< The complevel, as SBARDEF numbers it.
    int tic = 0;            ///< Since the game began.
    int level_loads = 0;    ///< Changes whenever a level is loaded: actor numbers then start again.
    bool paused = false;
    Name map;
    Name music;  ///< The lump that should be playing.
    bool music_loops = true;
    Score totals;  ///< What there is to kill and find.

    std::array<Player, max_players> players;
    World world;  ///< Of the last level, outside one.
    Tally tally;
    // These two are filled in only during a tally.
    Name interlevel;            ///< The lump that stands behind it, if any.
    std::vector<Name> visited;  ///< The levels finished so far, in order.
    Finale finale;
};

}  // namespace gehenna::scene
