#include "wadtool/check/checks.hpp"

#include <fmt/core.h>

#include "core/words.hpp"
#include "defs/rule_lumps.hpp"
#include "game/map_needs.hpp"
#include "options/shared_options.hpp"

namespace gehenna::wadtool {

Audience read_audience(const options::Arguments& arguments, const game::Content& content, Diagnostics& diagnostics) {
    const game::RuleRequest request = options::read_rule_request(arguments, diagnostics);
    const bool dos = arguments.has("--vanilla");
    if (request.level) return {request.level, dos};
    if (request.vanilla || dos) return {rules::Compatibility::Doom19, dos};
    return {defs::read_complvl(content.archive, content.defs.edition, diagnostics), dos};
}

std::string on_skills(Flags<Skill> skills) {
    if (skills == every_skill) return {};
    std::string list;
    for (const Skill skill : every<Skill>) {
        if (skills.has(skill)) add_to_list(list, std::to_string(index_of(skill) + 1));
    }
    return fmt::format(" on skill{} {}", list.size() > 1 ? "s" : "", list);
}

void check_features(const Survey& survey, rules::Compatibility level, Diagnostics& found) {
    for (const game::MapFeature& feature : game::features_beyond_doom(survey.document, survey.content.defs)) {
        if (rules::with_features_of(feature.level).has(level)) continue;
        found.add({Severity::Error, survey.document.place(feature.record, feature.index),
                   fmt::format("has {}, which {} lacks", feature.what, rules::name_of(level)),
                   fmt::format("it needs {}", rules::name_of(feature.level))});
    }
}

void check_map(const Survey& survey, const gfx::Graphics& graphics, Audience audience, Diagnostics& found) {
    check_progress(survey, found);
    check_specials(survey, found);
    check_things(survey, found);
    check_walls(survey, found);
    if (audience.level && survey.document.has_doom_specials()) check_features(survey, *audience.level, found);
    if (audience.dos) check_dos_limits(survey, graphics, found);
}

}  // namespace gehenna::wadtool
