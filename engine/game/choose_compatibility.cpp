#include "game/choose_compatibility.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "defs/rule_lumps.hpp"
#include "game/map_needs.hpp"
#include "map/load.hpp"

namespace gehenna::game {
namespace {

using rules::Compatibility;

struct LevelChoice {
    Compatibility level;
    std::string reason;
};

LevelChoice level_of_iwad(defs::Edition edition, std::string reason) {
    return {defs::shipped_version(edition), std::move(reason)};
}

std::optional<LevelChoice> level_asked_for(const RuleRequest& request, defs::Edition edition) {
    const char* reason = "-complevel asks for it";
    if (request.vanilla) return level_of_iwad(edition, reason);
    if (request.level) return LevelChoice{*request.level, reason};
    return std::nullopt;
}

LevelChoice level_for_new_game(const Content& content, const RuleRequest& request, Diagnostics& diagnostics) {
    const defs::Definitions& defs = content.defs;
    if (auto asked = level_asked_for(request, defs.edition)) return *asked;
    if (const auto level = defs::read_complvl(content.archive, defs.edition, diagnostics)) {
        return {*level,
                fmt::format("{} has a COMPLVL lump", content.archive.place(content.archive.find("COMPLVL")).file)};
    }
    LevelChoice choice = level_of_iwad(defs.edition, "the loaded files need nothing later");
    if (defs.needs.level) choice = {*defs.needs.level, defs.needs.reason};
    if (choice.level == Compatibility::Mbf21) return choice;
    if (const auto need = greatest_map_need(content); need && need->level > choice.level)
        return {need->level, need->reason};
    return choice;
}

/// Several versions of Doom write the same header, and play differently.
LevelChoice level_for_demo(const Demo& demo, defs::Edition edition, const RuleRequest& request,
                           Diagnostics& diagnostics) {
    const Compatibility written = demo.header.compatibility;
    const bool is_doom = written < Compatibility::Boom && written != Compatibility::Doom12;
    const auto fits = [&](Compatibility level) { return is_doom ? level < Compatibility::Boom : level == written; };
    if (auto asked = level_asked_for(request, edition)) {
        if (fits(asked->level)) return *asked;
        diagnostics.warn(demo.place, fmt::format("it is a demo of {}", format_of(demo)), "ignoring -complevel");
    }
    if (const auto noted = demo.footer ? demo.footer->rules.level : std::nullopt; noted && is_doom && fits(*noted)) {
        return {*noted, "the demo's footer says so"};
    }
    if (written == Compatibility::Doom19) return level_of_iwad(edition, "it goes with the demo's header and the IWAD");
    return {written, "the demo's header says so"};
}

void apply_monster_switches(const RuleRequest& request, Setup& setup) {
    setup.fast |= request.fast;
    setup.respawn |= request.respawn;
    setup.no_monsters |= request.no_monsters;
}

/// No header has room for these.
void apply_player_switches(const RuleRequest& request, Setup& setup) {
    setup.pistol_start |= request.pistol_start;
    setup.solo_net |= request.solo_net;
}

Name first_level(const Content& content) {
    const std::vector<defs::Episode>& episodes = content.defs.episodes;
    return episodes.empty() ? content.defs.map_name({}) : episodes.front().first_map;
}

}  // namespace

ChosenSetup new_game_setup(const Content& content, const RuleRequest& request, Diagnostics& diagnostics) {
    LevelChoice choice = level_for_new_game(content, request, diagnostics);
    Setup setup{.compatibility = choice.level,
                .options = defs::read_options(content.archive, choice.level, diagnostics),
                .map = first_level(content)};
    apply_monster_switches(request, setup);
    apply_player_switches(request, setup);
    return {setup, std::move(choice.reason)};
}

ChosenSetup demo_setup(const Demo& demo, const Content& content, const RuleRequest& request, Diagnostics& diagnostics) {
    LevelChoice choice = level_for_demo(demo, content.defs.edition, request, diagnostics);
    Setup setup = demo.header;
    setup.compatibility = choice.level;
    setup.map =
        content.defs.map_name({defs::has_episodes(content.defs.edition) ? demo.level.episode : 1, demo.level.map});
    if (!map::has_map(content.archive, setup.map)) {
        throw Refusal(demo.place, fmt::format("it begins in {}, which is not in the loaded files", setup.map.view()),
                      "load the IWAD and PWADs that it was recorded with");
    }
    for (const RuleRequest& switches : {request, demo.footer ? demo.footer->rules : RuleRequest{}}) {
        if (demo.version == Demo::versionless) apply_monster_switches(switches, setup);
        apply_player_switches(switches, setup);
    }
    return {setup, std::move(choice.reason)};
}

std::string describe(const ChosenSetup& chosen) {
    const Compatibility level = chosen.setup.compatibility;
    return printable(fmt::format("Playing as {} (complevel {}): {}", name_of(level), index_of(level), chosen.reason));
}

}  // namespace gehenna::game
