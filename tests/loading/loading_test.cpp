#include <doctest/doctest.h>

#include "computer.hpp"
#include "loading/demo_files.hpp"
#include "loading/find_map.hpp"
#include "loading/iwads.hpp"
#include "loading/patch_includes.hpp"
#include "loading/search.hpp"
#include "options/game_options.hpp"
#include "save/files.hpp"
#include "support/mentions.hpp"
#include "support/zip.hpp"

namespace gehenna::options {
namespace {

using namespace loading;

/// However it is spelled: Windows finds a file by a name in any case.
template <class Name>
bool is_only(const std::vector<Name>& found, const fs::path& file) {
    return found.size() == 1 && fs::equivalent(found.front(), file);
}

TEST_CASE_FIXTURE(Computer, "files are found in any case, with or without an extension, folder by folder") {
    const fs::path first = disk.write("wads/Mod.WAD", "");
    disk.write("more/mod.wad", "");
    disk.write("wads/mod/readme", "");
    const fs::path patch = disk.write("more/SUB/MOD.BEX", "");
    CHECK(is_only(std::vector{FileSearch().find("mod", FileKind::Wad).value_or("")}, first));
    CHECK(is_only(std::vector{FileSearch().find((disk.path() / "WADS/mod.wad").string(), FileKind::Wad).value_or("")},
                  first));
    CHECK(is_only(std::vector{FileSearch().find("sub/mod", FileKind::Patch).value_or("")}, patch));
    CHECK(!FileSearch().find("mod", FileKind::Demo));
    CHECK_THROWS_WITH(find_files({.files = {"absent.wad"}}),
                      doctest::Contains("absent.wad: there is no such file; looked in"));
}

TEST_CASE_FIXTURE(Computer, "the IWADs of Heretic, Hexen and Strife are refused by the game's name") {
    const std::pair<std::string, Name> games[] = {{"Heretic", "MUS_E1M1"}, {"Hexen", "WINNOWR"}, {"Strife", "ENDSTRF"}};
    for (const auto& [game, lump] : games) {
        const fs::path path =
            disk.write("wads/renamed.wad", test::WadSketch().lump("PLAYPAL").lump("TITLE").lump(lump).bytes());
        FileNames names;
        add_file(names, "renamed.wad");
        CHECK_THROWS_WITH(load_content(find_files(names), diagnostics),
                          doctest::Contains(("renamed.wad: is the IWAD of " + game).c_str()));
        load_content({test::iwad_path(test::Iwad::Freedoom2), {path}}, diagnostics);
        CHECK(test::mentions(diagnostics, game + ", and Gehenna plays only Doom; loading it as a PWAD"));
    }
}

TEST_CASE_FIXTURE(Computer, "a demo is read from a zip, and its files are looked for beside that") {
    const fs::path beside = disk.write("runs/mod.wad", "");
    const std::string run(
        as_text(demo::write_demo({.tics = {{}, {}}, .footer = demo::DemoFooter{.files = {"mod.wad"}}})));
    const fs::path one = test::write_zip(disk.path() / "runs/one.zip", {{"RUN.LMP", run}, {"RUN.TXT", "Notes"}});
    const fs::path two = test::write_zip(disk.path() / "runs/two.zip", {{"a.lmp", run}, {"more/b.lmp", run}});
    for (const fs::path& name : {one, one / "run.lmp", disk.path() / "runs/one", two / "more/B"}) {
        const demo::Demo demo = load_demo_file(name.string(), diagnostics).value_or(demo::Demo{});
        CHECK(demo.tics.size() == 2);
        FileNames names;
        add_files_of_demo(names, demo, diagnostics);
        CHECK(is_only(names.files, beside));
    }
    CHECK_THROWS_WITH(load_demo_file(two.string(), diagnostics), doctest::Contains("holds 2 demos; name one"));
    CHECK(!load_demo_file((two / "c.lmp").string(), diagnostics));

    CHECK(is_demo_archive(one));
    CHECK(!is_demo_archive(test::write_zip(disk.path() / "mod.zip", {{"run.lmp", run}, {"mod.wad", "PWAD"}})));
    CHECK(!is_demo_archive(test::write_zip(disk.path() / "title.zip", {{"DEMO1.lmp", run}})));
    CHECK(demos_in_zip(test::write_zip(disk.path() / "out.zip", {{"/a.lmp", run}, {"b.lmp", run}})).size() == 1);
}

TEST_CASE_FIXTURE(Computer, "a map in a WAD that was rewritten is refused as changed, and not as damaged") {
    const auto content =
        load_content({test::iwad_path(test::Iwad::Freedoom2), {add_maps("a.wad", {"MAP01"})}}, diagnostics);
    add_maps("a.wad", {"MAP02", "MAP01"});
    CHECK_THROWS_WITH(content->map("MAP01", diagnostics), doctest::Contains("a.wad: has changed on disk"));
}

TEST_CASE_FIXTURE(Computer, "a bare argument is taken as what it is") {
    const std::string iwad = test::iwad_path(test::Iwad::Freedoom1).string();
    disk.write("wads/pretender.wad", wad::write_wad({}, wad::WadKind::Iwad));
    FileNames names;
    for (const std::string& name : {std::string("pretender.wad"), iwad, std::string("A.DEH")}) add_file(names, name);
    CHECK(names.iwad == iwad);
    CHECK(names.files == std::vector<std::string>{"pretender.wad"});
    CHECK(names.patches == std::vector<std::string>{"A.DEH"});
}

TEST_CASE_FIXTURE(Computer, "a demo's footer names the files, unless the user did") {
    const fs::path beside = disk.write("runs/MOD.WAD", "");
    const demo::DemoFooter footer = footer_for({.iwad = "/a/absent.wad", .files = {"/b/mod.wad"}});
    disk.write("runs/run.lmp", write_demo(demo::begin_demo({}, {}, false, footer)));
    const demo::Demo demo = load_demo_file((disk.path() / "runs/RUN").string(), diagnostics).value_or(demo::Demo{});
    FileNames unnamed;
    add_files_of_demo(unnamed, demo, diagnostics);
    CHECK(is_only(unnamed.files, beside));
    CHECK(test::report(diagnostics).find("absent.wad, which was not found") != std::string::npos);
    CHECK(test::mentions(diagnostics, "loading the files that its footer names: " + unnamed.files.at(0)));
    FileNames named{.iwad = "mine"};
    add_files_of_demo(named, demo, diagnostics);
    CHECK(named.files.empty());
}

TEST_CASE_FIXTURE(Computer, "a save names its patches, but leaves one that is included to its includer") {
    const fs::path outer = disk.write("outer.bex", "INCLUDE inner.bex\n");
    disk.write("inner.bex", "Thing 2\nHit points = 5\n");
    const auto content = load_content({test::iwad_path(test::Iwad::Freedoom2), {}, {outer}}, diagnostics);
    const save::SaveHeader save{.files = save::files_in_use(*content)};
    CHECK(save.files.size() == 3);
    FileNames names;
    add_files_of_save(names, save);
    CHECK(names.patches == std::vector{outer.string()});
}

TEST_CASE_FIXTURE(Computer, "a demo that is no file is a lump") {
    const auto content = load_content({test::iwad_path(test::Iwad::Freedoom2)}, diagnostics);
    CHECK(!load_demo_file("demo1", diagnostics));
    CHECK(load_demo_lump("demo1", *content, diagnostics).tics.size() > 1000);
    CHECK_THROWS_WITH(load_demo_lump("demo9", *content, diagnostics),
                      doctest::Contains("demo9: there is no such demo"));
}

TEST_CASE_FIXTURE(Computer, "every launcher's way of naming a level is understood") {
    const auto numbered = load_content(
        {test::iwad_path(test::Iwad::Freedoom2), {add_maps("a.wad", {"MAP02"}), add_maps("b.wad", {"MAP09", "MAP05"})}},
        diagnostics);
    for (const char* words : {"7", "07", "1 7", "7 1", "map07"}) CHECK(find_map(*numbered, words) == Name("MAP07"));
    CHECK(find_map(*numbered, "") == Name("MAP05"));
    CHECK_THROWS_WITH(find_map(*numbered, "77"), doctest::Contains("MAP77"));

    const auto episodes = load_content({test::iwad_path(test::Iwad::Freedoom1)}, diagnostics);
    for (const char* words : {"2 4", "24", "e2m4"}) CHECK(find_map(*episodes, words) == Name("E2M4"));
    CHECK(find_map(*episodes, "") == Name("E1M1"));
    const game::Setup setup =
        choose_setup({.start = {.episode = 3, .skill = Skill::Hard}}, *episodes, diagnostics).setup;
    CHECK((setup.map == Name("E3M1") && setup.skill == Skill::Hard));
}

TEST_CASE("a patch includes files from its own folder only, in any letter case") {
    const test::Scratch scratch;
    const std::string patch = scratch.write("mod/a.bex", "").string();
    scratch.write("mod/parts/inner.deh", "inner");
    const fs::path outside = scratch.write("outside.deh", "outside");
    CHECK(read_included(patch, "PARTS\\INNER.DEH").text == "inner");
    CHECK_THROWS_WITH(read_included(patch, "../outside.deh"), doctest::Contains("is not in or below"));
    CHECK_THROWS_WITH(read_included(patch, outside.string()), doctest::Contains("is not in or below"));
    if (!test::can_link) return;
    fs::create_symlink(outside, scratch.path() / "mod/link.deh");
    CHECK_THROWS_WITH(read_included(patch, "link.deh"), doctest::Contains("is not in or below"));
}

TEST_CASE_FIXTURE(Computer,
                  "Doom's executable is found beside the IWAD or what that links to, and one with no text is named") {
    const fs::path iwad = disk.write("dos/TNT.WAD", test::tiny_iwad().bytes());
    const fs::path program = disk.write("dos/DOOM2.EXE", "MZ");
    disk.write("dos/SETUP.EXE", "MZ");
    CHECK(is_only(executables_beside(iwad), program));
    load_content({.iwad = iwad, .executables = {program}}, diagnostics);
    CHECK(test::mentions(diagnostics, "DOOM2.EXE: none of Doom's text is in it; using Gehenna's wording"));
    if (!test::can_link) return;
    fs::create_symlink(iwad, disk.path() / "tnt.wad");
    CHECK(executables_beside(disk.path() / "tnt.wad") == std::vector{program});
}

}  // namespace
}  // namespace gehenna::options
