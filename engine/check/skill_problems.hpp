#pragma once

#include <map>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "reach/map_analysis.hpp"

namespace gehenna::check {

/// Gathers what the explorations of each skill find, so that each problem is told once, with all the skills that have
/// it.
class SkillProblems {
public:
    explicit SkillProblems(const reach::MapAnalysis& analysis) : analysis_(analysis) {}

    /// Of two that differ only in their remedies, the later is kept.
    void add(Flags<Skill> skills, Problem problem);
    /// Things that share a sector and a fault become one problem. Its `what` has no subject: "cannot be picked up".
    void add(Flags<Skill> skills, reach::ThingId thing, Problem fault);

    void report(Diagnostics& found) const;

private:
    struct Entry {
        Problem problem;
        Flags<Skill> skills;
        std::set<reach::ThingId> things;
    };

    Entry& entry_for(const std::string& where, Flags<Skill> skills, const Problem& problem);

    const reach::MapAnalysis& analysis_;
    std::vector<Entry> entries_;
    std::map<std::tuple<std::string, Severity, std::string>, std::size_t> index_;
};

}  // namespace gehenna::check
