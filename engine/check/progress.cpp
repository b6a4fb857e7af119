#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "check/reasons.hpp"
#include "check/topics.hpp"
#include "reach/traps.hpp"

namespace gehenna::check {
namespace {

using reach::Effort;
using reach::SpecialId;
using reach::Trap;

/// The skills that have the same things.
std::vector<Flags<Skill>> group_skills(const MapAnalysis& analysis) {
    std::vector<Flags<Skill>> groups;
    for (const Skill skill : every<Skill>) {
        const auto is_alike = [&](Flags<Skill> group) {
            return std::all_of(analysis.map.things.begin(), analysis.map.things.end(), [&](const map::Thing& thing) {
                return single_player_skills(thing).has(skill) == single_player_skills(thing).has(group);
            });
        };
        const auto alike = std::find_if(groups.begin(), groups.end(), is_alike);
        (alike == groups.end() ? groups.emplace_back() : *alike).add(skill);
    }
    return groups;
}

/// Those that the skills of an exploration have.
struct Exits {
    std::vector<SpecialId> normal, secret;
    std::vector<SectorId> sectors;

    explicit Exits(const Exploration& explored) {
        const Survey& survey = explored.survey();
        for (const SpecialId id : survey.specials.ids()) {
            const auto* exit = survey.specials[id].does.as<defs::action::Exit>();
            if (exit && explored.is_present(survey.specials[id])) (exit->secret ? secret : normal).push_back(id);
        }
        for (const SectorId id : survey.analysis.map.sectors.ids()) {
            if (survey.analysis.map.sectors[id].type.special.is_exit()) sectors.push_back(id);
        }
    }

    bool empty() const { return normal.empty() && secret.empty() && sectors.empty(); }
};

/// Of several lines, one that can be used from somewhere says the most.
Reasons::Reason reason_against(const Exploration& explored, const std::vector<SpecialId>& exits) {
    const auto is_usable = [&](SpecialId id) { return !explored.survey().approaches[id].empty(); };
    const auto usable = std::find_if(exits.begin(), exits.end(), is_usable);
    return Reasons(explored).against(usable == exits.end() ? exits.front() : *usable);
}

Reasons::Reason reason_against(const Exploration& explored, const Exits& exits) {
    if (!exits.normal.empty()) return reason_against(explored, exits.normal);
    if (exits.sectors.empty()) return reason_against(explored, exits.secret);
    const Survey& survey = explored.survey();
    return Reasons(explored)
        .against_reaching(survey.plan.areas_touching(exits.sectors.front()), exits.sectors.front())
        .value_or(Reasons::Reason{survey.analysis.map.place, "no way leads there"});
}

Problem problem_of(const Survey& survey, const Trap& trap) {
    if (trap.kind == Trap::Kind::OneWay) {
        const reach::Area& area = survey.plan[trap.area];
        return as(trap.off_route ? Severity::Note : Severity::Warning,
                  problem(Rule::Trap, survey.analysis.place(area.sector, area.spot),
                          fmt::format("a player who {} here from sector {}{} can neither get back nor finish",
                                      trap.by_teleporter ? "teleports" : "comes", index_of(trap.from),
                                      trap.key ? fmt::format(" without {}", name_of(*trap.key)) : "")));
    }
    const reach::Special& special = survey.specials[trap.special];
    return problem(Rule::Trap, survey.analysis.place(special.line),
                   trap.kind == Trap::Kind::OnlyOnce
                       ? "it works only once, and a player who misses it or comes back cannot finish"
                       : fmt::format("once it has moved sector {}, a player who is still here cannot finish",
                                     index_of(special.moves.front().sector)),
                   "it is " + describe(special.does));
}

class ProgressChecker {
public:
    ProgressChecker(const Survey& survey, SkillProblems& found)
        : survey_(survey), analysis_(survey.analysis), found_(found), deathmatch_(is_for_deathmatch_only(analysis_)) {}

