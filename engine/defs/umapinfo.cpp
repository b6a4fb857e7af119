#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "core/text.hpp"
#include "defs/level_lumps.hpp"
#include "defs/line_special.hpp"
#include "defs/scanner.hpp"
#include "defs/screens/screens.hpp"
#include "defs/sequence.hpp"

namespace gehenna::defs {
namespace {

/// "key = value, value..."
struct MapSetting {
    Token key;
    std::vector<Token> values;

    const std::string& text() const { return values[0].text; }
    bool clears() const { return values[0].is("clear"); }
};

struct NameKey {
    std::string_view key;
    Name LevelInfo::*member;
};
constexpr auto name_keys = std::to_array<NameKey>({
    {"levelpic", &LevelInfo::name_picture},
    {"next", &LevelInfo::next},
    {"nextsecret", &LevelInfo::secret_next},
    {"skytexture", &LevelInfo::sky},
    {"music", &LevelInfo::music},
    {"exitpic", &LevelInfo::exit_picture},
    {"enterpic", &LevelInfo::enter_picture},
    {"exitanim", &LevelInfo::exit_animation},
    {"enteranim", &LevelInfo::enter_animation},
    {"endfinale", &LevelInfo::finale},
});

/// Turns one map's settings into its `LevelInfo`. Many defaults depend on which others are given, in any order.
class MapEntry {
public:
    MapEntry(Definitions& defs, const wad::Archive& archive, const LevelInfo& stock, const Scanner& scanner)
        : defs_(defs), archive_(archive), stock_(stock), scanner_(scanner), level_(stock), label_(stock.map.text()) {
        level_.next = level_.secret_next = level_.name_picture = {};
    }

    void apply(const MapSetting& setting) {
        const bool known = apply_name(setting) || apply_ending(setting) || apply_story(setting) || apply_other(setting);
        if (!known) scanner_.warn(setting.key, fmt::format("\"{}\" is not a key of UMAPINFO", setting.key.text));
    }

    LevelInfo finish() {
        level_.from_umapinfo = true;
        if (named_) level_.title = label_.empty() ? level_.name : fmt::format("{}: {}", label_, level_.name);
        if (!named_ && level_.name_picture.empty()) level_.name_picture = stock_.name_picture;

        if (!ending_given_ && !level_.next.empty()) level_.ending.reset();
        level_.skips_tally = no_intermission_ && level_.ending;
        level_.finale_skips_tally = no_intermission_;
        // A secret exit escapes the ending only if it is told where to go, and no screen of the ending's comes first.
        const bool leads_on = !level_.secret_next.empty() || !level_.next.empty();
        level_.secret_ending = level_.ending;
        if (leads_on && !level_.secret_story && !level_.skips_tally) level_.secret_ending.reset();
        if (level_.next.empty()) level_.next = defs_.map_name({level_.number.episode, level_.number.map + 1});
        if (level_.secret_next.empty()) level_.secret_next = level_.next;
        level_.secret_exit_unplanned = false;

        for (std::optional<Story>* story : {&level_.story, &level_.secret_story}) {
            if (*story && !backdrop_.empty()) (*story)->backdrop = backdrop_;
            if (*story && !story_music_.empty()) (*story)->music = story_music_;
        }
        return std::move(level_);
    }

private:
    void set_name(Name& name, const MapSetting& setting) {
        const bool is_song = setting.key.is("music") || setting.key.is("intermusic");
        const bool is_json = setting.key.is("exitanim") || setting.key.is("enteranim") || setting.key.is("endfinale");
        if (setting.text().size() > Name::longest) {
            scanner_.warn(setting.values[0], fmt::format("\"{}\" is too long for a name", setting.text()));
        } else if (setting.key.is("skytexture") && !defs_.textures.wall_by_name.contains(setting.text())) {
            scanner_.warn(setting.values[0], fmt::format("texture {} is not defined", setting.text()),
                          "keeping the sky");
        } else if (is_song && archive_.find(setting.text()) == LumpId::None) {
            scanner_.warn(setting.values[0], fmt::format("there is no song \"{}\"", setting.text()),
                          "playing the usual one");
        } else if (is_json && !setting.text().empty() && archive_.find(setting.text()) == LumpId::None) {
            scanner_.warn(setting.values[0], fmt::format("there is no lump \"{}\"", setting.text()));
        } else if (!setting.text().empty()) {
            name = setting.text();
        }
    }

    bool truth(const MapSetting& setting) const {
        const Token& value = setting.values[0];
        if (!value.is("true") && !value.is("false"))
            scanner_.warn(value, "expected true or false", "taking it as false");
        return value.is("true");
    }

