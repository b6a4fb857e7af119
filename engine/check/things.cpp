#include <fmt/core.h>

#include "check/topics.hpp"

namespace gehenna::check {
namespace {

using defs::ThingFlag;

/// For where other players start, and where any arrives by a teleporter.
void check_arrival(const Survey& survey, const map::Thing& thing, Diagnostics& found) {
    constexpr int first_step = 8;
    const MapAnalysis& analysis = survey.analysis;
    const bool is_start = thing.type != 1 && map::is_player_start(thing.type);
    if (!is_start && analysis.type_of(thing) != ThingType::TeleportLanding) return;
    if (survey.plan.size() == 0 || !survey.plan.areas_in(reach::Bounds::around(thing.position, first_step)).empty())
        return;
    found.add(as(Severity::Warning,
                 problem(is_start ? Rule::StartStuck : Rule::ThingStuck, analysis.place(thing),
                         fmt::format("whoever {} here is stuck in a wall", is_start ? "starts" : "teleports"))));
}

void check_placing(const Survey& survey, const map::Thing& thing, Diagnostics& found) {
    using enum map::ThingOption;
    const MapAnalysis& analysis = survey.analysis;
    const defs::Thing* definition = analysis.definition_of(thing);
    if (!definition && !map::is_player_start(thing.type)) return;
    const bool matters =
        !definition || definition->flags.has({ThingFlag::Shootable, ThingFlag::Item, ThingFlag::NoSector});
    const auto report = [&](Rule rule, std::string_view fault) {
        found.add(as(matters ? Severity::Warning : Severity::Note,
                     problem(rule, analysis.place(thing),
                             fmt::format("the {} {}", definition ? definition->name : "player start", fault))));
    };
    const bool knows_modes = analysis.map.format != map::Format::Doom ||
                             (analysis.rules.mode_filters_things && !thing.options.has(Reserved));
    if (definition && thing.skills == 0) {
        report(Rule::ThingOnNoSkill, "is on no skill, so it never appears");
    } else if (definition && knows_modes && thing.options.has_all({NotSingle, NotCoop, NotDeathmatch})) {
        report(Rule::ThingOnNoSkill, "is in no mode of play, so it never appears");
    } else if (!analysis.is_inside(thing.position)) {
        report(Rule::ThingOutside, "is outside the map");
    } else {
        check_arrival(survey, thing, found);
    }
}

}  // namespace

void check_things(const Survey& survey, Diagnostics& found) {
    const MapAnalysis& analysis = survey.analysis;
    for (const map::Thing& thing : analysis.map.things) check_placing(survey, thing, found);
}

}  // namespace gehenna::check
