#include <fmt/core.h>

#include "core/text.hpp"
#include "frontend/network/game_search.hpp"
#include "frontend/network/network_menus.hpp"
#include "ui/menu/lobby_page.hpp"
#include "ui/menu/pages.hpp"

namespace gehenna::frontend {
namespace {

ui::OptionRow found_game_row(const net::FoundGame& game) {
    const auto join = [address = game.address.text(), joinable = game.joinable] {
        return joinable ? ui::requesting(ui::request::JoinGame{address})
                        : ui::opening(ui::notice_page("That game is full, or has begun."));
    };
    const ui::InkedLine players{fmt::format("{} of {}", game.players, game.most_players),
                                game.joinable ? ui::Ink::Green : ui::Ink::DarkGrey};
    return {game.description, ui::option::Action{join, {{game.iwad}, players}},
            fmt::format("{} at {}", game.program, game.address.text())};
}

/// The search lasts as long as the page.
std::unique_ptr<ui::Page> local_games_page(std::uint16_t port) {
    try {
        return ui::live_form_page([search = std::make_shared<GameSearch>(port), port] {
            search->poll();
            ui::OptionPage page{.columns = {{"Game", 90}, {"Players", 54, ui::Align::End}},
                                .help = fmt::format("Searching the local network for games on port {}...", port)};
            for (const net::FoundGame& game : search->games()) page.rows.push_back(found_game_row(game));
            return ui::Form{.title = "Local Games", .pages = {std::move(page)}};
        });
    } catch (const Refusal& refusal) {
        return ui::alert_page("Cannot search", refusal.what());
    }
}

}  // namespace

std::unique_ptr<ui::Page> multiplayer_page(GameLauncher& launcher, settings::NetworkSettings& settings,
                                           std::uint16_t port) {
    using ui::option::Action;
    if (launcher.network()) return ui::leave_network_page();

    const auto text = [](std::string& value, int longest) {
        return ui::option::Text{longest, [&value] { return value; },
                                [&value](const std::string& typed) { value = trim(typed); }};
    };
    const auto join = [&settings] {
        return settings.address.empty() ? ui::opening(ui::notice_page("Type the host's address first."))
                                        : ui::requesting(ui::request::JoinGame{settings.address});
    };
    std::vector<ui::OptionRow> rows{
        {"Your name", text(settings.name, settings::NetworkSettings::longest_name),
         "What the other players see you as."},
        {{}, ui::option::Heading{}},
        {"Host a game", Action{[] { return ui::requesting(ui::request::HostGame{}); }},
         fmt::format("Open a lobby on UDP port {}. The others need the files that you have loaded.", port)},
        {"Find games on the local network", Action{[port] { return ui::opening(local_games_page(port)); }}},
        {{}, ui::option::Heading{}},
        {"Address", text(settings.address, settings::NetworkSettings::longest_address),
         "The host's name or IP address, perhaps with a port: 192.168.0.7:2342"},
        {"Join that address", Action{join}},
    };
    return ui::form_page({.title = "Multiplayer", .pages = {{.rows = std::move(rows), .columns = {{.width = 200}}}}});
}

}  // namespace gehenna::frontend
