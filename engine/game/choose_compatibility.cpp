#include "game/choose_compatibility.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "defs/rule_lumps.hpp"
#include "game/map_needs.hpp"

namespace gehenna::game {
namespace {

using rules::Compatibility;

std::optional<std::string> id24_feature(const Content& content) {
    const defs::Definitions& defs = content.defs;
    if (defs.needs.level == Compatibility::Id24) return defs.needs.reason;
    if (!defs.skies.by_flat.empty())
        return fmt::format("{} maps flats to skies", content.archive.place(content.archive.find("SKYDEFS")).file);
    const std::optional<MapNeed> need = id24_map_need(content);
    return need ? std::optional(need->reason) : std::nullopt;
}

LevelChoice level_for_new_game(const Content& content, const RuleRequest& request, Diagnostics& diagnostics) {
    const defs::Definitions& defs = content.defs;
    if (auto asked = level_asked_for(request, defs.edition)) return *asked;
    const defs::PatchNeeds declared = defs::declared_level(content.archive, defs, diagnostics);
    if (declared.level && (!request.latest || declared.level == Compatibility::Id24))
        return {*declared.level, declared.reason};
    if (std::optional<std::string> reason = id24_feature(content)) return {Compatibility::Id24, std::move(*reason)};
    if (request.latest) return {Compatibility::Mbf21, "-complevel -1 asks for the latest"};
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
                .options = defs::read_options(content.archive, content.defs.gameconf, choice.level, diagnostics),
                .skill = content.defs.default_skill(),
                .map = first_level(content)};
    setup.mapinfo = content.defs.mapinfo.use != defs::MapInfo::Use::Never;
    request.apply_monster_switches(setup);
    request.apply_player_switches(setup);
    return {setup, std::move(choice.reason)};
}

bool is_for_id24(const Content& content) {
    Diagnostics met_later;
    const auto declared = defs::declared_level(content.archive, content.defs, met_later).level;
    return declared ? declared == Compatibility::Id24 : id24_feature(content).has_value();
}

std::string describe(const ChosenSetup& chosen) {
    const Compatibility level = chosen.setup.compatibility;
    return printable(fmt::format("Playing as {} (complevel {}): {}", name_of(level), index_of(level), chosen.reason));
}

}  // namespace gehenna::game
