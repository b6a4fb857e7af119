#include <doctest/doctest.h>

#include "demo/analysis.hpp"
#include "demo/level_stats.hpp"
#include "demo/signature.hpp"
#include "demo/statdump.hpp"
#include "game/state.hpp"
#include "support/wad_sketch.hpp"

namespace gehenna::demo {
namespace {

using scene::Command;
using test::Mentions;

constexpr int imp = 3001, shotgun = 2001, barrel = 2035;
constexpr Command walk{.forward = 25}, run{.forward = 50}, fire{.buttons = Command::attack};

/// The players face east along a hall, toward an exit line.
test::MapSketch hall(Name name = "MAP01") {
    test::MapSketch sketch(name);
    sketch.room({0, 0}, {1024, 256});
    sketch.room({0, 512}, {256, 768});
    sketch.tripwire({200, 8}, {200, 248}, 52);
    sketch.player({64, 128});
    sketch.thing(2, {64, 48});
    return sketch;
}

/// With an imp that is shut away.
test::MapSketch hall_with_imp() {
    test::MapSketch sketch = hall();
    sketch.thing(imp, {128, 640});
    return sketch;
}

struct Run {
    Diagnostics diagnostics;
    game::Game game;

    explicit Run(const test::MapSketch& sketch, game::Setup setup = {.skill = Skill::Hard})
        : game(content_of(sketch), starting_at(setup, sketch), diagnostics) {}

    static std::shared_ptr<const game::Content> content_of(const test::MapSketch& sketch) {
        test::Loaded loaded = test::load(test::Iwad::Tiny, sketch);
        return std::make_shared<const game::Content>(std::move(loaded.archive), std::move(loaded.defs));
    }
    static game::Setup starting_at(game::Setup setup, const test::MapSketch& sketch) {
        setup.map = sketch.document.name;
        return setup;
    }

