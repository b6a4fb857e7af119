#include "wad/archive.hpp"

#include <doctest/doctest.h>

#include <thread>

#include "support/mentions.hpp"
#include "support/scratch.hpp"
#include "support/wad_sketch.hpp"
#include "support/zip.hpp"
#include "system/files.hpp"
#include "system/open.hpp"

namespace gehenna::wad {
namespace {

using doctest::Contains;
using test::Mentions;
using test::WadSketch;
using Files = test::ZipMembers;

const Bytes a_flat(4096, 1);

struct LoadedFiles {
    Archive archive;
    Diagnostics diagnostics;
    test::Scratch scratch;

    void add(const WadSketch& wad) { archive.add("a.wad", wad.bytes(), diagnostics); }
    void add(const std::filesystem::path& path) { archive.add(system::open_file_or_folder(path), diagnostics); }
    bool has(Name name, Namespace space = Namespace::Global) const { return archive.find(name, space) != LumpId::None; }
    std::string text(Name name, Namespace space = Namespace::Global) const {
        return std::string(as_text(archive.bytes(archive.find(name, space))));
    }

    std::filesystem::path pack(const Files& files) const { return test::write_zip(scratch.path() / "a.zip", files); }
    Bytes packed(const Files& files) const { return system::read_file(pack(files), SIZE_MAX); }
};

std::string text_of(const WadSketch& wad) {
    return std::string(as_text(wad.bytes()));
}

void put_u32(Bytes& bytes, std::size_t at, std::uint32_t value) {
    for (std::size_t i = 0; i < 4; ++i) bytes[at + i] = static_cast<std::uint8_t>(value >> (8 * i));
}

TEST_CASE_FIXTURE(LoadedFiles, "the last lump of a name wins, and the others can still be listed") {
    add(WadSketch().text("NOTE", "one").text("NOTE", "two"));
    add(WadSketch().text("NOTE", "three"));
    CHECK(text("note") == "three");
    CHECK(archive.find_all("NOTE") == std::vector{LumpId{0}, LumpId{1}, LumpId{2}});
    CHECK(archive[LumpId{2}].source == 1);
    CHECK(archive.bytes(archive.find("ABSENT")).empty());
}

TEST_CASE_FIXTURE(LoadedFiles, "markers pair up in any spelling, and keep their lumps apart") {
    add(WadSketch()
            .lump("FF_START")
            .lump("F1_START")
            .text("SAME", "flat")
            .lump("F_END")
            .text("SAME", "global")
            .lump("S_START")
            .text("TROOA1", "imp")
            .lump("SS_END")
            .lump("HI_START")
            .text("SAME", "large")
            .lump("HI_END")
            .lump("C_START")
            .text("FOGMAP", "fog")
            .lump("C_END")
            .lump("TX_START")
            .text("BRICK", "brick")
            .lump("TX_END"));
    CHECK(text("SAME") == "global");
    CHECK(text("SAME", Namespace::Flats) == "flat");
    CHECK(text("TROOA1", Namespace::Sprites) == "imp");
    CHECK(text("FOGMAP", Namespace::Colormaps) == "fog");
    CHECK(text("BRICK", Namespace::Textures) == "brick");
    CHECK_FALSE(has("TROOA1"));
    CHECK(archive.list(Namespace::Flats).size() == 1);
}

TEST_CASE_FIXTURE(LoadedFiles, "one marker of a pair is enough for what looks the part") {
    SUBCASE("the end") {
        add(WadSketch().text("DEMO1", "demo").lump("MUD", a_flat).lump("F_END"));
    }
    SUBCASE("the start") {
        add(WadSketch().lump("FF_START").lump("MUD", a_flat).text("DEMO1", "demo"));
    }
    CHECK(has("MUD", Namespace::Flats));
    CHECK(text("DEMO1") == "demo");
    CHECK(archive.list(Namespace::Flats).size() == 1);
}

TEST_CASE_FIXTURE(LoadedFiles, "a sprite with no markers replaces one of its name, but a patch does not") {
    add(WadSketch().lump("S_START").text("TROOA1", "old").text("TROOB1", "old").lump("S_END"));
    add(WadSketch().text("TROOA1", "new").text("WALLA1", "new").lump("P_START").text("TROOB1", "patch").lump("P_END"));
    CHECK(text("TROOA1", Namespace::Sprites) == "new");
    CHECK(text("TROOB1", Namespace::Sprites) == "old");
    CHECK_FALSE(has("WALLA1", Namespace::Sprites));
}

TEST_CASE_FIXTURE(LoadedFiles, "what is not a whole WAD is refused by name, and adds nothing") {
    Bytes bytes = WadSketch().text("NOTE", "text").bytes();
    const char* reason = "";
    SUBCASE("empty") {
        bytes.clear(), reason = "a.wad: is empty";
    }
    SUBCASE("a web page") {
        bytes[0] = '<', reason = "a.wad: is not a WAD";
    }
    SUBCASE("cut short") {
        bytes.pop_back(), reason = "a.wad: is cut short";
    }
    SUBCASE("two billion lumps") {
        put_u32(bytes, 4, 2'000'000'000), reason = "over the limit";
    }
    CHECK_THROWS_WITH_AS(archive.add("a.wad", bytes, diagnostics), Contains(reason), Refusal);
    CHECK(archive.sources().empty());
}

TEST_CASE_FIXTURE(LoadedFiles, "a lump that runs past the end of its file is cut there") {
    Bytes bytes = WadSketch().text("NOTE", "text").bytes();
    put_u32(bytes, bytes.size() - 12, 1000);
    archive.add("a.wad", bytes, diagnostics);
    CHECK(text("NOTE").size() == bytes.size() - 12);
    CHECK(test::report(diagnostics) == Mentions{"a.wad: NOTE: runs past the end"});
}

TEST_CASE_FIXTURE(LoadedFiles, "a file rewritten under a running game is noticed, and not blamed for damage") {
    const auto path = scratch.write("a.wad", WadSketch().text("EARLY", "early").text("LATE", "late").bytes());
    std::filesystem::last_write_time(path, std::filesystem::last_write_time(path) - std::chrono::hours(1));
    add(path);
    const ByteView early = archive.bytes(archive.find("EARLY"));
    SUBCASE("emptied") {
        scratch.write("a.wad", "");
    }
    SUBCASE("to the same size") {
        scratch.write("a.wad", WadSketch().text("LATE", "LATE").text("EARLY", "EARLY").bytes());
    }
    CHECK(as_text(early) == "early");
    CHECK(text("LATE").empty());
    diagnostics.warn(archive.place(archive.find("LATE")), "is damaged");
    archive.report_unreadable(diagnostics);
    REQUIRE(diagnostics.problems().size() == 1);
    CHECK(test::report(diagnostics) == Mentions{"a.wad: has changed on disk since it was loaded"});
    CHECK_THROWS_WITH_AS(archive.required_bytes(archive.find("LATE")), Contains("has changed"), Refusal);
    CHECK(as_text(archive.required_bytes(archive.find("EARLY"))) == "early");
}

TEST_CASE_FIXTURE(LoadedFiles, "a zip or folder that changes under a running game is noticed too") {
    SUBCASE("a zip") {
        add(pack({{"note.txt", "note"}}));
        scratch.write("a.zip", std::string(1000, 'x'));
    }
    SUBCASE("a folder") {
        add(scratch.write("mod/note.txt", "note").parent_path());
        scratch.write("mod/note.txt", "a longer note");
    }
    CHECK(text("NOTE").empty());
    archive.report_unreadable(diagnostics);
    CHECK(test::report(diagnostics) == Mentions{"has changed on disk"});
}

TEST_CASE_FIXTURE(LoadedFiles, "a zip's member that cannot be unpacked is named, with the reason") {
    Bytes bytes = packed({{"umapinfo.txt", "info"}});
    const std::size_t listing = as_text(bytes).find("PK\1\2");
    const char* reason = "";
    SUBCASE("a wrong checksum") {
        put_u32(bytes, listing + 16, 0), reason = "a.pk3/umapinfo.txt: is damaged: CRC error; doing without UMAPINFO";
    }
    SUBCASE("an unknown method") {
        bytes[listing + 10] = 6, reason = "a.pk3/umapinfo.txt: cannot be unpacked: Compression method not supported";
    }
    SUBCASE("a password") {
        bytes[listing + 8] |= 1, reason = "a.pk3/umapinfo.txt: cannot be unpacked: No password";
    }
    archive.add("a.pk3", bytes, diagnostics);
    CHECK(text("UMAPINFO").empty());
    archive.report_unreadable(diagnostics);
    CHECK(test::report(diagnostics) == Mentions{reason});
}

TEST_CASE_FIXTURE(LoadedFiles, "threads that read at once are given the same bytes") {
    WadSketch wad;
    for (int i = 0; i < 200; ++i) wad.text("NOTE", std::to_string(i));
    add(scratch.write("a.wad", wad.bytes()));
    const auto read_all = [&](std::vector<const std::uint8_t*>& seen) {
        for (const LumpId id : archive.find_all("NOTE")) seen.push_back(archive.bytes(id).data());
    };
    std::vector<const std::uint8_t*> here, there;
    std::thread other(read_all, std::ref(there));
    read_all(here);
    other.join();
    CHECK(here == there);
    CHECK(text("NOTE") == "199");
}

TEST_CASE_FIXTURE(LoadedFiles, "a lone file is a lump named after it") {
    add(scratch.write("d_runnin.mid", "song"));
    add(scratch.write("mod.BEX", "patch"));
    CHECK(text("D_RUNNIN") == "song");
    CHECK(text("DEHACKED") == "patch");
}

TEST_CASE_FIXTURE(LoadedFiles, "a zip gives its WADs by name in any case, and then its patches") {
    add(pack({{"a.deh", "patch"},
              {"Sub/B.WAD", text_of(WadSketch().text("NOTE", "b"))},
              {"a.wad", text_of(WadSketch().text("NOTE", "a").text("DEHACKED", "lump"))},
              {"__MACOSX/._a.wad", "junk"},
              {"DEHACKED.EXE", "MZ"}}));
    CHECK(archive.find_all("DEHACKED").size() == 2);
    CHECK(text("NOTE") == "b");
    CHECK(text("DEHACKED") == "patch");
    CHECK(archive.place(archive.find("NOTE")).file.ends_with("a.zip/Sub/B.WAD"));
}

TEST_CASE_FIXTURE(LoadedFiles, "the folders of a pk3 are namespaces") {
    Files files{{"Sprites/vile/VILE^1.png", "sprite"},
                {"flats/mud.lmp", "flat"},
                {"music/d_e1m1.ogg", "song"},
                {"umapinfo.txt", "info"},
                {"zscript/things.zs", "script"},
                {"maps/map07.wad", text_of(WadSketch().lump("MAP01").text("THINGS", "things"))}};
    SUBCASE("zipped") {
        add(pack(files));
    }
    SUBCASE("zipped, in memory") {
        archive.add("a.pk3", packed(files), diagnostics);
    }
    SUBCASE("zipped with the folder around them") {
        for (auto& file : files) file.first.insert(0, "my mod/");
        add(pack(files));
    }
    SUBCASE("on disk") {
        for (const auto& [name, contents] : files) scratch.write(name, contents);
        scratch.write(".git/x.wad", "junk");
        add(scratch.path());
    }
    CHECK(text("VILE\\1", Namespace::Sprites) == "sprite");
    CHECK(text("MUD", Namespace::Flats) == "flat");
    CHECK(text("D_E1M1") == "song");
    CHECK(text("UMAPINFO") == "info");
    CHECK(archive.find_all("THINGS").size() == 1);
    CHECK(has("MAP07"));
}

TEST_CASE_FIXTURE(LoadedFiles, "a damaged or swollen zip is refused") {
    Bytes bytes = packed({{"a.wad", text_of(WadSketch().lump("MUD", a_flat))}});
    const std::size_t listing = as_text(bytes).find("PK\1\2");
    const char* reason = "";
    SUBCASE("cut short") {
        bytes.resize(listing), reason = "a.zip: is not a readable zip";
    }
    SUBCASE("a wrong checksum") {
        put_u32(bytes, listing + 16, 0), reason = "a.zip/a.wad: is damaged";
    }
    SUBCASE("a size too small") {
        put_u32(bytes, listing + 24, 100), reason = "a.zip/a.wad: is damaged";
    }
    SUBCASE("a size over the limit") {
        put_u32(bytes, listing + 24, 2'000'000'000), reason = "over the limit";
    }
    CHECK_THROWS_WITH_AS(archive.add("a.zip", bytes, diagnostics), Contains(reason), Refusal);
}

TEST_CASE_FIXTURE(LoadedFiles, "a fingerprint is the CRC-32 and size of a file, zipped or not") {
    add(scratch.write("a.deh", "123456789"));
    add(pack({{"b.deh", "123456789"}}));
    CHECK(archive.fingerprint(0).text() == "cbf43926-9");
    CHECK(archive.fingerprint(archive[archive.find("DEHACKED")].source) == archive.fingerprint(0));
}

}  // namespace
}  // namespace gehenna::wad
