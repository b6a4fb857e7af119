// Hosting and joining network games.

#include <fmt/core.h>

#include <utility>

#include "demo/setup.hpp"
#include "frontend/game/launcher.hpp"
#include "frontend/network/exchange.hpp"
#include "frontend/network/game_search.hpp"
#include "frontend/sources/network_source.hpp"
#include "loading/autoload.hpp"

namespace gehenna::frontend {

void GameLauncher::open_network() {
    const options::NetworkOptions& options = services_.options.network;
    if (options.role == options::NetworkRole::Host) return host_game();
    if (options.role == options::NetworkRole::Join) return join_game(options.server);
    join_game(GameSearch(options.port).wait_for_game());
}

void GameLauncher::host_game() {
    net::JoinRequest request = prepare_for_network();
    network_ = std::make_shared<NetworkGame>(services_.options.network.port, presentation_.loaded().content,
                                             std::move(request));
    network_->client().announce(fmt::format("Hosting on UDP port {}", network_->server().port));
}

void GameLauncher::join_game(Address server) {
    net::JoinRequest request = prepare_for_network();
    network_ = std::make_shared<NetworkGame>(server, presentation_.loaded().content, std::move(request));
    network_->client().announce("Connecting to " + server.text());
}

void GameLauncher::join_game(std::string_view host_and_port) {
    join_game(find_server(host_and_port, services_.options.network.port));
}

void GameLauncher::leave_network() {
    if (in_network_game()) show_title();
    network_.reset();
}

bool GameLauncher::in_network_game() const {
    return dynamic_cast<const NetworkSource*>(source_.get()) != nullptr;
}

/// The title loop runs behind the lobby.
net::JoinRequest GameLauncher::prepare_for_network() {
    const options::GameOptions& options = services_.options;
    const Loaded loaded = loaded_as(loading::for_demo(presentation_.loaded().files));
    net::JoinRequest request{
        .program = program_name(),
        .name = options.network.name.empty() ? services_.settings.network.name : options.network.name,
        .drone = options.network.drone,
        .records = !options.record.empty(),
        .needs_coarse_turns = !options.record.empty() && !options.long_turns,
        .setup = choose_setup(loaded, options),
        .dup = options.network.dup,
        .extra_tics = options.network.extra_tics,
        .nodes = options.network.nodes};
    show_title(loaded);
    return request;
}

void GameLauncher::poll_network() {
    if (!network_) return;
    network_->poll();
    const net::Lobby& lobby = network_->lobby();
    for (const net::ChatLine& line : network_->take_new_chat()) {
        if (line.speaker.empty()) services_.diagnostics.note({}, line.text);
    }
    if (in_network_game()) return;
    if (lobby.stage == net::Stage::Playing) begin_network_game();
    if (lobby.stage == net::Stage::Ended) throw Refusal({network_->server().text()}, lobby.ending);
}

void GameLauncher::begin_network_game() {
    const net::Terms& terms = *network_->client().terms();
    const Loaded loaded = presentation_.loaded();
    services_.diagnostics.note({}, game::describe({terms.setup, "it is a network game"}));
    Session session(game::Game(loaded.content, terms.setup, services_.diagnostics));
    if (!services_.options.record.empty()) {
        try {
            session.record(demo::begin_recording(terms.setup, *loaded.content, !terms.coarse_turns,
                                                 loading::footer_for(loaded.files), services_.diagnostics),
                           services_.options.record);
        } catch (const Refusal& refusal) {
            services_.diagnostics.warn(refusal, "playing without recording");
        }
    }
    if (reports_) session.report_to(std::move(reports_));
    presentation_.show_game(session, Transition::Cut);
    source_ = std::make_unique<NetworkSource>(network_, std::move(session), presentation_, services_);
}

}  // namespace gehenna::frontend
