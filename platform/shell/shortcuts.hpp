#pragma once

#include "controls/held_actions.hpp"
#include "options/settings/settings.hpp"
#include "shell/stage.hpp"

// Keys that change how the game is shown. Each function ignores actions that are not its own.

namespace gehenna::shell {

void adjust_setting(controls::Action action, settings::Settings& settings, Stage& stage);

void work_automap(controls::Action action, Stage& stage);
/// Pans and zooms for as many tics as have passed.
void steer_automap(double tics, const controls::HeldActions& actions, Stage& stage);
bool pans_automap(controls::Action action);

}  // namespace gehenna::shell
