#include <doctest/doctest.h>

#include "frontend/game/find.hpp"
#include "headless_game.hpp"
#include "system/files.hpp"

namespace gehenna::frontend {
namespace {

class Habits : public HeadlessGame {
public:
    void die() {
        command("go 2000 256 0");
        command("summon cyberdemon");
        for (int tic = 0; tic < 60_seconds && player().health > 0; ++tic) wait(1);
        REQUIRE(player().health == 0);
    }
    /// With no drawing.
    void wait(int tics) const {
        for (int tic = 0; tic < tics; ++tic) screen->advance(Seconds(1.0 / tics_per_second), {});
    }
    Weapon weapon_after(std::string_view key) {
        hold(key, 1);
        wait(3_seconds);
        return player().weapon;
    }
};

TEST_CASE_FIXTURE(Habits, "use after death loads the level's last save, unless that is turned off") {
    start({"-warp", "1"});
    type("idfa");
    wait(1_seconds);
    const int saved_at = game().tic();
    tap({"F6"});
    die();
    SUBCASE("on") {
        hold("E", 0);
        CHECK(game().tic() == saved_at);
        CHECK(player().weapons[Weapon::Bfg]);
    }
    SUBCASE("off") {
        settings.game.load_after_death = false;
        tap({"E"});
        CHECK(player().health == 100);
        CHECK_FALSE(player().weapons[Weapon::Bfg]);
    }
}

TEST_CASE_FIXTURE(Habits, "use after death never loads a save of an earlier level") {
    settings.game.autosave = false;
    start({"-warp", "1"});
    tap({"F6"});
    while (scene().map != "MAP02") tap({"E"});
    die();
    tap({"E"});
    CHECK(scene().map == "MAP02");
    CHECK(player().health == 100);
}

TEST_CASE_FIXTURE(Habits, "the first rewind after a death goes to before it, however long ago that was") {
    settings.game.rewind_seconds = 30;
    start({"-warp", "1"});
    wait(10_seconds);
    die();
    const int died_at = game().tic();
    wait(40_seconds);
    SUBCASE("at once") {}
    SUBCASE("when use has loaded a save") {
        tap({"E"});
    }
    hold("Backspace", 1);
    CHECK(player().health > 0);
    CHECK(game().tic() < died_at - 1_seconds);
    CHECK(game().tic() > died_at - 3_seconds);
}

TEST_CASE_FIXTURE(Habits, "a death just after a load is rewound before the load is undone") {
    start({"-warp", "1"});
    wait(10_seconds);
    tap({"Right Bracket"});
    die();
    REQUIRE(game().tic() < 5_seconds);
    hold("Backspace", 1);
    CHECK(scene().map == "MAP02");
    CHECK(player().health > 0);
}

TEST_CASE_FIXTURE(Habits, "the restart and next level keys start with a pistol, touch no save, and can be undone") {
    start({"-warp", "1", "-skill", "4", "-fast"});
    type("idfa");
    wait(10_seconds);
    const Bytes autosave = system::read_file(path("saves/slot-auto.sav"), mebibyte);
    tap({"Home"});
    CHECK(game().tic() < 1_seconds);
    CHECK_FALSE(player().weapons[Weapon::Bfg]);
    tap({"Right Bracket"});
    CHECK(scene().map == "MAP02");
    CHECK(game().setup().skill == Skill::Hard);
    CHECK(game().setup().fast);
    CHECK(system::read_file(path("saves/slot-auto.sav"), mebibyte) == autosave);
    hold("Backspace", 0);
    CHECK(game().tic() == 10_seconds);
    CHECK(player().weapons[Weapon::Bfg]);
}

TEST_CASE_FIXTURE(Habits, "the next level key stops at the last level") {
    start({"-warp", "30"});
    tap({"Right Bracket"});
    CHECK(scene().map == "MAP30");
}

TEST_CASE_FIXTURE(Habits, "while recording, the restart key keeps the demo and begins another") {
    start({"-warp", "1", "-record", path("run")});
    wait(20);
    hold("Right Bracket", 0);
    hold("Home", 0);
    wait(5);
    screen->leave();
    CHECK(loading::load_demo_file(path("run.lmp"), diagnostics).value_or(demo::Demo{}).tics.size() == 20);
    CHECK(loading::load_demo_file(path("run-2.lmp"), diagnostics).value_or(demo::Demo{}).tics.size() == 5);
}

TEST_CASE_FIXTURE(Habits, "a quick load does not melt") {
    settings.game.melt = true;
    start({"-warp", "1"});
    const int saved_at = game().tic();
    tap({"F6"});
    hold("F9", 3);
    CHECK(game().tic() == saved_at + 3);
}

TEST_CASE_FIXTURE(Habits, "the chainsaw and each shotgun have a key, which never gives the other of the pair") {
    for (const char* level : {"2", "21"}) {
        CAPTURE(level);
        start({"-warp", "1", "-complevel", level});
        CHECK(weapon_after("9") == Weapon::Pistol);
        type("idfa");
        command("give berserk");
        for (const auto& [key, weapon] :
             {std::pair{"8", Weapon::Chainsaw}, {"0", Weapon::Shotgun}, {"9", Weapon::SuperShotgun}}) {
            CHECK(weapon_after(key) == weapon);
            CHECK(weapon_after(key) == weapon);
        }
    }
}

TEST_CASE_FIXTURE(Habits,
                  "the weapon order chooses what follows an empty weapon, and its demo plays alike without it") {
    test::MapSketch map = hall();
    map.thing(2001, {32, 256});
    map.thing(2005, {32, 256});
    save_wad(test::WadSketch().map(map));
    for (const std::string level : {"2", "21"}) {
        CAPTURE(level);
        std::swap(settings.input.weapon_order[0], settings.input.weapon_order[5]);
        start({"-warp", "1", "-complevel", level, "-record", path("run") + level});
        hold("W", 2);
        wait(2_seconds);
        REQUIRE(weapon_after("3") == Weapon::Shotgun);
        screen->handle(controls::event::Pressed{controls::Control::MouseLeft});
        wait(12_seconds);
        CHECK(player().weapon == Weapon::Chainsaw);
        screen->leave();

        settings.input = {};
        start({"-playdemo", path("run") + level + ".lmp", "-skipsec", "100"});
        CHECK(player().weapon == Weapon::Chainsaw);
    }
}

TEST_CASE_FIXTURE(Habits, "the weapon and the view bob apart, and a centered weapon fires from its place of rest") {
    const auto picture = [&](bool firing) {
        start({"-warp", "1"});
        wait(1_seconds);
        hold("S", 20);
        hold(firing ? "Left Ctrl" : "S", 2);
        return canvas();
    };
    settings.style.weapon_bobbing = 0;
    const gfx::Canvas still = picture(false), still_firing = picture(true);
    settings.style.bobbing = 0;
    CHECK(picture(false) != still);
    settings.style = {};
    CHECK(picture(true) != still_firing);
    settings.style.centers_weapon = true;
    CHECK(picture(true) == still_firing);
    CHECK(picture(false) != still);
}

TEST_CASE_FIXTURE(Habits, "the gamepad rumbles with a shot, and not in a menu or when turned off") {
    start({"-warp", "1"});
    wait(1_seconds);
    CHECK(screen->state().rumble == controls::Rumble{});
    hold("Pad RT", 6);
    CHECK(screen->state().rumble.light > 0);
    SUBCASE("in a menu") {
        tap({"Escape"});
    }
    SUBCASE("turned off") {
        settings.input.rumble = 0;
    }
    CHECK(screen->state().rumble == controls::Rumble{});
}

TEST_CASE_FIXTURE(Habits, "with notarget, monsters neither see nor hear the player") {
    start({"-warp", "1"});
    command("go 1000 256 0");
    command("notarget");
    command("summon imp");
    command("go 1000 256 180");
    hold("Left Ctrl", 1_seconds);
    wait(5_seconds);
    CHECK(player().health == 100);
    command("notarget");
    wait(5_seconds);
    CHECK(player().health < 100);
}

TEST_CASE_FIXTURE(Habits, "resurrect raises the player where they fell, with their weapons") {
    start({"-warp", "1"});
    type("idfa");
    die();
    command("kill");
    wait(10_seconds);
    const Vec2 fell_at = player().camera.position;
    command("resurrect");
    CHECK(player().health == 100);
    CHECK(player().camera.position == fell_at);
    CHECK(weapon_after("7") == Weapon::Bfg);
    die();
}

TEST_CASE_FIXTURE(Habits, "the console goes to each tagged sector, secret and live monster in turn") {
    test::MapSketch map = hall();
    map.room({0, 1024}, {512, 1536}, {.special = 9, .tag = 7});
    map.room({0, 2048}, {512, 2560}, {.special = 9});
    map.thing(3001, {3000, 256});
    map.thing(3001, {4000, 256});
    save_wad(test::WadSketch().map(map));
    start({"-warp", "1"});
    const auto sector = [&] { return index_of(game().map()->sector_at(player().camera.position)); };
    command("next tag 7");
    CHECK(sector() == 1);
    command("next secret");
    CHECK(sector() == 2);
    CHECK(player().score.secrets == 2);

    for (const Fixed x : {3000_units, 4000_units}) {
        command("next monster");
        const Fixed distance = rough_length(player().camera.position - Vec2{x, 256_units});
        CHECK(distance < 200_units);
        CHECK(distance > 36_units);
    }
    MapProblems unchecked;
    CHECK(list_findings(find_in_level(game(), {.tag = 7}, unchecked)) == "1 found: sector 1");
    command("kill");
    CHECK(find_in_level(game(), {ui::request::Find::Kind::Monster}, unchecked).empty());
}

}  // namespace
}  // namespace gehenna::frontend
