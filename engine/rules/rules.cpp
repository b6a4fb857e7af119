#include "rules/rules.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

namespace gehenna::rules {
namespace {

using enum Compatibility;

/// The levels that neither Chocolate Doom nor Woof has, and whose play dsda-doom therefore defines.
constexpr LevelSet dsda_defines = between(DosDoom, Boom201) | only(LxDoom) | between(PrBoom203, PrBoomPlus);

/// A comp_ switch that decides a rule, at the levels that have the switch.
struct Decider {
    Comp comp;
    bool when_set;
};

constexpr Decider with(Comp comp) {
    return {comp, true};
}
constexpr Decider without(Comp comp) {
    return {comp, false};
}

/// A rule, or with no member a heading.
struct Row {
    bool Rules::*member;
    std::string_view name;
    std::string_view meaning;
    LevelSet levels = never;
    std::optional<Decider> decider = std::nullopt;
    std::optional<int> since_dsda = std::nullopt;  ///< It also holds in demos from this release of dsda-doom on.

    bool is_optional(Compatibility level) const { return decider && levels_with(decider->comp).has(level); }
    bool holds(Compatibility level, const Options& options) const {
        if (since_dsda && options.recorded_by_dsda >= *since_dsda) return true;
        return decider && is_optional(level) ? options.comp[decider->comp] == decider->when_set : levels.has(level);
    }
};

constexpr Row rows[] = {
#define GROUP(title) {nullptr, title, {}},
#define RULE(name, levels, meaning) {&Rules::name, #name, meaning, levels},
#define OPTIONAL_RULE(name, levels, decider, meaning) {&Rules::name, #name, meaning, levels, decider},
#define DSDA_RULE(name, release, meaning) {&Rules::name, #name, meaning, dsda_defines, std::nullopt, release},
#include "rules/rule_list.inc"
#undef DSDA_RULE
#undef OPTIONAL_RULE
#undef RULE
#undef GROUP
};

Options known_options(Compatibility level, Options options) {
    if (!mbf_family.has(level)) {
        options.monster_infighting = true;
        options.dogs = 0;
        options.monster_backing = options.monster_avoid_hazards = options.monster_friction = false;
        options.help_friends = options.dog_jumping = options.monkeys = false;
    }
    if (before(Boom201).has(level)) options.variable_friction = options.weapon_recoil = false;
    if (!between(BoomCompatibilityMode, Boom201).has(level)) options.use_from_behind = false;
    if (vanilla.has(level)) {
        options.player_bobbing = true;
        options.monsters_remember = options.allow_pushers = options.demo_insurance = false;
    } else {
        Overflows& overflows = options.overflows;
        overflows.spechit = overflows.reject = overflows.intercepts = false;
        overflows.donut = overflows.missing_back_side = false;
    }
    return options;
}

/// The levels that pass `test`, as "0-4, 15". A range leaves out no level that exists.
std::string level_ranges(auto test) {
    const std::vector<Compatibility> levels = all_levels();
    std::vector<std::string> ranges;
    for (auto first = levels.begin(); (first = std::find_if(first, levels.end(), test)) != levels.end();) {
        const auto end = std::find_if_not(first, levels.end(), test);
        ranges.push_back(end - first == 1 ? fmt::format("{}", index_of(*first))
                                          : fmt::format("{}-{}", index_of(*first), index_of(end[-1])));
        first = end;
    }
    return fmt::format("{}", fmt::join(ranges, ", "));
}

std::string levels_in_words(const Row& row) {
    std::string fixed = level_ranges([&](Compatibility at) { return !row.is_optional(at) && row.levels.has(at); });
    if (const auto release = row.since_dsda) {
        return fmt::format("{}; demos from dsda-doom {}.{} on", fixed, *release / 100, *release % 100);
    }
    if (!row.decider) return fixed;
    return fmt::format("{}{}{} {} `{}`", fixed, fixed.empty() ? "" : "; ",
                       level_ranges([&](Compatibility at) { return row.is_optional(at); }),
                       row.decider->when_set ? "with" : "without", option_name(row.decider->comp));
}

}  // namespace

Rules resolve(Compatibility level, const Options& options) {
    Rules rules{.options = known_options(level, options)};
    for (const Row& row : rows) {
        if (row.member != nullptr) rules.*row.member = row.holds(level, options);
    }
    return rules;
}

std::string rule_tables() {
    std::string text;
    for (const Row& row : rows) {
        text += row.member == nullptr
                    ? fmt::format("\n### {}\n\n| Rule | Levels | Meaning |\n|---|---|---|\n", row.name)
                    : fmt::format("| `{}` | {} | {} |\n", row.name, levels_in_words(row), row.meaning);
    }
    return text;
}

}  // namespace gehenna::rules
