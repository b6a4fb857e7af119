#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/words.hpp"
#include "defs/sector_special.hpp"
#include "wadtool/check/checks.hpp"

namespace gehenna::wadtool {
namespace {

using defs::Lock;
using defs::ThingFlag;
using KeySkills = EnumArray<Key, Flags<Skill>>;

int count_things(const MapAnalysis& analysis, int type) {
    const auto& things = analysis.map.things;
    return static_cast<int>(
        std::count_if(things.begin(), things.end(), [&](const map::Thing& thing) { return thing.type == type; }));
}

bool is_for_deathmatch_only(const MapAnalysis& analysis) {
    const auto is_monster = [&](const map::Thing& thing) {
        const defs::Thing* definition = analysis.definition_of(thing);
        return definition && definition->flags.has(ThingFlag::CountsAsKill);
    };
    return count_things(analysis, map::deathmatch_start) > 0 &&
           std::none_of(analysis.map.things.begin(), analysis.map.things.end(), is_monster);
}

void check_starts(const MapAnalysis& analysis, Diagnostics& found) {
    if (count_things(analysis, 1) == 0) {
        found.add({is_for_deathmatch_only(analysis) ? Severity::Note : Severity::Error, analysis.map.place,
                   "there is no start for player 1", "place a thing of type 1"});
    }
    std::string absent;
    for (int player = 2; player <= max_players; ++player) {
        if (count_things(analysis, player) == 0) add_to_list(absent, std::to_string(player));
    }
    if (!absent.empty())
        found.note(analysis.map.place,
                   fmt::format("co-op has no start for player{} {}", absent.size() > 1 ? "s" : "", absent));
    if (const int count = count_things(analysis, map::deathmatch_start); count > 0 && count < max_players) {
        found.warn(analysis.map.place, fmt::format("deathmatch needs {} starts, and has {}", max_players, count));
    }
}

/// For the specials of boss actions and code pointers.
bool is_exit_special(int special) {
    return defs::resolve_line_special(defs::Dialect::Doom, {special}).as<defs::action::Exit>() != nullptr;
}

bool is_exit_sector(const map::Sector& sector) {
    return sector.type.special.is_exit();
}

/// Follows the frames from `state`, as patches give any thing the boss brain's way of ending a level.
bool frames_end_level(const defs::Definitions& defs, StateId state) {
    constexpr int most_frames = 256;
    for (int frame = 0; frame < most_frames && state != StateId::None; ++frame, state = defs.states[state].next) {
        const defs::State& now = defs.states[state];
        if (now.action == defs::Action::BrainDie ||
            (now.action == defs::Action::LineEffect && is_exit_special(now.misc[0])))
            return true;
    }
    return false;
}

bool is_final_boss(const MapAnalysis& analysis, const defs::LevelInfo& level, ThingType type) {
    if (level.boss_actions) {
        return std::any_of(level.boss_actions->begin(), level.boss_actions->end(), [&](const defs::BossAction& action) {
            return action.type == type && is_exit_special(action.special);
        });
    }
    const defs::ThingFlags flags = analysis.content.defs.things[type].flags;
    return (level.map == "E2M8" && flags.has(ThingFlag::E2M8Boss)) ||
           (level.map == "E3M8" && flags.has(ThingFlag::E3M8Boss));
}

Flags<Skill> skills_with_exit(const MapAnalysis& analysis) {
    const map::Map& map = analysis.map;
    if (std::any_of(map.line_specials.entries.begin(), map.line_specials.entries.end(),
                    [](const auto& entry) { return std::holds_alternative<defs::action::Exit>(entry.value.action); }) ||
        std::any_of(map.sectors.begin(), map.sectors.end(), is_exit_sector)) {
        return every_skill;
    }
    const defs::Definitions& defs = analysis.content.defs;
    const defs::LevelInfo level = defs.level(map.name);
    Flags<Skill> skills;
    for (const auto& [index, special] : analysis.thing_specials) {
        if (special.as<defs::action::Exit>()) skills.add(single_player_skills(map.things[index]));
    }
    for (const map::Thing& thing : map.things) {
        const defs::Thing* definition = analysis.definition_of(thing);
        if (!definition) continue;
        if (is_final_boss(analysis, level, analysis.type_of(thing)) || frames_end_level(defs, definition->death) ||
            frames_end_level(defs, definition->spawn)) {
            skills.add(single_player_skills(thing));
        }
    }
    return skills;
}

KeySkills find_keys(const MapAnalysis& analysis) {
    KeySkills keys;
    for (const map::Thing& thing : analysis.map.things) {
        const defs::Thing* definition = analysis.definition_of(thing);
        if (!definition) continue;
        for (const ThingType type : {analysis.type_of(thing), definition->drops}) {
            if (const auto key = analysis.key_of(type)) keys[*key].add(single_player_skills(thing));
        }
    }
    return keys;
}

struct KeyRequirement {
    std::string_view needs;
    std::uint32_t skills;
};

KeyRequirement requirement_of(Lock lock, const KeySkills& keys) {
    const auto card = [&](int colour) { return keys.items[colour].bits; };
    const auto skull = [&](int colour) { return keys.items[3 + colour].bits; };
    const auto either = [&](int colour) { return card(colour) | skull(colour); };
    constexpr int blue = 0, yellow = 1, red = 2;
    switch (lock) {
    case Lock::Blue: return {"a blue key", either(blue)};
    case Lock::Yellow: return {"a yellow key", either(yellow)};
    case Lock::Red: return {"a red key", either(red)};
    case Lock::BlueCard: return {"the blue card", card(blue)};
    case Lock::YellowCard: return {"the yellow card", card(yellow)};
    case Lock::RedCard: return {"the red card", card(red)};
    case Lock::BlueSkull: return {"the blue skull", skull(blue)};
    case Lock::YellowSkull: return {"the yellow skull", skull(yellow)};
    case Lock::RedSkull: return {"the red skull", skull(red)};
    case Lock::AnyKey: return {"a key", either(blue) | either(yellow) | either(red)};
    case Lock::EachColour: return {"a key of each colour", either(blue) & either(yellow) & either(red)};
    case Lock::EveryKey:
        return {"all six keys", card(blue) & card(yellow) & card(red) & skull(blue) & skull(yellow) & skull(red)};
    case Lock::None:
    case Lock::PlayersOnly: break;
    }
    return {"", every_skill.bits};
}

/// What a special spawns may be a key.
bool spawns_things(const MapAnalysis& analysis) {
    bool spawns = false;
    analysis.for_each_special([&](const defs::LineSpecial& special) {
        const auto* action = special.as<defs::action::OnThings>();
        spawns |= action && std::holds_alternative<defs::action::thing::Spawn>(*action);
    });
    return spawns;
}

/// A key that no skill has may be meant: a door for deathmatch, or one that only shows a message.
void check_keys(const MapAnalysis& analysis, Diagnostics& found) {
    const KeySkills keys = find_keys(analysis);
    std::set<Lock> seen;
    for (const auto& [id, special] : analysis.map.line_specials.entries) {
        if (!seen.insert(special.shown_lock()).second) continue;
        const KeyRequirement requirement = requirement_of(special.shown_lock(), keys);
        const Flags<Skill> locked_out = all_but(Flags<Skill>::from_bits(requirement.skills));
        if (locked_out.empty()) continue;
        found.add({locked_out == every_skill ? Severity::Warning : Severity::Error, analysis.place(id),
                   fmt::format("needs {}, which cannot be found in single player{}", requirement.needs,
                               on_skills(locked_out))});
    }
}

}  // namespace

void check_progress(const MapAnalysis& analysis, Diagnostics& found) {
    check_starts(analysis, found);
    if (!analysis.document.specials_dialect() || analysis.has_scripts()) return;
    const bool deathmatch = is_for_deathmatch_only(analysis);
    if (const Flags<Skill> without_exit = all_but(skills_with_exit(analysis)); !without_exit.empty()) {
        found.add({deathmatch ? Severity::Note : Severity::Error, analysis.map.place,
                   "there is no exit" + on_skills(without_exit)});
    }
    if (!deathmatch && !spawns_things(analysis)) check_keys(analysis, found);
}

}  // namespace gehenna::wadtool
