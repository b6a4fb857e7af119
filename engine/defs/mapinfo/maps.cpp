#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "defs/boss_actions.hpp"
#include "defs/line_special.hpp"
#include "defs/mapinfo/values.hpp"
#include "defs/sequence.hpp"

namespace gehenna::defs::mapinfo {
namespace {

constexpr int usual_gravity = 800;
/// In seconds. With no par time the tally still counts to this, which demos wait for.
constexpr int unshown_par = 5;
/// A map that is given by its number, as in Hexen, scrolls its skies by one texel a tic at this speed.
constexpr int hexen_sky_speed_unit = 256;
constexpr std::size_t longest_title = 256;
constexpr std::size_t most_special_actions = 256;

struct MapFlag {
    std::string_view sets, clears;
    bool LevelInfo::*member;
};
constexpr auto map_flags = std::to_array<MapFlag>({
    {"NoIntermission", "Intermission", &LevelInfo::skips_tally},
    {"AllowJump", "NoJump", &LevelInfo::allows_jumping},
    {"AllowFreelook", "NoFreelook", &LevelInfo::allows_free_look},
    {"Passover", "NoPassover", &LevelInfo::things_pass_over},
    {"CheckSwitchRange", "NoCheckSwitchRange", &LevelInfo::checks_switch_range},
    {"StrictMonsterActivation", "LaxMonsterActivation", &LevelInfo::strict_monster_activation},
    {"MissileShootersActivateImpactLines", "MissilesActivateImpactLines", &LevelInfo::shooters_activate_impact_lines},
    {"KillerActivatesDeathSpecials", "ActivateOwnDeathSpecials", &LevelInfo::killers_activate_death_specials},
    {"ExplodeIn3D", "ExplodeIn2D", &LevelInfo::explosions_in_3d},
    {"VerticalExplosionThrust", "NoVerticalExplosionThrust", &LevelInfo::vertical_explosion_thrust},
    {"EvenLighting", "SmoothLighting", &LevelInfo::even_lighting},
    {"SmoothLighting", "EvenLighting", &LevelInfo::smooth_lighting},
    {"DoubleSky", {}, &LevelInfo::double_sky},
    {"AllowMonsterTelefrags", {}, &LevelInfo::monsters_telefrag},
    {"FilterStarts", {}, &LevelInfo::filters_starts},
    {"UsePlayerStartZ", {}, &LevelInfo::uses_start_heights},
    {"AllowRespawn", {}, &LevelInfo::players_respawn},
    {"ResetHealth", {}, &LevelInfo::resets_health},
    {"ResetInventory", {}, &LevelInfo::resets_inventory},
});

constexpr auto map_lump_keys = std::to_array<MemberKey<LevelInfo, Name>>({
    {"ExitPic", &LevelInfo::exit_picture},
    {"EnterPic", &LevelInfo::enter_picture},
    {"BorderTexture", &LevelInfo::border_flat},
    {"ColorMap", &LevelInfo::colormap},
});

constexpr auto map_number_keys = std::to_array<MemberKey<LevelInfo, int>>({
    {"LevelNum", &LevelInfo::levelnum},
    {"Cluster", &LevelInfo::cluster},
    {"Par", &LevelInfo::par_seconds},
});

/// These ask for what is so anyway, or for a CD.
constexpr auto harmless_map_keys =
    std::to_array<std::string_view>({"NoCrouch", "NoFallingDamage", "SuckTime", "CDTrack", "CDId", "WarpTrans"});

constexpr auto stock_endings = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"EndGame1", "CREDIT"},
    {"EndGame2", "VICTORY2"},
    {"EndGame3", "bunny"},
    {"EndGame4", "ENDPIC"},
    {"EndGameC", "cast"},
    {"EndBunny", "bunny"},
    {"EndCast", "cast"},
    {"EndTitle", "TITLEPIC"},
});

// ZDoom's short ways to ask for the endings of Doom's boss levels, as Doom's line specials.
using namespace boss_special;
constexpr int boss_tag = 666;
constexpr auto boss_keys = std::to_array<std::pair<std::string_view, ThingType>>({
    {"BaronSpecial", ThingType::Baron},
    {"CyberdemonSpecial", ThingType::Cyberdemon},
    {"SpiderMastermindSpecial", ThingType::Mastermind},
});
constexpr auto boss_special_keys = std::to_array<std::pair<std::string_view, int>>({
    {"SpecialAction_ExitLevel", exit_level},
    {"SpecialAction_OpenDoor", open_door_fast},
    {"SpecialAction_LowerFloor", lower_floor},
});

