#include "gfx/picture_builder.hpp"
#include "map/document.hpp"
#include "map/load.hpp"
#include "map/lumps.hpp"
#include "mod_folder.hpp"
#include "system/open.hpp"

namespace gehenna::wadtool {
namespace {

using namespace std::string_view_literals;
namespace fs = std::filesystem;

WadSketch mixed_wad() {
    Bytes sound{3, 0, 0x11, 0x2B, 64, 0, 0, 0};
    sound.resize(72, 0x90);
    WadSketch wad = WadSketch().map(sound_map()).lump("PLAIN", test::solid_picture(4, 6, 77)).lump("DSPISTOL", sound);
    wad.text("D_RUNNIN", "MUS\x1A\5\0\x10\0\1\0\0\0\0\0\0\0\x90\xBC\x7F\x10\x60"sv)
        .text("ENDOOM", "H\x1Fi\x1F")
        .text("NOTES", "one\n");
    return wad.lump("FF_START").lump("MUD", Bytes(4096, 5)).lump("FF_END");
}

struct Reopened {
    wad::Archive archive;
    Diagnostics diagnostics;

    explicit Reopened(const fs::path& path) { archive.add(system::open_file_or_folder(path), diagnostics); }
    map::Document document(Name name) {
        return map::read_document(archive, map::find_lumps(archive, name), diagnostics);
    }
    std::string text(Name name) const { return std::string(as_text(archive.bytes(archive.find(name)))); }
};

TEST_CASE_FIXTURE(ModFolder, "list tells each lump's type") {
    const std::string output = run("list", mixed_wad()).output;
    for (const char* line : {"0  MAP01             0  map\n", "map-data       MAP01\n", "picture\n", "72  sound\n",
                             "21  mus\n", "text-screen\n", "4  text\n", "4096  flat           flats\n"}) {
        CHECK(output == Mentions{line});
    }
    CHECK(run("list", mixed_wad(), {"--json"}).output == Mentions{R"("namespace": "flats")"});
}

TEST_CASE_FIXTURE(ModFolder, "extract writes each lump in a common format") {
    run("extract", mixed_wad(), {"-o", path("out")});
    const auto picture = gfx::decode_png(read("out/graphics/PLAIN.png"), {}).builder;
    CHECK((picture && picture->width() == 4 && picture->height() == 6 && picture->top == 6));
    CHECK(gfx::is_png(read("out/flats/MUD.png")));
    CHECK(gfx::is_png(read("out/textures/STARTAN3.png")));
    CHECK(text("out/sounds/DSPISTOL.wav").starts_with("RIFF"));
    CHECK(text("out/music/D_RUNNIN.mid").starts_with("MThd"));
    CHECK(text("out/ENDOOM.ans") == Mentions{"mHi"});
    CHECK(read("out/maps/MAP01.wad") == WadSketch().map(sound_map()).bytes());
}

TEST_CASE_FIXTURE(ModFolder, "extract takes only the lumps named, and refuses one that is absent") {
    run("extract", mixed_wad(), {"plain", "--raw", "-o", path("out")});
    CHECK(read("out/graphics/PLAIN.lmp") == mixed_wad()["PLAIN"]);
    CHECK_FALSE(fs::exists(path("out/NOTES.txt")));
    CHECK_THROWS_AS(run("extract", mixed_wad(), {"ABSENT", "-o", path("out")}), Refusal);
}

TEST_CASE_FIXTURE(ModFolder, "no lump's name leads out of the folder, or over another lump") {
    run("extract", WadSketch().text("../UP", "up").text("VILE\\1", "vile").text("TWIN", "old").text("TWIN", "new"),
        {"-o", path("out")});
    CHECK(text("out/%2E%2E%2FUP.txt") == "up");
    CHECK(text("out/VILE^1.txt") == "vile");
    CHECK(text("out/TWIN.txt") == "new");
    CHECK(text("out/TWIN~1.txt") == "old");

    run("extract", WadSketch().text("NUL", "not a device"), {"-o", path("out")});
    CHECK(text(system::is_reserved_name("NUL") ? "out/%4EUL.txt" : "out/NUL.txt") == "not a device");

    if (!test::can_link) return;
    fs::create_symlink(scratch.write("precious", "kept"), path("out/NOTES.txt"));
    CHECK_THROWS_AS(run("extract", mixed_wad(), {"-o", path("out")}), Refusal);
    CHECK(text("precious") == "kept");
}

TEST_CASE_FIXTURE(ModFolder, "a plan names things and specials, and numbers problems") {
    MapSketch sketch = sound_map();
    sketch.thing(13, {-50, 128});
    const char* const file = test::is_windows ? "a&b.svg" : "a<b>.svg";
    const Result result =
        run("map", WadSketch().map(sketch), {"map01", "--problems", "--bsp", "--visplanes", "-o", path(file)});
    CHECK(result.output.starts_with("   1 warning: "));
    for (const char* part : {"<title>thing 4: red keycard", "door: opens", ">1</text>", "visplanes</text>"})
        CHECK(text(file) == Mentions{part});

    run("map", WadSketch().map(sketch), {"MAP01", "--size", "1056", "-o", path("plan.png")});
    const auto picture = gfx::decode_png(read("plan.png"), {}).builder;
    CHECK((picture && picture->width() == 1056 + 64));
}

TEST_CASE_FIXTURE(ModFolder, "the input is replaced only when that is asked for") {
    const WadSketch wad = mixed_wad();
    for (const char* name : {"a.wad", "tiny.wad"}) CHECK_THROWS_AS(run("nodes", wad, {"-o", path(name)}), Refusal);
    if (test::can_link) {
        fs::create_symlink(path("a.wad"), path("link.wad"));
        CHECK_THROWS_AS(run("nodes", wad, {"-o", path("link.wad")}), Refusal);
    }
    CHECK(read("a.wad") == wad.bytes());
    CHECK(run("nodes", wad, {"--in-place"}).output == "MAP01: doom format, doom nodes\n");
    CHECK_FALSE(Reopened(path("a.wad")).text("SEGS").empty());
    CHECK(Reopened(path("a.wad")).text("NOTES") == "one\n");
}

TEST_CASE_FIXTURE(ModFolder, "nodes leaves a TEXTMAP as it was written") {
    WadSketch wad = WadSketch().udmf(sound_map());
    wad["TEXTMAP"].insert(wad["TEXTMAP"].end(), {'/', '/', '!'});
    run("nodes", wad, {"-o", path("b.wad")});
    CHECK(Reopened(path("b.wad")).text("TEXTMAP").ends_with("//!"));
    CHECK(Reopened(path("b.wad")).text("ZNODES").starts_with("XGLN"));
}

TEST_CASE_FIXTURE(ModFolder, "convert says what it loses") {
    MapSketch sketch = sound_map();
    sketch.document.things[1].height = 8;
    run("convert", WadSketch().udmf(sketch), {"--to", "doom", "-o", path("b.wad")});
    CHECK(test::report(diagnostics) == Mentions{"thing 1: Doom's format cannot hold a thing's height"});
}

TEST_CASE_FIXTURE(ModFolder, "FreeDM goes to UDMF and back unchanged") {
    const fs::path original = test::iwad_path(test::Iwad::FreeDm);
    run_words({"convert", original.string(), "--to", "udmf", "-o", path("text.wad")});
    run_words({"convert", path("text.wad"), "--to", "doom", "-o", path("back.wad")});
    CHECK(test::report(diagnostics) == "");

    Reopened before(original), after(path("back.wad"));
    CHECK(after.archive.size() == before.archive.size());
    CHECK(text("back.wad").starts_with("IWAD"));
    for (const LumpId marker : map::list_maps(before.archive)) {
        const map::Document a = before.document(before.archive[marker].name);
        const map::Document b = after.document(a.name);
        CHECK((a.things == b.things && a.lines == b.lines && a.sides == b.sides && a.sectors == b.sectors));
        const auto has_same_ends = [&](const auto& line) {
            return a.vertices[line.from] == b.vertices[line.from] && a.vertices[line.to] == b.vertices[line.to];
        };
        CHECK(std::all_of(a.lines.begin(), a.lines.end(), has_same_ends));
    }
}

}  // namespace
}  // namespace gehenna::wadtool
