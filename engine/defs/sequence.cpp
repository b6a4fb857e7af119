#include "defs/sequence.hpp"

#include <fmt/core.h>
#include "core/splitting.hpp"
#include "core/text.hpp"

namespace gehenna::defs {
namespace {

constexpr std::string_view levels_text =
#include "data/definitions/levels.txt.inc"
    ;

constexpr std::array<Name, 8> songs_outside_levels{"D_INTRO", "D_INTROA", "D_INTER",  "D_VICTOR",
                                                   "D_BUNNY", "D_DM2TTL", "D_DM2INT", "D_READ_M"};
constexpr int stock_episodes = 4, doom2_maps = 32;

/// Where Final Doom's keys differ from Doom II's.
std::string_view key_letter(Edition edition) {
    return edition == Edition::Tnt ? "T" : edition == Edition::Plutonia ? "P" : "";
}

/// The parts of a level that follow from its name.
LevelInfo named_level(const Definitions& defs, Name map) {
    LevelInfo level{.map = map, .number = parse_level_name(map).value_or(LevelNumber{})};
    const auto [episode, number] = level.number;
    constexpr int maps_an_episode = 10;
    level.levelnum = (episode - 1) * maps_an_episode + number;
    level.title = level.name = map.text();
    level.next = defs.map_name({episode, number + 1});
    if (has_episodes(defs.edition)) {
        level.name_picture = fmt::format("WILV{}{}", episode - 1, number - 1);
        level.secret_next = defs.map_name({episode, secret_map_of_episode});
        level.skips_tally = number == last_map_of_episode;
    } else {
        level.name_picture = fmt::format("CWILV{:02}", number - 1);
        level.secret_next = map;
        level.secret_exit_unplanned = true;
    }
    return level;
}

void set_title(LevelInfo& level, const Definitions& defs) {
    const std::string key = has_episodes(defs.edition)
                                ? fmt::format("HUSTR_{}", level.map.view())
                                : fmt::format("{}HUSTR_{}", key_letter(defs.edition), level.number.map);
    level.title = defs.text(key);
    const std::size_t colon = level.title.find(": ");
    level.name = colon == std::string::npos ? level.title : level.title.substr(colon + 2);
}

Story stock_story(const patch::Context& context, std::string_view keys) {
    const Definitions& defs = context.defs;
    std::string key(take_word(keys));
    if (!key_letter(defs.edition).empty()) key.replace(0, 1, key_letter(defs.edition));
    Story story = custom_story(defs, std::string(defs.text(key)), defs.text(keys));
    story.is_stock = true;
    for (const StockString& string : context.strings) {
        if (string.key == key && !context.replaced_strings.contains(key))
            story.paced_length = static_cast<int>(string.original.size);
    }
    return story;
}

void add_detail(LevelInfo& level, const patch::Context& context, std::string_view detail) {
    const std::string_view kind = take_word(detail);
    if (kind == "next") level.next = detail;
    if (kind == "secret") {
        level.secret_next = detail;
        level.secret_exit_unplanned = false;
    }
    if (kind == "story") level.story = stock_story(context, detail);
    if (kind == "story" || kind == "secret_story") level.secret_story = stock_story(context, detail);
    if (kind == "ending") level.ending = level.secret_ending = stock_ending(context.defs, detail);
}

void add_episodes(Definitions& defs) {
    if (!has_episodes(defs.edition)) return defs.episodes.push_back({.first_map = "MAP01"});
    const int count = defs.edition == Edition::Shareware ? 1 : defs.edition == Edition::Registered ? 3 : stock_episodes;
    for (int episode = 1; episode <= count; ++episode) {
        defs.episodes.push_back({defs.map_name({episode, 1}), fmt::format("M_EPI{}", episode),
                                 fmt::format("Episode {}", episode), static_cast<char>('0' + episode)});
    }
}

/// Gives `level` what a WAD holds under the names that its number suggests.
void adopt_own_lumps(LevelInfo& level, const Definitions& defs, const wad::Archive& archive) {
    if (const Name song = song_lump(level.map.view()); archive.find(song) != LumpId::None) level.music = song;
    const Name sky = fmt::format("SKY{}", level.number.episode);
    if (has_episodes(defs.edition) && defs.textures.wall_by_name.contains(sky)) level.sky = sky;
}

}  // namespace

Name song_lump(std::string_view song) {
    return fmt::format("D_{}", song);
}

bool is_stock_song(Name lump) {
    bool found =
        std::find(songs_outside_levels.begin(), songs_outside_levels.end(), lump) != songs_outside_levels.end();
    for_each_line(levels_text, [&](std::string_view line, int /*number*/) {
        take_word(line);
        found = found || Name(take_word(line)).view() == lump.view().substr(2);
    });
    return found;
}

std::optional<LevelNumber> parse_level_name(Name map) {
    const auto count = [](std::string_view digits) {
        return digits.starts_with('+') ? -1 : parse_int(digits).value_or(-1);
    };
    std::string_view name = map.view();
    LevelNumber number{-1, -1};
    if (name.starts_with("MAP")) {
        number = {1, count(name.substr(3))};
    } else if (name.starts_with('E')) {
        number.episode = count(take_until(name, 'M').substr(1));
        number.map = count(name);
    }
    return number.episode >= 0 && number.map >= 0 ? std::optional(number) : std::nullopt;
}

Ending stock_ending(const Definitions& defs, std::string_view name) {
    if (name == "cast") return {Ending::Kind::Cast};
    if (name == "bunny") return {Ending::Kind::Bunny};
    // Before the fourth episode was sold, the first ended on an advertisement.
    return {.picture = name == "CREDIT" && defs.edition < Edition::Ultimate ? "HELP2" : name};
}

Story custom_story(const Definitions& defs, std::string text, Name backdrop) {
    const auto length = static_cast<int>(text.size());
    return {std::move(text), length, backdrop, defs.song(has_episodes(defs.edition) ? "D_VICTOR" : "D_READ_M")};
}

LevelInfo unlisted_level(const Definitions& defs, Name map) {
    LevelInfo level = named_level(defs, map);
    const bool episodic = has_episodes(defs.edition);
    // The songs come round again.
    const int episode = std::max(level.number.episode - 1, 0) % (stock_episodes - 1) + 1;
    const int number = std::max(level.number.map - 1, 0) % (episodic ? secret_map_of_episode : doom2_maps) + 1;
    const auto like = defs.levels.find(defs.map_name({episode, number}));
    if (like != defs.levels.end()) level.music = like->second.music;
    level.sky = defs.renamed(!episodic && level.number.map > doom2_maps ? "SKY3" : "SKY1");
    if (level.skips_tally) level.ending = level.secret_ending = Ending{.picture = "CREDIT"};
    return level;
}

void add_stock_levels(patch::Context& context, const wad::Archive& archive) {
    Definitions& defs = context.defs;
    for_each_line(levels_text, [&](std::string_view line, int /*number*/) {
        const Name map = take_word(line);
        if (map.view().starts_with('E') != has_episodes(defs.edition)) return;
        LevelInfo level = named_level(defs, map);
        set_title(level, defs);
        level.music = defs.song(song_lump(take_word(line)));
        level.sky = defs.renamed(take_word(line));
        level.par_seconds = parse_int(take_word(line)).value_or(0);
        const LumpId marker = archive.find(map);
        level.shows_par =
            level.number.episode < stock_episodes && marker != LumpId::None && archive[marker].source == 0;
        while (!line.empty()) add_detail(level, context, take_until(line, ','));
        defs.levels[map] = std::move(level);
    });
    for (const LumpId lump : archive.list(wad::Namespace::Global)) {
        const Name map = archive[lump].name;
        if (!parse_level_name(map) || defs.levels.contains(map)) continue;
        adopt_own_lumps(defs.levels[map] = unlisted_level(defs, map), defs, archive);
    }
    for (const auto& [map, seconds] : context.pars) {
        const auto level = defs.levels.find(map);
        if (level == defs.levels.end()) continue;
        level->second.par_seconds = seconds;
        level->second.shows_par = true;
    }
    add_episodes(defs);
}

}  // namespace gehenna::defs
