#include "demo/level_stats.hpp"

#include <fmt/core.h>

#include "core/time.hpp"
#include "core/words.hpp"

namespace gehenna::demo {
namespace {

/// A line's cells, each of which is padded to the widest in its column.
using StatRow = std::array<std::string, 11>;

/// "(3+5)": each player's share, in a game of several.
std::string shares(const game::Setup& setup, const game::LevelResult& result, int scene::Score::*field) {
    std::string text;
    for (int i = 0; i < max_players; ++i) {
        if (setup.players[i]) text += fmt::format("{}{}", text.empty() ? " (" : "+", result.scores[i].*field);
    }
    return text.find('+') == std::string::npos ? "" : text + ")";
}

StatRow stat_row(const game::Setup& setup, game::LevelResult result, int seconds_so_far) {
    for (int i = 0; i < max_players; ++i) result.scores[i].kills += result.stray_kills[i];
    StatRow row{exact_time(result.tics), fmt::format("{}:{:02}", seconds_so_far / 60, seconds_so_far % 60)};
    std::size_t cell = 2;
    for (const auto field : {&scene::Score::kills, &scene::Score::items, &scene::Score::secrets}) {
        row[cell++] = std::to_string(result.joint_score().*field);
        row[cell++] = std::to_string(result.totals.*field);
        row[cell++] = shares(setup, result, field);
    }
    return row;
}

}  // namespace

std::string level_stats(const game::Game& game) {
    const std::span<const game::LevelResult> results = game.results();
    std::vector<StatRow> rows;
    std::array<std::size_t, std::tuple_size_v<StatRow>> widths{};
    for (const game::LevelResult& result : results) {
        rows.push_back(stat_row(game.setup(), result, game::total_seconds(results.first(rows.size() + 1))));
        for (std::size_t i = 0; i < widths.size(); ++i) widths[i] = std::max(widths[i], rows.back()[i].size());
    }
    std::string text;
    for (std::size_t line = 0; line < rows.size(); ++line) {
        const StatRow& row = rows[line];
        text += fmt::format("{}{} - {:>{}} ({:>{}})", results[line].map.view(), results[line].secret_exit ? "s" : "",
                            row[0], widths[0], row[1], widths[1]);
        std::size_t cell = 2;
        for (const char label : {'K', 'I', 'S'}) {
            text += fmt::format("  {}: {:>{}}/{:<{}}{}{:>{}}", label, row[cell], widths[cell], row[cell + 1],
                                widths[cell + 1], label == 'S' ? " " : "", row[cell + 2], widths[cell + 2]);
            cell += 3;
        }
        text += '\n';
    }
    return text;
}

}  // namespace gehenna::demo