    std::optional<int> count(const Token& value) const {
        const std::optional<int> number = parse_int(value.text);
        if (number && *number >= 0) return number;
        scanner_.warn(value, fmt::format("expected a whole number, not \"{}\"", value.text));
        return std::nullopt;
    }

    bool apply_name(const MapSetting& setting) {
        for (const NameKey& name : name_keys) {
            if (!setting.key.is(name.key)) continue;
            set_name(level_.*name.member, setting);
            return true;
        }
        return false;
    }

    bool apply_ending(const MapSetting& setting) {
        const Token& key = setting.key;
        const auto end_if_true = [&](const std::optional<Ending>& ending) {
            level_.ending = truth(setting) ? ending : std::nullopt;
        };
        if (key.is("endpic")) {
            set_name(level_.ending.emplace().picture, setting);
        } else if (key.is("endbunny")) {
            end_if_true(Ending{Ending::Kind::Bunny});
        } else if (key.is("endcast")) {
            end_if_true(Ending{Ending::Kind::Cast});
        } else if (key.is("endgame")) {
            const int map = has_episodes(defs_.edition) ? last_map_of_episode : last_map_of_doom2;
            end_if_true(defs_.level(defs_.map_name({level_.number.episode, map})).ending);
        } else {
            return false;
        }
        ending_given_ = true;
        return true;
    }

    bool apply_story(const MapSetting& setting) {
        const Token& key = setting.key;
        if (key.is("intertext")) {
            level_.story = story(setting);
        } else if (key.is("intertextsecret")) {
            level_.secret_story = story(setting);
        } else if (key.is("interbackdrop")) {
            set_name(backdrop_, setting);
        } else if (key.is("intermusic")) {
            set_name(story_music_, setting);
        } else {
            return false;
        }
        return true;
    }

    std::optional<Story> story(const MapSetting& setting) const {
        if (setting.clears()) return std::nullopt;
        std::string text;
        for (const Token& line : setting.values) text += line.text + '\n';
        text.pop_back();
        return custom_story(defs_, std::move(text), stock_.secret_story ? stock_.secret_story->backdrop : "FLOOR4_8");
    }

    bool apply_other(const MapSetting& setting) {
        const Token& key = setting.key;
        if (key.is("levelname")) {
            level_.name = setting.text();
            named_ = true;
        } else if (key.is("label")) {
            label_ = setting.clears() ? "" : setting.text();
        } else if (key.is("nointermission")) {
            no_intermission_ = truth(setting);
        } else if (key.is("author")) {
            level_.author = setting.text();
        } else if (key.is("partime")) {
            const int seconds = count(setting.values[0]).value_or(0);
            if (seconds > 0) level_.par_seconds = seconds;
            level_.shows_par = level_.shows_par || seconds > 0;
        } else if (key.is("episode")) {
            add_episode(setting);
        } else if (key.is("bossaction") || key.is("bossactionednum")) {
            add_boss_action(setting);
        } else {
            return false;
        }
        return true;
    }

    void add_episode(const MapSetting& setting) {
        std::vector<Episode>& episodes = defs_.episodes;
        if (setting.clears()) return episodes.clear();
        std::erase_if(episodes, std::mem_fn(&Episode::is_unnamed));
        Episode episode{level_.map, setting.text(),
                        setting.values.size() > 1 ? setting.values[1].text : level_.map.text()};
        if (setting.values.size() > 2) episode.key = lower_case(setting.values[2].text)[0];
        const auto same = std::find_if(episodes.begin(), episodes.end(),
                                       [&](const Episode& old) { return old.first_map == level_.map; });
        (same == episodes.end() ? episodes.emplace_back() : *same) = std::move(episode);
    }

    /// By its class or its number in patches; for "bossactionednum", by its type in maps.
    ThingType boss_named(const MapSetting& setting) const {
        const std::optional<int> number = parse_int(setting.text());
        if (setting.key.is("bossactionednum")) return defs_.thing_with_map_type(number.value_or(0), Dialect::Doom);
        if (number) return defs_.things.find(*number).value_or(ThingType::None);
        // ID24's own test map spells its things so.
        constexpr std::string_view id24_prefix = "dehthing_";
        const std::string name = lower_case(setting.text());
        return defs_.thing_with_class(name.starts_with(id24_prefix) ? "ID24" + name.substr(id24_prefix.size()) : name);
    }

