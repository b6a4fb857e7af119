#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/words.hpp"
#include "frontend/network/network_menus.hpp"
#include "frontend/network/shown.hpp"
#include "map/load.hpp"
#include "ui/menu/lobby_page.hpp"
#include "ui/menu/pages.hpp"

namespace gehenna::frontend {
namespace {

/// In the order of `Deathmatch`.
constexpr auto game_mode_names = std::to_array<std::string_view>({"Co-op", "Deathmatch", "Altdeath"});

std::vector<std::string> game_in_words(const std::optional<game::Setup>& setup, const defs::Definitions& defs) {
    if (!setup) return {"The host has not said what is to be played.", ""};
    std::string rules =
        fmt::format("Skill {}, complevel {}", index_of(setup->skill) + 1, index_of(setup->compatibility));
    if (setup->time_limit > 0 && setup->deathmatch != Deathmatch::Off)
        add_to_list(rules, fmt::format("{} min", setup->time_limit));
    add_to_list(rules, setup->no_monsters ? "no monsters" : "");
    add_to_list(rules, setup->fast ? "fast" : "");
    add_to_list(rules, setup->respawn ? "respawn" : "");
    return {fmt::format("{} in {}", game_mode_names.at(index_of(setup->deathmatch)), defs.level(setup->map).title),
            rules};
}

std::string lobby_status(const NetworkGame& network) {
    const net::Lobby& lobby = network.lobby();
    if (lobby.stage == net::Stage::Connecting) return "Connecting...";
    if (lobby.stage != net::Stage::Waiting) return "Starting...";
    if (!lobby.obstacle.empty()) return lobby.obstacle;
    const std::string watching = lobby.drones > 0 ? fmt::format(" {} watching.", counted(lobby.drones, "drone")) : "";
    return (lobby.is_host ? "Start once everyone has joined." : "Waiting for the host to start.") + watching;
}

ui::LobbyView view_of(NetworkGame* network, const defs::Definitions& defs) {
    if (!network) return {};
    const net::Lobby& lobby = network->lobby();
    const bool can_change = lobby.is_host && lobby.stage == net::Stage::Waiting && lobby.setup;
    ui::LobbyView view{.game = game_in_words(lobby.setup, defs),
                       .status = lobby_status(*network),
                       .can_change = can_change,
                       .can_start = can_change && lobby.obstacle.empty()};
    for (int number = 0; number < std::ssize(lobby.players); ++number)
        view.players.push_back({listed_player(*network, number), !lobby.players[number].mismatch.empty()});
    for (const net::ChatLine& line : network->chat()) view.chat.push_back(inked(line));
    return view;
}

/// Makes the controls for the game that the host proposes. The others see each change at once.
class ProposalControls {
public:
    ProposalControls(GameLauncher& launcher, const game::Setup& setup)
        : launcher_(&launcher), setup_(std::make_shared<game::Setup>(setup)) {}

    ui::option::Toggle toggle(bool game::Setup::*member) const {
        return {[setup = setup_, member] { return (*setup).*member; },
                [*this, member](bool on) { propose(member, on); }};
    }

    /// `name_of` is given each of the values.
    template <class T>
    ui::option::Choice choice(T game::Setup::*member, std::vector<T> values, auto name_of) const {
        if (std::count(values.begin(), values.end(), (*setup_).*member) == 0) values.push_back((*setup_).*member);
        ui::option::Choice choice;
        for (const T& value : values) choice.names.emplace_back(name_of(value));
        choice.get = [setup = setup_, member, values] {
            return static_cast<int>(std::find(values.begin(), values.end(), (*setup).*member) - values.begin());
        };
        choice.set = [*this, member, values](int index) { propose(member, values[index]); };
        return choice;
    }

private:
    template <class T>
    void propose(T game::Setup::*member, T value) const {
        (*setup_).*member = value;
        if (NetworkGame* network = launcher_->network()) network->client().propose(*setup_);
    }

    GameLauncher* launcher_;
    std::shared_ptr<game::Setup> setup_;
};

ui::Form proposal_form(const ProposalControls& controls, const game::Content& content) {
    using game::Setup;
    const defs::Definitions& defs = content.defs;
    const auto mode_name = [](Deathmatch mode) { return game_mode_names.at(index_of(mode)); };
    const auto level_title = [&](Name map) { return defs.level(map).title; };
    const auto skill_name = [&](Skill skill) {
        return fmt::format("{}: {}", index_of(skill) + 1, defs.skills.at(index_of(skill)).name);
    };
    const auto minutes = [](int limit) { return limit == 0 ? "None" : counted(limit, "minute"); };
    const std::vector modes{Deathmatch::Off, Deathmatch::Classic, Deathmatch::Altdeath};
    std::vector<Skill> skills(defs.skills.size());
    for (int skill = 0; skill < std::ssize(skills); ++skill) skills[skill] = static_cast<Skill>(skill);

    std::vector<ui::OptionRow> rows{
        {"Mode", controls.choice(&Setup::deathmatch, modes, mode_name),
         "In deathmatch, weapons stay. In altdeath, they are taken, and items come back."},
        {"Level", controls.choice(&Setup::map, map::map_names(content.archive), level_title)},
        {"Skill", controls.choice(&Setup::skill, skills, skill_name)},
        {"Time limit", controls.choice(&Setup::time_limit, {0, 1, 2, 3, 5, 10, 15, 20, 30, 60}, minutes),
         "For each level of a deathmatch."},
        {"No monsters", controls.toggle(&Setup::no_monsters)},
        {"Fast monsters", controls.toggle(&Setup::fast)},
        {"Respawning", controls.toggle(&Setup::respawn), "Monsters come back to life."},
    };
    return {.title = "Game Settings", .pages = {{.rows = std::move(rows), .columns = {{.width = 180}}}}};
}

}  // namespace

std::unique_ptr<ui::Page> lobby_page(GameLauncher& launcher, const Presentation& presentation) {
    const std::shared_ptr<const game::Content> content = presentation.loaded().content;
    // The page offers these only while its view, taken just before, shows a game.
    const auto client = [&launcher]() -> net::Client& { return launcher.network()->client(); };
    return ui::lobby_page({
        .view = [&launcher, content] { return view_of(launcher.network(), content->defs); },
        .say =
            [&launcher, client](const std::string& line) {
                if (launcher.network()) client().say(line);
            },
        .start = [client] { client().start(); },
        .settings_page =
            [&launcher, client, content] {
                return ui::form_page(proposal_form({launcher, client().lobby().setup.value()}, *content));
            },
        .longest_line = net::longest_chat,
    });
}

}  // namespace gehenna::frontend
