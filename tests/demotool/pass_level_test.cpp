#include <doctest/doctest.h>

#include "mod_folder.hpp"
#include "support/mentions.hpp"

namespace gehenna::test {
namespace {

constexpr int secret = 9, hurts_by_5 = 7, fast_door = 117;

MapSketch with_special(SectorId sector, int special, MapSketch sketch = corridor()) {
    sketch[sector].special = special;
    return sketch;
}

/// For each of same, players, outcome and assertions: "F" if it fails, or "." if it passes.
std::string failures_by_level(const ModFolder& mod) {
    std::string marks;
    for (const std::string level : {"same", "players", "outcome", "assertions"})
        marks += ".FE"[mod.run("verify demos --pass " + level).status];
    return marks;
}

TEST_CASE("each pass level lets through more than the last") {
    const Blessed mod(corridor(), "--assert exits");
    CHECK(failures_by_level(mod) == "....");

    MapSketch edited = corridor();
    edited.document.things[2].x = 96;
    CHECK(mod.verify_after(edited).output == Mentions{"; the players' run is unchanged"});
    CHECK(failures_by_level(mod) == "F...");

    mod.save(with_special(first_room, hurts_by_5));
    CHECK(failures_by_level(mod) == "FF..");

    edited.trigger(door_face, fast_door);
    mod.save(edited);
    CHECK(failures_by_level(mod) == "FFF.");

    edited.trigger(door_face, 0);
    mod.save(edited);
    CHECK(failures_by_level(mod) == "FFFF");
}

TEST_CASE_FIXTURE(Blessed, "a new secret is drift, though play is the same") {
    MapSketch edited = with_special(closet, secret);
    edited.front(edited.line_at({0, 128})).textures[map::SidePart::Middle] = "BROWN1";
    const Run result = verify_after(edited);
    CHECK(result.status == 1);
    CHECK(result.output == Mentions{"play is the same, but MAP01 has 1 secret, not 0"});
    CHECK(result.output == Mentions{first_edit("MAP01 sector 3 special 0 → 9")});
    CHECK(run("verify demos --json").output == Mentions{R"("status": "drift")"});
    CHECK(run("verify " + baseline_sample("version-1/demos") + " -file map.wad").output ==
          Mentions{"MAP01 has 1 secret, not 0"});
}

TEST_CASE("an assertion fails a demo at every level, and outlasts blessing again") {
    const Blessed mod(with_special(first_room, secret), "--assert secrets,survives");
    const Run result = mod.verify_after(with_special(closet, secret, with_special(first_room, secret)));
    CHECK(result.output == Mentions{"assertion fails   secrets: MAP01 ends with 1 of 2 secrets"});
    CHECK(failures_by_level(mod) == "FFFF");
    CHECK(mod.run("verify demos --json").output == Mentions{R"("holds": false)"});

    const std::string blessed = mod.read("demos/run.baseline");
    CHECK(mod.run("bless demos").status == 2);
    CHECK(mod.bless().output == Mentions{"the assertion \"secrets\" does not hold"});
    CHECK(mod.read("demos/run.baseline") == blessed);
    CHECK(mod.run("bless demos --assert auto").output == Mentions{"; asserts exits, survives\n"});
    CHECK(mod.run("info demos/run.lmp").output == Mentions{"exits, survives"});
    CHECK(mod.run("bless demos --assert none").status == 0);
    CHECK(mod.run("verify demos --pass assertions").output == Mentions{"its baseline has no assertions"});
}

TEST_CASE("kills and survival are asserted") {
    MapSketch empty = corridor();
    empty.document.things.resize(1);
    const Blessed mod(empty, "--assert kills,survives");
    CHECK(mod.verify_after(corridor(), "--outcome-only").output == Mentions{"kills: MAP01 ends with 0 of 2 kills"});

    constexpr int cyberdemon = 16;
    empty.thing(cyberdemon, {64, 210}, 270);
    empty.trigger(door_face, 0);
    CHECK(mod.verify_after(empty).output == Mentions{"survives: player 1 dies in MAP01 at 0:0"});
}

TEST_CASE_FIXTURE(Blessed, "bless warns of a demo that no longer exits, once") {
    MapSketch edited = corridor();
    edited.trigger(door_face, 0);
    save(edited);
    const Run result = run("bless demos");
    CHECK(result.status == 0);
    CHECK(result.output == Mentions{"run.lmp: MAP01 no longer exits (it did at 0:02.94)"});
    CHECK(run("bless demos").output.find("no longer") == std::string::npos);
}

TEST_CASE_FIXTURE(Blessed, "unknown levels and assertions are refused") {
    for (const char* line : {"verify demos --pass most", "verify demos --pass same --outcome-only",
                             "bless demos --assert exits,wins", "bless demos --assert ''"}) {
        CAPTURE(line);
        CHECK(run(line).status == 2);
    }
}

}  // namespace
}  // namespace gehenna::test
