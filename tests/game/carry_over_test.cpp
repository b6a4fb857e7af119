#include "game/carry_over.hpp"

#include <doctest/doctest.h>

#include "game/state.hpp"
#include "support/content_for_tests.hpp"

namespace gehenna::game {
namespace {

Game id24_game(std::string_view patch, rules::Compatibility level = rules::Compatibility::Id24) {
    Diagnostics diagnostics;
    return {test::content_of(test::Iwad::Tiny, test::WadSketch().text("DEHACKED", patch)),
            {.compatibility = level, .options = rules::default_options(level), .map = "MAP01"},
            diagnostics};
}

TEST_CASE("a reload keeps weapons and ammunition by their numbers, and drops those that are gone") {
    const std::string gun =
        "Weapon 1\nInitial Raised = false\n\nWeapon 50\nInitial Owned = true\nInitial Raised = true\n\nAmmo 60\nMax "
        "ammo = 9\n";
    const Game old = id24_game(gun + "Initial ammo = 7");

    const Game moved = carry_over(old, 0, id24_game("Weapon 49\n\nAmmo 59\n\n" + gun));
    const sim::Level& level = moved.state().level;
    CHECK(level.defs().weapons.number_of(level.players()[0].weapon) == 50);
    CHECK(!level.players()[0].weapons[level.defs().weapons.find(49).value()]);
    CHECK(level.players()[0].ammo[level.defs().ammo.find(60).value()] == 7);

    for (const Game& fresh : {id24_game(""), id24_game(gun, rules::Compatibility::Mbf21)})
        CHECK(carry_over(old, 0, fresh).state().level.players()[0].weapon == Weapon::Pistol);
}

}  // namespace
}  // namespace gehenna::game
