#include "frontend/sources/session.hpp"

#include <fmt/core.h>

#include "game/state.hpp"
#include "sim/play.hpp"

namespace gehenna::frontend {
namespace {

/// A snapshot newer than this is passed over: going back to it would hardly be noticed.
constexpr int shortest_rewind = 1_seconds / 2;
/// A rewind from the dead leaves at least this long in which to do better.
constexpr int time_before_death = 3_seconds / 2;

}  // namespace

void Session::finish(Diagnostics& diagnostics) {
    if (recorder_) finish_recording(diagnostics);
    if (const auto reports = std::move(reports_)) reports->finish(game_);
}

void Session::finish_recording(Diagnostics& diagnostics) {
    recorder_->finish();
    if (reports_) reports_->note(recorder_->demo());
    diagnostics.note({.file = recorder_->path().string()}, fmt::format("recorded {} tics", game_.tic()));
    recorder_.reset();
}

bool Session::play(const demo::Demo& demo, Diagnostics& diagnostics) {
    if (reports_) reports_->note(demo);
    if (!demo::step(game_, demo, diagnostics)) return false;
    if (reports_) reports_->note(game_);
    return true;
}

bool Session::approach(demo::Seeker& seeker, int tic, Diagnostics& diagnostics) {
    if (reports_) reports_->note(seeker.demo());
    const bool further = seeker.approach(game_, tic, diagnostics);
    if (reports_) reports_->note(game_);
    return further;
}

void Session::watch_as(int player) {
    if (!game_.setup().players[player]) throw Refusal({}, fmt::format("player {} is not in the demo", player + 1));
    player_ = player;
}

void Session::watch_next_player() {
    do {
        player_ = (player_ + 1) % max_players;
    } while (!game_.state().level.players()[player_].present);
}

void Session::play(const scene::Commands& commands, Diagnostics& diagnostics) {
    if (!player_is_dead()) {
        last_tic_alive_ = game_.tic();
        if (rewind_reach_ > 0) past_.note(game_);
    }
    past_.keep_last(rewind_reach_);
    assisted_ |= (commands[player_].actions & (scene::Command::toggle_god | scene::Command::toggle_noclip)) != 0;
    const std::size_t finished = game_.results().size();
    game_.step(recorder_ ? recorder_->add(commands, diagnostics) : commands, diagnostics);
    if (game_.results().size() > finished && !assisted_) fair_result_ = game_.results().back();
    if (reports_) reports_->note(game_);
}

void Session::play(const net::AgreedTic& tic, Diagnostics& diagnostics) {
    if (recorder_ && (tic.has_departures() || recorder_->add(tic.commands, diagnostics) != tic.commands)) {
        diagnostics.note({.file = recorder_->path().string()},
                         fmt::format("it ends here, as it cannot hold {}",
                                     tic.has_departures() ? "a player's leaving" : "this game's commands exactly"));
        recorder_->cut(game_.tic());
        try {
            finish_recording(diagnostics);
        } catch (const Refusal& refusal) {
            diagnostics.warn(refusal, "playing on");
            recorder_.reset();
        }
    }
    tic.play(game_, diagnostics);
    if (reports_) reports_->note(game_);
}

void Session::record(demo::Demo so_far, const std::filesystem::path& path) {
    so_far.tics.resize(game_.tic());
    recorder_.emplace(std::move(so_far), path);
}

bool Session::rewind() {
    if (rewind_reach_ == 0 || past_.size() == 0) return false;
    const game::Game& earlier =
        past_.nearest(player_is_dead() ? last_tic_alive_ - time_before_death : game_.tic() - shortest_rewind);
    if (earlier.tic() == game_.tic()) return false;
    game_ = earlier;
    past_.forget_after(game_.tic());
    if (recorder_) recorder_->cut(game_.tic());
    return true;
}

bool Session::player_is_dead() const {
    return game_.phase() == scene::Phase::Level && game_.state().level.players()[player_].life != sim::Life::Alive;
}

void Session::note_save(save::SaveExtras extras) {
    last_save_.emplace(save::LoadedSave{.game = game_, .extras = std::move(extras)});
}

const save::LoadedSave* Session::last_save() const {
    if (!last_save_ || sim::players_respawn(game_.state().level)) return nullptr;
    const game::Game& saved = last_save_->game;
    const bool same_level = saved.results().size() == game_.results().size() && saved.map() == game_.map();
    return same_level ? &*last_save_ : nullptr;
}

std::span<const scene::Event> Session::cheat(const scene::Cheat& cheat) {
    const std::size_t earlier = game_.events().size();
    assisted_ = true;
    game_.apply(cheat, player_);
    return game_.events().subspan(earlier);
}

}  // namespace gehenna::frontend
