#include "game/choose_compatibility.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "defs/rule_lumps.hpp"
#include "game/map_needs.hpp"

namespace gehenna::game {
namespace {

using rules::Compatibility;

LevelChoice level_for_new_game(const Content& content, const RuleRequest& request, Diagnostics& diagnostics) {
    const defs::Definitions& defs = content.defs;
    if (auto asked = level_asked_for(request, defs.edition)) return *asked;
    if (request.latest) return {Compatibility::Mbf21, "-complevel -1 asks for the latest"};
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

Name first_level(const Content& content) {
    const std::vector<defs::Episode>& episodes = content.defs.episodes;
    return episodes.empty() ? content.defs.map_name({}) : episodes.front().first_map;
}

}  // namespace

LevelChoice level_of_iwad(defs::Edition edition, std::string reason) {
    return {defs::shipped_version(edition), std::move(reason)};
}

std::optional<LevelChoice> level_asked_for(const RuleRequest& request, defs::Edition edition) {
    const char* reason = "-complevel asks for it";
    if (request.vanilla) return level_of_iwad(edition, reason);
    if (request.level) return LevelChoice{*request.level, reason};
    return std::nullopt;
}

ChosenSetup new_game_setup(const Content& content, const RuleRequest& request, Diagnostics& diagnostics) {
    LevelChoice choice = level_for_new_game(content, request, diagnostics);
    Setup setup{.compatibility = choice.level,
                .options = defs::read_options(content.archive, choice.level, diagnostics),
                .skill = content.defs.default_skill(),
                .map = first_level(content)};
    setup.mapinfo = content.defs.mapinfo.use != defs::MapInfo::Use::Never;
    request.apply_monster_switches(setup);
    request.apply_player_switches(setup);
    return {setup, std::move(choice.reason)};
}

std::string describe(const ChosenSetup& chosen) {
    const Compatibility level = chosen.setup.compatibility;
    return printable(fmt::format("Playing as {} (complevel {}): {}", name_of(level), index_of(level), chosen.reason));
}

}  // namespace gehenna::game
