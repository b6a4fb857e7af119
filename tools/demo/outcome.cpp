#include "demo/outcome.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "core/words.hpp"
#include "game/state.hpp"

namespace gehenna::demotool {
namespace {

int sum_of(const std::array<int, max_players>& counts) {
    return std::accumulate(counts.begin(), counts.end(), 0);
}

/// `score` has the kills as the intermission counts them, with those that co-op credits to nobody.
void note_misses(Outcome& outcome, Name map, scene::Score score, scene::Score totals) {
    if (outcome.missed_kills.empty() && score.kills < totals.kills)
        outcome.missed_kills =
            fmt::format("{} ends with {} of {}", map.view(), score.kills, counted(totals.kills, "kill"));
    if (outcome.missed_secrets.empty() && score.secrets < totals.secrets)
        outcome.missed_secrets =
            fmt::format("{} ends with {} of {}", map.view(), score.secrets, counted(totals.secrets, "secret"));
}

}  // namespace

std::string lost_exit_in_words(const Exit& exit) {
    return fmt::format("{} no longer exits (it did at {})", exit.map.view(), exact_time(exit.tics));
}

std::optional<Goal> goal_named(std::string_view name) {
    for (const Goal goal : every<Goal>) {
        if (goal_names[goal] == name) return goal;
    }
    return std::nullopt;
}

std::vector<std::string_view> names_of(Goals goals) {
    std::vector<std::string_view> names;
    for (const Goal goal : every<Goal>) {
        if (goals.has(goal)) names.push_back(goal_names[goal]);
    }
    return names;
}

std::string Outcome::shortfall(Goal goal, std::span<const Exit> blessed) const {
    if (goal == Goal::Survives) return first_death;
    const auto same_map = [](const Exit& a, const Exit& b) { return a.map == b.map; };
    const auto lost = std::mismatch(blessed.begin(), blessed.end(), exits.begin(), exits.end(), same_map).first;
    if (lost != blessed.end()) return lost_exit_in_words(*lost);
    if (goal == Goal::Exits) return exits.empty() ? "it reaches no exit" : "";
    return goal == Goal::Kills ? missed_kills : missed_secrets;
}

void OutcomeWatcher::watch(const game::Game& game) {
    const game::State& state = game.state();
    const auto is_this_map = [&](const LevelTotals& level) { return level.map == state.map; };
    if (state.level_loaded_in == state.tic && std::none_of(so_far_.totals.begin(), so_far_.totals.end(), is_this_map))
        so_far_.totals.push_back({state.map, state.level.totals});

    for (const sim::Player& player : state.level.players()) {
        if (!player.present || player.health > 0 || !so_far_.first_death.empty()) continue;
        so_far_.first_death = fmt::format("player {} dies in {} at {}", state.level.number_of(player) + 1,
                                          state.map.view(), exact_time(state.level.tic));
    }
}

Outcome OutcomeWatcher::of(const game::Game& game) const {
    Outcome outcome = so_far_;
    for (const game::LevelResult& result : game.results()) {
        scene::Score score = result.joint_score();
        outcome.exits.push_back({result.map, result.secret_exit, result.tics, score.kills, score.items, score.secrets});
        score.kills += sum_of(result.surplus_kills) + sum_of(result.stray_kills);
        note_misses(outcome, result.map, score, result.totals);
    }
    if (!outcome.exits.empty()) return outcome;

    // A demo that leaves no level is judged by the one that it ends in.
    const sim::Level& level = game.state().level;
    scene::Score score{.kills = sum_of(level.stray_kills)};
    for (const sim::Player& player : level.players()) score = score + player.score;
    note_misses(outcome, game.state().map, score, level.totals);
    return outcome;
}

}  // namespace gehenna::demotool
