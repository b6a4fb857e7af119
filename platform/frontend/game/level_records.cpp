#include "frontend/game/level_records.hpp"

#include <algorithm>
#include <tuple>

#include "frontend/files/best_results.hpp"
#include "map/load.hpp"

namespace gehenna::frontend {
namespace {

std::filesystem::path results_path(const SaveSlots& saves) {
    return saves.folder() / "results.json";
}

}  // namespace

std::vector<ui::ListedLevel> list_levels(const game::Content& content, const SaveSlots& saves,
                                         Diagnostics& diagnostics) {
    BestResults results;
    try {
        results = read_best_results(results_path(saves));
    } catch (const Refusal& refusal) {
        diagnostics.warn(refusal, "showing no best results");
    }
    const wad::Archive& archive = content.archive;
    const auto in_iwad = [&](Name map) { return archive[archive.find(map)].source == 0; };
    const auto rank = [&](Name map) {
        const std::optional<defs::LevelNumber> number = defs::parse_level_name(map);
        return std::tuple(in_iwad(map), !number, number ? number->episode : 0, number ? number->map : 0);
    };
    std::vector<Name> maps = map::map_names(archive);
    std::stable_sort(maps.begin(), maps.end(), [&](Name a, Name b) { return rank(a) < rank(b); });

    const bool has_pwad_maps = !maps.empty() && !in_iwad(maps.front());
    const auto group_of = [&](Name map) -> std::string {
        if (has_pwad_maps) return in_iwad(map) ? "IWAD" : "Added maps";
        const std::optional<defs::LevelNumber> number = defs::parse_level_name(map);
        return number && defs::has_episodes(content.defs.edition) ? "Episode " + std::to_string(number->episode) : "";
    };
    std::vector<ui::ListedLevel> levels;
    levels.reserve(maps.size());
    for (const Name map : maps) levels.push_back({map, group_of(map), results[key_of_level(archive, map)]});
    return levels;
}

void keep_best_result(Session& session, const SaveSlots& saves, Diagnostics& diagnostics) {
    const std::optional<game::LevelResult> attempt = session.take_fair_result();
    const game::Setup& setup = session.game().setup();
    if (!attempt || setup.is_multiplayer() || setup.no_monsters || setup.deathmatch != Deathmatch::Off) return;
    try {
        BestResults results = read_best_results(results_path(saves));
        add_result(results, key_of_level(session.game().content()->archive, attempt->map),
                   result_of(*attempt, setup.skill, session.player()));
        write_best_results(results_path(saves), results);
    } catch (const Refusal& refusal) {
        diagnostics.warn(refusal, "this level's result is not kept");
    }
}

}  // namespace gehenna::frontend
