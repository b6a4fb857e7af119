#include <doctest/doctest.h>

#include "core/text.hpp"
#include "loading/load.hpp"
#include "save/files.hpp"
#include "support/json_lump.hpp"
#include "support/scratch.hpp"
#include "support/variable.hpp"
#include "support/wad_sketch.hpp"

namespace gehenna::loading {
namespace {

/// An IWAD in one folder and a mod in another, with nothing else to be found.
struct Id24Disk {
    test::Scratch disk;
    test::Variable home{"HOME", disk.path()};
    test::Variable wads{"DOOMWADDIR", disk.path() / "wads"};
    test::Variable more_wads{"DOOMWADPATH", ""};
    Files files{.iwad = disk.write("wads/game.wad", test::tiny_iwad().bytes())};
    Diagnostics diagnostics;

    void add_mod(const test::WadSketch& mod) { files.files.push_back(disk.write("mods/mod.wad", mod.bytes())); }
    void add_gameconf(std::string_view data) {
        add_mod(test::WadSketch().text("GAMECONF", test::json_lump("gameconf", data)));
    }
    void add_ghoul_map() {
        test::MapSketch sketch;
        sketch.room({0, 0}, {128, 128});
        sketch.thing(-28672, {64, 64});
        add_mod(test::WadSketch().map(sketch));
    }
    void write_wad(const char* name) const { disk.write(name, test::WadSketch().text("NOTE", name).bytes()); }

    /// The names of the files that get loaded, in order.
    std::string loaded() {
        std::string names;
        const auto content = load_content(files, diagnostics);
        for (const wad::Source& source : content->archive.sources())
            names += std::filesystem::path(source.label).filename().string() + ' ';
        return lower_case(names);
    }
};

TEST_CASE_FIXTURE(Id24Disk, "GAMECONF's PWADs are loaded before its own file, and once") {
    write_wad("mods/One.WAD");
    write_wad("wads/two.wad");
    add_gameconf(R"({"pwads": ["one.wad", "two.wad"]})");
    CHECK(loaded() == "game.wad one.wad two.wad mod.wad ");
    files.files.insert(files.files.begin(), disk.path() / "wads/two.wad");
    CHECK(loaded() == "game.wad two.wad one.wad mod.wad ");
}

TEST_CASE_FIXTURE(Id24Disk, "in a folder or a zip, the WAD with the GAMECONF goes over the others") {
    write_wad("mods/one.wad");
    add_gameconf(R"({"pwads": ["one.wad"]})");
    files.files = {disk.path() / "mods"};
    CHECK(loaded() == "game.wad mods one.wad mod.wad ");
}

TEST_CASE_FIXTURE(Id24Disk, "a PWAD that GAMECONF needs and that is nowhere is refused by name") {
    add_gameconf(R"({"pwads": ["absent.wad"]})");
    CHECK_THROWS_WITH(loaded(), doctest::Contains("mod.wad: GAMECONF: it needs absent.wad"));
}

TEST_CASE_FIXTURE(Id24Disk, "GAMECONF's IWAD is used if it can be found") {
    add_gameconf(R"({"iwad": "other.wad"})");
    CHECK(loaded() == "game.wad mod.wad ");
    CHECK(test::mentions(diagnostics, "other.wad, which was not found, so game.wad stands in"));
    disk.write("wads/other.wad", test::tiny_iwad().bytes());
    CHECK(loaded() == "other.wad mod.wad ");
}

TEST_CASE_FIXTURE(Id24Disk, "id24res.wad is loaded for ID24 alone, under the PWADs, and saves do not depend on it") {
    write_wad("wads/fd24res.wad");
    CHECK(loaded() == "game.wad ");
    add_ghoul_map();
    CHECK(loaded() == "game.wad fd24res.wad mod.wad ");
    write_wad("wads/ID24RES.WAD");
    CHECK(loaded() == "game.wad id24res.wad mod.wad ");
    CHECK(save::files_in_use(*load_content(files, diagnostics)).size() == 2);
    files.files.clear();
    files.id24 = true;
    CHECK(loaded() == "game.wad id24res.wad ");
}

TEST_CASE_FIXTURE(Id24Disk, "where id24res.wad is needed and absent, one sentence says what to get") {
    add_gameconf(R"({"executable": "id24"})");
    loaded();
    CHECK(!test::mentions(diagnostics, "id24res.wad"));
    files.files.clear();
    add_ghoul_map();
    loaded();
    CHECK(test::mentions(diagnostics, "copy id24res.wad from Doom + Doom II"));
}

}  // namespace
}  // namespace gehenna::loading
