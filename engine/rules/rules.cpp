#include "rules/rules.hpp"

#include <fmt/core.h>

namespace gehenna::rules {
namespace {

using enum Compatibility;

constexpr Compatibility all_levels[] = {Doom12, Doom1666, Doom19, Ultimate, Final, Boom, Mbf, Mbf21};

/// The levels at which a rule holds, and the switch that decides instead at levels that have it.
struct When {
    int first = 0, last = -1;
    Comp option = Comp::Count;
    bool when_set = true;

    constexpr When with(Comp comp) const { return {first, last, comp, true}; }
    constexpr When unless(Comp comp) const { return {first, last, comp, false}; }

    bool is_optional(Compatibility level) const {
        return option != Comp::Count && level >= (option < Comp::Respawn ? Mbf : Mbf21);
    }
    bool holds(Compatibility level, const Options& options) const {
        if (is_optional(level)) return options.comp[option] == when_set;
        return index_of(level) >= first && index_of(level) <= last;
    }
};

constexpr When never;
constexpr When since(Compatibility level) {
    return {index_of(level), index_of(Mbf21)};
}
constexpr When before(Compatibility level) {
    return {0, index_of(level) - 1};
}
constexpr When only(Compatibility level) {
    return {index_of(level), index_of(level)};
}

/// A rule, or with no member a heading.
struct Row {
    bool Rules::*member;
    std::string_view name;
    When when;
    std::string_view meaning;
};

constexpr Row rows[] = {
#define GROUP(title) {nullptr, title, {}, {}},
#define RULE(name, when, meaning) {&Rules::name, #name, when, meaning},
#include "rules/rule_list.inc"
#undef RULE
#undef GROUP
};

Options known_options(Compatibility level, Options options) {
    if (level < Mbf) {
        options.monster_infighting = true;
        options.dogs = 0;
        options.monster_backing = options.monster_avoid_hazards = options.monster_friction = false;
        options.help_friends = options.dog_jumping = options.monkeys = false;
    }
    if (level < Boom) {
        options.player_bobbing = true;
        options.monsters_remember = options.variable_friction = options.allow_pushers = false;
        options.weapon_recoil = options.demo_insurance = false;
    }
    return options;
}

std::string levels_in_words(const When& when) {
    std::string fixed, optional;
    const auto list = [](std::string& text, Compatibility level) {
        text += fmt::format("{}{}", text.empty() ? "" : ", ", index_of(level));
    };
    for (const Compatibility level : all_levels) {
        if (when.is_optional(level)) {
            list(optional, level);
        } else if (when.holds(level, {})) {
            list(fixed, level);
        }
    }
    if (optional.empty()) return fixed;
    return fmt::format("{}{}{} {} `{}`", fixed, fixed.empty() ? "" : "; ", optional, when.when_set ? "with" : "without",
                       option_name(when.option));
}

}  // namespace

Rules resolve(Compatibility level, const Options& options) {
    Rules rules{.options = known_options(level, options)};
    for (const Row& row : rows) {
        if (row.member != nullptr) rules.*row.member = row.when.holds(level, options);
    }
    return rules;
}

std::string rule_tables() {
    std::string text;
    for (const Row& row : rows) {
        text += row.member == nullptr
                    ? fmt::format("\n### {}\n\n| Rule | Levels | Meaning |\n|---|---|---|\n", row.name)
                    : fmt::format("| `{}` | {} | {} |\n", row.name, levels_in_words(row.when), row.meaning);
    }
    return text;
}

}  // namespace gehenna::rules
