#pragma once

#include <memory>

#include "frontend/game/launcher.hpp"
#include "ui/menu/page.hpp"

// The menu's pages for network games. What they are given must outlive them.

namespace gehenna::frontend {

/// Offers to host, join or search; or in a network game, to leave it.
std::unique_ptr<ui::Page> multiplayer_page(GameLauncher& launcher, settings::NetworkSettings& settings,
                                           std::uint16_t port);

/// Of the launcher's network game, for as long as there is one.
std::unique_ptr<ui::Page> lobby_page(GameLauncher& launcher, const Presentation& presentation);

}  // namespace gehenna::frontend