/// Turns one map's properties into its `LevelInfo`. Only its sky and its song come from the game's own level.
class MapReader {
public:
    MapReader(const Values& values, const Entry& map)
        : values_(values), is_hexen_map_(!map.values.empty() && parse_int(map.values.front().text)) {
        Name name;
        values.read_map(map, name);
        const LevelInfo stock = values.defs.level(name, false);
        level_ = {.map = name,
                  .number = stock.number,
                  .levelnum = parse_level_name(name) ? stock.levelnum : 0,
                  .name = stock.name,
                  .music = stock.music,
                  .sky = stock.sky,
                  .par_seconds = unshown_par};
        level_.from_mapinfo = true;
        if (map.values.size() > 1) read_title(map);
        level_.title = fmt::format("{}: {}", name.view(), level_.name);
    }

    void apply(const Entry& property) {
        const auto is_key = [&](std::string_view key) { return property.key.is(key); };
        const bool known = apply_flag(property) || apply_other(property) || apply_boss_shorthand(property) ||
                           read_listed(values_, property, level_, map_lump_keys) ||
                           read_listed(values_, property, level_, map_number_keys) ||
                           std::any_of(harmless_map_keys.begin(), harmless_map_keys.end(), is_key);
        if (!known) values_.scanner.skip_unsupported(property.key);
        level_.shows_par |= is_key("Par") && level_.par_seconds > 0;
    }

    LevelInfo finish() {
        if (level_.next.empty() && !level_.ending) level_.ending = Ending{Ending::Kind::Cast};
        // dsda-doom overlooks a secret exit's closing picture, and its demos go on.
        const bool overlooked = values_.defs.mapinfo.use == MapInfo::Use::Always && level_.secret_ending &&
                                level_.secret_ending->kind == Ending::Kind::Picture;
        if (overlooked || (level_.secret_next.empty() && !level_.secret_ending)) {
            level_.secret_next = level_.next;
            level_.secret_ending = level_.ending;
        }
        for (const ThingType boss : bosses_) boss_actions_.push_back({boss, boss_special_, boss_tag});
        level_.boss_actions = std::move(boss_actions_);
        return std::move(level_);
    }

private:
    void read_title(const Entry& map) {
        values_.read(map, level_.name, 1);
        // The game's own titles begin with a label.
        const bool looked_up = map.values[1].is("lookup") || map.values[1].text.starts_with('$');
        if (const std::size_t colon = level_.name.find(": "); looked_up && colon != std::string::npos)
            level_.name.erase(0, colon + 2);
        level_.name.resize(std::min(level_.name.size(), longest_title));
    }

    bool apply_flag(const Entry& property) {
        bool known = false;
        for (const MapFlag& flag : map_flags) {
            if (!property.key.is(flag.sets) && !property.key.is(flag.clears)) continue;
            level_.*flag.member = property.key.is(flag.sets);
            known = true;
        }
        return known;
    }

    bool apply_other(const Entry& property) {
        const Token& key = property.key;
        if (key.is("Next")) {
            read_exit(property, level_.next, level_.ending);
        } else if (key.is("SecretNext") || key.is("Secret")) {
            read_exit(property, level_.secret_next, level_.secret_ending);
        } else if (key.is("Sky1")) {
            read_sky(property, level_.sky, level_.sky_speed);
        } else if (key.is("Sky2")) {
            read_sky(property, level_.second_sky, level_.second_sky_speed);
        } else if (key.is("Music")) {
            values_.read_song(property, level_.music);
        } else if (key.is("InterMusic")) {
            values_.read_song(property, level_.tally_music);
        } else if (key.is("TitlePatch")) {
            values_.read(property, level_.name_picture);
            level_.hides_author = property.values.size() > 1 && property.values[1].text != "0";
        } else if (key.is("Author")) {
            if (const Token* author = values_.at(property)) level_.author = author->text.substr(0, longest_title);
        } else if (key.is("Gravity") || key.is("NoGravity")) {
            Fixed gravity = key.is("Gravity") ? Fixed::from_int(usual_gravity) : Fixed{};
            if (key.is("Gravity")) values_.read(property, gravity);
            level_.gravity = gravity / usual_gravity;
        } else if (key.is("AirControl")) {
            values_.read(property, level_.air_control.emplace());
        } else if (key.is("SpecialAction")) {
            read_special_action(property);
        } else {
            return false;
        }
        return true;
    }

