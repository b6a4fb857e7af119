#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/diagnostics.hpp"
#include "core/inventory.hpp"
#include "core/table.hpp"
#include "defs/dialect.hpp"
#include "defs/levels.hpp"
#include "defs/numbered.hpp"
#include "defs/skies.hpp"
#include "defs/skills.hpp"
#include "defs/sounds.hpp"
#include "defs/textures.hpp"
#include "defs/things.hpp"
#include "defs/translations.hpp"
#include "defs/weapons.hpp"
#include "rules/compatibility.hpp"

namespace gehenna::defs {

struct Screens;

/// Which game an IWAD is, told by its contents.
enum class Edition : std::uint8_t {
    Shareware,
    Registered,
    Ultimate,
    Doom2,
    Tnt,
    Plutonia,
    Freedoom1,
    Freedoom2,
    FreeDm,
};

/// Whether levels are named ExMy, not MAPxx.
constexpr bool has_episodes(Edition edition) {
    return edition <= Edition::Ultimate || edition == Edition::Freedoom1;
}

/// A patch's "Misc" block.
struct MiscValues {
    int initial_health = 100;
    int initial_bullets = 50;
    std::optional<int> max_health;  ///< Limits bonuses in Doom, and medikits from Boom on.
    int max_armor = 200;
    int green_armor_class = 1;
    int blue_armor_class = 2;
    int max_soulsphere = 200;
    int soulsphere_health = 100;
    int megasphere_health = 200;
    int god_mode_health = 100;
    int idfa_armor = 200, idfa_armor_class = 2;
    int idkfa_armor = 200, idkfa_armor_class = 2;
    int bfg_cells = 40;
    bool species_infight = false;
    ThingType helper = ThingType::Dog;
    /// Doom 1.2 stops at 199 where a patch has not set these.
    bool max_soulsphere_patched = false, megasphere_health_patched = false;
};

/// MAPINFO's part is kept apart, since a demo that was recorded without it must be played without it.
struct MapInfo {
    enum class Use : std::uint8_t {
        Never,
        OutsideDemos,  ///< The maps are in Hexen's format or UDMF. A demo uses it only if its footer says so.
        Always,        ///< DSDAPREF asks for it.
    };

    Use use = Use::Never;
    std::map<Name, LevelInfo> levels;
    std::map<int, Name> by_levelnum;
    std::map<int, Cluster> clusters;

    /// What is told on the way from a level that MAPINFO defines to `next`, which is empty at the end. Null if nothing.
    const Story* story_between(const LevelInfo& level, Name next) const;
};

/// What the GAMECONF lumps say of the game, once its files are loaded.
struct GameConf {
    std::string title, author, version;
    std::optional<rules::Compatibility> level;
    std::string level_file;  ///< The one that asks for `level`.
    struct Options {
        Place place;
        std::string text;  ///< As in an OPTIONS lump.
    };
    std::vector<Options> options;
};

/// The lowest level that has every feature which the patches and UMAPINFO use.
struct PatchNeeds {
    std::optional<rules::Compatibility> level;  ///< Boom, MBF, MBF21 or ID24; none if Doom will do.
    std::string reason;                         ///< "a.deh uses the code pointer Mushroom"
};

struct AppliedPatch {
    std::string label;        ///< The file, or the WAD that holds the lump.
    std::string fingerprint;  ///< `wad::Fingerprint::text` of its bytes.
    bool is_lump = false;
    bool is_included = false;  ///< By another patch.
};

/// Everything about the game that files can change, apart from maps, pictures and sounds themselves.
/// Every id in here is within its table.
struct Definitions {
    Edition edition = Edition::Doom2;

    Numbered<ThingType, Thing> things;
    Numbered<StateId, State> states;
    Numbered<SpriteId, Name> sprites;
    Numbered<SoundId, Sound> sounds;
    Numbered<Weapon, WeaponInfo> weapons;
    Numbered<Ammo, AmmoInfo> ammo;
    std::vector<Pickup> pickups;
    MiscValues misc;
    std::unordered_map<int, ThingType> thing_by_map_type;

    Textures textures;
    std::shared_ptr<const Screens> screens;  ///< Never null once loaded.
    Skies skies;
    Translations translations;
    std::vector<Name> tranmaps;  ///< The translucency tables that frames name. At most 255.
    std::vector<Episode> episodes;
    std::vector<SkillInfo> skills = stock_skills();
    std::vector<SkillInfo> skills_without_mapinfo = stock_skills();
    MapInfo mapinfo;
    std::map<std::string, SoundId, std::less<>> sound_by_logical_name;  ///< In lower case.
    std::map<int, AmbientSound> ambient_sounds;
    std::map<std::string, std::string, std::less<>> strings;  ///< By BEX key.
    /// Doom's own words for those `strings` that are still in ours. They are only shown: play never reads them.
    std::map<std::string, std::string, std::less<>> original_strings;
    /// The cheats that patches respell: from the usual letters ("iddqd", "idbeholdv", "idclev") to the new ones.
    std::map<std::string, std::string, std::less<>> cheats;
    GameConf gameconf;
    PatchNeeds needs;
    std::vector<AppliedPatch> patches;  ///< In order, each followed by those it includes.

    // Read through the functions below.
    std::map<Name, LevelInfo> levels;
    std::map<Name, Name> renamed_songs, renamed_lumps;
    std::map<Name, std::map<int, Name>> music_changes;

    // The table that a kind of id belongs to.
    const auto& table_of(ThingType /*id*/) const { return things; }
    const auto& table_of(StateId /*id*/) const { return states; }
    const auto& table_of(SoundId /*id*/) const { return sounds; }
    const auto& table_of(Weapon /*id*/) const { return weapons; }

    // Each is `ThingType::None` if there is no such thing.
    ThingType thing_with_map_type(int map_type, Dialect dialect) const;
    ThingType thing_with_spawn_number(int number) const;
    /// As ZDoom spells it, such as "DoomImp" or "Deh_Actor_150", in any case.
    ThingType thing_with_class(std::string_view name) const;

    /// Null if an item that shows `sprite` gives nothing.
    const Pickup* pickup(SpriteId sprite) const;
    /// What a thing gives as it spawns, under ID24's rules: its own pickup, or else its sprite's. Null if nothing.
    const Pickup* pickup(ThingType type) const;
    /// The text for a BEX key such as "GOTARMOR"; the key itself if there is none.
    std::string_view text(std::string_view key) const;
    /// The same for the screen, in Doom's own words where those are known.
    std::string_view shown_text(std::string_view key) const;
    /// The lump to play for a song such as D_INTER, which a patch may have renamed. A `LevelInfo` is renamed already.
    Name song(Name usual) const;
    /// Likewise for a picture, flat, texture or other lump that the engine asks for by name.
    Name renamed(Name usual) const;
    Name map_name(LevelNumber number) const;
    /// Any name has an answer, whether or not the map exists.
    LevelInfo level(Name map, bool with_mapinfo = true) const;
    /// The map that MAPINFO gives that number, or else the one that has it in its name.
    Name numbered_map(LevelNumber number, bool with_mapinfo = true) const;
    /// The one that the skill menu starts on.
    Skill default_skill() const;
    /// The sound that SNDINFO and scripts know by a name such as "doors/dr1_open", in any case. None if there is none.
    SoundId logical_sound(std::string_view name) const;
    /// The song that MUSINFO gives a music changer's number in that map, or an empty name.
    Name changed_music(Name map, int number) const;
};

}  // namespace gehenna::defs
