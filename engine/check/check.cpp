#include "check/check.hpp"

#include <fmt/core.h>

#include "check/topics.hpp"
#include "core/words.hpp"
#include "game/map_needs.hpp"

namespace gehenna::check {
namespace {

void check_features(const MapAnalysis& analysis, rules::Compatibility level, Diagnostics& found) {
    for (const game::MapFeature& feature : game::features_beyond_doom(analysis.document, analysis.content.defs)) {
        if (rules::with_features_of(feature.level).has(level)) continue;
        found.add(problem(Rule::Complevel, analysis.document.place(feature.record, feature.index),
                          fmt::format("has {}, which {} lacks", feature.what, rules::name_of(level)),
                          fmt::format("it needs {}", rules::name_of(feature.level))));
    }
}

}  // namespace

std::string on_skills(Flags<Skill> skills) {
    if (skills == every_skill) return {};
    std::string list;
    for (const Skill skill : every<Skill>) {
        if (skills.has(skill)) add_to_list(list, std::to_string(index_of(skill) + 1));
    }
    return fmt::format(" on skill{} {}", list.size() > 1 ? "s" : "", list);
}

void check_map(const Checker& checker, const Survey& survey, Diagnostics& found) {
    const MapAnalysis& analysis = survey.analysis;
    check_starts(survey, found);
    check_progress(survey, found);
    check_specials(analysis, found);
    check_action_specials(analysis, found);
    check_things(survey, found);
    check_stuck(survey, found);
    check_map_references(checker, analysis, found);

    Exploration anyone(survey, every_skill);
    anyone.explore_as_anyone();
    check_walls(checker, anyone, found);
    if (checker.target.level && analysis.document.has_doom_specials())
        check_features(analysis, *checker.target.level, found);
    if (checker.target.dos) check_dos_limits(checker, anyone, found);
}

MapReport check_map(const Checker& checker, LumpId marker) {
    const wad::Archive& archive = checker.content.archive;
    MapReport report{{archive.place(marker).file, archive[marker].name.text()}};
    Diagnostics found;
    try {
        const MapAnalysis analysis(checker.content, map::completed_lumps_at(archive, marker), checker.rules, found);
        check_map(checker, Survey(analysis), found);
        report.totals = count_totals(analysis);
    } catch (const Refusal& refusal) {
        found.add(refusal.problem());
    }
    report.problems = with_rules(found.take());
    return report;
}

std::vector<Problem> with_rules(std::vector<Problem> problems) {
    for (Problem& problem : problems) problem.rule = info(rule_of(problem)).id;
    return problems;
}

}  // namespace gehenna::check