    void check(Flags<Skill> skills) {
        Exploration explored(survey_, skills);
        const Exits exits(explored);
        if (exits.empty())
            found_.add(skills, problem(deathmatch_ ? Rule::DeathmatchOnly : Rule::ExitUnreachable, analysis_.map.place,
                                       "there is no exit"));
        if (exits.empty() || !explored.start()) return check_keys(explored);
        explored.run(Effort::Usual);
        // Whatever else is out of reach most likely lies behind the same obstacle.
        if (!explored.exits()) return report_obstacle(explored, exits);
        if (deathmatch_) return;
        check_keys(explored);
        check_traps(explored);
        explored.run(Effort::Tricks);
        if (exits.sectors.empty()) check_other_exit(explored, exits.normal, "normal");
        check_other_exit(explored, exits.secret, "secret");
        check_completion(explored, found_);
    }

private:
    void report_obstacle(Exploration& explored, const Exits& exits) {
        const auto report = [&](Rule rule, std::string_view verdict, const Reasons::Reason& reason) {
            found_.add(explored.skills(), problem(rule, reason.place, fmt::format("{}: {}", verdict, reason.text)));
        };
        const Reasons::Reason usual = reason_against(explored, exits);
        if (deathmatch_) return report(Rule::DeathmatchOnly, "a lone player is stopped here", usual);
        explored.run(Effort::Exploits);
        if (explored.exits()) return report(Rule::ExitNeedsTrick, "only a trick leads to the exit", usual);
        report(Rule::ExitUnreachable, "the exit cannot be reached", reason_against(explored, exits));
    }

    void check_other_exit(const Exploration& explored, const std::vector<SpecialId>& exits, std::string_view kind) {
        const auto is_done = [&](SpecialId id) { return explored.progress().done[id]; };
        if (exits.empty() || std::any_of(exits.begin(), exits.end(), is_done)) return;
        const Reasons::Reason reason = reason_against(explored, exits);
        found_.add(explored.skills(), problem(Rule::SecondExit, reason.place,
                                              fmt::format("the {} exit cannot be reached: {}", kind, reason.text)));
    }

    /// A lock with no key may be meant: a door for deathmatch, or one that only shows a message.
    void check_keys(const Exploration& explored) {
        if (deathmatch_) return;
        const Flags<Key> keys = explored.keys_in_map();
        std::set<defs::Lock> seen;
        for (const auto& [id, special] : analysis_.map.line_specials.entries) {
            const defs::Lock lock = special.shown_lock();
            if (!seen.insert(lock).second || reach::unlocks(keys, lock)) continue;
            found_.add(explored.skills(),
                       problem(Rule::KeyMissing, analysis_.place(id),
                               fmt::format("needs {}, which cannot be found in single player", name_of(lock))));
        }
    }

    void check_traps(const Exploration& explored) {
        // Most skills differ only in monsters and items. They then take the same way, and have the same traps.
        const auto [known, is_new] = traps_.try_emplace(explored.player().areas());
        if (is_new) known->second = reach::find_traps(explored);
        for (const Trap& trap : known->second) found_.add(explored.skills(), problem_of(survey_, trap));
    }

    const Survey& survey_;
    const MapAnalysis& analysis_;
    SkillProblems& found_;
    bool deathmatch_;
    std::map<std::vector<AreaId>, std::vector<Trap>> traps_;
};

}  // namespace

void check_progress(const Survey& survey, Diagnostics& found) {
    if (!survey.doubt.empty()) {
        return found.add(problem(Rule::NotExplored, survey.analysis.map.place,
                                 fmt::format("the map has {}, so what can be reached is not checked", survey.doubt)));
    }
    SkillProblems problems(survey.analysis);
    ProgressChecker checker(survey, problems);
    for (const Flags<Skill> skills : group_skills(survey.analysis)) checker.check(skills);
    problems.report(found);
}

}  // namespace gehenna::check
