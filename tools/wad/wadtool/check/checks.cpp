#include "wadtool/check/checks.hpp"

#include <fmt/core.h>

#include "core/words.hpp"
#include "defs/rule_lumps.hpp"
#include "game/map_needs.hpp"
#include "options/shared_options.hpp"

namespace gehenna::wadtool {

TargetEngine read_target_engine(const options::Arguments& arguments, const game::Content& content,
                                Diagnostics& diagnostics) {
    const game::RuleRequest request = options::read_rule_request(arguments);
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

void check_features(const MapAnalysis& analysis, rules::Compatibility level, Diagnostics& found) {
    for (const game::MapFeature& feature : game::features_beyond_doom(analysis.document, analysis.content.defs)) {
        if (rules::with_features_of(feature.level).has(level)) continue;
        found.add({Severity::Error, analysis.document.place(feature.record, feature.index),
                   fmt::format("has {}, which {} lacks", feature.what, rules::name_of(level)),
                   fmt::format("it needs {}", rules::name_of(feature.level))});
    }
}

void check_map(const MapAnalysis& analysis, const gfx::Graphics& graphics, TargetEngine target, Diagnostics& found) {
    check_progress(analysis, found);
    check_specials(analysis, found);
    check_action_specials(analysis, found);
    check_things(analysis, found);
    check_walls(analysis, found);
    if (target.level && analysis.document.has_doom_specials()) check_features(analysis, *target.level, found);
    if (target.dos) check_dos_limits(analysis, graphics, found);
}

}  // namespace gehenna::wadtool
