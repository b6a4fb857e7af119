#pragma once

#include <memory>

#include "frontend/network/network_game.hpp"
#include "frontend/sources/local_player.hpp"
#include "net/match.hpp"

namespace gehenna::frontend {

/// Live play with others, or watching them as a drone. The session holds the agreed game, and the prediction is shown.
/// Nothing at this screen stops the clock.
class NetworkSource final : public CommandSource {
public:
    /// The session was just begun on the terms of the network's client.
    NetworkSource(std::shared_ptr<NetworkGame> network, Session session, Presentation& presentation,
                  const Services& services);

    Session* session() override { return &session_; }
    bool live() const override { return terms_.player.has_value(); }
    std::string_view forbids(Privilege privilege) const override;
    void leave() override;

    /// `Action::Spy` looks through a team-mate's eyes.
    void press(controls::Action action) override;
    void move_mouse(int right, int up, const PlayerInput& input) override;

    compose::Shot shot() const override;
    bool steered() const override { return live() && !presentation().scene().paused; }

    const net::Match& match() const { return match_; }

private:
    bool stopped() const override { return false; }
    double speed() const override { return network_->client().pace(); }
    void run_tic(const PlayerInput& input) override;
    void show_prediction();
    [[noreturn]] void report(const net::Desync& desync) const;

    std::shared_ptr<NetworkGame> network_;
    net::Terms terms_;
    Session session_;
    net::Match match_;
    LocalPlayer player_;
};

}  // namespace gehenna::frontend
