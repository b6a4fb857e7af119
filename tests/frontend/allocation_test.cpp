#include <doctest/doctest.h>

#include "headless_game.hpp"
#include "support/allocations.hpp"

namespace gehenna::frontend {
namespace {

TEST_CASE_FIXTURE(HeadlessGame, "steady play allocates nothing, apart from rewind's snapshot each second") {
    settings.game.rewind_seconds = 0;
    settings.style.ui.level_stats = settings.style.ui.timer = true;
    start({"-warp", "3", "-nomonsters"});
    sticks.look.x = 1;
    run(4_seconds);
    const long before = test::allocations;
    run(2_seconds);
    const long after = test::allocations;
    CHECK(after == before);
}

}  // namespace
}  // namespace gehenna::frontend
