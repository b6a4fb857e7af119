#include "demo/trials.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "demo/replay.hpp"
#include "game/state.hpp"

namespace gehenna::demotool {
namespace {

/// Of all that `Divergence::players_part_at` goes by.
std::size_t digest_of_players(const Observation& now) {
    Packer packer;
    packer(now.phase, now.level_loaded, now.phase == scene::Phase::Level ? now.map : Name());
    for (Observation::Player player : now.players) {
        const auto* body = find_numbered(now.actors, std::exchange(player.values[player_field::actor], 0));
        for (const int value : player.values) packer(value);
        if (body == nullptr) continue;
        for (const std::size_t field : actor_field::felt_by_player) packer(body->values[field]);
    }
    return std::hash<std::string_view>{}(as_text(packer.bytes));
}

}  // namespace

Trials::Trials(const LoadedDemo& loaded_demo, const Baseline& baseline, std::span<const PairedMap> maps,
               const Divergence& divergence)
    : loaded_demo_(loaded_demo), parting_(divergence.players_part_at.value()) {
    const int first_difference = divergence.first.value().tic;
    std::set<Name> played;
    Name last_map;
    HistoryReader history(baseline.history, baseline.place);
    while (const Observation* expected = history.next()) {
        if (expected->level_loaded && std::exchange(last_map, expected->map) != expected->map) {
            if (expected->tic > parting_) break;
            if (expected->tic <= first_difference) {
                first_tic_ = expected->tic;
                expected_.clear();
                played.clear();
            }
            played.insert(expected->map);
        }
        expected_.push_back(digest_of_players(*expected));
    }
    for (const PairedMap& map : maps) {
        if (played.contains(map.name)) maps_.try_emplace(map.name, map, *loaded_demo.content);
    }
    if (first_tic_ == 1) return;
    Diagnostics met_before;
    game::Game& game = before_first_tic_.emplace(loaded_demo.content, loaded_demo.chosen.setup, met_before);
    while (game.tic() + 1 < first_tic_ && demo::step(game, loaded_demo.demo, met_before)) continue;
}

game::Game Trials::start_without(std::span<const Edit* const> edits, Diagnostics& diagnostics) const {
    std::string patch;
    for (const Edit* edit : edits) patch += edit->undo.patch;
    const auto patched =
        patch.empty() ? loaded_demo_.content : loading::load_content(loaded_demo_.files, diagnostics, patch);
    std::vector<std::shared_ptr<const map::Map>> maps;
    maps.reserve(maps_.size());
    for (const auto& [name, undoer] : maps_) maps.push_back(undoer.without(edits, *patched));
    auto content = std::make_shared<const game::Content>(*patched, std::move(maps));

    if (!before_first_tic_) return {std::move(content), loaded_demo_.chosen.setup, diagnostics};
    game::State state = before_first_tic_->state();
    state.content = std::move(content);
    return game::Game(std::move(state));
}

int Trials::parting_without(std::span<const Edit* const> edits, int limit) const {
    Diagnostics ignored;
    Observation now;
    int tic = first_tic_;
    try {
        game::Game game = start_without(edits, ignored);
        for (; tic < std::min(limit, end()) && demo::step(game, loaded_demo_.demo, ignored); ++tic) {
            demo::observe_players(game, now);
            if (digest_of_players(now) != expected_[tic - first_tic_]) break;
        }
    } catch (const Refusal&) {
        return tic;  // Such as for a map left without its player's start.
    }
    return tic;
}

}  // namespace gehenna::demotool
