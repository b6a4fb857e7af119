#include "wadtool/check/output.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/text.hpp"
#include "core/words.hpp"
#include "wadtool/report.hpp"

namespace gehenna::wadtool {
namespace {

/// With its file, where two have the name.
std::string title_of(const Findings& findings, const check::MapReport& map) {
    const auto namesakes =
        std::count_if(findings.maps.begin(), findings.maps.end(),
                      [&](const check::MapReport& other) { return other.place.map == map.place.map; });
    return printable(namesakes > 1 ? fmt::format("{} of {}", map.place.map, map.place.file) : map.place.map);
}

std::string errors_and_warnings(std::span<const Problem> problems) {
    return fmt::format("{}, {}", counted(count_of(Severity::Error, problems), "error"),
                       counted(count_of(Severity::Warning, problems), "warning"));
}

/// Empty for a map with nothing worse than notes.
std::string summary_line(const Findings& findings, const check::MapReport& map) {
    std::map<std::string_view, int> counts;
    for (const Problem& problem : map.problems) {
        if (problem.severity != Severity::Note) ++counts[problem.rule];
    }
    std::string rules;
    for (const auto& [rule, count] : counts) add_to_list(rules, fmt::format("{} {}", count, rule));
    return rules.empty()
               ? ""
               : fmt::format("{}: {} ({})\n", title_of(findings, map), errors_and_warnings(map.problems), rules);
}

std::string totals_table(const Findings& findings) {
    std::string text = "map       skill  monsters  their health  items  secrets  health   armor";
    for (const std::string& name : findings.ammo_names) text += fmt::format("  {:>7}", name);
    text += '\n';
    for (const check::MapReport& map : findings.maps) {
        if (!map.totals) continue;
        for (const Skill skill : every<Skill>) {
            const check::Totals& totals = (*map.totals)[skill];
            text += fmt::format("{:8}  {:5}  {:8}  {:12}  {:5}  {:7}  {:6}  {:6}", title_of(findings, map),
                                index_of(skill) + 1, totals.monsters, totals.monster_health, totals.items,
                                totals.secrets, totals.health, totals.armor);
            for (const std::int64_t amount : totals.ammo) text += fmt::format("  {:7}", amount);
            text += '\n';
        }
    }
    return text;
}

toolkit::Json json_of_map(const Findings& findings, const check::MapReport& map) {
    toolkit::Json skills;
    for (const Skill skill : every<Skill>) {
        if (!map.totals) break;
        const check::Totals& totals = (*map.totals)[skill];
        toolkit::Json ammo;
        for (std::size_t i = 0; i < totals.ammo.size(); ++i) ammo[findings.ammo_names[i]] = totals.ammo[i];
        skills.push_back({{"skill", index_of(skill) + 1},
                          {"monsters", totals.monsters},
                          {"monster_health", totals.monster_health},
                          {"items", totals.items},
                          {"secrets", totals.secrets},
                          {"health", totals.health},
                          {"armor", totals.armor},
                          {"ammo", ammo}});
    }
    return {{"map", printable(map.place.map)},
            {"file", printable(map.place.file)},
            {"errors", count_of(Severity::Error, map.problems)},
            {"warnings", count_of(Severity::Warning, map.problems)},
            {"notes", count_of(Severity::Note, map.problems)},
            {"totals", skills}};
}

}  // namespace

std::string findings_as_text(const Findings& findings, ShowTotals totals) {
    const std::vector<Problem> problems = findings.all();
    std::string text;
    for (const Problem& problem : problems) text += problem_line(problem);
    if (totals == ShowTotals::Yes) text += totals_table(findings);
    if (findings.maps.size() > 1) {
        for (const check::MapReport& map : findings.maps) text += summary_line(findings, map);
    }
    text += fmt::format("{} checked: {}", counted(findings.maps.size(), "map"), errors_and_warnings(problems));
    if (findings.accepted > 0) text += fmt::format("; {} accepted", findings.accepted);
    if (findings.no_longer_found > 0)
        text += fmt::format("; {} accepted and no longer found", findings.no_longer_found);
    return text + '\n';
}

std::string findings_as_json(const Findings& findings) {
    const std::vector<Problem> problems = findings.all();
    toolkit::Json names = toolkit::Json::array(), summary = toolkit::Json::array();
    std::set<std::string> named;
    for (const check::MapReport& map : findings.maps) {
        if (named.insert(map.place.map).second) names.push_back(printable(map.place.map));
        summary.push_back(json_of_map(findings, map));
    }
    return toolkit::json_document({{"maps", names},
                                   {"errors", count_of(Severity::Error, problems)},
                                   {"warnings", count_of(Severity::Warning, problems)},
                                   {"problems", json_of(problems)},
                                   {"accepted", findings.accepted},
                                   {"no_longer_found", findings.no_longer_found},
                                   {"summary", summary}});
}

}  // namespace gehenna::wadtool
