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

void apply_options(Options& options, std::string_view text, const Place& source, Diagnostics& diagnostics) {
    for_each_line(text, [&](std::string_view line, int number) {
        const std::string name = lower_case(take_word(line));
        if (name[0] < 'a' || name[0] > 'z') return;  // MBF takes any other line as a comment.
        const std::optional<int> value = parse_int(take_word(line));
        const Place place = source.at(fmt::format("{}{}line {}", source.item, source.item.empty() ? "" : ", ", number));
        Options changed = options;
        if (!set_option(changed, name, value.value_or(0))) {
            diagnostics.note(place, fmt::format("{} is not an option of play", name));
        } else if (!value) {
            diagnostics.warn(place, fmt::format("{} needs a number", name), "ignored");
        } else {
            options = changed;
        }
    });
}

/// GAMECONF has one name for id's last three programs, and two options that tell them apart.
Compatibility doom_version_for(const GameConf& gameconf, Edition edition) {
    const Compatibility shipped = shipped_version(edition);
    bool souls_bounce = shipped != Compatibility::Doom19;
    bool final_teleports = shipped == Compatibility::Final;
    for (const GameConf::Options& options : gameconf.options) {
        for_each_line(options.text, [&](std::string_view line, int /*number*/) {
            const std::string name = lower_case(take_word(line));
            const bool is_set = parse_int(take_word(line)).value_or(0) != 0;
            if (name == "comp_soul") souls_bounce = !is_set;
            if (name == "comp_finaldoomteleport") final_teleports = is_set;
        });
    }
    return final_teleports ? Compatibility::Final : souls_bounce ? Compatibility::Ultimate : Compatibility::Doom19;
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

PatchNeeds declared_level(const wad::Archive& archive, const Definitions& defs, Diagnostics& diagnostics) {
    std::optional<Compatibility> configured = defs.gameconf.level;
    if (configured == Compatibility::Doom19) configured = doom_version_for(defs.gameconf, defs.edition);
    const std::optional<Compatibility> listed = read_complvl(archive, defs.edition, diagnostics);
    if (configured > listed) return {configured, fmt::format("{} asks for it in GAMECONF", defs.gameconf.level_file)};
    if (!listed) return {};
    return {listed, fmt::format("{} has a COMPLVL lump", archive.place(archive.find("COMPLVL")).file)};
}

Options read_options(const wad::Archive& archive, const GameConf& gameconf, Compatibility level,
                     Diagnostics& diagnostics) {
    Options options = rules::default_options(level);
    if (!rules::mbf_family.has(level)) return options;
    if (const LumpId lump = archive.find("OPTIONS"); lump != LumpId::None)
        apply_options(options, lump_text(archive, lump), archive.place(lump), diagnostics);
    for (const auto& [place, text] : gameconf.options) apply_options(options, text, place, diagnostics);
    return options;
}

}  // namespace gehenna::defs
