#pragma once

#include "demo/demo.hpp"
#include "game/choose_compatibility.hpp"

namespace gehenna::demo {

/// The game that a demo was recorded in. What its header does not say comes from `request`, else its footer, else the
/// IWAD. Throws `Refusal` if its map is not loaded.
game::ChosenSetup demo_setup(const Demo& demo, const game::Content& content, const game::RuleRequest& request,
                             Diagnostics& diagnostics);

}  // namespace gehenna::demo
