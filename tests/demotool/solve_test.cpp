#include <doctest/doctest.h>

#include "mod_folder.hpp"
#include "support/mentions.hpp"

namespace gehenna::test {
namespace {

TEST_CASE_FIXTURE(ModFolder, "solve writes a demo that exits, and that names its own files") {
    const Run solved = run("solve MAP01 -iwad freedoom2 -file map.wad -skill 4 -complevel boom -o solved.lmp");
    CHECK(solved.status == 0);
    CHECK(solved.output == Mentions{"solved.lmp: the exit of MAP01"});
    CHECK(solved.output == Mentions{"on skill 4, as a Boom"});
    CHECK(run("info solved.lmp").output == Mentions{"map.wad"});
    const Run blessed = run("bless solved.lmp");
    CHECK(blessed.status == 0);
    CHECK(blessed.output.find("warning") == std::string::npos);
}

TEST_CASE_FIXTURE(ModFolder, "when solve fails it exits 1, says how far it got, and leaves the old demo alone") {
    MapSketch shut = corridor();
    shut.trigger(door_face, 0);
    save(shut);
    const std::string before = read("demos/run.lmp");
    const Run result = run("solve map.wad -iwad freedoom2 --seconds 1 -o demos/run.lmp");
    CHECK(result.status == 1);
    CHECK(result.output == Mentions{"MAP01: no run to an exit was found in 1 second\n  It got as far as ("});
    CHECK(result.output == Mentions{"It saw no way on"});
    CHECK(read("demos/run.lmp") == before);
}

TEST_CASE_FIXTURE(ModFolder, "solve refuses a missing map, and to write over anything but a demo") {
    CHECK(run("solve MAP77 -iwad freedoom2 -o solved.lmp").output == Mentions{"no map MAP77"});
    const std::string before = read("map.wad");
    CHECK(run("solve MAP01 -iwad freedoom2 -o map.wad").status == 2);
    CHECK(read("map.wad") == before);
}

}  // namespace
}  // namespace gehenna::test
