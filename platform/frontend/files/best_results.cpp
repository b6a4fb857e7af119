#include "frontend/files/best_results.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "frontend/files/stored_json.hpp"

namespace gehenna::frontend {
namespace {

constexpr int results_version = 1;

/// All of nothing is all.
int percent_of(int count, int total) {
    return total <= 0 ? 100 : static_cast<int>(std::min<std::int64_t>(std::int64_t{count} * 100 / total, 100));
}

}  // namespace

LevelKey key_of_level(const wad::Archive& archive, Name map) {
    const std::filesystem::path file = archive.place(archive.find(map)).file;
    return {lower_case(file.filename().string()), map.text()};
}

ui::BestResult result_of(const game::LevelResult& attempt, Skill skill, int player) {
    const scene::Score score = attempt.scores[player], totals = attempt.totals;
    ui::BestResult result{.skill = skill,
                          .percent = {percent_of(score.kills, totals.kills), percent_of(score.items, totals.items),
                                      percent_of(score.secrets, totals.secrets)},
                          .tics = attempt.tics};
    if (result.percent.kills == 100 && result.percent.secrets == 100) result.max_tics = attempt.tics;
    return result;
}

void add_result(BestResults& results, const LevelKey& level, const ui::BestResult& result) {
    std::vector<ui::BestResult>& known = results[level];
    const auto best = std::find_if(known.begin(), known.end(),
                                   [&](const ui::BestResult& other) { return other.skill >= result.skill; });
    if (best == known.end() || best->skill != result.skill) {
        known.insert(best, result);
        return;
    }
    for (const auto figure : {&scene::Score::kills, &scene::Score::items, &scene::Score::secrets})
        best->percent.*figure = std::max(best->percent.*figure, result.percent.*figure);
    best->tics = std::min(best->tics, result.tics);
    if (result.max_tics) best->max_tics = std::min(*result.max_tics, best->max_tics.value_or(*result.max_tics));
}

BestResults read_best_results(const std::filesystem::path& path) {
    BestResults results;
    read_stored(path, results_version, [&](const StoredJson& stored) {
        for (const StoredJson& entry : stored.at("results")) {
            ui::BestResult result{.skill = static_cast<Skill>(entry.at("skill").get<std::uint8_t>() - 1),
                                  .percent = {entry.at("kills"), entry.at("items"), entry.at("secrets")},
                                  .tics = entry.at("tics")};
            if (entry.contains("max_tics")) result.max_tics = entry.at("max_tics").get<int>();
            add_result(results, {entry.at("file"), entry.at("map")}, result);
        }
    });
    return results;
}

void write_best_results(const std::filesystem::path& path, const BestResults& results) {
    StoredJson entries = StoredJson::array();
    for (const auto& [level, by_skill] : results) {
        for (const ui::BestResult& best : by_skill) {
            entries.push_back({{"file", level.file},
                               {"map", level.map},
                               {"skill", index_of(best.skill) + 1},
                               {"kills", best.percent.kills},
                               {"items", best.percent.items},
                               {"secrets", best.percent.secrets},
                               {"tics", best.tics}});
            if (best.max_tics) entries.back()["max_tics"] = *best.max_tics;
        }
    }
    write_stored(path, results_version, {{"results", entries}});
}

}  // namespace gehenna::frontend
