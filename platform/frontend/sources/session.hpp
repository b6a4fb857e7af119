#pragma once

#include <memory>
#include <optional>

#include "demo/replay.hpp"
#include "frontend/files/recorder.hpp"
#include "frontend/files/reports.hpp"

namespace gehenna::frontend {

/// A game with its past: either a demo being watched, or live play, which may be recorded.
/// Whatever steps it throws `Refusal` as `Game::step` does.
class Session {
public:
    explicit Session(game::Game game);
    Session(game::Game game, demo::Demo demo);

    const game::Game& game() const { return game_; }
    /// Null in live play.
    const demo::Replay* replay() const { return replay_ ? &*replay_ : nullptr; }
    const Recorder* recorder() const { return recorder_ ? &*recorder_ : nullptr; }
    /// Whose eyes and, in live play, whose hands.
    int player() const { return player_; }

    void report_to(std::unique_ptr<Reports> reports) { reports_ = std::move(reports); }
    /// Completes the recording and the reports.
    void finish(Diagnostics& diagnostics);

    // Watching.
    bool over() const { return replay_ && game_.tic() == replay_->length(); }
    /// Takes one step toward `tic`, in either direction. Returns false once the game is there.
    bool approach(int tic, Diagnostics& diagnostics);
    /// Throws `Refusal` if that player is not in the game.
    void watch_as(int player);
    void watch_next_player();
    /// Makes it live. Anyone else in the demo stands still from here on.
    void take_over();

    // Playing.
    void play(scene::Command command, Diagnostics& diagnostics);
    /// `so_far` must hold at least the tics that led here.
    void record(demo::Demo so_far, const std::filesystem::path& path);
    void set_rewind_reach(int tics) { rewind_reach_ = tics; }
    /// Goes back about a second, and cuts the recording there. Returns false if it can go no further.
    bool rewind();
    /// Returns what came of it. Not while recording.
    std::span<const scene::Event> cheat(const scene::Cheat& cheat);

private:
    game::Game game_;
    int player_;
    std::optional<demo::Replay> replay_;
    std::optional<Recorder> recorder_;
    std::unique_ptr<Reports> reports_;
    game::Timeline past_;
    int rewind_reach_ = 60_seconds;
};

}  // namespace gehenna::frontend
