#pragma once

#include <string>
#include <string_view>

#include "frontend/game/launcher.hpp"
#include "ui/request.hpp"

namespace gehenna::frontend {

/// Does what a menu, a cheat or the console asks, short of quitting and reloading. Returns anything to tell the
/// player. Throws `Refusal`.
std::string carry_out(const ui::Request& request, Presentation& presentation, GameLauncher& launcher);

/// The heading for its `Refusal`.
std::string_view failure_of(const ui::Request& request);

}  // namespace gehenna::frontend
