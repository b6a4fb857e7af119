#include "defs/load_translations.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "wad/json_lump.hpp"

namespace gehenna::defs {
namespace {

/// It spreads a range of the palette over the green of a player's suit.
struct BuiltInTranslation {
    Name name;
    int first, last;
    int backdrop = 0;  ///< The number of its STFB and STPB. One that has none of its own recolours the green one.
};

constexpr int first_green = 112, greens = 16;
constexpr auto built_in_translations = std::to_array<BuiltInTranslation>({
    {"T_GREEN", 112, 127, 0},
    {"T_INDIGO", 96, 111, 1},
    {"T_BROWN", 64, 79, 2},
    {"T_RED", 32, 47, 3},
    {"T_YELLOW", 160, 167},
    {"T_BLUE", 196, 207},
    {"T_NAVY", 240, 247},
    {"T_MAGENTA", 250, 255},
});

Translation translation_of(const BuiltInTranslation& built_in) {
    const bool translated = built_in.backdrop == 0 && built_in.first != first_green;
    Translation translation{.status_bar = {fmt::format("STFB{}", built_in.backdrop), translated},
                            .tally = {fmt::format("STPB{}", built_in.backdrop), translated}};
    std::iota(translation.table.begin(), translation.table.end(), 0);
    // The palette's last colour is no magenta, but the one that editors take for see-through.
    const int count = std::min(built_in.last, UINT8_MAX - 1) - built_in.first + 1;
    for (int i = 0; i < greens; ++i)
        translation.table[first_green + i] = static_cast<std::uint8_t>(built_in.first + i * count / greens);
    return translation;
}

Translation translation_in(const wad::JsonValue& data, const wad::Archive& archive) {
    const auto backdrop = [&](std::string_view picture_key, std::string_view flag_key) -> Translation::Backdrop {
        const Name picture = data[picture_key].name();
        if (picture.empty() || archive.find(picture) != LumpId::None) return {picture, data[flag_key].boolean()};
        data[picture_key].warn(fmt::format("there is no lump {}", picture.view()), "drawing nothing there");
        return {};
    };
    Translation translation{.status_bar = backdrop("sbarback", "sbartranslate"),
                            .tally = backdrop("interback", "intertranslate")};
    const std::vector<wad::JsonValue> entries = data["table"].required().items();
    if (entries.size() != translation.table.size())
        data["table"].refuse(fmt::format("should have {} entries, not {}", translation.table.size(), entries.size()));
    std::transform(entries.begin(), entries.end(), translation.table.begin(),
                   [](const wad::JsonValue& entry) { return entry.required().integer_in(0, UINT8_MAX); });
    return translation;
}

}  // namespace

std::optional<Translation> read_translation(const wad::Archive& archive, Name name, Diagnostics& diagnostics) {
    std::optional<Translation> read;
    wad::read_json(archive, archive.find(name), {"translation"}, diagnostics,
                   [&](const wad::JsonValue& data) { read = translation_in(data, archive); });
    for (const BuiltInTranslation& built_in : built_in_translations) {
        if (!read && built_in.name == name) read = translation_of(built_in);
    }
    return read;
}

void load_translations(Definitions& defs, const wad::Archive& archive, Diagnostics& diagnostics) {
    Translations& translations = defs.translations;
    std::set<Name> tried;
    const auto load = [&](Name name, const Place& user) {
        if (name.empty() || !tried.insert(name).second) return;
        if (const std::optional<Translation> read = read_translation(archive, name, diagnostics)) {
            translations.by_name[name] = *read;
        } else if (archive.find(name) == LumpId::None) {
            diagnostics.warn(user, fmt::format("there is no translation {}", name.view()), "using the usual colours");
        }
    };
    for (std::size_t player = 0; player < translations.players.size(); ++player) {
        Name& name = translations.players[player];
        load(name, {.lump = "GAMECONF"});
        if (translations.find(name) != nullptr) continue;
        name = built_in_translations[player % built_in_translations.size()].name;
        load(name, {});
    }
    load(translations.of_wads, {.lump = "GAMECONF"});
    for (const ThingType type : defs.things.ids()) {
        const Name name = defs.things[type].translation;
        if (!name.empty()) load(name, {.item = fmt::format("thing {}", defs.things.number_of(type))});
    }
    for (const Name name : defs.tranmaps) {
        if (name != "TRANMAP" && archive.find(name) == LumpId::None)
            diagnostics.warn({.lump = name.text()}, "a frame names this tranmap, and no file has it", "ignoring it");
    }
}

}  // namespace gehenna::defs
