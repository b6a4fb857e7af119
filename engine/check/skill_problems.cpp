#include "check/skill_problems.hpp"

#include <fmt/core.h>

#include "check/topics.hpp"

namespace gehenna::check {

SkillProblems::Entry& SkillProblems::entry_for(const std::string& where, Flags<Skill> skills, const Problem& problem) {
    const auto [known, is_new] = index_.try_emplace({where, problem.severity, problem.what}, entries_.size());
    Entry& entry = is_new ? entries_.emplace_back() : entries_[known->second];
    entry.skills.add(skills);
    return entry;
}

void SkillProblems::add(Flags<Skill> skills, Problem problem) {
    Entry& entry = entry_for(problem.place.item, skills, problem);
    entry.problem = std::move(problem);
}

void SkillProblems::add(Flags<Skill> skills, ThingId thing, Problem fault) {
    const SectorId sector = analysis_.map.sector_at(analysis_[thing].position);
    Entry& entry = entry_for(fmt::format("{} {}", index_of(sector), fault.remedy), skills, fault);
    entry.things.insert(thing);
    entry.problem = std::move(fault);
}

void SkillProblems::report(Diagnostics& found) const {
    for (const Entry& entry : entries_) {
        Problem problem = entry.problem;
        if (!entry.things.empty()) {
            const map::Thing& first = analysis_[*entry.things.begin()];
            const std::size_t others = entry.things.size() - 1;
            problem.place = analysis_.place(first);
            problem.what =
                fmt::format("the {}{} {}", analysis_.definition_of(first)->name,
                            others > 0 ? fmt::format(" and {} more in its sector", others) : "", problem.what);
        }
        problem.what += on_skills(entry.skills);
        found.add(std::move(problem));
    }
}

}  // namespace gehenna::check
