#include "defs/rule_lumps.hpp"

#include <fmt/core.h>

#include "core/splitting.hpp"
#include "core/text.hpp"
#include "defs/plain_text.hpp"

namespace gehenna::defs {
namespace {

using rules::Comp;
using rules::Compatibility;
using rules::Options;

std::string lump_text(const wad::Archive& archive, LumpId lump) {
    return plain_text(as_text(archive.bytes(lump)), archive.place(lump));
}

struct OptionSwitch {
    std::string_view name;
    bool Options::*member;
};
constexpr auto option_switches = std::to_array<OptionSwitch>({
    {"weapon_recoil", &Options::weapon_recoil},
    {"monsters_remember", &Options::monsters_remember},
    {"monster_infighting", &Options::monster_infighting},
    {"monster_backing", &Options::monster_backing},
    {"monster_avoid_hazards", &Options::monster_avoid_hazards},
    {"monkeys", &Options::monkeys},
    {"monster_friction", &Options::monster_friction},
    {"help_friends", &Options::help_friends},
    {"dog_jumping", &Options::dog_jumping},
});

/// Returns false for a name that is no option of play.
bool set_option(Options& options, std::string_view name, int value) {
    constexpr int most_dogs = 3, farthest_friend = 999;
    if (name == "player_helpers") {
        options.dogs = std::clamp(value, 0, most_dogs);
        return true;
    }
    if (name == "friend_distance") {
        options.friend_distance = std::clamp(value, 0, farthest_friend);
        return true;
    }
    for (const OptionSwitch& option : option_switches) {
        if (option.name != name) continue;
        options.*option.member = value != 0;
        return true;
    }
    for (const Comp comp : every<Comp>) {
        if (option_name(comp) != name) continue;
        options.comp[comp] = value != 0;
        return true;
    }
    return false;
}

}  // namespace

Compatibility shipped_version(Edition edition) {
    if (edition == Edition::Tnt || edition == Edition::Plutonia) return Compatibility::Final;
    return edition == Edition::Ultimate || edition == Edition::Freedoom1 ? Compatibility::Ultimate
                                                                         : Compatibility::Doom19;
}

std::optional<Compatibility> read_complvl(const wad::Archive& archive, Edition edition, Diagnostics& diagnostics) {
    const auto level_in = [&](LumpId lump, std::string_view word) {
        const std::optional<Compatibility> level = rules::parse_compatibility(word);
        if (!level) {
            diagnostics.warn(archive.place(lump), fmt::format("\"{}\" is no known level", word.substr(0, 20)),
                             "ignored");
        }
        return level;
    };
    const LumpId lump = archive.find("COMPLVL");
    if (lump == LumpId::None) return std::nullopt;
    const std::string text = lump_text(archive, lump);
    if (!equal_ignoring_case(trim(text), "vanilla")) return level_in(lump, trim(text));

    const LumpId version = archive.find("GAMEVERS");
    if (version == LumpId::None) return shipped_version(edition);
    return level_in(version, trim(lump_text(archive, version))).value_or(shipped_version(edition));
}

Options read_options(const wad::Archive& archive, Compatibility level, Diagnostics& diagnostics) {
    Options options = rules::default_options(level);
    const LumpId lump = archive.find("OPTIONS");
    if (lump == LumpId::None || !rules::mbf_family.has(level)) return options;
    for_each_line(lump_text(archive, lump), [&](std::string_view line, int number) {
        const std::string name = lower_case(take_word(line));
        if (name[0] < 'a' || name[0] > 'z') return;  // MBF takes any other line as a comment.
        const std::optional<int> value = parse_int(take_word(line));
        const Place place = archive.place(lump).at(fmt::format("line {}", number));
        Options changed = options;
        if (!set_option(changed, name, value.value_or(0))) {
            diagnostics.note(place, fmt::format("{} is not an option of play", name));
        } else if (!value) {
            diagnostics.warn(place, fmt::format("{} needs a number", name), "ignored");
        } else {
            options = changed;
        }
    });
    return options;
}

}  // namespace gehenna::defs
