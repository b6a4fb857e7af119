#pragma once

#include "demo/demo.hpp"
#include "game/choose_compatibility.hpp"

namespace gehenna::demo {

/// The game that a demo was recorded in. What its header does not say comes from `request`, else its footer, else the
/// IWAD. Throws `Refusal` if its map is not loaded.
game::ChosenSetup demo_setup(const Demo& demo, const game::Content& content, const game::RuleRequest& request,
                             Diagnostics& diagnostics);

/// An empty demo of a new game, in the format that its map and options need, so that other engines can play it too.
/// The game must be started with the demo's `header`, which may differ from `setup`. Throws `Refusal`.
Demo begin_recording(game::Setup setup, const game::Content& content, bool long_turns, DemoFooter footer,
                     Diagnostics& diagnostics);

}  // namespace gehenna::demo
