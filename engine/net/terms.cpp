#include "net/terms.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "defs/rule_lumps.hpp"
#include "demo/setup.hpp"
#include "map/load.hpp"
#include "net/limits.hpp"
#include "net/woof.hpp"
#include "save/check.hpp"
#include "save/fields.hpp"

namespace gehenna::net {
namespace {

using rules::Compatibility;

constexpr rules::LevelSet chocolate_levels = rules::before(Compatibility::DosDoom);

/// Chocolate Doom's numbers for the versions of Doom that a complevel stands for. Its later builds put Doom 1.5 in
/// second place, so a number may mean either of two.
struct GameVersion {
    Compatibility level;
    std::uint8_t usual, least, most;

    bool has(int number) const { return number >= least && number <= most; }
};
constexpr auto game_versions = std::to_array<GameVersion>({{Compatibility::Doom12, 0, 0, 0},
                                                           {Compatibility::Doom19, 4, 2, 5},
                                                           {Compatibility::Doom1666, 1, 1, 2},
                                                           {Compatibility::Final, 7, 7, 9},
                                                           {Compatibility::Ultimate, 6, 6, 7}});

std::uint8_t game_version_of(Compatibility level) {
    const auto* found = std::find_if(game_versions.begin(), game_versions.end(),
                                     [&](const GameVersion& version) { return version.level == level; });
    return found == game_versions.end() ? 0 : found->usual;
}

Compatibility level_from(const Settings& settings, Compatibility own_level, defs::Edition edition) {
    const Compatibility ours = chocolate_levels.has(own_level) ? own_level : defs::shipped_version(edition);
    // Woof leaves the version unset.
    if (!settings.woof_rules.empty()) return ours;
    std::optional<Compatibility> theirs;
    for (const GameVersion& version : game_versions) {
        if (version.has(settings.game_version) && (!theirs || version.level == ours)) theirs = version.level;
    }
    return theirs.value_or(ours);
}

bool is_vanilla_map(Name map, defs::Edition edition) {
    constexpr defs::LevelNumber last_of_doom{4, 9}, last_of_doom2{1, 32};
    const defs::LevelNumber last = defs::has_episodes(edition) ? last_of_doom : last_of_doom2;
    const std::optional<defs::LevelNumber> number = defs::parse_level_name(map);
    return number && number->episode >= 1 && number->episode <= last.episode && number->map >= 1 &&
           number->map <= last.map;
}

game::Setup setup_from(const Settings& settings, Compatibility own_level, const game::Content& content) {
    if (!has_vanilla_rules(settings))
        throw Refusal({}, "the host plays Woof with rules later than vanilla", "have it start with -complevel vanilla");
    if (settings.skill < 0 || settings.skill > index_of(Skill::Nightmare) ||
        settings.deathmatch >= index_of(Deathmatch::Count) || settings.time_limit > game::Setup::longest_time_limit) {
        throw Refusal({}, "the host chose a skill, mode or time limit that Gehenna does not have");
    }
    const Compatibility level = level_from(settings, own_level, content.defs.edition);
    return {.compatibility = level,
            .options = rules::default_options(level),
            .skill = static_cast<Skill>(settings.skill),
            .map = content.defs.map_name({settings.episode, settings.map}),
            .deathmatch = static_cast<Deathmatch>(settings.deathmatch),
            .fast = settings.fast,
            .respawn = settings.respawn,
            .no_monsters = settings.no_monsters,
            .time_limit = static_cast<int>(settings.time_limit)};
}

/// Recording changes a few rules. All must play by those, whether or not they record.
void adopt_demo_rules(Terms& terms, const game::Content& content) {
    terms.setup.options.blockmap_overflows = true;
    try {
        Diagnostics ignored;
        const demo::Demo demo = demo::begin_recording(terms.setup, content, false, {}, ignored);
        terms.setup = demo.header;
        terms.free_movement &= demo.extension.has_value();
    } catch (const Refusal&) {
        // No demo can begin in this map, which whoever asked for one is told.
    }
}

}  // namespace

std::string beyond_vanilla(const game::Setup& setup, const game::Content& content) {
    if (!chocolate_levels.has(setup.compatibility)) return fmt::format("complevel {}", index_of(setup.compatibility));
    if (setup.mapinfo) return "MAPINFO";
    if (!is_vanilla_map(setup.map, content.defs.edition)) return "the map " + setup.map.text();
    if (setup.options.jumping) return "jumping";
    if (setup.options.free_aim) return "free look";
    if (setup.pistol_start) return "-pistolstart";
    if (setup.options.overflows != rules::Overflows{}) return "other overflows than Doom's";
    return {};
}

Bytes write_setup(const game::Setup& setup) {
    return save::encode(setup);
}

std::optional<game::Setup> read_setup(ByteView bytes) {
    try {
        const auto setup = save::decode<game::Setup>(bytes);
        save::check_setup(setup);
        return setup;
    } catch (const save::cbor::Damage&) {
        return std::nullopt;
    }
}

Settings settings_for(const game::Setup& setup) {
    const defs::LevelNumber level = defs::parse_level_name(setup.map).value_or(defs::LevelNumber{});
    return {.deathmatch = static_cast<std::uint8_t>(setup.deathmatch),
            .no_monsters = setup.no_monsters,
            .fast = setup.fast,
            .respawn = setup.respawn,
            .episode = static_cast<std::uint8_t>(level.episode),
            .map = static_cast<std::uint8_t>(level.map),
            .skill = static_cast<std::int8_t>(setup.skill),
            .game_version = game_version_of(setup.compatibility),
            .time_limit = static_cast<std::uint32_t>(setup.time_limit)};
}

Terms terms_of(const Start& start, Compatibility own_level, const game::Content& content) {
    const Settings& settings = start.settings;
    if (settings.saved_game >= 0) throw Refusal({}, "the host loads a saved game, which Gehenna cannot read");
    if (settings.dup > most_dup) throw Refusal({}, fmt::format("the host's -dup is more than {}", most_dup));
    const bool from_gehenna = !start.setup.empty();
    const std::optional<game::Setup> setup =
        from_gehenna ? read_setup(start.setup) : setup_from(settings, own_level, content);
    if (!setup) throw Refusal({}, "the host chose rules that this version of Gehenna does not know");
    if (!map::has_map(content.archive, setup->map)) {
        throw Refusal({}, fmt::format("the game begins in {}, which is not in your files", setup->map.view()),
                      "load the same files as the host");
    }

    Terms terms{.setup = *setup, .dup = settings.dup, .coarse_turns = settings.coarse_turns};
    terms.free_movement = from_gehenna;
    if (settings.own_number >= 0) terms.player = settings.own_number;
    for (int player = 0; player < max_players; ++player) terms.setup.players[player] = player < settings.players;
    terms.setup.viewer = terms.player.value_or(0);
    terms.setup.solo_net = settings.players == 1;
    if (start.demo_rules || !from_gehenna) adopt_demo_rules(terms, content);
    return terms;
}

}  // namespace gehenna::net
