#include <doctest/doctest.h>

#include "mod_folder.hpp"
#include "support/mentions.hpp"

namespace gehenna::test {
namespace {

constexpr int shotgun_guy = 9, candle = 34, pillar = 30;

std::string sole_cause(const std::string& words) {
    return "  cause             " + words + ": without it, the players' run is as it was\n";
}

/// The player is shot at on the way, so random numbers matter. Things 3 to 22 are candles by the door.
MapSketch under_fire() {
    MapSketch sketch = corridor();
    for (int i = 0; i < 20; ++i) sketch.thing(candle, {200 + i, 100});
    for (const int x : {40, 100, 160}) sketch.thing(shotgun_guy, {x, 230}, 270);
    return sketch;
}

MapSketch with_candles_moved(MapSketch sketch) {
    for (map::Document::Thing& thing : sketch.document.things) thing.y += thing.type == candle ? 8 : 0;
    return sketch;
}

TEST_CASE("one more thing, far away, is found among nearer edits, and said to shift the random numbers") {
    const Blessed mod(under_fire());
    MapSketch edited = with_candles_moved(under_fire());
    edited.thing(candle, {2000, 700});
    const std::string output = mod.verify_after(edited).output;
    CHECK(output == Mentions{sole_cause("MAP01 thing 26 (candle) added at (2000, 700)")});
    CHECK(output == Mentions{first_edit("MAP01 thing 26")});
    CHECK(output == Mentions{"MAP01 has 1 more thing, which shifts every random number"});

    CHECK(mod.run("verify demos --replays 0").output.find("thing 26 (candle) added") == std::string::npos);
    CHECK(mod.run("verify demos --replays 2 --json").output == Mentions{R"("narrowed": false)"});
}

TEST_CASE("a removed thing is put back where it was in the order") {
    const Blessed mod(under_fire());
    MapSketch edited = with_candles_moved(under_fire());
    edited.document.things.erase(edited.document.things.begin() + 1);
    const std::string output = mod.verify_after(edited).output;
    CHECK(output == Mentions{sole_cause("MAP01 thing 1 (imp) removed from (1984, 640)")});
    CHECK(output == Mentions{"1 fewer thing"});
}

TEST_CASE_FIXTURE(Blessed, "two edits that each break the run are both blamed, the earlier first") {
    MapSketch edited = corridor();
    edited[last_room].floor = 8;
    edited[first_room].light = 96;
    edited.trigger(door_face, 117);
    const std::string output = verify_after(edited).output;
    CHECK(output == Mentions{"the first 2 edits below: without them"});
    CHECK(output == Mentions{"special 1 → 117\n                    MAP01 sector 2 floor 0 → 8\n"});
}

TEST_CASE_FIXTURE(Blessed, "a new block in the way is blamed, and a new room elsewhere is not") {
    MapSketch edited = corridor();
    edited.room({0, 256}, {64, 320});
    edited.room({160, 96}, {192, 160}, {.floor = 64});
    const Run result = verify_after(edited, "--json");
    CHECK(result.output == Mentions{"the first 5 edits below: without them, the players' run is as it was\""});
    CHECK(result.output.find("sector 5 added") < result.output.find("sector 4 added"));
}

TEST_CASE("a block that was taken away is put back") {
    MapSketch blocked = corridor();
    blocked.room({160, 96}, {192, 160}, {.floor = 16});
    const Blessed mod(blocked);
    MapSketch edited = corridor();
    edited[first_room].light = 96;
    CHECK(mod.verify_after(edited).output ==
          Mentions{"the first 5 edits below: without them, the players' run is as it was\n"});
}

TEST_CASE_FIXTURE(ModFolder, "a patch's field is found among others") {
    save(under_fire());
    const std::string blessed = "Thing 1\nMass = 150\n\n";
    folder.write("a.deh", blessed);
    REQUIRE(bless("-deh a.deh").status == 0);
    for (const auto& [edit, name] : {std::pair("[CODEPTR]\nFrame 218 = PosAttack", "Frame 218 code pointer"),
                                     {"Misc 0\nInitial bullets = 7", "Misc initial bullets"},
                                     {"Thing 1\nBits = SOLID+DROPOFF", "Thing 1 bits"}}) {
        folder.write("a.deh", blessed + "Thing 1\nSpeed = 3\n\nThing 3\nHit points = 99\n\n" + edit);
        CHECK(run("verify demos").output == Mentions{std::string("  cause             ") + name});
    }
}

TEST_CASE_FIXTURE(ModFolder, "the cause is found in a later level") {
    demo::Demo demo = demo::begin_demo({.map = "MAP01"}, {}, false, {});
    for (int tic = 0; tic < 500; ++tic)
        demo::record(demo, {{{.forward = 25, .buttons = tic % 10 == 0 ? scene::Command::use : std::uint8_t{0}}}});
    folder.write("demos/run.lmp", demo::write_demo(demo));
    constexpr int door_stays_open = 31;
    MapSketch first = corridor();
    first.trigger(door_face, door_stays_open);
    MapSketch second = first;
    second.document.name = "MAP02";
    folder.write("map.wad", WadSketch().map(first).map(second).bytes());
    REQUIRE(bless().output == Mentions{"exits 2 levels"});

    second.document.things[1].x = 1900;
    second.thing(pillar, {180, 128});
    folder.write("map.wad", WadSketch().map(first).map(second).bytes());
    const std::string output = run("verify demos").output;
    CHECK(output == Mentions{"  cause             MAP02 thing 3 ("});
}

TEST_CASE_FIXTURE(ModFolder, "an edit that cannot be undone is put first, when undoing the rest does not help") {
    MapSketch edited = corridor();
    edited.document.things[2].x = 96;
    edited.room({160, 96}, {192, 160}, {.floor = 64});
    save(edited);
    const std::string output = run("verify " + baseline_sample("version-1/demos") + " -file map.wad").output;
    CHECK(output == Mentions{"cause             not found"});
    CHECK(output.find("sector 4 added") < output.find("(imp) moved"));
}

}  // namespace
}  // namespace gehenna::test
