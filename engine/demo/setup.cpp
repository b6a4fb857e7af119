#include "demo/setup.hpp"

#include <fmt/core.h>

#include "map/load.hpp"

namespace gehenna::demo {
namespace {

using rules::Compatibility;

/// Several versions of Doom write the same header, and play differently.
game::LevelChoice level_for_demo(const Demo& demo, defs::Edition edition, const game::RuleRequest& request,
                                 Diagnostics& diagnostics) {
    const Compatibility written = demo.header.compatibility;
    const bool is_doom = rules::vanilla.has(written) && written != Compatibility::Doom12;
    const auto fits = [&](Compatibility level) { return is_doom ? rules::vanilla.has(level) : level == written; };
    if (auto asked = game::level_asked_for(request, edition)) {
        if (fits(asked->level)) return *asked;
        diagnostics.warn(demo.place, fmt::format("it is a demo of {}", format_of(demo)), "ignoring -complevel");
    }
    if (const auto noted = demo.footer ? demo.footer->rules.level : std::nullopt; noted && is_doom && fits(*noted)) {
        return {*noted, "the demo's footer says so"};
    }
    if (written == Compatibility::Doom19)
        return game::level_of_iwad(edition, "it goes with the demo's header and the IWAD");
    return {written, "the demo's header says so"};
}

}  // namespace

game::ChosenSetup demo_setup(const Demo& demo, const game::Content& content, const game::RuleRequest& request,
                             Diagnostics& diagnostics) {
    game::LevelChoice choice = level_for_demo(demo, content.defs.edition, request, diagnostics);
    game::Setup setup = demo.header;
    setup.compatibility = choice.level;
    setup.map =
        content.defs.map_name({defs::has_episodes(content.defs.edition) ? demo.level.episode : 1, demo.level.map});
    if (!map::has_map(content.archive, setup.map)) {
        throw Refusal(demo.place, fmt::format("it begins in {}, which is not in the loaded files", setup.map.view()),
                      "load the IWAD and PWADs that it was recorded with");
    }
    for (const game::RuleRequest& switches : {request, demo.footer ? demo.footer->rules : game::RuleRequest{}}) {
        if (demo.version == Demo::versionless) switches.apply_monster_switches(setup);
        switches.apply_player_switches(setup);
    }
    return {setup, std::move(choice.reason)};
}

}  // namespace gehenna::demo
