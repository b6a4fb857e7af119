#include "defs/patch/blocks.hpp"

#include <fmt/core.h>

#include "core/splitting.hpp"
#include "core/text.hpp"
#include "defs/patch/fields.hpp"
#include "defs/patch/text.hpp"
#include "defs/patch/weapons.hpp"

namespace gehenna::defs::patch {
namespace {

using rules::Compatibility;

void edit_thing(Context& context, const Entry& entry) {
    const ThingType type{entry.id};
    const auto* property = set_property<Thing>(context, entry, [&] { return &context.defs.things[type]; });
    if (property == nullptr) return;
    if (property->data_name == "map_type") {
        context.things_given_map_types[context.defs.things.number_of(type)] = type;
    }
    if (property->kind != ValueKind::ThingBits) return;
    for (const ThingFlag flag : {ThingFlag::Touchy, ThingFlag::Bounces, ThingFlag::Friend, ThingFlag::Translucent}) {
        if (!context.defs.things[type].flags.has(flag)) continue;
        context.need(entry.origin, flag == ThingFlag::Translucent ? Compatibility::Boom : Compatibility::Mbf,
                     fmt::format("the flag {}", flag_names(ValueKind::ThingBits)[index_of(flag)].patch_name));
    }
}

void edit_frame(Context& context, const Entry& entry) {
    const StateId id{entry.id};
    const auto* property = set_property<State>(context, entry, [&] { return &context.defs.states[id]; });
    if (property == nullptr) return;
    FrameEdit& edit = context.edited_frames[id];
    edit.origin = entry.origin;
    if (property->kind == ValueKind::Argument) edit.given_arguments |= 1U << (property->patch_name.back() - '1');
}

void set_action(Context& context, SourceLine origin, StateId id, Action action) {
    context.defs.states[id].action = action;
    context.edited_frames[id].origin = origin;
    if (action < Action::Detonate) return;
    context.need(origin, action < Action::SpawnObject ? Compatibility::Mbf : Compatibility::Mbf21,
                 fmt::format("the code pointer {}", name_of(action)));
}

void edit_pointer(Context& context, const Entry& entry) {
    if (!equal_ignoring_case(entry.key, "Codep Frame")) return warn_of_unknown_key(context, entry);
    const std::optional<int> id = checked_value(context, entry, ValueKind::Frame);
    if (!id) return;
    const StateId from{*id};
    set_action(context, entry.origin, StateId{entry.id},
               context.original_states.has(from) ? context.original_states[from].action : Action::None);
}

void edit_code_pointer(Context& context, const Entry& entry) {
    std::string_view key = entry.key;
    const std::optional<int> frame = equal_ignoring_case(take_word(key), "Frame") ? leading_number(key) : std::nullopt;
    if (!frame) return warn_of_unknown_key(context, entry);
    std::string_view value = entry.value;
    std::string_view name = take_word(value);
    if (equal_ignoring_case(name.substr(0, 2), "A_")) name.remove_prefix(2);
    const std::optional<Action> action = parse_action(name);
    if (!action) return context.warn(entry.origin, fmt::format("there is no code pointer \"{}\"", name));
    if (const auto id = context.intern(entry.origin, ValueKind::Frame, *frame)) {
        set_action(context, entry.origin, StateId{*id}, *action);
    }
}

void edit_sound(Context& context, const Entry& entry) {
    // The other fields were addresses in the executable, or the mixer's working memory.
    const std::string key = lower_case(entry.key);
    if (key == "offset" || key.starts_with("zero") || key.starts_with("neg. one")) return;
    set_property<Sound>(context, entry, [&] { return &context.defs.sounds[SoundId{entry.id}]; });
}

/// Where the sprites' names begin in the executable that the patch was made for, as DeHackEd counts.
int first_sprite_name_offset(int doom_version) {
    constexpr int doom19 = 19, ultimate_doom = 21;
    return doom_version == doom19 ? 151'328 : doom_version == ultimate_doom ? 151'424 : 151'088;
}

/// "Offset" points the sprite at another's name.
void edit_sprite(Context& context, const Entry& entry) {
    constexpr int bytes_a_name = 8;
    if (!equal_ignoring_case(entry.key, "Offset")) return warn_of_unknown_key(context, entry);
    const std::optional<int> offset = checked_value(context, entry, ValueKind::Number);
    if (!offset) return;
    const int distance = *offset - first_sprite_name_offset(context.doom_version);
    const SpriteId other{distance / bytes_a_name};
    if (distance < 0 || context.defs.sprites.number_of(other) < 0 || !context.original_sprites.has(other)) {
        return context.warn(entry.origin, fmt::format("no sprite's name is at the offset {}", *offset),
                            "ignored; rename it in [SPRITES]");
    }
    context.defs.sprites[SpriteId{entry.id}] = context.original_sprites[other];
}

void edit_misc(Context& context, const Entry& entry) {
    Definitions& defs = context.defs;
    const auto* property = set_property<MiscValues>(context, entry, [&] { return &defs.misc; });
    if (property == nullptr) return;
    if (property->patch_name == "Initial Bullets") {
        AmmoInfo& bullets = defs.ammo[Ammo::Bullets];
        bullets.supply.initial = bullets.original.initial = defs.misc.initial_bullets;
    }
    if (property->patch_name == "BFG Cells/Shot") {
        WeaponInfo& bfg = defs.weapons[Weapon::Bfg];
        bfg.ammo_per_shot = bfg.original.ammo_per_shot = defs.misc.bfg_cells;
    }
    if (property->kind != ValueKind::Thing) return;
    if (defs.misc.helper == ThingType::None) defs.misc.helper = ThingType::Dog;
    context.need(entry.origin, Compatibility::Mbf, "[HELPER]");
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

void edit_cheat(Context& context, const Entry& entry) {
    // DeHackEd pads a shorter cheat with bytes of 255.
    const std::string_view letters = entry.value.substr(0, entry.value.find('\xFF'));
    for (const CheatName& cheat : cheat_names) {
        if (!equal_ignoring_case(cheat.key, entry.key)) continue;
        if (!letters.empty()) context.defs.cheats[std::string(cheat.letters)] = lower_case(letters);
        return;
    }
    warn_of_unknown_key(context, entry);
}

/// Keys that only other engines know are kept too, and do no harm.
void edit_string(Context& context, const Entry& entry) {
    context.replace_string(upper_case(entry.key), unescaped(entry.value));
}

/// "par 3 5 120" or "par 14 230".
void edit_par(Context& context, const Entry& entry) {
    std::string_view rest = entry.key;
    const bool is_par = equal_ignoring_case(take_word(rest), "par");
    std::vector<int> numbers;
    while (const std::optional<int> number = parse_int(take_word(rest))) numbers.push_back(*number);
    const bool valid = is_par && (numbers.size() == 2 || numbers.size() == 3) && numbers.back() >= 0;
    if (!valid) return context.warn(entry.origin, R"(expected "par MAP SECONDS" or "par EPISODE MAP SECONDS")");
    context.pars[numbers.size() == 2 ? fmt::format("MAP{:02}", numbers[0])
                                     : fmt::format("E{}M{}", numbers[0], numbers[1])] = numbers.back();
}

bool fits(Context& context, const Entry& entry, std::size_t shortest, std::size_t longest) {
    if (entry.value.size() >= shortest && entry.value.size() <= longest) return true;
    context.warn(entry.origin, fmt::format("the name \"{}\" must have {}{} letters", entry.value,
                                           shortest == longest ? "" : "up to ", longest));
    return false;
}

void name_sprite(Context& context, const Entry& entry) {
    if (!fits(context, entry, sprite_name_length, sprite_name_length)) return;
    if (const std::optional<int> number = parse_int(entry.key)) {
        const std::optional<int> id = context.intern(entry.origin, ValueKind::Sprite, *number);
        if (id) context.defs.sprites[SpriteId{*id}] = entry.value;
    } else if (!context.rename_sprite(entry.key, entry.value)) {
        warn_of_unknown_key(context, entry);
    }
}

void name_sound(Context& context, const Entry& entry) {
    if (!fits(context, entry, 1, longest_sound_name)) return;
    if (const std::optional<int> number = parse_int(entry.key)) {
        const std::optional<int> id = context.intern(entry.origin, ValueKind::Sound, *number);
        if (id) context.defs.sounds[SoundId{*id}].lump = entry.value;
    } else if (!context.rename_sound(entry.key, entry.value)) {
        warn_of_unknown_key(context, entry);
    }
}

void name_song(Context& context, const Entry& entry) {
    if (!fits(context, entry, 1, longest_sound_name)) return;
    if (!context.rename_song(entry.key, entry.value)) warn_of_unknown_key(context, entry);
}

template <ValueKind Kind>
std::optional<int> intern_id(Context& context, SourceLine origin, int number) {
    return context.intern(origin, Kind, number);
}

std::optional<int> intern_thing(Context& context, SourceLine origin, int number) {
    if (number != 0) return context.intern(origin, ValueKind::Thing, number);
    context.warn(origin, "there is no thing 0: the numbers start at 1");
    return std::nullopt;
}

constexpr auto blocks = std::to_array<Block>({
    {"Thing", edit_thing, intern_thing},
    {"Frame", edit_frame, intern_id<ValueKind::Frame>},
    {"Pointer", edit_pointer, intern_id<ValueKind::Frame>},
    {"Sound", edit_sound, intern_id<ValueKind::Sound>},
    {"Weapon", edit_weapon, open_weapon},
    {"Ammo", edit_ammo, open_ammo},
    {"Sprite", edit_sprite, intern_id<ValueKind::Sprite>},
    {"Misc", edit_misc},
    {"Cheat", edit_cheat},
    {"[CODEPTR]", edit_code_pointer},
    {"[STRINGS]", edit_string},
    {"[PARS]", edit_par},
    {"[SPRITES]", name_sprite},
    {"[SOUNDS]", name_sound},
    {"[MUSIC]", name_song},
    {"[HELPER]", edit_misc},
});

}  // namespace

const Block* find_block(std::string_view heading) {
    for (const Block& block : blocks) {
        if (equal_ignoring_case(block.heading, heading)) return &block;
    }
    return nullptr;
}

}  // namespace gehenna::defs::patch
