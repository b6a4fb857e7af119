#include "defs/patch/blocks.hpp"

#include <fmt/core.h>

#include "core/splitting.hpp"
#include "core/text.hpp"
#include "defs/patch/text.hpp"
#include "wad/fingerprint.hpp"

namespace gehenna::defs::patch {
namespace {

using rules::Compatibility;

constexpr std::size_t sprite_name_length = 4;
constexpr std::size_t longest_sound_name = 6;

void warn_of_unknown_key(Draft& draft, const Entry& entry) {
    draft.warn(entry.origin, fmt::format("\"{}\" is not known here", entry.key));
}

/// The number that an entry gives a property of this kind, if it is a valid one.
std::optional<int> checked_value(Draft& draft, const Entry& entry, Kind kind) {
    std::optional<int> value = leading_number(entry.value);
    if (entry.value.empty()) {
        draft.warn(entry.origin, fmt::format("\"{}\" has no value", entry.key));
        return std::nullopt;
    }
    if (!value && !flag_names(kind).empty()) {
        const Bits bits = parse_mnemonics(kind, entry.value);
        if (!bits.unknown.empty()) draft.warn(entry.origin, fmt::format("there is no flag {}", bits.unknown));
        return bits.value;
    }
    if (!value) draft.warn(entry.origin, fmt::format("\"{}\" is not a number", entry.value), "taking it as 0");
    const int number = value.value_or(0);
    if (kind == Kind::Ammo && (number < 0 || number >= index_of(Ammo::Count)) && number != index_of(Ammo::None)) {
        draft.warn(entry.origin, fmt::format("there is no ammo type {}", number), "the weapon needs none");
        return index_of(Ammo::None);
    }
    return draft.admit(entry.origin, kind, number) ? std::optional(number) : std::nullopt;
}

/// Returns the property that was set, if any. The owner is fetched last, as checking the value may grow its table.
template <class Owner, class Fetch>
const PropertyOf<Owner>* set_property(Draft& draft, const Entry& entry, Fetch fetch_owner) {
    for (const PropertyOf<Owner>& property : properties<Owner>()) {
        if (property.patch_name.empty() || !equal_ignoring_case(property.patch_name, entry.key)) continue;
        const std::optional<int> value = checked_value(draft, entry, property.kind);
        if (!value) return nullptr;
        property.set(*fetch_owner(), *value);
        if (property.from_mbf21)
            draft.need(entry.origin, Compatibility::Mbf21, fmt::format("\"{}\"", property.patch_name));
        return &property;
    }
    warn_of_unknown_key(draft, entry);
    return nullptr;
}

void edit_thing(Draft& draft, const Entry& entry) {
    const ThingType type{entry.number};
    const auto* property = set_property<Thing>(draft, entry, [&] { return &draft.defs.things[type]; });
    if (property == nullptr) return;
    if (property->data_name == "map_type") draft.renumbered_things.insert(type);
    if (property->kind != Kind::ThingBits) return;
    for (const ThingFlag flag : {ThingFlag::Touchy, ThingFlag::Bounces, ThingFlag::Friend, ThingFlag::Translucent}) {
        if (!draft.defs.things[type].flags.has(flag)) continue;
        draft.need(entry.origin, flag == ThingFlag::Translucent ? Compatibility::Boom : Compatibility::Mbf,
                   fmt::format("the flag {}", flag_names(Kind::ThingBits)[index_of(flag)].patch_name));
    }
}

void edit_frame(Draft& draft, const Entry& entry) {
    const StateId id{entry.number};
    const auto* property = set_property<State>(draft, entry, [&] { return &draft.defs.states[id]; });
    if (property == nullptr) return;
    FrameEdit& edit = draft.edited_frames[id];
    edit.origin = entry.origin;
    if (property->kind == Kind::Argument) edit.given_arguments |= 1U << (property->patch_name.back() - '1');
}

void set_action(Draft& draft, SourceLine origin, StateId id, Action action) {
    draft.defs.states[id].action = action;
    draft.edited_frames[id].origin = origin;
    if (action < Action::Detonate) return;
    draft.need(origin, action < Action::SpawnObject ? Compatibility::Mbf : Compatibility::Mbf21,
               fmt::format("the code pointer {}", name_of(action)));
}

void edit_pointer(Draft& draft, const Entry& entry) {
    if (!equal_ignoring_case(entry.key, "Codep Frame")) return warn_of_unknown_key(draft, entry);
    const std::optional<int> number = checked_value(draft, entry, Kind::Frame);
    if (!number) return;
    const StateId from{*number};
    set_action(draft, entry.origin, StateId{entry.number},
               draft.first_states.has(from) ? draft.first_states[from].action : Action::None);
}

void edit_code_pointer(Draft& draft, const Entry& entry) {
    std::string_view key = entry.key;
    const std::optional<int> frame = equal_ignoring_case(take_word(key), "Frame") ? leading_number(key) : std::nullopt;
    if (!frame) return warn_of_unknown_key(draft, entry);
    std::string_view value = entry.value;
    std::string_view name = take_word(value);
    if (equal_ignoring_case(name.substr(0, 2), "A_")) name.remove_prefix(2);
    const std::optional<Action> action = parse_action(name);
    if (!action) return draft.warn(entry.origin, fmt::format("there is no code pointer \"{}\"", name));
    if (draft.admit(entry.origin, Kind::Frame, *frame)) set_action(draft, entry.origin, StateId{*frame}, *action);
}

void edit_weapon(Draft& draft, const Entry& entry) {
    set_property<WeaponInfo>(draft, entry, [&] { return &draft.defs.weapons.items[entry.number]; });
}

void edit_ammo(Draft& draft, const Entry& entry) {
    set_property<AmmoInfo>(draft, entry, [&] { return &draft.defs.ammo.items[entry.number]; });
}

void edit_sound(Draft& draft, const Entry& entry) {
    // The other fields were addresses in the executable, or the mixer's working memory.
    const std::string key = lower_case(entry.key);
    if (key == "offset" || key.starts_with("zero") || key.starts_with("neg. one")) return;
    set_property<Sound>(draft, entry, [&] { return &draft.defs.sounds[SoundId{entry.number}]; });
}

void edit_sprite(Draft& draft, const Entry& entry) {
    draft.warn(entry.origin, "a Sprite block points into Doom's executable", "ignored; rename it in [SPRITES]");
}

void edit_tuning(Draft& draft, const Entry& entry) {
    Definitions& defs = draft.defs;
    const auto* property = set_property<Tuning>(draft, entry, [&] { return &defs.tuning; });
    if (property == nullptr) return;
    if (property->patch_name == "BFG Cells/Shot") defs.weapons[Weapon::Bfg].ammo_per_shot = defs.tuning.bfg_cells;
    if (property->kind != Kind::Thing) return;
    if (defs.tuning.helper == ThingType::None) defs.tuning.helper = ThingType::Dog;
    draft.need(entry.origin, Compatibility::Mbf, "[HELPER]");
}

struct CheatName {
    std::string_view key, letters;
};
constexpr auto cheat_names = std::to_array<CheatName>({
    {"Change music", "idmus"},
    {"Chainsaw", "idchoppers"},
    {"God mode", "iddqd"},
    {"Ammo & Keys", "idkfa"},
    {"Ammo", "idfa"},
    {"No Clipping 1", "idspispopd"},
    {"No Clipping 2", "idclip"},
    {"Invincibility", "idbeholdv"},
    {"Berserk", "idbeholds"},
    {"Invisibility", "idbeholdi"},
    {"Radiation Suit", "idbeholdr"},
    {"Auto-map", "idbeholda"},
    {"Lite-Amp Goggles", "idbeholdl"},
    {"BEHOLD menu", "idbehold"},
    {"Level Warp", "idclev"},
    {"Player Position", "idmypos"},
    {"Map cheat", "iddt"},
});

void edit_cheat(Draft& draft, const Entry& entry) {
    // DeHackEd pads a shorter cheat with bytes of 255.
    const std::string_view letters = entry.value.substr(0, entry.value.find('\xFF'));
    for (const CheatName& cheat : cheat_names) {
        if (!equal_ignoring_case(cheat.key, entry.key)) continue;
        if (!letters.empty()) draft.defs.cheats[std::string(cheat.letters)] = lower_case(letters);
        return;
    }
    warn_of_unknown_key(draft, entry);
}

/// Keys that only other engines know are kept too, and do no harm.
void edit_string(Draft& draft, const Entry& entry) {
    draft.replace_string(upper_case(entry.key), unescaped(entry.value));
}

/// "par 3 5 120" or "par 14 230".
void edit_par(Draft& draft, const Entry& entry) {
    std::string_view rest = entry.key;
    const bool is_par = equal_ignoring_case(take_word(rest), "par");
    std::vector<int> numbers;
    while (const std::optional<int> number = parse_int(take_word(rest))) numbers.push_back(*number);
    const bool valid = is_par && (numbers.size() == 2 || numbers.size() == 3) && numbers.back() >= 0;
    if (!valid) return draft.warn(entry.origin, R"(expected "par MAP SECONDS" or "par EPISODE MAP SECONDS")");
    draft.pars[numbers.size() == 2 ? fmt::format("MAP{:02}", numbers[0])
                                   : fmt::format("E{}M{}", numbers[0], numbers[1])] = numbers.back();
}

bool fits(Draft& draft, const Entry& entry, std::size_t shortest, std::size_t longest) {
    if (entry.value.size() >= shortest && entry.value.size() <= longest) return true;
    draft.warn(entry.origin, fmt::format("the name \"{}\" must have {}{} letters", entry.value,
                                         shortest == longest ? "" : "up to ", longest));
    return false;
}

void name_sprite(Draft& draft, const Entry& entry) {
    if (!fits(draft, entry, sprite_name_length, sprite_name_length)) return;
    if (const std::optional<int> id = parse_int(entry.key)) {
        if (draft.admit(entry.origin, Kind::Sprite, *id)) draft.defs.sprites[SpriteId{*id}] = entry.value;
    } else if (!draft.rename_sprite(entry.key, entry.value)) {
        warn_of_unknown_key(draft, entry);
    }
}

void name_sound(Draft& draft, const Entry& entry) {
    if (!fits(draft, entry, 1, longest_sound_name)) return;
    if (const std::optional<int> id = parse_int(entry.key)) {
        if (draft.admit(entry.origin, Kind::Sound, *id)) draft.defs.sounds[SoundId{*id}].lump = entry.value;
    } else if (!draft.rename_sound(entry.key, entry.value)) {
        warn_of_unknown_key(draft, entry);
    }
}

void name_song(Draft& draft, const Entry& entry) {
    if (!fits(draft, entry, 1, longest_sound_name)) return;
    if (!draft.rename_song(entry.key, entry.value)) warn_of_unknown_key(draft, entry);
}

template <Kind IdKind>
bool admit_id(Draft& draft, SourceLine origin, int number) {
    return draft.admit(origin, IdKind, number);
}

bool admit_thing(Draft& draft, SourceLine origin, int number) {
    if (number == 0) draft.warn(origin, "there is no thing 0: the numbers start at 1");
    return number != 0 && draft.admit(origin, Kind::Thing, number);
}

template <class Enum>
bool admit_enumerator(Draft& draft, SourceLine origin, int number) {
    const int count = index_of(Enum::Count);
    if (number >= 0 && number < count) return true;
    draft.warn(origin, fmt::format("the number {} is not from 0 to {}", number, count - 1));
    return false;
}

constexpr auto blocks = std::to_array<Block>({
    {"Thing", edit_thing, admit_thing},
    {"Frame", edit_frame, admit_id<Kind::Frame>},
    {"Pointer", edit_pointer, admit_id<Kind::Frame>},
    {"Sound", edit_sound, admit_id<Kind::Sound>},
    {"Weapon", edit_weapon, admit_enumerator<Weapon>},
    {"Ammo", edit_ammo, admit_enumerator<Ammo>},
    {"Sprite", edit_sprite},
    {"Misc", edit_tuning},
    {"Cheat", edit_cheat},
    {"[CODEPTR]", edit_code_pointer},
    {"[STRINGS]", edit_string},
    {"[PARS]", edit_par},
    {"[SPRITES]", name_sprite},
    {"[SOUNDS]", name_sound},
    {"[MUSIC]", name_song},
    {"[HELPER]", edit_tuning},
});

}  // namespace

const Block* find_block(std::string_view heading) {
    for (const Block& block : blocks) {
        if (equal_ignoring_case(block.heading, heading)) return &block;
    }
    return nullptr;
}

void replace_text(Draft& draft, SourceLine origin, std::string_view from, std::string_view to) {
    if (from.size() == sprite_name_length && to.size() == sprite_name_length && draft.rename_sprite(from, to)) return;
    const bool short_names = from.size() <= longest_sound_name && to.size() <= longest_sound_name;
    if (short_names && (draft.rename_sound(from, to) || draft.rename_song(from, to))) return;
    const wad::Fingerprint quoted = wad::fingerprint_of(from);
    for (const StockString& string : draft.strings) {
        if (!from.empty() && string.original == quoted) return draft.replace_string(string.key, std::string(to));
    }
    constexpr std::size_t shown = 30;
    draft.diagnostics.note(draft.place(origin), fmt::format("the text \"{}\" is not one that this engine shows",
                                                            trim(from.substr(0, std::min(shown, from.find('\n'))))));
}

}  // namespace gehenna::defs::patch
