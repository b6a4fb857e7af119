#pragma once

#include <memory>
#include <string>
#include <vector>

#include "net/lobby.hpp"
#include "net/terms.hpp"
#include "net/tic_stream.hpp"
#include "net/typed_chat.hpp"

namespace gehenna::net {

struct JoinRequest {
    std::string program;  ///< Our name and version.
    std::string name;
    bool drone = false;
    bool records = false;
    bool needs_coarse_turns = false;
    // These count only if we are the host.
    game::Setup setup;
    int dup = 1;
    int extra_tics = default_extra_tics;
    int nodes = 0;  ///< Unless 0, the game starts by itself once this many players and drones have joined.
};

/// A player's or drone's link to a server, from asking to join until leaving. `Match` plays the game over it.
class Client {
public:
    Client(std::shared_ptr<const game::Content> content, JoinRequest request, Milliseconds now);

    /// Only for packets from the server's address.
    void receive(ByteView bytes, Milliseconds now);
    /// Call it after each batch of packets, and at least every few tics.
    void update(Milliseconds now);
    std::vector<Bytes> take_output() { return connection_.take_output(); }

    const Lobby& lobby() const { return lobby_; }
    /// What has been said and announced since the last call, our own words too.
    std::vector<ChatLine> take_chat() { return std::exchange(chat_, {}); }

    /// The game that we would like, if we are or become the host.
    void propose(const game::Setup& setup);
    /// Does nothing unless we are the host, and there is no obstacle.
    void start();
    void say(std::string_view text);
    /// Waits briefly for the tics that we have sent commands for. Go on updating until `is_closed`.
    void leave(Milliseconds now);
    bool is_closed() const { return connection_.has_ended() || !welcomed_; }

    // Once the game has begun. They go on working after it has ended.
    const std::optional<Terms>& terms() const { return terms_; }
    void send(TicCommand command, Milliseconds now);
    /// The commands of all others who are still in the game, for the next tic.
    std::optional<TicCommands> take_tic();
    double pace() const { return lobby_.stage == Stage::Playing ? tics_->pace() : 1; }
    /// "Ann"; or "Player 2", if the server has not said.
    std::string name_of(int player) const;
    void announce(std::string text) { add_chat({{}, std::move(text)}); }

private:
    void handle_answer(const Packet& packet);
    void handle(const Message& message, Milliseconds now);
    void take_roster(const Roster& roster);
    void note_mismatch(const std::string& name, const std::string& mismatch);
    void update_as_host();
    void get_ready();
    void begin(const Start& start, Milliseconds now);
    void end(std::string why, Milliseconds now);
    void add_chat(ChatLine line);

    std::shared_ptr<const game::Content> content_;
    JoinRequest request_;
    Hello hello_;
    Connection connection_;
    Milliseconds asked_at_;
    Repeater hellos_{second};
    bool welcomed_ = false;

    Lobby lobby_;
    Roster roster_;
    bool proposal_sent_ = false, launch_sent_ = false;
    std::vector<ChatLine> chat_;
    std::vector<std::string> warnings_;  ///< Of mismatches: the latest, which need not be given again.

    std::optional<Terms> terms_;
    std::optional<TicStream> tics_;
    ChatTypist typist_;
    std::array<ChatListener, max_players> listeners_;
    std::optional<Milliseconds> leave_by_;
};

}  // namespace gehenna::net
