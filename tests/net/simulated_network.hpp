#pragma once

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <random>

#include "demo/setup.hpp"
#include "net/match.hpp"
#include "net/server.hpp"

namespace gehenna::net {

/// What happens to each packet between a client and the server.
struct Link {
    Milliseconds delay = 0;   ///< One way.
    Milliseconds jitter = 0;  ///< Up to this much more, which reorders packets.
    int loss_percent = 0;
    int duplicate_percent = 0;
};

/// A client, and the machine that it runs on.
struct Computer {
    Computer(std::shared_ptr<const game::Content> files, JoinRequest request, Milliseconds now)
        : content(std::move(files)), client(content, std::move(request), now) {}

    /// Whether any line of chat so far, with its speaker, holds that text.
    bool heard(std::string_view text) const { return chat.find(text) != std::string::npos; }

    std::shared_ptr<const game::Content> content;
    Client client;
    Link link;
    double clock_rate = 1;
    bool frozen = false;
    /// Gives the player's command for each tic of the computer's own clock.
    std::function<scene::Command(const Computer&)> player = [](const Computer&) { return scene::Command{}; };
    /// Called before each agreed tic is played.
    std::function<void(game::Game&)> tamper = [](game::Game&) {};
    std::function<void(const Computer&)> after_tic = [](const Computer&) {};

    std::optional<game::Game> game;
    std::optional<Match> match;
    demo::Demo demo;  ///< Until someone leaves.
    bool recording = true;
    std::string chat;
    std::vector<scene::Event> events;  ///< As they were passed on to be played.
    int ticks = 0, ticks_waiting = 0;
    double phase = 0;
    std::size_t bytes_sent = 0, bytes_received = 0;  ///< With the 28 of each packet's IP and UDP headers.
};

/// A server and its clients, in simulated time.
class SimulatedNetwork {
public:
    Computer& join(std::shared_ptr<const game::Content> content, JoinRequest request, Link link = {});
    void run(Milliseconds time);
    /// Returns false if it has not come true within that time.
    bool run_until(const std::function<bool()>& done, Milliseconds longest = 20 * second);
    bool all_playing() const;

    Server server{"Gehenna 1"};
    std::deque<Computer> computers;
    Milliseconds now = 0;
    /// What the server sent to addresses that are no computer's.
    std::vector<Datagram> strays;

private:
    struct InFlight {
        int computer = 0;
        bool to_server = false;
        Bytes bytes;
    };

    void step();
    void run_computer(int index);
    void transmit(const InFlight& packet);

    std::multimap<Milliseconds, InFlight> in_flight_;
    std::mt19937 random_{1};
};

}  // namespace gehenna::net
