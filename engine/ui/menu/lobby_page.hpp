#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "ui/draw/text_writer.hpp"
#include "ui/menu/page.hpp"
#include "ui/overlays/scoreboard.hpp"

namespace gehenna::ui {

/// What the lobby of a network game shows.
struct LobbyView {
    struct Player {
        ListedPlayer listed;
        bool has_other_files = false;
    };

    std::vector<Player> players;
    std::vector<std::string> game;  ///< Two lines on what is to be played.
    std::vector<InkedLine> chat;    ///< The oldest first.
    std::string status;             ///< What is being waited for.
    bool can_change = false, can_start = false;
};

struct LobbyHost {
    std::function<LobbyView()> view;  ///< It is called for each frame.
    std::function<void(const std::string&)> say;
    std::function<void()> start;
    std::function<std::unique_ptr<Page>()> settings_page;
    int longest_line = 0;  ///< Of chat.
};

/// Whatever is typed is chat. Leaving asks first, and then requests `LeaveNetwork`.
std::unique_ptr<Page> lobby_page(LobbyHost host);
/// That question alone.
std::unique_ptr<Page> leave_network_page();

}  // namespace gehenna::ui
