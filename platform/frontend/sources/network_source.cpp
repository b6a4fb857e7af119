#include "frontend/sources/network_source.hpp"

#include <fmt/core.h>

#include <utility>

#include "frontend/files/unused_path.hpp"
#include "frontend/network/exchange.hpp"
#include "game/state.hpp"
#include "system/files.hpp"
#include "system/folders.hpp"

namespace gehenna::frontend {

NetworkSource::NetworkSource(std::shared_ptr<NetworkGame> network, Session session, Presentation& presentation,
                             const Services& services)
    : CommandSource(presentation, services),
      network_(std::move(network)),
      terms_(*network_->client().terms()),
      session_(std::move(session)),
      match_(network_->client(), session_.game(),
             [this](const net::AgreedTic& tic) { session_.play(tic, diagnostics()); }) {}

std::string_view NetworkSource::forbids(Privilege privilege) const {
    if (privilege == Privilege::Pause) return live() ? "" : "A drone cannot pause the game";
    return "Not in a network game";
}

void NetworkSource::leave() {
    network_->leave();
    match_.play_out();
}

void NetworkSource::press(controls::Action action) {
    if (action == controls::Action::Pause) player_.toggle_pause();
    if (action != controls::Action::Spy) return;
    if (live() && terms_.setup.deathmatch != Deathmatch::Off) return presentation().post("No spying in a deathmatch");
    session_.watch_next_player();
}

void NetworkSource::move_mouse(int right, int up, const PlayerInput& input) {
    if (steered() && !match_.is_waiting()) player_.move_mouse(right, up, input, settings().input);
}

compose::Shot NetworkSource::shot() const {
    const compose::Shot shot = CommandSource::shot();
    return session_.player() == terms_.player ? player_.aim(shot, presentation().scenes(), session_.player()) : shot;
}

void NetworkSource::run_tic(const PlayerInput& input) {
    scene::Command command;
    if (terms_.player) {
        command = player_.take_command(input, settings().input, {terms_.coarse_turns, terms_.free_movement},
                                       match_.prediction().game(), presentation().scene(), *terms_.player);
    }
    match_.advance(command, network_time());
    network_->poll();
    if (match_.desync()) report(*match_.desync());
    if (match_.is_over()) throw Refusal({}, "all the players have left");
    show_prediction();
}

void NetworkSource::show_prediction() {
    if (!session_.game().state().level.players()[session_.player()].present) session_.watch_next_player();
    net::Prediction& prediction = match_.prediction();
    presentation().stepped(prediction.game(), session_.player(), prediction.take_events(),
                           [&](scene::Scene& scene) { prediction.retouch(scene); });
}

void NetworkSource::report(const net::Desync& desync) const {
    const std::string what = fmt::format("out of step with {} {} tic {}", network_->client().name_of(desync.player),
                                         desync.is_first ? "from" : "by", desync.tic);
    const std::string own = terms_.player ? fmt::format("player{}", *terms_.player + 1) : "drone";
    const std::filesystem::path path =
        unused_path(system::data_folder() / "traces" / fmt::format("tic{}-{}.trace", desync.tic, own));
    try {
        system::write_file(path, as_bytes(desync.trace));
    } catch (const Refusal& refusal) {
        throw Refusal({}, what, fmt::format("no trace: {}", refusal.what()));
    }
    throw Refusal({}, what,
                  desync.is_first
                      ? fmt::format("compare {} with theirs, using gehenna-demo diff", path.string())
                      : fmt::format("check that you have the same files and version of Doom; wrote {}", path.string()));
}

}  // namespace gehenna::frontend
