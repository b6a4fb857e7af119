#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/fixed.hpp"
#include "core/name.hpp"
#include "defs/names.hpp"

namespace gehenna::defs {

/// A level as demos number it. MAPxx levels are in episode 1.
struct LevelNumber {
    int episode = 1;
    int map = 1;

    bool operator==(const LevelNumber&) const = default;
};

inline constexpr int last_map_of_episode = 8, secret_map_of_episode = 9, last_map_of_doom2 = 30;

/// The number in a name such as E1M2 or MAP100.
std::optional<LevelNumber> parse_level_name(Name map);

struct Story {
    std::string text;
    int paced_length = 0;  ///< The length that timing uses: the original text's, unless a patch replaced it.
    Name backdrop;         ///< A flat, or else a picture.
    Name music;
    bool is_stock = false;  ///< It is one of the original games', perhaps reworded by a patch.
};

/// What is shown once the game is over.
struct Ending {
    enum class Kind : std::uint8_t { Picture, Bunny, Cast };

    Kind kind = Kind::Picture;
    /// For the cast, its backdrop; for the bunny, where the scrolling starts. Empty for those two's own.
    Name picture;
    Name second_picture;  ///< Where the scrolling ends.
    Name music;           ///< Empty for the usual song.
    bool music_loops = true;

    bool operator==(const Ending&) const = default;
};

/// A line special that runs when the last thing of a type dies.
struct BossAction {
    ThingType type{};
    int special = 0;
    int tag = 0;
    std::optional<std::array<int, 5>> args;  ///< Only an action special has these, and it has no tag.
};

/// A level's place in the game: the IWAD's own sequence, with patches, UMAPINFO and MAPINFO applied.
struct LevelInfo {
    Name map;
    LevelNumber number;
    int levelnum = 0;   ///< What action specials, scripts and MAPINFO know it by: 23 for MAP23 or E3M3. 0 for none.
    std::string title;  ///< As the automap shows it: "E1M1: Hangar".
    std::string name;   ///< Without the label, for a tally that has no picture of it.
    std::string author;
    Name name_picture, music, sky;
    Name exit_picture, enter_picture;      ///< Empty for the IWAD's own tally backdrop.
    Name exit_animation, enter_animation;  ///< Interlevel lumps, which outrank those pictures.
    int par_seconds = 0;
    bool shows_par = false;  ///< Not where the par is only counted to: in episode 4, or a PWAD's map with none given.

    Name next, secret_next;  ///< Unused where the game ends.
    /// Doom II gave this level no secret exit. One here leads where the last exit did: to this level again, as
    /// `secret_next` says, or to MAP01 if the game began here.
    bool secret_exit_unplanned = false;
    bool skips_tally = false;
    std::optional<Story> story, secret_story;     ///< Told after leaving by that exit.
    std::optional<Ending> ending, secret_ending;  ///< If the game ends by that exit.
    Name finale;  ///< A finale lump, which outranks those endings. Only under ID24 can it end a game that would go on.
    bool finale_skips_tally = false;

    // Only MAPINFO sets these.
    int cluster = 0;
    Name tally_music, border_flat, colormap;  ///< Empty for the usual ones.
    Name second_sky;
    Fixed sky_speed, second_sky_speed;  ///< In texels a tic.
    bool double_sky = false;            ///< `second_sky` shows through colour 0 of `sky`.
    bool hides_author = false;
    bool even_lighting = false, smooth_lighting = false;  ///< In place of fake contrast.
    bool filters_starts = false;                          ///< Player starts obey their skill and mode flags.
    bool uses_start_heights = false;
    bool players_respawn = false;  ///< Even alone, in place of starting the level again.
    bool resets_health = false, resets_inventory = false;
    bool allows_jumping = false, allows_free_look = false;
    bool killers_activate_death_specials = false;  ///< And not the things that die.
    bool things_pass_over = false;                 ///< Things are not infinitely tall to each other.
    bool monsters_telefrag = false;
    bool explosions_in_3d = false;           ///< Height counts toward the distance from a blast.
    bool vertical_explosion_thrust = false;  ///< Blasts also throw things up or down.
    Fixed gravity = 1_units;                 ///< MAPINFO's number, divided by 800.
    std::optional<Fixed> air_control;
    bool checks_switch_range = false;             ///< No switch can be used from above or below it.
    bool strict_monster_activation = false;       ///< Monsters set off only the lines that say they may.
    bool shooters_activate_impact_lines = false;  ///< And not their missiles.

    std::optional<std::vector<BossAction>> boss_actions;  ///< Where given, they replace the built-in ones.
    bool from_umapinfo = false, from_mapinfo = false;

    bool has_entry() const { return from_umapinfo || from_mapinfo; }
};

/// MAPINFO's group of levels. Going from one to another tells the new one's story, or else the old one's.
struct Cluster {
    std::optional<Story> entering, leaving;
};

struct Episode {
    Name first_map, picture;
    std::string name;
    char key = 0;

    /// Doom II's own, which has no place in a menu.
    bool is_unnamed() const { return name.empty() && picture.empty(); }
};

}  // namespace gehenna::defs