    /// dsda-doom lacks these, so a WAD that was made for it plays without them.
    bool apply_boss_shorthand(const Entry& property) {
        if (values_.defs.mapinfo.use == MapInfo::Use::Always) return false;
        for (const auto& [key, boss] : boss_keys) {
            if (!property.key.is(key)) continue;
            if (std::count(bosses_.begin(), bosses_.end(), boss) == 0) bosses_.push_back(boss);
            return true;
        }
        for (const auto& [key, special] : boss_special_keys) {
            if (!property.key.is(key)) continue;
            boss_special_ = special;
            return true;
        }
        if (!property.key.is("Map07Special")) return false;
        add_boss_action(property, {ThingType::Mancubus, lower_floor, boss_tag});
        add_boss_action(property, {ThingType::Arachnotron, raise_floor_by_texture, boss_tag + 1});
        return true;
    }

    void read_exit(const Entry& property, Name& next, std::optional<Ending>& ending) const {
        const Token* value = values_.at(property);
        if (value == nullptr) return;
        const auto says = [&](std::string_view word) { return equal_ignoring_case(value->text, word); };
        next = {};
        ending.reset();
        for (const auto& [word, stock] : stock_endings) {
            if (says(word)) ending = stock_ending(values_.defs, stock);
        }
        if (says("EndPic")) values_.read(property, ending.emplace().picture, 1);
        if (says("EndGame")) ending = custom_ending(property);
        if (ending) return;
        values_.read_map(property, next);
        if (values_.archive.find(next) != LumpId::None) return;
        values_.scanner.warn(*value, fmt::format("there is no map {}", value->quoted()), "the game ends here");
        next = {};
        ending = Ending{Ending::Kind::Cast};
    }

    Ending custom_ending(const Entry& exit) const {
        Ending ending;
        for (const Entry& part : exit.block) {
            if (part.key.is("Pic")) {
                values_.read(part, ending.picture);
            } else if (part.key.is("HScroll")) {
                ending.kind = Ending::Kind::Bunny;
                values_.read(part, ending.picture);
                values_.read(part, ending.second_picture, 1);
            } else if (part.key.is("Cast")) {
                ending.kind = Ending::Kind::Cast;
            } else if (part.key.is("Music")) {
                values_.read_song(part, ending.music);
                ending.music_loops = part.values.size() < 2 || part.values[1].text != "0";
            } else {
                values_.scanner.skip_unsupported(part.key);
            }
        }
        if (ending.kind == Ending::Kind::Picture && ending.picture.empty()) ending.kind = Ending::Kind::Cast;
        return ending;
    }

    void read_sky(const Entry& property, Name& texture, Fixed& speed) {
        speed = {};
        if (property.values.size() > 1) values_.read(property, speed, 1);
        if (is_hexen_map_) speed = speed / hexen_sky_speed_unit;
        Name sky = texture;
        values_.read(property, sky);
        if (values_.defs.textures.wall_by_name.contains(sky)) {
            texture = sky;
        } else {
            values_.scanner.warn(property.key, fmt::format("texture {} is not defined", sky.view()), "keeping the sky");
        }
    }

    void read_special_action(const Entry& property) {
        const Token* special = values_.at(property, 1);
        if (special == nullptr) return;
        const Token& thing = property.values[0];
        const ThingType type = values_.defs.thing_with_class(thing.text);
        const std::optional<int> number = find_action_special(special->text);
        if (type == ThingType::None)
            return values_.scanner.warn(thing, fmt::format("there is no thing {}", thing.quoted()));
        if (!number) return values_.scanner.warn(*special, fmt::format("there is no special {}", special->quoted()));
        std::array<int, 5> args{};
        for (std::size_t i = 0; i < args.size() && i + 2 < property.values.size(); ++i)
            values_.read(property, args[i], i + 2);
        add_boss_action(property, {.type = type, .special = *number, .args = args});
    }

    void add_boss_action(const Entry& property, const BossAction& action) {
        if (boss_actions_.size() < most_special_actions) return boss_actions_.push_back(action);
        values_.scanner.warn(property.key, fmt::format("a map may have {} special actions", most_special_actions));
    }

    const Values& values_;
    bool is_hexen_map_;
    LevelInfo level_;
    std::vector<BossAction> boss_actions_;
    std::vector<ThingType> bosses_;
    int boss_special_ = exit_level;
};

}  // namespace

LevelInfo read_map(const Values& values, const Entry& map, std::span<const Entry> defaults) {
    MapReader reader(values, map);
    for (const Entry& property : defaults) reader.apply(property);
    for (const Entry& property : map.block) reader.apply(property);
    return reader.finish();
}

}  // namespace gehenna::defs::mapinfo
