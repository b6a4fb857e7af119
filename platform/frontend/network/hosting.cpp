#include "frontend/network/hosting.hpp"

#include <fmt/core.h>

#include <functional>

#include "frontend/network/exchange.hpp"
#include "net/server.hpp"
#include "system/interruption.hpp"
#include "system/terminal.hpp"

namespace gehenna::frontend {
namespace {

/// Returns once `should_stop` has said so, and everyone has been told.
void serve(system::UdpSocket& socket, const std::function<bool()>& should_stop,
           const std::function<void(const std::string&)>& log) {
    // Packets wake it at once. These are for retries and timeouts.
    constexpr std::chrono::milliseconds busy_wait{20}, idle_wait{200};
    net::Server server(program_name());
    while (!should_stop() || !server.is_empty()) {
        socket.wait(server.is_empty() ? idle_wait : busy_wait);
        const net::Milliseconds now = network_time();
        receive_waiting(socket, [&](const Datagram& datagram) { server.receive(datagram, now); });
        if (should_stop()) server.shut_down(now);
        server.update(now);
        for (const Datagram& datagram : server.take_output()) socket.send(datagram);
        for (const std::string& line : server.take_log()) log(line);
    }
}

}  // namespace

void HostedServer::start() {
    thread_ = std::thread([this] {
        serve(
            socket_, [this] { return stop_.load(); }, [](const std::string& /*line*/) {});
    });
}

HostedServer::~HostedServer() {
    stop_ = true;
    if (thread_.joinable()) thread_.join();
}

void run_dedicated_server(std::uint16_t port) {
    const auto log = [](const std::string& line) { system::print_problem({Severity::Note, {}, line}); };
    const system::Interruption interruption;
    system::UdpSocket socket(port);
    log(fmt::format("Serving on UDP port {}. The first player to join chooses the game", socket.port()));
    serve(socket, system::Interruption::is_pending, log);
    system::Interruption::dismiss();
}

}  // namespace gehenna::frontend
