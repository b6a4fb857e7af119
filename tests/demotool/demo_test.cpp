#include <doctest/doctest.h>

#include <random>

#include "mod_folder.hpp"
#include "support/mentions.hpp"
#include "support/zip.hpp"

namespace gehenna::test {
namespace {

namespace fs = std::filesystem;

TEST_CASE_FIXTURE(Blessed, "an untouched demo passes, wherever its folder is moved") {
    fs::create_directory(folder.path() / "moved");
    for (const char* name : {"demos", "map.wad"}) fs::rename(folder.path() / name, folder.path() / "moved" / name);
    const Run result = run("verify moved/demos/run");
    CHECK(result.status == 0);
    CHECK(result.output == Mentions{"1 the same"});
}

TEST_CASE_FIXTURE(Blessed, "a retextured wall passes") {
    MapSketch edited = corridor();
    edited.front(edited.line_at({0, 128})).textures[map::SidePart::Middle] = "BROWN1";
    CHECK(verify_after(edited).status == 0);
}

TEST_CASE_FIXTURE(Blessed, "a monster moved where it does not matter is drift") {
    MapSketch edited = corridor();
    edited.document.things[2].x = 96;
    const Run result = verify_after(edited);
    CHECK(result.status == 1);
    CHECK(result.output == Mentions{"the exits and times are the same"});
    CHECK(result.output == Mentions{"tic 1 (MAP01 0:00.03): actor 3 (imp, thing 2) at (64, 640): x was 64, is 96"});
    CHECK(result.output == Mentions{first_edit("MAP01 thing 2 (imp) moved from (64, 640) to (96, 640)")});
    CHECK(run("verify demos --outcome-only").status == 0);
}

TEST_CASE_FIXTURE(Blessed, "of two moved monsters, the one that blocks the way is named first") {
    MapSketch edited = corridor();
    edited.document.things[1].x = 1900;
    edited.document.things[2].x = 180;
    edited.document.things[2].y = 128;
    const Run result = verify_after(edited, "--outcome-only");
    CHECK(result.status == 1);
    CHECK(result.output == Mentions{"MAP01 no longer exits (it did at 0:0"});
    CHECK(result.output == Mentions{first_edit("MAP01 thing 2 (imp) moved")});
}

TEST_CASE_FIXTURE(Blessed, "a faster door is traced to its line, its sector and the player") {
    MapSketch edited = corridor();
    const LineId line = edited.trigger(door_face, 117);
    const Run result = verify_after(edited);
    CHECK(result.status == 1);
    CHECK(result.output == Mentions{"MAP01 exits at 0:0"});
    CHECK(result.output == Mentions{"tic 41 (MAP01 0:01.17): sector 1 at (264, 128): ceiling was 2, is 8"});
    CHECK(result.output == Mentions{"actor 1 (player, thing 0) at (239, 128): x was"});
    CHECK(result.output ==
          Mentions{first_edit("MAP01 linedef " + std::to_string(index_of(line)) + " special 1 → 117")});
}

TEST_CASE_FIXTURE(ModFolder, "an action special's edited argument is named") {
    MapSketch sketch = corridor();
    sketch.document.dialect = "dsda";
    const auto set = [&](Spot spot, int special, map::Document::Args args, const char* trigger) {
        map::Document::Line& line = sketch[sketch.line_at(spot)];
        line.special = special;
        line.args = args;
        line.extras = {{trigger, "true"}};
        folder.write("map.wad", WadSketch().udmf(sketch).bytes());
    };
    constexpr int door_open = 11, exit_normal = 243;
    set({448, 128}, exit_normal, {}, "playercross");
    set(door_face, door_open, {0, 16}, "playeruse");
    REQUIRE(bless().output == Mentions{"exits MAP01"});
    set(door_face, door_open, {0, 64}, "playeruse");
    CHECK(run("verify demos").output == Mentions{"arg1 16 → 64"});
}

TEST_CASE_FIXTURE(Blessed, "a deleted thing is named, not those that it renumbered") {
    MapSketch edited = corridor();
    edited.document.things.erase(edited.document.things.begin() + 1);
    const Run result = verify_after(edited);
    CHECK(result.output == Mentions{first_edit("MAP01 thing 1 (imp) removed from (1984, 640)")});
    CHECK(result.output.find(") moved") == std::string::npos);
}

TEST_CASE_FIXTURE(ModFolder, "a changed patch is named by its field, whether edited in place or substituted") {
    folder.write("a.deh", "Thing 12\nHit points = 70\n\nThing 22\nMass = 5\n");
    REQUIRE(bless("-deh a.deh").status == 0);
    folder.write("b.deh", "Thing 12\nHit points = 80\n");
    const Run substituted = run("verify demos -deh b.deh");
    CHECK(substituted.status == 1);
    CHECK(substituted.output == Mentions{"health was 70, is 80"});
    CHECK(substituted.output == Mentions{first_edit("Thing 12 hit points 70 → 80")});
    CHECK(substituted.output == Mentions{"Thing 22 mass 5 → 1000"});
    folder.write("a.deh", "");
    CHECK(run("verify demos").output == Mentions{first_edit("Thing 12 hit points 70 → 60")});
}

TEST_CASE_FIXTURE(ModFolder,
                  "a substitute takes the place of the file of its name alone, and blessing again accepts an edit") {
    folder.write("extra.wad", WadSketch().text("DEHACKED", "Thing 12\nHit points = 5").bytes());
    REQUIRE(bless("extra.wad -fast").status == 0);
    save(corridor(), "new/MAP.WAD");
    CHECK(run("verify demos -file new/MAP.WAD").status == 0);
    save(corridor(), "other.wad");
    CHECK(run("verify demos -file other.wad").output == Mentions{"extra.wad is no longer loaded"});

    MapSketch edited = corridor();
    edited.trigger(door_face, 117);
    save(edited);
    CHECK(run("bless demos").status == 0);
    CHECK(run("verify demos").status == 0);
    CHECK(run("info demos/run.lmp").output == Mentions{"-fast"});
}

TEST_CASE_FIXTURE(Blessed, "a demo that was itself changed says so") {
    folder.write("demos/run.lmp", walk_through_corridor(50));
    const Run result = run("verify demos");
    CHECK(result.output == Mentions{"stage was MAP01, is over"});
    CHECK(result.output == Mentions{first_edit("run.lmp changed")});
}

TEST_CASE_FIXTURE(ModFolder, "a demo in a lump, through a real level, comes back without loss from a small baseline") {
    REQUIRE(run("bless -iwad freedoom2 demo1").status == 0);
    CHECK(fs::file_size(folder.path() / "demo1.baseline") < 70'000);  // For 40 seconds.
    CHECK(run("verify demo1").status == 0);
}

TEST_CASE_FIXTURE(ModFolder, "a broken demo stops no other, in any kind of report") {
    folder.write(is_windows ? "demos/a&.lmp" : "demos/a&<\x1B>.lmp", walk_through_corridor());
    folder.write("demos/junk.lmp", "junk");
    CHECK(bless().status == 2);
    const Run result = run("verify demos --json --junit report.xml");
    CHECK(result.status == 2);
    CHECK(result.output == Mentions{R"("errors": 1)"});
    CHECK(result.output == Mentions{R"("status": "same")"});
    CHECK(read("report.xml") == Mentions{R"(tests="3" failures="0" errors="1")"});
    CHECK(read("report.xml") ==
          Mentions{is_windows ? R"(name="demos/a&amp;.lmp")" : R"(name="demos/a&amp;&lt;\x1B&gt;.lmp")"});

    CHECK(run("verify demos --shard 1/2").output == Mentions{"2 demos: 2 the same"});
    CHECK(run("verify demos --shard 2/2").output == Mentions{"junk.lmp: it has no baseline"});
    CHECK(run("verify demos --shard 4/4").status == 0);
    CHECK(run("verify demos --shard 0/2").status == 2);
    CHECK(run("verify --junit demos/junk.lmp demos/run.lmp").status == 2);
    CHECK(read("demos/junk.lmp") == "junk");
}

TEST_CASE_FIXTURE(Blessed, "a damaged baseline, a later version and a missing file are each an error") {
    const std::string whole = read("demos/run.baseline");
    std::mt19937 random(1);
    for (int trial = 0; trial < 10; ++trial) {
        folder.write("demos/run.baseline", whole.substr(0, random() % whole.size()));
        CHECK(run("verify demos").status == 2);
    }
    folder.write("demos/run.baseline", "gehenna baseline 99\n");
    CHECK(run("verify demos").output == Mentions{"of version 99"});
    folder.write("demos/run.baseline", whole);
    fs::remove(folder.path() / "map.wad");
    CHECK(run("verify demos").output == Mentions{"it needs ../map.wad, which was not found"});
}

TEST_CASE_FIXTURE(ModFolder, "a baseline of version 1 still verifies, and explains") {
    const std::string sample = "verify " + baseline_sample("version-1/demos");
    CHECK(run(sample).status == 0);
    MapSketch edited = corridor();
    edited.document.things[2].x = 96;
    save(edited);
    CHECK(run(sample + " -file map.wad").output == Mentions{first_edit("MAP01 thing 2 (imp) moved from (64, 640)")});
}

TEST_CASE_FIXTURE(ModFolder, "a baseline of version 2 still verifies, with the rules that it added") {
    CHECK(run("verify " + baseline_sample("version-2/demos")).status == 0);
    CHECK(run("verify " + baseline_sample("version-2/demos") + " --pass assertions").status == 0);
    CHECK(run("info " + baseline_sample("version-2/demos/run.lmp")).output == Mentions{"-coop_spawns"});
}

TEST_CASE_FIXTURE(ModFolder, "demos in a zip are blessed and verified where they are") {
    const std::string demo = read("demos/run.lmp");
    std::filesystem::remove(folder.path() / "demos/run.lmp");
    write_zip(folder.path() / "demos/runs.zip", {{"A.LMP", demo}, {"more/b.lmp", demo}, {"A.TXT", "Notes"}});
    write_zip(folder.path() / "demos/mod.zip", {{"DEMO1.lmp", demo}});
    CHECK(run("verify demos/runs.zip").output == Mentions{"A.LMP: it has no baseline"});
    REQUIRE(run("bless demos -iwad freedoom2 -file map.wad").status == 0);
    CHECK(std::filesystem::exists(folder.path() / "demos/runs.zip.baselines/more/b.baseline"));
    CHECK(run("verify demos").output == Mentions{"2 demos: 2 the same"});
    CHECK(run("verify demos/runs.zip").output == Mentions{"2 demos: 2 the same"});
    CHECK(run("info demos/runs.zip/a.lmp").output == Mentions{"map.wad"});

    write_zip(folder.path() / "demos/runs.zip", {{"A.LMP", std::string(as_text(walk_through_corridor(50)))}});
    const Run changed = run("verify demos");
    CHECK(changed.output == Mentions{"MAP01 no longer exits"});
    CHECK(changed.output == Mentions{"its demo is gone"});
}

TEST_CASE_FIXTURE(ModFolder, "diff explains two traces") {
    const std::string start =
        "trace 1\nt 1 3\n# note\nlevel MAP01\np 1 actor=1 health=100\na 1 type=1\na 2 type=12 x=65536\n";
    folder.write("a", start + "t 2 0\na 2 angle=3221225472\nt 3 0\nr 2\n");
    folder.write("b", start + "t 2 0\na 2 angle=1073741824\nt 3 0\nr 2\ns 7 floor=-32768\n");
    folder.write("c", start + "t 2 0\na 2 smell=1\n");
    const Run result = run("diff a b");
    CHECK(result.status == 1);
    CHECK(result.output == Mentions{"tic 2 (MAP01 0:00.06): actor 2 (imp) at (1, 0): angle was 270, is 90"});
    CHECK(result.output == Mentions{"tic 3 (MAP01 0:00.09): sector 7: floor was 0, is -0.5"});
    CHECK(run("diff a a").status == 0);
    CHECK(run("diff a c").output == Mentions{"c: line 9: \"smell\" is no field"});
    CHECK(run("diff a map.wad").status == 2);

    folder.write("late-a", "trace 1\nt 500 0\ns 7 floor=65536\n");
    folder.write("late-b", "trace 1\nt 500 0\ns 7 floor=0\n");
    CHECK(run("diff late-a late-b").output == Mentions{"tic 500: sector 7: floor was 1, is 0"});
}

TEST_CASE_FIXTURE(ModFolder, "info needs no WAD") {
    const Run result = run("info demos/run.lmp --json");
    CHECK(result.status == 0);
    for (const char* words :
         {R"("engine": "Doom 1.9")", R"("skill": 3)", R"("length": "0:04.00")", R"("port": "a test")"}) {
        CHECK(result.output == Mentions{words});
    }
}

TEST_CASE_FIXTURE(ModFolder, "info gives the category, where the demo's files are known") {
    CHECK(run("info demos/run.lmp --json -iwad freedoom2 -file map.wad").output == Mentions{R"("category": "Other")"});
    CHECK(run("info demos/run.lmp --json").output == Mentions{R"("category": null)"});
}

}  // namespace
}  // namespace gehenna::test
