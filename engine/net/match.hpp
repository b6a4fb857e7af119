#pragma once

#include <functional>
#include <optional>

#include "net/client.hpp"
#include "net/prediction.hpp"
#include "net/sync_check.hpp"

namespace gehenna::net {

/// A network game as one client plays it. The agreed game takes a step once everyone's command for it is known; the
/// predicted game takes one for each of our own commands, at once. If the server goes, the player plays on alone.
class Match {
public:
    /// Must do what `AgreedTic::play` does to the agreed game, and may record the tic.
    using PlayTic = std::function<void(const AgreedTic& tic)>;

    /// The client has its terms, and `agreed` was just made from them. Both must outlive the match.
    Match(Client& client, const game::Game& agreed, PlayTic play);

    /// Call it 35 times a second, times `Client::pace`. A drone's command is ignored, and so is any while we are too
    /// far ahead of the others. Throws whatever `PlayTic` does.
    void advance(const scene::Command& own, Milliseconds now);
    /// After `Client::leave`: plays the tics that the others will play with our commands, so that all demos end alike.
    void play_out();

    Prediction& prediction() { return prediction_; }
    const Prediction& prediction() const { return prediction_; }
    /// How many of our own tics the agreed game has yet to play.
    int lead() const { return own_tics_ - agreed_.tic(); }
    /// Whether we are as far ahead as we may go.
    bool is_waiting() const;
    /// Once it is set, the game stands still.
    const std::optional<Desync>& desync() const { return desync_; }
    /// Whether there is nothing left for a drone to watch.
    bool is_over() const { return over_; }

private:
    enum class WhenDisconnected : bool { Stop, PlayAlone };

    void issue(scene::Command own, Milliseconds now);
    void catch_up(WhenDisconnected when_disconnected);
    bool take_commands(WhenDisconnected when_disconnected, AgreedTic& tic);
    /// With the latest that we know of each player.
    scene::Commands commands_for(int tic) const;
    scene::Commands guess(int tic) const;

    Client& client_;
    const Terms terms_;
    const game::Game& agreed_;
    PlayTic play_;

    int own_tics_ = 0;
    TicHistory<scene::Command> own_commands_;  ///< By their numbers as sent.
    int turn_owed_ = 0;                        ///< What rounding and -dup have kept from the commands so far.
    scene::Command pressed_;                   ///< The latest since the last was sent that had a button down.

    scene::Commands latest_;
    std::array<bool, max_players> present_;
    Prediction prediction_;
    SyncCheck sync_;
    std::optional<Desync> desync_;
    bool over_ = false;
};

}  // namespace gehenna::net
