#include "rules/rules.hpp"

#include <doctest/doctest.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace gehenna::rules {
namespace {

Options with(Comp comp, bool set) {
    Options options;
    options.comp[comp] = set;
    return options;
}

TEST_CASE("a level is named by number or by word") {
    CHECK(parse_compatibility("9") == Compatibility::Boom);
    CHECK(parse_compatibility("MBF21") == Compatibility::Mbf21);
    CHECK_FALSE(parse_compatibility("18"));
    CHECK_FALSE(parse_compatibility(""));
}

TEST_CASE("a switch decides only at the levels that store it") {
    CHECK(resolve(Compatibility::Doom19, with(Comp::Vile, false)).raises_ghosts);
    CHECK_FALSE(resolve(Compatibility::Boom, with(Comp::Vile, true)).raises_ghosts);
    CHECK(resolve(Compatibility::Mbf, with(Comp::Vile, true)).raises_ghosts);
    CHECK_FALSE(resolve(Compatibility::Mbf, with(Comp::LedgeBlock, true)).ledges_block_monsters);
    CHECK(resolve(Compatibility::Mbf21, with(Comp::LedgeBlock, true)).ledges_block_monsters);
}

TEST_CASE("each switch has its own first level, and MBF21 dropped some of PrBoom's") {
    CHECK(resolve(Compatibility::PrBoom203, with(Comp::MoveBlock, true)).halves_fast_moves_all_ways);
    CHECK_FALSE(resolve(Compatibility::PrBoom210, with(Comp::MoveBlock, true)).halves_fast_moves_all_ways);
    CHECK(resolve(Compatibility::Mbf21, with(Comp::MoveBlock, true)).halves_fast_moves_all_ways);
}

TEST_CASE("a rule of dsda-doom's holds at the levels that it defines, and in its demos from some release on") {
    CHECK(resolve(Compatibility::PrBoomPlus, {}).manual_stairs_alternate);
    CHECK_FALSE(resolve(Compatibility::Boom, {.recorded_by_dsda = dsda_release(0, 25)}).manual_stairs_alternate);
    CHECK(resolve(Compatibility::Boom, {.recorded_by_dsda = dsda_release(0, 26)}).manual_stairs_alternate);
}

TEST_CASE("options that a level does not know are switched off") {
    const Options eager{.weapon_recoil = true, .dogs = 3};
    CHECK_FALSE(resolve(Compatibility::Final, eager).options.weapon_recoil);
    CHECK(resolve(Compatibility::Boom, eager).options.weapon_recoil);
    CHECK(resolve(Compatibility::Boom, eager).options.dogs == 0);
    CHECK(resolve(Compatibility::Mbf, eager).options.dogs == 3);
}

TEST_CASE("the manual lists the rules as they are") {
    const std::string path = GEHENNA_DOCS "/compatibility.md";
    const std::string marker = "<!-- Generated from engine/rules/rule_list.inc. -->\n";
    std::stringstream page;
    page << std::ifstream(path).rdbuf();
    const std::size_t start = page.str().find(marker);
    REQUIRE(start != std::string::npos);
    const std::string wanted = page.str().substr(0, start) + marker + rule_tables();
    if (std::getenv("GEHENNA_UPDATE_DOCS") != nullptr) std::ofstream(path) << wanted;
    INFO("run GEHENNA_UPDATE_DOCS=1 build/tests/test_rules to rewrite the page");
    CHECK((page.str() == wanted));
}

}  // namespace
}  // namespace gehenna::rules
