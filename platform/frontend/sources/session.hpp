#pragma once

#include <memory>
#include <optional>
#include <span>
#include <utility>

#include "demo/replay.hpp"
#include "frontend/files/recorder.hpp"
#include "frontend/files/reports.hpp"
#include "game/timeline.hpp"
#include "net/agreed_tic.hpp"
#include "save/save.hpp"

namespace gehenna::frontend {

/// A game with what is kept of its past: a recording, the reports, and snapshots to rewind to.
/// Whatever steps it throws `Refusal` as `Game::step` does.
class Session {
public:
    explicit Session(game::Game game) : game_(std::move(game)), player_(game_.setup().viewer) {}

    const game::Game& game() const { return game_; }
    const Recorder* recorder() const { return recorder_ ? &*recorder_ : nullptr; }

    /// The player who is watched and, in live play, controlled.
    int player() const { return player_; }
    /// Throws `Refusal` if that player is not in the game.
    void watch_as(int player);
    void watch_next_player();

    void report_to(std::unique_ptr<Reports> reports) { reports_ = std::move(reports); }
    /// `so_far` must hold at least the tics that led here.
    void record(demo::Demo so_far, const std::filesystem::path& path);
    /// Completes the recording and the reports. Throws `Refusal`.
    void finish(Diagnostics& diagnostics);

    /// Plays one tic of live commands, one for each player.
    void play(const scene::Commands& commands, Diagnostics& diagnostics);
    /// Plays one tic of a network game. The recording ends at the first that a demo cannot hold.
    void play(const net::AgreedTic& tic, Diagnostics& diagnostics);
    /// Plays a demo's next tic. Returns false if there is none.
    bool play(const demo::Demo& demo, Diagnostics& diagnostics);
    /// Takes one step toward a demo's `tic`, in either direction. Returns false once the game is there.
    bool approach(demo::Seeker& seeker, int tic, Diagnostics& diagnostics);

    /// A recording keeps those that it began with.
    void allow(game::FreeMovement movement) {
        if (!recorder_) game_.allow(movement);
    }

    void set_rewind_reach(int tics) { rewind_reach_ = tics; }
    /// Goes back about a second of live play, from the death if the player is dead, and cuts the recording there.
    /// Returns false if it can go no further.
    bool rewind();
    /// Returns what came of it. Not while recording.
    std::span<const scene::Event> cheat(const scene::Cheat& cheat);

    /// Whether the game came about otherwise than by playing it: by a cheat, a demo or a reload.
    bool assisted() const { return assisted_; }
    void note_assistance() { assisted_ = true; }
    /// The level that unassisted play has finished since the last call, if any.
    std::optional<game::LevelResult> take_fair_result() { return std::exchange(fair_result_, {}); }

    bool player_is_dead() const;
    /// The game as it stands has been saved, or was loaded from a save.
    void note_save(save::SaveExtras extras);
    /// The last such save, if it is of this level and the dead do not respawn. It is a copy, as slots get reused.
    const save::LoadedSave* last_save() const;

private:
    void finish_recording(Diagnostics& diagnostics);

    game::Game game_;
    int player_;
    std::optional<Recorder> recorder_;
    std::unique_ptr<Reports> reports_;
    game::Timeline past_;
    std::optional<save::LoadedSave> last_save_;
    std::optional<game::LevelResult> fair_result_;
    bool assisted_ = false;
    int last_tic_alive_ = 0;
    int rewind_reach_ = 60_seconds;
};

}  // namespace gehenna::frontend
