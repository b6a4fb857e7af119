#include <fmt/core.h>

#include <set>

#include "wadtool/check/checks.hpp"

namespace gehenna::wadtool {
namespace {

/// For each sector tag, the skills on which a landing stands in such a sector.
std::unordered_map<int, Flags<Skill>> find_landings(const Survey& survey) {
    std::unordered_map<int, Flags<Skill>> landings;
    for (const map::Thing& thing : survey.map.things) {
        if (survey.type_of(thing) != ThingType::TeleportLanding) continue;
        landings[survey.map.sectors[survey.map.sector_at(thing.position)].tag].add(
            Flags<Skill>::from_bits(thing.skills));
    }
    return landings;
}

}  // namespace

void check_specials(const Survey& survey, Diagnostics& found) {
    auto landings = find_landings(survey);
    std::unordered_map<int, int> lines_with_id;
    for (const map::Line& line : survey.map.lines) ++lines_with_id[line.id];

    // A teleporter's pad has several lines, and one mention is enough.
    std::set<std::pair<int, int>> seen;
    for (const LineId id : survey.map.lines.ids()) {
        const map::Line& line = survey.map.lines[id];
        const auto special = defs::find_line_special(line.special);
        if (!special) continue;
        const auto report = [&](Severity severity, const std::string& fault) {
            found.add({severity, survey.place(id), fmt::format("special {} {}", line.special, fault),
                       "it is " + describe(*special)});
        };

        if (special->trigger == defs::Trigger::Manual) {
            if (line.back == SectorId::None) report(Severity::Warning, "has no sector behind it");
        } else if (line.tag == 0 && needs_tag(*special)) {
            report(Severity::Warning, "has no tag");
        } else if (line.tag == 0 || !seen.emplace(line.special, line.tag).second) {
            continue;
        } else if (tags_lines(*special)) {
            if (lines_with_id[line.tag] == (line.id == line.tag ? 1 : 0) && needs_tag(*special)) {
                report(Severity::Warning, fmt::format("has tag {}, which no other line has", line.tag));
            }
        } else if (survey.tagged(line.tag).empty()) {
            const bool uses_tag = needs_tag(*special) || action_as<defs::action::Light>(special) ||
                                  action_as<defs::action::Teleport>(special);
            if (uses_tag) report(Severity::Warning, fmt::format("has tag {}, which no sector has", line.tag));
        } else if (const Flags<Skill> stranded = all_but(landings[line.tag]);
                   action_as<defs::action::Teleport>(special) && !stranded.empty()) {
            // Mappers shut a teleporter on some skills in this very way.
            report(stranded == every_skill ? Severity::Warning : Severity::Note,
                   fmt::format("has no landing in a sector with tag {}{}", line.tag, on_skills(stranded)));
        }
    }
}

}  // namespace gehenna::wadtool