    void add_boss_action(const MapSetting& setting) {
        if (setting.clears() || !level_.boss_actions) level_.boss_actions = std::vector<BossAction>{};
        if (setting.clears()) return;
        if (setting.values.size() != 3) return scanner_.warn(setting.key, "expected a thing, a line special and a tag");
        const ThingType type = boss_named(setting);
        if (type == ThingType::None)
            return scanner_.warn(setting.values[0], fmt::format("there is no thing \"{}\"", setting.text()));
        const std::optional<int> special = count(setting.values[1]);
        const std::optional<int> tag = count(setting.values[2]);
        if (!special || !tag) return;
        const LineSpecial line = resolve_line_special(Dialect::Doom, {*special, {*tag}});
        if (*tag == 0 && !line.as<action::Exit>())
            return scanner_.warn(setting.values[2], "only an exit may have tag 0");
        if (line.origin == Origin::Id24 && defs_.needs.level != rules::Compatibility::Id24) {
            defs_.needs = {rules::Compatibility::Id24,
                           fmt::format("UMAPINFO gives {} a boss action with special {}", level_.map.view(), *special)};
        }
        level_.boss_actions->push_back({type, *special, *tag});
    }

    Definitions& defs_;
    const wad::Archive& archive_;
    const LevelInfo& stock_;
    const Scanner& scanner_;
    LevelInfo level_;
    std::string label_;
    bool named_ = false;
    bool no_intermission_ = false;
    bool ending_given_ = false;
    Name backdrop_, story_music_;
};

/// On a mistake, warns and skips the rest of the line.
std::optional<MapSetting> read_map_setting(Scanner& scanner) {
    MapSetting setting{scanner.take()};
    bool more = setting.key.type == Token::Type::Word && scanner.accept('=');
    while (more && scanner.peek().is_value()) {
        setting.values.push_back(scanner.take());
        more = scanner.accept(',');
    }
    if (!more && !setting.values.empty()) return setting;
    scanner.warn(setting.key, "expected \"key = value\"", "skipping the line");
    while (!scanner.done() && scanner.peek().line == setting.key.line && !scanner.peek().is('}')) scanner.take();
    return std::nullopt;
}

/// Reads what follows the word "map".
LevelInfo read_map_entry(Definitions& defs, const wad::Archive& archive, const Token& name, Scanner& scanner) {
    const LevelInfo stock = defs.level(name.text);
    MapEntry entry(defs, archive, stock, scanner);
    while (!scanner.accept('}')) {
        if (scanner.done() || scanner.peek().is("map")) {
            scanner.warn(name, fmt::format("the entry for {} has no closing brace", stock.map.view()),
                         "using it as it is");
            break;
        }
        if (const std::optional<MapSetting> setting = read_map_setting(scanner)) entry.apply(*setting);
    }
    return entry.finish();
}

/// Reads each lump once, however many levels name it.
void read_level_screens(const LevelInfo& level, Definitions& defs, Screens& screens, const wad::Archive& archive,
                        Diagnostics& diagnostics) {
    for (const Name name : {level.exit_animation, level.enter_animation}) {
        if (name.empty() || screens.interlevels.contains(name)) continue;
        screens.interlevels[name] = read_interlevel(defs, archive, archive.find(name), diagnostics);
    }
    if (level.finale.empty()) return;
    const LumpId lump = archive.find(level.finale);
    if (!screens.finales.contains(level.finale)) {
        screens.finales[level.finale] = read_finale(defs, archive, lump, diagnostics);
    }
    const FinaleLump* finale = screens.finale(level.finale);
    if (finale && (finale->leads_on || !level.ending) && defs.needs.level != rules::Compatibility::Id24) {
        defs.needs = {rules::Compatibility::Id24, printable(fmt::format("{} has a finale that changes what follows {}",
                                                                        archive.place(lump).file, level.map.view()))};
    }
}

}  // namespace

void read_umapinfo(Definitions& defs, Screens& screens, const wad::Archive& archive, Diagnostics& diagnostics) {
    // Kept apart until the end, so that each entry starts from the original game's level.
    std::map<Name, LevelInfo> entries;

    for (const LumpId lump : archive.find_all("UMAPINFO")) {
        Scanner scanner(as_text(archive.bytes(lump)), archive.place(lump), Scanner::Comments::C, diagnostics);
        while (!scanner.done()) {
            const Token first = scanner.take();
            const Token name = first.is("map") ? scanner.take() : Token{};
            if (name.is_value() && scanner.accept('{')) {
                entries[name.text] = read_map_entry(defs, archive, name, scanner);
                continue;
            }
            scanner.warn(first, "expected \"map NAME {\"", "skipping to the next map");
            while (!scanner.done() && !scanner.peek().is("map")) scanner.take();
        }
    }
    for (auto& [map, level] : entries) {
        read_level_screens(level, defs, screens, archive, diagnostics);
        defs.levels[map] = std::move(level);
    }
    if (defs.episodes.empty()) defs.episodes = {{.first_map = defs.map_name({})}};
}

}  // namespace gehenna::defs
