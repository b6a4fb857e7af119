#include <fmt/core.h>

#include <set>

#include "check/topics.hpp"

namespace gehenna::check {
namespace {

/// For each sector tag, the skills on which a teleport destination stands in such a sector.
std::unordered_map<int, Flags<Skill>> find_destinations(const MapAnalysis& analysis) {
    std::unordered_map<int, Flags<Skill>> destinations;
    for (const auto& [tag, sectors] : analysis.sectors_by_tag) {
        for (const SectorId sector : sectors) {
            for (auto [landing, end] = analysis.landings.equal_range(sector); landing != end; ++landing)
                destinations[tag].add(Flags<Skill>::from_bits(analysis[landing->second].skills));
        }
    }
    return destinations;
}

}  // namespace

void check_specials(const MapAnalysis& analysis, Diagnostics& found) {
    auto destinations = find_destinations(analysis);
    const bool action_specials = analysis.map.dialect != defs::Dialect::Doom;

    // A teleporter's pad has several lines, and one mention is enough.
    std::set<std::pair<int, int>> seen;
    for (const LineId id : analysis.map.lines.ids()) {
        const map::Line& line = analysis.map.lines[id];
        const defs::LineSpecial& special = analysis.map.line_specials[id];
        if (!special.is_known()) continue;
        const bool needs_tag = special.is(defs::LineOption::NeedsTag);
        const auto report = [&](Rule rule, const std::string& fault, Severity severity = Severity::Warning) {
            found.add(as(severity, problem(rule, analysis.place(id), fmt::format("special {} {}", line.special, fault),
                                           "it is " + describe(special))));
        };

        if (special.is(defs::LineOption::Manual)) {
            if (line.back == SectorId::None) report(Rule::DoorOneSided, "has no sector behind it");
        } else if (line.tag == 0 && needs_tag) {
            report(Rule::TagMissing, "has no tag");
        } else if (line.tag == 0 || !seen.emplace(line.special, line.tag).second) {
            continue;
        } else if (tags_lines(special)) {
            const bool needs_other = !action_specials || special.as<defs::action::Teleport>();
            if (std::ssize(analysis.lines_with_id(line.tag)) == (needs_other && line.id == line.tag ? 1 : 0) &&
                (needs_tag || action_specials)) {
                report(Rule::TagUnmatched, fmt::format("has tag {}, which no other line has", line.tag));
            }
        } else if (analysis.tagged(line.tag).empty()) {
            const bool uses_tag = needs_tag || action_specials || special.as<defs::action::Light>() ||
                                  special.as<defs::action::Teleport>();
            if (uses_tag) report(Rule::TagUnmatched, fmt::format("has tag {}, which no sector has", line.tag));
        } else if (const Flags<Skill> without_destination = every_skill.without(destinations[line.tag]);
                   special.as<defs::action::Teleport>() && special.as<defs::action::Teleport>()->destination == 0 &&
                   !without_destination.empty()) {
            // Mappers shut a teleporter on some skills in this very way.
            report(Rule::TeleportNoDestination,
                   fmt::format("has no teleport destination in a sector with tag {}{}", line.tag,
                               on_skills(without_destination)),
                   without_destination == every_skill ? Severity::Warning : Severity::Note);
        }
    }
}

}  // namespace gehenna::check
