// Swirling liquids, and ANIMDEFS' warps.

#include <doctest/doctest.h>

#include "gfx/warp.hpp"
#include "test_art.hpp"

namespace gehenna::render {
namespace {

/// Whether the picture changes from one tic to a later one, and is the same again on going back.
bool moves(StillLevel& level) {
    level.world.tic = 1;
    const gfx::Canvas first = level.draw();
    level.world.tic = 7;
    const bool changed = level.draw() != first;
    level.world.tic = 1;
    CHECK(level.draw() == first);
    return changed;
}

TEST_CASE("a swirl moves no texel by more than four, and a ripple by no more than eight") {
    const StillLevel level(with_test_art(hall()));
    const gfx::Texture& still = level.graphics.texture(level.texture("COLUMNS"));
    for (const auto& [kind, reach] : {std::pair{defs::Warp::Kind::Swirl, 4}, {defs::Warp::Kind::Ripple, 8}}) {
        gfx::Texture warped = still;
        int furthest = 0;
        for (int tic = 0; tic < 256; tic += 5) {
            gfx::paint_warp(warped, still, {kind}, tic);
            for (int x = 0; x < still.width; ++x) {
                const int moved = std::abs(warped.column(x)[still.period] - x);
                furthest = std::max(furthest, std::min(moved, still.width - moved));
            }
        }
        CHECK(furthest == reach);
    }
}

TEST_CASE("ANIMDEFS warps floors and walls") {
    const auto warps = [](std::string_view animdefs, const test::Room& room) {
        StillLevel level(test::load(test::Iwad::Tiny, test_art(hall(room)).text("ANIMDEFS", animdefs)), "MAP01", 3);
        level.check_all_instructions();
        return moves(level);
    };
    CHECK(warps("warp flat EASTING", {.floor_flat = "EASTING"}));
    CHECK(warps("warp2 texture ROWS", {.wall = "ROWS"}));
    CHECK(!warps("warp2 texture ROWS 0", {.wall = "ROWS"}));
    CHECK(!warps("warp flat EASTING", {.floor_flat = "SOUTHING"}));
}

TEST_CASE("if the player asks, a liquid swirls in place of its animation, and hot rock does not") {
    const auto level_of = [](Name first, Name last) {
        WadSketch pwad = test_art(hall({.floor_flat = first}));
        pwad.lump("FF_START").lump(first, painting(64, 64, [](int x, int) { return x; }));
        return test::load(test::Iwad::Tiny, pwad.lump(last, Bytes(4096, grate)).lump("FF_END"));
    };
    StillLevel lava(level_of("LAVA1", "LAVA4"));
    CHECK(!moves(lava));
    lava.view.swirls_liquids = true;
    CHECK(moves(lava));
    for (const int tic : {1, 9}) {
        lava.world.tic = tic;
        CHECK(lava.draw().at(160, 199) != grate);
    }
    lava.view.swirls_liquids = false;
    CHECK(!moves(lava));

    StillLevel rock(level_of("RROCK05", "RROCK08"));
    rock.view.swirls_liquids = true;
    CHECK(!moves(rock));
}

}  // namespace
}  // namespace gehenna::render
