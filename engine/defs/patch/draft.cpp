#include "defs/patch/draft.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "defs/sequence.hpp"

namespace gehenna::defs::patch {
namespace {

/// The entries that DEHEXTRA names in advance: SP00 to SP99, and FRE000 to FRE199.
struct SpareNames {
    int first, count;
    std::string_view prefix;
    int digits;

    Name name_of(int id) const {
        if (id < first || id >= first + count) return {};
        return fmt::format("{}{:0{}}", prefix, id - first, digits);
    }
    std::optional<int> id_of(Name name) const {
        if (!name.view().starts_with(prefix)) return std::nullopt;
        const int id = first + parse_int(name.view().substr(prefix.size())).value_or(-1);
        return name_of(id) == name ? std::optional(id) : std::nullopt;
    }
};
constexpr SpareNames spare_sprites{145, 100, "SP", 2};
constexpr SpareNames spare_sounds{500, 200, "FRE", 3};
constexpr int new_sound_priority = 127;

template <class Id, class T, class Make>
void grow(Table<Id, T>& table, int last, Make make) {
    while (table.size() <= last) table.add(make(table.size()));
}

void grow_to_hold(Definitions& defs, Kind kind, int number) {
    switch (kind) {
    case Kind::Frame: return grow(defs.states, number, [](int id) { return blank_state(StateId{id}); });
    case Kind::Thing: return grow(defs.things, number, [](int id) { return blank_thing(ThingType{id}); });
    case Kind::Sprite: return grow(defs.sprites, number, [](int id) { return spare_sprites.name_of(id); });
    default:
        return grow(defs.sounds, number, [](int id) { return Sound{spare_sounds.name_of(id), new_sound_priority}; });
    }
}

/// What a number of this kind counts, or nothing if it is no id.
std::string_view noun_for(Kind kind) {
    switch (kind) {
    case Kind::Frame: return "frame";
    case Kind::Thing: return "thing";
    case Kind::Sprite: return "sprite";
    case Kind::Sound: return "sound";
    default: return {};
    }
}

}  // namespace

Draft::Draft(Diagnostics& problems) : diagnostics(problems) {
    for (const StockString& string : strings) defs.strings.emplace(string.key, string.text);
}

Place Draft::place(SourceLine origin) const {
    return sources[origin.source].at(fmt::format("line {}", origin.line));
}

void Draft::warn(SourceLine origin, std::string what, std::string remedy) {
    diagnostics.warn(place(origin), std::move(what), std::move(remedy));
}

void Draft::need(SourceLine origin, rules::Compatibility level, std::string_view feature) {
    if (defs.needs.level && *defs.needs.level >= level) return;
    defs.needs = {level, printable(fmt::format("{} uses {}", sources[origin.source].file, feature))};
}

bool Draft::admit(SourceLine origin, Kind kind, int number) {
    const std::string_view noun = noun_for(kind);
    if (noun.empty()) return true;
    const int limit = kind == Kind::Frame ? most_frames : most_of_other_ids;
    if (number < 0 || number >= limit) {
        warn(origin, fmt::format("there is no {} {}: the numbers end at {}", noun, number, limit - 1));
        return false;
    }
    grow_to_hold(defs, kind, number);
    return true;
}

void Draft::replace_string(std::string_view key, std::string text) {
    defs.strings[std::string(key)] = std::move(text);
    replaced_strings.emplace(key);
}

bool Draft::rename_sprite(Name from, Name to) {
    std::optional<int> id = spare_sprites.id_of(from);
    for (const SpriteId sprite : first_sprites.ids()) {
        if (first_sprites[sprite] == from) id = index_of(sprite);
    }
    if (!id) return false;
    grow_to_hold(defs, Kind::Sprite, *id);
    defs.sprites[SpriteId{*id}] = to;
    return true;
}

bool Draft::rename_sound(Name from, Name to) {
    std::optional<int> id = spare_sounds.id_of(from);
    for (const SoundId sound : first_sounds.ids()) {
        if (first_sounds[sound].lump == from) id = index_of(sound);
    }
    if (!id || from.empty()) return false;
    grow_to_hold(defs, Kind::Sound, *id);
    defs.sounds[SoundId{*id}].lump = to;
    return true;
}

bool Draft::rename_song(std::string_view from, std::string_view to) {
    if (!is_stock_song(song_lump(from))) return false;
    defs.renamed_songs[song_lump(from)] = song_lump(to);
    return true;
}

}  // namespace gehenna::defs::patch
