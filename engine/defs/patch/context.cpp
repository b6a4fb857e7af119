#include "defs/patch/context.hpp"

#include <fmt/core.h>

#include <limits>

#include "core/text.hpp"
#include "defs/sequence.hpp"

namespace gehenna::defs::patch {
namespace {

/// The entries that DEHEXTRA names in advance: SP00 to SP99, and FRE000 to FRE199.
struct DehextraNames {
    int first, count;
    std::string_view prefix;
    int digits;

    Name name_of(int number) const {
        if (number < first || number >= first + count) return {};
        return fmt::format("{}{:0{}}", prefix, number - first, digits);
    }
    std::optional<int> number_of(Name name) const {
        if (!name.view().starts_with(prefix)) return std::nullopt;
        const int number = first + parse_int(name.view().substr(prefix.size())).value_or(-1);
        return name_of(number) == name ? std::optional(number) : std::nullopt;
    }
};
constexpr DehextraNames dehextra_sprites{145, 100, "SP", 2};
constexpr DehextraNames dehextra_sounds{500, 200, "FRE", 3};
constexpr int new_sound_priority = 127;

int id_of_number(Definitions& defs, ValueKind kind, int number) {
    const auto new_thing = [&](ThingType /*id*/) { return blank_thing(number); };
    const auto new_sprite = [&](SpriteId /*id*/) { return dehextra_sprites.name_of(number); };
    const auto new_sound = [&](SoundId /*id*/) { return Sound{dehextra_sounds.name_of(number), new_sound_priority}; };
    switch (kind) {
    case ValueKind::Frame: return index_of(defs.states.intern(number, blank_state));
    case ValueKind::Thing: return index_of(defs.things.intern(number, new_thing));
    case ValueKind::Sprite: return index_of(defs.sprites.intern(number, new_sprite));
    case ValueKind::Sound: return index_of(defs.sounds.intern(number, new_sound));
    case ValueKind::Weapon: return index_of(defs.weapons.intern(number, [](Weapon /*id*/) { return WeaponInfo{}; }));
    case ValueKind::Ammo: return index_of(defs.ammo.intern(number, [](Ammo /*id*/) { return AmmoInfo{}; }));
    default: return number;
    }
}

/// What a number of this kind counts, or nothing if it is no id.
std::string_view noun_for(ValueKind kind) {
    switch (kind) {
    case ValueKind::Frame: return "frame";
    case ValueKind::Thing: return "thing";
    case ValueKind::Sprite: return "sprite";
    case ValueKind::Sound: return "sound";
    case ValueKind::Weapon: return "weapon";
    case ValueKind::Ammo: return "ammo type";
    default: return {};
    }
}

bool is_defined(const Definitions& defs, ValueKind kind, int number) {
    switch (kind) {
    case ValueKind::Frame: return defs.states.find(number).has_value();
    case ValueKind::Thing: return defs.things.find(number).has_value();
    case ValueKind::Sprite: return defs.sprites.find(number).has_value();
    case ValueKind::Sound: return defs.sounds.find(number).has_value();
    case ValueKind::Weapon: return defs.weapons.find(number).has_value();
    case ValueKind::Ammo: return defs.ammo.find(number).has_value();
    default: return false;
    }
}

/// Why a patch cannot add that number, or nothing if it can.
std::string obstacle_to_adding(const Definitions& defs, ValueKind kind, int number) {
    if (is_id24_number(number)) return "ID24 defines none with that number, and keeps it for itself";
    if (number < 0) return fmt::format("the numbers run from 0 to {}", std::numeric_limits<int>::max());
    if (kind == ValueKind::Weapon && defs.weapons.size() == max_weapons)
        return fmt::format("the limit is {} weapons in all", max_weapons);
    if (kind == ValueKind::Ammo && defs.ammo.size() == max_ammo_types)
        return fmt::format("the limit is {} types in all", max_ammo_types);
    if (kind == ValueKind::Ammo && number == no_ammo_number) return "that number stands for none";
    return {};
}

}  // namespace

Context::Context(Diagnostics& problems) : diagnostics(problems) {
    for (const StockString& string : strings) defs.strings.emplace(string.key, string.text);
}

Place Context::place(SourceLine origin) const {
    return sources[origin.source].at(fmt::format("line {}", origin.line));
}

void Context::warn(SourceLine origin, std::string what, std::string remedy) {
    diagnostics.warn(place(origin), std::move(what), std::move(remedy));
}

void Context::need(SourceLine origin, rules::Compatibility level, std::string_view feature) {
    if (defs.needs.level && *defs.needs.level >= level) return;
    defs.needs = {level, printable(fmt::format("{} uses {}", sources[origin.source].file, feature))};
}

std::optional<int> Context::intern(SourceLine origin, ValueKind kind, int number) {
    const std::string_view noun = noun_for(kind);
    if (noun.empty()) return number;
    const bool usable = (number >= 0 || is_id24_number(number)) && is_defined(defs, kind, number);
    if (const std::string obstacle = usable ? "" : obstacle_to_adding(defs, kind, number); !obstacle.empty()) {
        warn(origin, fmt::format("there is no {} {}: {}", noun, number, obstacle));
        return std::nullopt;
    }
    if (number < 0) need(origin, rules::Compatibility::Id24, fmt::format("{} {}", noun, number));
    const int id = id_of_number(defs, kind, number);
    if (kind == ValueKind::Weapon) weapon_origins.try_emplace(static_cast<Weapon>(id), origin);
    if (kind == ValueKind::Ammo && !usable) undefined_ammo.try_emplace(static_cast<Ammo>(id), origin);
    return id;
}

void Context::replace_string(std::string_view key, std::string text) {
    defs.strings[std::string(key)] = std::move(text);
    replaced_strings.emplace(key);
}

bool Context::rename_sprite(Name from, Name to) {
    std::optional<int> number = dehextra_sprites.number_of(from);
    for (const SpriteId sprite : original_sprites.ids()) {
        if (original_sprites[sprite] == from) number = defs.sprites.number_of(sprite);
    }
    if (!number) return false;
    defs.sprites[SpriteId{id_of_number(defs, ValueKind::Sprite, *number)}] = to;
    return true;
}

bool Context::rename_sound(Name from, Name to) {
    std::optional<int> number = dehextra_sounds.number_of(from);
    for (const SoundId sound : original_sounds.ids()) {
        if (original_sounds[sound].lump == from) number = defs.sounds.number_of(sound);
    }
    if (!number || from.empty()) return false;
    defs.sounds[SoundId{id_of_number(defs, ValueKind::Sound, *number)}].lump = to;
    return true;
}

bool Context::rename_song(std::string_view from, std::string_view to) {
    if (!is_stock_song(song_lump(from))) return false;
    defs.renamed_songs[song_lump(from)] = song_lump(to);
    return true;
}

}  // namespace gehenna::defs::patch
