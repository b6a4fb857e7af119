#include "defs/gameconf.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <optional>

#include "core/text.hpp"
#include "wad/json_lump.hpp"

namespace gehenna::defs {
namespace {

using rules::Compatibility;
using wad::JsonValue;

constexpr std::size_t most_gameconf_files = 100;

/// In rising order.
enum class GameMode : std::uint8_t { Registered, Retail, Commercial };

template <class Value>
struct GameConfWord {
    std::string_view word;
    Value value;
};

constexpr auto game_modes = std::to_array<GameConfWord<GameMode>>({
    {"registered", GameMode::Registered},
    {"retail", GameMode::Retail},
    {"commercial", GameMode::Commercial},
});

constexpr auto executables = std::to_array<GameConfWord<Compatibility>>({
    {"doom1.9", Compatibility::Doom19},
    {"limitremoving", Compatibility::Doom19},
    {"bugfixed", Compatibility::Boom},
    {"boom2.02", Compatibility::Boom},
    {"complevel9", Compatibility::Boom},
    {"mbf", Compatibility::Mbf},
    {"mbfextra", Compatibility::Mbf},
    {"mbf21", Compatibility::Mbf21},
    {"mbf21ex", Compatibility::Mbf21},
    {"id24", Compatibility::Id24},
});

template <class Value, std::size_t Count>
std::optional<Value> one_of(const JsonValue& json, const std::array<GameConfWord<Value>, Count>& words) {
    const std::string text = json.text();
    for (const auto& [word, value] : words) {
        if (equal_ignoring_case(word, text)) return value;
    }
    if (!text.empty()) {
        json.warn(
            fmt::format(R"("{}" is not one of those from "{}" to "{}")", text, words.front().word, words.back().word),
            "ignored");
    }
    return std::nullopt;
}

/// Calls `read(data, lump)` for the last GAMECONF of each file.
void for_each_gameconf(const wad::Archive& archive, Diagnostics& diagnostics, auto read) {
    const std::vector<LumpId> lumps = archive.find_all("GAMECONF");
    for (std::size_t i = 0; i < lumps.size(); ++i) {
        if (i + 1 < lumps.size() && archive[lumps[i + 1]].source == archive[lumps[i]].source) continue;
        wad::read_json(archive, lumps[i], {"gameconf"}, diagnostics,
                       [&](const JsonValue& data) { read(data, lumps[i]); });
    }
}

/// A WAD may not reach outside the folders in which WADs are looked for.
std::string bare_file_name(const JsonValue& json) {
    std::string name = json.text();
    const auto is_odd = [](char letter) { return letter == '/' || letter == '\\' || letter == ':' || letter == '\0'; };
    if (std::none_of(name.begin(), name.end(), is_odd) && !name.starts_with('.')) return name;
    json.warn(fmt::format("\"{}\" is a path, and only a file's name is allowed", name), "ignored");
    return {};
}

std::vector<std::string> bare_file_names(const JsonValue& list) {
    const std::vector<JsonValue> items = list.items();
    if (items.size() > most_gameconf_files) list.refuse(fmt::format("the limit is {} files", most_gameconf_files));
    std::vector<std::string> names;
    for (const JsonValue& item : items) {
        if (std::string name = bare_file_name(item); !name.empty()) names.push_back(std::move(name));
    }
    return names;
}

void read_player_translations(Translations& translations, const JsonValue& list) {
    std::vector<Name> names;
    for (const JsonValue& item : list.items()) {
        if (const Name name = item.name(); !name.empty()) names.push_back(name);
    }
    if (std::ssize(names) >= max_players) {
        translations.players = std::move(names);
    } else if (list) {
        list.warn(fmt::format("it needs at least {} translations", max_players), "ignored");
    }
}

/// It is for the files that the WAD is loaded over, and not for the WAD itself.
void read_wad_translation(Translations& translations, Name name, int own_source) {
    if (name.empty()) return;
    translations.of_wads = name;
    translations.wads.resize(own_source);
    std::iota(translations.wads.begin(), translations.wads.end(), 0);
}

Edition edition_in_mode(Edition of_iwad, GameMode mode) {
    switch (mode) {
    case GameMode::Registered: return Edition::Registered;
    case GameMode::Retail: return of_iwad == Edition::Freedoom1 ? of_iwad : Edition::Ultimate;
    case GameMode::Commercial: break;
    }
    return has_episodes(of_iwad) ? Edition::Doom2 : of_iwad;
}

}  // namespace

std::vector<GameConfFiles> read_gameconf_files(const wad::Archive& archive, Diagnostics& diagnostics) {
    std::vector<GameConfFiles> wishes;
    for_each_gameconf(archive, diagnostics, [&](const JsonValue& data, LumpId lump) {
        // "pwadfiles" and "dehfiles" are from before version 0.99.2 of the specification.
        wishes.push_back({archive.place(lump), archive[lump].source, bare_file_name(data["iwad"]),
                          bare_file_names(data["pwads"] ? data["pwads"] : data["pwadfiles"]),
                          bare_file_names(data["dehfiles"])});
    });
    return wishes;
}

void read_gameconf(Definitions& defs, const wad::Archive& archive, Diagnostics& diagnostics) {
    GameConf& conf = defs.gameconf;
    std::optional<GameMode> mode;
    for_each_gameconf(archive, diagnostics, [&](const JsonValue& data, LumpId lump) {
        conf.title = data["title"].text(conf.title);
        conf.author = data["author"].text(conf.author);
        conf.version = data["version"].text(conf.version);
        if (const auto level = one_of(data["executable"], executables); level > conf.level) {
            conf.level = level;
            conf.level_file = archive.place(lump).file;
        }
        mode = std::max(mode, one_of(data["mode"], game_modes));
        if (const JsonValue options = data["options"]) conf.options.push_back({options.place(), options.text()});
        read_player_translations(defs.translations, data["playertranslations"]);
        read_wad_translation(defs.translations, data["wadtranslation"].name(), archive[lump].source);
    });
    if (mode) defs.edition = edition_in_mode(defs.edition, *mode);
}

}  // namespace gehenna::defs
