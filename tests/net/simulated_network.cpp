#include "simulated_network.hpp"

#include <algorithm>

#include "core/time.hpp"

namespace gehenna::net {
namespace {

constexpr Milliseconds step_length = 5;
constexpr std::size_t header_bytes = 28;
constexpr std::uint32_t first_host = 0x0A000001;

void begin_match(Computer& computer) {
    Diagnostics diagnostics;
    const Terms& terms = *computer.client.terms();
    computer.game.emplace(computer.content, terms.setup, diagnostics);
    computer.demo = demo::begin_recording(terms.setup, *computer.content, !terms.coarse_turns, {}, diagnostics);
    computer.match.emplace(computer.client, *computer.game, [&computer](const AgreedTic& tic) {
        Diagnostics ignored;
        computer.recording &= !tic.has_departures();
        if (computer.recording) demo::record(computer.demo, tic.commands);
        computer.tamper(*computer.game);
        tic.play(*computer.game, ignored);
    });
}

}  // namespace

Computer& SimulatedNetwork::join(std::shared_ptr<const game::Content> content, JoinRequest request, Link link) {
    if (request.program.empty()) request.program = "Gehenna 1";
    Computer& computer = computers.emplace_back(std::move(content), std::move(request), now);
    computer.link = link;
    // So that players are numbered in the order in which a test adds them.
    run_until(
        [&] { return computer.client.lobby().stage > Stage::Waiting || !computer.client.lobby().players.empty(); });
    return computer;
}

void SimulatedNetwork::run(Milliseconds time) {
    run_until([] { return false; }, time);
}

bool SimulatedNetwork::run_until(const std::function<bool()>& done, Milliseconds longest) {
    for (const Milliseconds end = now + longest; now < end && !done();) step();
    return done();
}

bool SimulatedNetwork::all_playing() const {
    return std::all_of(computers.begin(), computers.end(), [](const Computer& one) { return one.match.has_value(); });
}

void SimulatedNetwork::step() {
    now += step_length;
    while (!in_flight_.empty() && in_flight_.begin()->first <= now) {
        const InFlight packet = std::move(in_flight_.extract(in_flight_.begin()).mapped());
        Computer& computer = computers[packet.computer];
        if (packet.to_server) {
            server.receive({{first_host + packet.computer, 1}, packet.bytes}, now);
        } else if (!computer.frozen) {
            computer.bytes_received += packet.bytes.size() + header_bytes;
            computer.client.receive(packet.bytes, now);
        }
    }
    server.update(now);
    for (Datagram& datagram : server.take_output()) {
        const std::uint32_t index = datagram.peer.host - first_host;
        index < computers.size() ? transmit({static_cast<int>(index), false, std::move(datagram.bytes)})
                                 : strays.push_back(std::move(datagram));
    }
    for (int index = 0; index < std::ssize(computers); ++index) {
        if (!computers[index].frozen) run_computer(index);
    }
}

void SimulatedNetwork::run_computer(int index) {
    Computer& computer = computers[index];
    if (computer.client.terms() && !computer.match) begin_match(computer);
    if (computer.match && computer.clock_rate > 0) {
        computer.phase += computer.clock_rate * computer.client.pace() * tics_per_second * step_length / second;
    }
    for (; computer.phase >= 1; --computer.phase) {
        ++computer.ticks;
        computer.match->advance(computer.player(computer), now);
        if (computer.match->is_waiting()) ++computer.ticks_waiting;
        for (scene::Event& event : computer.match->prediction().take_events())
            computer.events.push_back(std::move(event));
        computer.after_tic(computer);
    }
    computer.client.update(now);
    for (const ChatLine& line : computer.client.take_chat()) computer.chat += line.whole() + '\n';
    for (Bytes& bytes : computer.client.take_output()) {
        computer.bytes_sent += bytes.size() + header_bytes;
        transmit({index, true, std::move(bytes)});
    }
}

void SimulatedNetwork::transmit(const InFlight& packet) {
    const Link& link = computers[packet.computer].link;
    const auto happens = [&](int percent) { return static_cast<int>(random_() % 100) < percent; };
    for (int copies = happens(link.duplicate_percent) ? 2 : 1; copies > 0; --copies) {
        const auto jitter = static_cast<Milliseconds>(random_() % (link.jitter + 1));
        if (!happens(link.loss_percent)) in_flight_.emplace(now + link.delay + jitter, packet);
    }
}

}  // namespace gehenna::net