    Run& hold(Command command, int tics) {
        for (; tics > 0 && game.results().empty(); --tics) game.step({command}, diagnostics);
        return *this;
    }
    Run& exit(Command command = run) {
        hold(command, 10_seconds);
        REQUIRE(game.results().size() == 1);
        return *this;
    }
    std::string_view category() const { return category_of(game, {}); }
    std::string analyzed() const { return analysis(game, {}); }
};

TEST_CASE("a run that hurts nothing is Pacifist, or Stroller at a walk") {
    CHECK(Run(hall_with_imp()).exit(walk).category() == "Stroller");
    CHECK(Run(hall_with_imp()).exit().analyzed() ==
          "skill 4\nnomonsters 0\nrespawn 0\nfast 0\npacifist 1\nstroller 0\nreality 1\nalmost_reality 0\nreborn 0\n"
          "100k 0\n100s 1\nmissed_monsters 1\nmissed_secrets 0\nweapon_collector 0\ntyson_weapons 1\nturbo 0\n"
          "solo_net 0\ncoop_spawns 0\ncategory Pacifist\nsignature 0\n");
}

TEST_CASE("killing everything is UV Max, and with a secret left, UV Tyson unless a heavy weapon fired") {
    test::MapSketch sketch = hall();
    sketch.thing(imp, {400, 128});
    CHECK(Run(sketch).hold(fire, 10_seconds).exit().category() == "UV Max");
    sketch.document.sectors[1].special = 9;
    CHECK(Run(sketch).hold(fire, 10_seconds).exit().category() == "UV Tyson");
    sketch.thing(shotgun, {64, 128});
    const std::string armed = Run(sketch).hold(walk, 1).hold({}, 2_seconds).hold(fire, 10_seconds).exit().analyzed();
    CHECK(armed == Mentions{"missed_secrets 1\nweapon_collector 1\ntyson_weapons 0"});
    CHECK(armed == Mentions{"category UV Speed"});
}

TEST_CASE("a pacifist may shoot a barrel, but answers for its blast") {
    test::MapSketch sketch = hall_with_imp();
    sketch.thing(barrel, {400, 128});
    CHECK(Run(sketch).hold(fire, 5_seconds).exit().category() == "Pacifist");
    sketch.thing(imp, {440, 128});
    CHECK(Run(sketch).hold(fire, 5_seconds).exit().category() == "UV Speed");
}

TEST_CASE("a damaging floor spoils reality, and leaves almost_reality") {
    test::MapSketch sketch = hall();
    sketch.document.sectors[0].special = 7;
    CHECK(Run(sketch).exit().analyzed() == Mentions{"\nreality 0\nalmost_reality 1\n"});
}

TEST_CASE("the skill and the switches choose among the other categories") {
    CHECK(Run(hall_with_imp(), {.skill = Skill::Nightmare}).exit().category() == "NM Speed");
    CHECK(Run(hall_with_imp(), {.skill = Skill::Hard, .no_monsters = true}).exit().category() == "NoMo");
    CHECK(Run(hall_with_imp(), {.skill = Skill::Hard, .fast = true}).exit().category() == "Other");
    CHECK(Run(hall_with_imp(), {.skill = Skill::Medium}).exit().category() == "Other");
    CHECK(Run(hall_with_imp()).exit({.forward = 51}).category() == "Other");
    CHECK(category_of(Run(hall_with_imp()).exit().game, {.extended = true}) == "Other");
}

TEST_CASE("-coop_spawns gives a lone player the things of co-op") {
    test::MapSketch sketch = hall_with_imp();
    sketch.document.things.back().options.add(map::ThingOption::NotSingle);
    CHECK(Run(sketch).exit().game.results()[0].totals.kills == 0);
    CHECK(Run(sketch, {.coop_spawns = true}).exit().game.results()[0].totals.kills == 1);
}

TEST_CASE("-timer ends a level of deathmatch on the tic, and no other") {
    test::MapSketch sketch = hall();
    for (const int y : {32, 96, 160, 224}) sketch.thing(map::deathmatch_start, {640, y});
    Run deathmatch(sketch, {.deathmatch = Deathmatch::Classic, .time_limit = 1});
    REQUIRE(deathmatch.hold({}, 61_seconds).game.results().size() == 1);
    CHECK(deathmatch.game.results()[0].tics == 60_seconds);
    CHECK(Run(sketch, {.time_limit = 1}).hold({}, 61_seconds).game.results().empty());
}

TEST_CASE("statdump cannot tell which game the first level is of, and gives a table of frags for several players") {
    const std::string rule = "===========================================\n";
    const std::string scores = "\tKills: 0 / 1 (0%)\n\tItems: 0\n\tSecrets: 0\n";
    CHECK(statdump(Run(hall_with_imp()).exit().game) ==
          rule + "E1M1 / MAP01\n" + rule + "\nTime: 0:00 (par: 0:30)\n\nPlayer 1 (Green):\n" + scores + "\n");
    CHECK(statdump(Run(hall("MAP02")).exit().game).starts_with(rule + "MAP02\n"));
    CHECK(statdump(Run(hall_with_imp(), {.players = {true, true}}).exit().game)
              .ends_with("Player 2 (Indigo):\n" + scores +
                         "Frags:\n\t\tGreen\tIndigo\t\n\t\t-------------------------------- VICTIMS\n"
                         "\tGreen\t|0\t0\t\n\tIndigo\t|0\t0\t\n\t\t|\n\t     KILLERS\n\n"));
}

TEST_CASE("levelstat.txt is spaced as dsda-doom's is, for one player and for several") {
    CHECK(level_stats(Run(hall_with_imp()).exit().game).ends_with("(0:00)  K: 0/1  I: 0/0  S: 0/0 \n"));
    CHECK(level_stats(Run(hall_with_imp(), {.players = {true, true}}).exit().game)
              .ends_with("K: 0/1 (0+0)  I: 0/0 (0+0)  S: 0/0  (0+0)\n"));
}

TEST_CASE("in Doom's co-op, a kill that no player made counts in levelstat.txt and not at the intermission") {
    test::MapSketch sketch = hall_with_imp();
    sketch.document.sectors[1].tag = 1;
    constexpr int fast_crusher = 6;
    sketch.tripwire({100, 8}, {100, 248}, fast_crusher, 1);
    Run coop(sketch, {.players = {true, true}});
    coop.hold(walk, 10).hold({}, 30_seconds).exit();
    CHECK(level_stats(coop.game) == Mentions{"K: 1/1 (1+0)"});
    CHECK(statdump(coop.game).find("Kills: 1") == std::string::npos);
}

TEST_CASE("dsda-doom's signature covers the demo and its features") {
    // The MD5 of "abc", from RFC 1321.
    const std::string digest = "-900150983cd24fb0d6963f7d28e17f72";
    CHECK(check_signature(as_bytes("a"), "Tachyeres pteneres\n0x6362" + digest) == Signature::Valid);
    CHECK(check_signature(as_bytes("b"), "Tachyeres pteneres\n0x6362" + digest) == Signature::Invalid);
    CHECK(check_signature(as_bytes("a"), "junk") == Signature::Invalid);
    CHECK(check_signature(as_bytes("a"), "") == Signature::None);
}

}  // namespace
}  // namespace gehenna::demo
