#pragma once

#include <string>
#include <string_view>

#include "demo/demo.hpp"
#include "game/game.hpp"

// Which of speedrunning's categories a game has kept to so far, by dsda-doom's rules.

namespace gehenna::demo {

/// What matters of the demo that a game plays or records, if there is one.
struct DemoTraits {
    bool extended = false;
    Signature signature = Signature::None;
};
DemoTraits traits_of(const Demo& demo);

/// "UV Max", "NM Speed", "Pacifist", "Other".
std::string_view category_of(const game::Game& game, DemoTraits demo);

/// Laid out as dsda-doom's analysis.txt.
std::string analysis(const game::Game& game, DemoTraits demo);

}  // namespace gehenna::demo
