#pragma once

#include "controls/held_actions.hpp"
#include "frontend/game/presentation.hpp"
#include "options/settings/settings.hpp"

// Keys that change how the game is shown. Each function ignores actions that are not its own.

namespace gehenna::frontend {

void adjust_setting(controls::Action action, settings::Settings& settings, Presentation& presentation);

void work_automap(controls::Action action, Presentation& presentation);
/// Pans and zooms for as many tics as have passed.
void steer_automap(double tics, const controls::HeldActions& actions, Presentation& presentation);
bool pans_automap(controls::Action action);

}  // namespace gehenna::frontend
