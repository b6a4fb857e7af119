#include <doctest/doctest.h>

#include "headless_game.hpp"

namespace gehenna::frontend {
namespace {

class Autoloading : public HeadlessGame {
public:
    std::filesystem::path put(const std::string& name, const auto& contents) {
        return scratch.write("data/gehenna/autoload/" + name, contents);
    }
    std::filesystem::path put_art(const std::string& name, std::string_view mark = "art") {
        return put(name, test::WadSketch().text("MARK", mark).bytes());
    }
    /// It shows in the player's health.
    std::filesystem::path put_patch(const std::string& name = "all/tough.deh") {
        return put(name, "Misc 0\nInitial Health = 150\n");
    }
    std::string mark() const {
        const wad::Archive& archive = screen->presentation().loaded().content->archive;
        return std::string(as_text(archive.bytes(archive.find("MARK"))));
    }
};

TEST_CASE_FIXTURE(Autoloading, "autoloads go in order: all, the IWAD's, the PWAD, and then the PWAD's") {
    put_art("all/z.wad", "all");
    put_art("doom2/a.wad", "another game's");
    put("all/readme.txt", "");
    start();
    CHECK(mark() == "all");
    CHECK(problems() == test::Mentions{(std::filesystem::path("all") / "z.wad: autoloaded").string()});
    put_art("Freedoom2.WAD/a.wad", "the IWAD's");
    start();
    CHECK(mark() == "the IWAD's");
    save_wad(test::WadSketch().text("MARK", "the PWAD"));
    start();
    CHECK(mark() == "the PWAD");
    put_art("test/a.wad", "the PWAD's");
    start();
    CHECK(mark() == "the PWAD's");
    start({"-noautoload"});
    CHECK(mark() == "the PWAD");
}

TEST_CASE_FIXTURE(Autoloading, "a PWAD's own patch goes over an autoloaded one") {
    put_patch();
    save_wad(test::WadSketch().text("DEHACKED", "Misc 0\nInitial Health = 70\n"));
    start({"-warp", "1"});
    CHECK(player().health == 70);
}

TEST_CASE_FIXTURE(Autoloading, "a damaged autoload is named, and the rest are loaded") {
    put("all/bad.wad", "PWAD\xFF\xFF\xFF\x7F");
    put_art("all/good.wad");
    start();
    CHECK(problems() == test::Mentions{"bad.wad"});
    CHECK(mark() == "art");
}

TEST_CASE_FIXTURE(Autoloading, "demos keep autoloaded art, and leave out whatever could change play") {
    put_art("all/art.wad");
    put_patch();
    put("test/maps.wad", test::WadSketch().text("MARK", "maps").map(hall()).bytes());
    const auto check_plain = [&] {
        CHECK(mark() == "art");
        CHECK(player().health == 100);
    };
    start({"-warp", "1", "-record", path("run")});
    check_plain();
    run(2);
    screen->leave();
    start({"-playdemo", path("run.lmp")});
    check_plain();

    start({"-warp", "1"});
    CHECK(player().health == 150);
    screen->handle(controls::event::Dropped{{path("run.lmp")}});
    check_plain();
    run(5);
    command("map MAP01");
    CHECK(player().health == 150);
}

TEST_CASE_FIXTURE(Autoloading, "the title shows no demo that an autoload would desync") {
    put_patch();
    start();
    for (int tic = 0; tic < 12_seconds; ++tic) screen->advance(Seconds(1.0 / tics_per_second), {});
    CHECK(session() == nullptr);
}

TEST_CASE_FIXTURE(Autoloading,
                  "a save opens whatever art has come or gone, and with the patches that it was made with") {
    const std::filesystem::path art = put_art("all/art.wad");
    start({"-warp", "1"});
    tap({"F6"});
    std::filesystem::remove(art);
    const std::filesystem::path patch = put_patch();
    start({"-loadgame", "quick"});
    CHECK(game().content()->defs.misc.initial_health == 100);

    command("map MAP01");
    tap({"F6"});
    start({"-loadgame", "quick"});
    CHECK(game().content()->defs.misc.initial_health == 150);
    std::filesystem::remove(patch);
    CHECK_THROWS_WITH(start({"-loadgame", "quick"}), doctest::Contains("tough.deh is not loaded"));
}

}  // namespace
}  // namespace gehenna::frontend
