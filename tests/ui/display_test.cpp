#include "ui/display.hpp"

#include <random>

#include "core/time.hpp"
#include "core/utf8.hpp"
#include "posed_game.hpp"
#include "ui/draw/wrapping.hpp"
#include "ui/hud/flash.hpp"
#include "ui/hud/window.hpp"
#include "ui/screens/melt.hpp"
#include "ui/screens/text_mode.hpp"

namespace gehenna::test {
namespace {

using gfx::Canvas;
using gfx::Rect;

/// No screen of Freedoom's has this colour.
constexpr gfx::Pixel marker = 251;

Canvas shown(ui::Display& display, const PosedGame& posed, const ui::Preferences& preferences = {}) {
    Canvas canvas(320, 200);
    display.draw(canvas, posed.view, preferences);
    return canvas;
}

ui::Sounds run_tics(ui::Display& display, PosedGame& posed, int tics) {
    ui::Sounds all;
    for (int tic = 0; tic < tics; ++tic) {
        ++posed.scene.tic;
        ++posed.scene.finale.tic;
        for (const SoundId sound : display.tick(posed.view)) all.push_back(sound);
    }
    return all;
}

TEST_CASE("the design fills a classic canvas, and is 4:3 in the middle of any other") {
    CHECK(ui::Layout(320, 200).frame() == Rect{0, 0, 320, 200});
    CHECK(ui::Layout(1920, 1080).frame() == Rect{240, 0, 1440, 1080});
    CHECK(ui::Layout(1280, 1024).frame() == Rect{0, 32, 1280, 960});
    CHECK(ui::Layout(1920, 1080).to_design({239, 540}) == ui::Point{-1, 100});
}

TEST_CASE("each screen size has the original's window") {
    const Rect classic = ui::above_status_bar(ui::Layout(320, 200));
    CHECK(ui::view_window(classic, 3) == Rect{112, 60, 96, 48});
    CHECK(ui::view_window(classic, 9) == Rect{16, 12, 288, 144});
    CHECK(ui::view_window(classic, 10) == Rect{0, 0, 320, 168});
}

TEST_CASE("text wraps at spaces, within a word only if it must, and never within a character") {
    const auto wrapped = [](std::string_view text) { return ui::wrap(text, 5, [](char32_t) { return 1; }); };
    using Lines = std::vector<std::string_view>;
    CHECK(wrapped("ab cd ef") == Lines{"ab cd", "ef"});
    CHECK(wrapped("a\n\nb") == Lines{"a", "", "b"});
    CHECK(wrapped("ééééééé") == Lines{"ééééé", "éé"});
}

TEST_CASE("the display covers all of the canvas but the view, at any size") {
    const PosedGame posed;
    ui::Display display(posed.art);
    for (const Rect size : {Rect{0, 0, 320, 200}, {0, 0, 853, 480}, {0, 0, 401, 777}}) {
        for (const int screen_size : {3, 7, 10, 12}) {
            Canvas canvas(size.width, size.height);
            canvas.fill(size, marker);
            const ui::Preferences preferences{.screen_size = screen_size};
            display.draw(canvas, posed.view, preferences);
            const Rect view = display.view_area(canvas, posed.scene, preferences);
            if (screen_size == 12) CHECK(view == size);
            CHECK(count_pixels(canvas, view, marker) == view.width * view.height);
            CHECK(count_pixels(canvas, marker) == view.width * view.height);
        }
    }
}

TEST_CASE("an unchanged status bar is not drawn again on an intact canvas") {
    PosedGame posed;
    ui::Display display(posed.art);
    Canvas canvas = shown(display, posed);
    const Rect bar{0, 168, 320, 32};
    canvas.fill(bar, marker);
    display.draw(canvas, posed.view, {}, true);
    CHECK(count_pixels(canvas, marker) == 320 * 32);

    posed.player.health = 42;
    display.draw(canvas, posed.view, {}, true);
    CHECK(count_pixels(canvas, marker) < 320 * 32);
    CHECK(count_pixels(canvas, {100, 168, 220, 32}, marker) == 220 * 32);
}

TEST_CASE("repairing the status bar gives the same pixels as drawing it afresh") {
    PosedGame posed;
    ui::Display repaired(posed.art), fresh(posed.art);
    Canvas kept(853, 480);
    std::mt19937 chance(1);
    for (int change = 0; change < 200; ++change) {
        const int value = static_cast<int>(chance() % 250);
        switch (chance() % 6) {
        case 0: posed.player.health = value; break;
        case 1: posed.player.ammo.items[value % 4] = value; break;
        case 2: posed.player.keys.items[value % 6] = value > 99; break;
        case 3: posed.player.weapon = static_cast<Weapon>(value % 9); break;
        case 4: posed.player.frags[value % 2] = value % 20; break;
        default: posed.scene.mode = static_cast<scene::Mode>(value % 3);
        }
        run_tics(repaired, posed, 1);
        fresh.tick(posed.view);
        Canvas whole(853, 480);
        repaired.draw(kept, posed.view, {}, true);
        fresh.draw(whole, posed.view, {});
        REQUIRE(kept == whole);
    }
}

TEST_CASE("the face shows what has just happened") {
    scene::Player player{.health = 100};
    ui::Face face;
    face.tick(player);
    const auto next = [&] {
        face.tick(player);
        return face.picture().text();
    };
    SUBCASE("it turns toward an attacker") {
        player.health = 90;
        player.damage_flash = 10;
        player.attacker = Vec2{0_units, 100_units};
        CHECK(next() == "STFTL00");
        player.attacker = Vec2{100_units, 0_units};
        CHECK(next() == "STFKILL0");
    }
    SUBCASE("a heavy blow shocks it for a while") {
        player.health = 50;
        player.damage_flash = 50;
        CHECK(next() == "STFOUCH2");
        CHECK(next() == "STFOUCH2");
    }
    SUBCASE("it grins at a new weapon, and not at other items") {
        player.bonus_flash = 6;
        CHECK(next().starts_with("STFST0"));
        player.weapons[Weapon::Shotgun] = true;
        CHECK(next() == "STFEVL0");
    }
    SUBCASE("death outranks god mode") {
        player.god = true;
        CHECK(next() == "STFGOD0");
        player.health = 0;
        CHECK(next() == "STFDEAD0");
    }
}

TEST_CASE("pain outranks pick-ups, which outrank the suit; reduced flashing keeps only steady tints") {
    scene::Player player{.damage_flash = 100, .bonus_flash = 6};
    player.powers[Power::RadiationSuit] = 500;
    CHECK(ui::flash_palette(player, false) == 8);
    CHECK(ui::flash_palette(player, true) == 1);
    player.damage_flash = 0;
    CHECK(ui::flash_palette(player, false) == 10);
    CHECK(ui::flash_palette(player, true) == 13);
    player.bonus_flash = 0;
    player.powers[Power::RadiationSuit] = 8;
    CHECK(ui::flash_palette(player, false) == 13);
    CHECK(ui::flash_palette(player, true) == 0);
}

TEST_CASE("a message is the viewer's own, and goes after four seconds") {
    PosedGame posed;
    ui::Display display(posed.art);
    const auto has_message = [&](bool wanted = true) {
        return count_pixels(shown(display, posed, {.messages = wanted}), {0, 0, 320, 8}, 0) < 320 * 8;
    };
    display.tick(posed.view, std::vector<scene::Event>{scene::Message{1, "GOTCLIP"}});
    CHECK(!has_message());
    display.tick(posed.view, std::vector<scene::Event>{scene::Message{0, "GOTCLIP"}});
    CHECK(has_message());
    CHECK(!has_message(false));
    run_tics(display, posed, 4_seconds);
    CHECK(!has_message());
    display.post("Saved.");
    CHECK(has_message(false));
}

TEST_CASE("the program's message stands below the game's, and hides none of it") {
    PosedGame posed;
    ui::Display display(posed.art);
    const std::vector<scene::Event> pickup{scene::Message{0, "GOTCLIP"}};
    const auto lit = [&](int top) { return 320 * 8 - count_pixels(shown(display, posed), {0, top, 320, 8}, 0); };
    display.tick(posed.view, pickup);
    const int alone = lit(0);
    CHECK(lit(9) == 0);
    display.reset();
    display.post("Saved.");
    display.tick(posed.view, pickup);
    CHECK(lit(0) == alone);
    CHECK(lit(9) > 0);
}

TEST_CASE("the intermission writes an author only under a name that it writes, and no par time of zero") {
    const auto intermission = [](const auto& change) {
        PosedGame posed;
        change(posed.defs.levels.at("MAP01"));
        ui::Display display(posed.art);
        posed.scene.phase = scene::Phase::Tally;
        posed.scene.tally = {.finished = "MAP01", .next = "MAP02", .par_seconds = 0};
        return shown(display, posed);
    };
    using Level = defs::LevelInfo;
    CHECK(intermission([](Level& level) { level.author = "Someone"; }) == intermission([](Level&) {}));
    CHECK(intermission([](Level& level) { level = {.map = "MAP01", .author = "Someone"}; }) !=
          intermission([](Level& level) { level = {.map = "MAP01"}; }));
    CHECK(intermission([](Level& level) { level = {.shows_par = true}; }) ==
          intermission([](Level& level) { level = {}; }));
}

TEST_CASE("a script's message stands where it asks, until its time is up or one with its id replaces it") {
    PosedGame posed;
    ui::Display display(posed.art);
    const auto lit = [&](Rect area) { return count_pixels(shown(display, posed), area, 0) < area.width * area.height; };
    const auto print = [&](const scene::ScriptMessage& message) {
        display.tick(posed.view, std::vector<scene::Event>{message});
    };
    const Vec2 middle{1_units / 2, 1_units / 2}, corner{1_units, 1_units};
    const Rect at_middle{140, 75, 40, 18}, at_corner{280, 158, 40, 10};

    print({.text = "One\nTwo", .tics = 10, .at = middle, .anchor = middle});
    print({.text = "Stays", .id = 7, .at = corner, .anchor = corner});
    CHECK(lit(at_middle));
    run_tics(display, posed, 10);
    CHECK_FALSE(lit(at_middle));
    CHECK(lit(at_corner));
    print({.id = 7});
    print({.player = 1, .text = "Not yours", .at = corner, .anchor = corner});
    CHECK_FALSE(lit(at_corner));
    print({.text = "Logged", .log_only = true});
    CHECK(display.take_script_log() == std::vector<std::string>{"Logged"});
}

TEST_CASE("the automap") {
    PosedGame posed;
    ui::Display display(posed.art);
    ui::Automap& automap = display.automap();
    display.tick(posed.view);
    automap.toggle();
    const auto inked = [&](ui::Ink ink) {
        return count_pixels(shown(display, posed), {0, 0, 320, 130}, posed.art.pixel(ink));
    };
    const auto see_door = [&] { automap.see(posed.view, std::vector{posed.rooms.door_line}); };
    CHECK(display.view_area(Canvas(320, 200), posed.scene, {}).empty());
    CHECK(inked(ui::Ink::Blue) == 0);

    SUBCASE("shows a door in its key's colour once it is seen") {
        see_door();
        CHECK(inked(ui::Ink::Blue) > 0);
        CHECK(inked(ui::Ink::Red) == 0);
    }
    SUBCASE("shows a polyobject's line where it now is, and not where the map has it") {
        see_door();
        const Vec2 far_off{20000_units, 0_units};
        posed.scene.world.polyobjects = {{.lines = {{posed.rooms.door_line, far_off, far_off + Vec2{64_units, {}}}}}};
        CHECK(inked(ui::Ink::Blue) == 0);
        posed.scene.world.polyobjects[0].lines[0].from = posed.player.camera.position;
        CHECK(inked(ui::Ink::Blue) > 100);
    }
    SUBCASE("shows unseen lines in grey with the computer map, and as they are with the cheat") {
        posed.player.powers[Power::ComputerMap] = 1;
        CHECK(inked(ui::Ink::Grey) > 100);
        automap.reveal_more();
        // The east room is a secret, which the cheat outlines in white.
        CHECK(inked(ui::Ink::Red) > 50);
        CHECK(inked(ui::Ink::White) > 50);
    }
    SUBCASE("marks a secret once it is found, in every scheme but the vanilla one") {
        automap.see(posed.view, posed.map.sectors[posed.rooms.east].lines);
        CHECK(inked(ui::Ink::Purple) == 0);
        posed.scene.world.found_secrets = {posed.rooms.east};
        CHECK(inked(ui::Ink::Purple) > 50);
        CHECK(count_pixels(shown(display, posed, {.map_scheme = ui::MapScheme::Vanilla}),
                           posed.art.pixel(ui::Ink::Purple)) == 0);
    }
    SUBCASE("marks an exit") {
        posed.map.line_specials.entries.clear();
        posed.map.line_specials.edit(posed.rooms.door_line) = {.action = defs::action::Exit{},
                                                               .triggers = defs::player_triggers};
        see_door();
        CHECK(count_pixels(shown(display, posed), {150, 0, 100, 130}, posed.art.pixel(ui::Ink::Green)) > 20);
    }
    SUBCASE("shows a key on request, once its sector has been seen") {
        const auto is_blue_card = [](const defs::Pickup& pickup) { return pickup.key == Key::BlueCard; };
        const SpriteId card = std::find_if(posed.defs.pickups.begin(), posed.defs.pickups.end(), is_blue_card)->sprite;
        posed.scene.world.actors = {
            {.number = 9, .position = {200_units, 200_units}, .pose = {card}, .sector = posed.rooms.west}};
        const auto key_pixels = [&] {
            return count_pixels(shown(display, posed, {.map_keys = true}), {0, 0, 320, 130},
                                posed.art.pixel(ui::Ink::Blue));
        };
        CHECK(key_pixels() == 0);
        automap.see(posed.view, std::vector{posed.rooms.switch_line});
        CHECK(key_pixels() > 0);
        CHECK(inked(ui::Ink::Blue) == 0);
    }
    SUBCASE("outlines highlighted sectors") {
        automap.highlight(std::vector{posed.rooms.east});
        CHECK(inked(ui::Ink::Purple) > 100);
    }
    SUBCASE("forgets a level on leaving it, and remembers it after a rewind") {
        see_door();
        ++posed.scene.level_loads;
        CHECK(inked(ui::Ink::Blue) == 0);
        --posed.scene.level_loads;
        CHECK(inked(ui::Ink::Blue) > 0);
    }
    SUBCASE("is restored from what it stored, and not from any part of that") {
        see_door();
        automap.add_mark();
        const Canvas before = shown(display, posed);
        const Bytes stored = automap.store();
        for (std::size_t size = 0; size <= stored.size(); ++size) {
            display.reset();
            automap.restore(posed.view, ByteView(stored).first(size));
            automap.toggle();
            display.tick(posed.view);
            CHECK((shown(display, posed) == before) == (size == stored.size()));
        }
    }
    SUBCASE("keeps to version 1 of its stored form") {
        REQUIRE(posed.map.lines.size() == 14);
        const Bytes sample{1, 14, 0, 0, 0, 0xFF, 0x3F, 1, 0, 0, 64, 0, 0, 0, 128, 0};
        automap.restore(posed.view, sample);
        CHECK(inked(ui::Ink::Blue) > 0);
        CHECK(automap.store() == sample);
    }
    SUBCASE("pans only when it does not follow") {
        see_door();
        const Canvas before = shown(display, posed);
        automap.pan(5, 0);
        CHECK(shown(display, posed) == before);
        automap.toggle_follow();
        const Canvas free = shown(display, posed);
        automap.pan(5, 0);
        CHECK(shown(display, posed) != free);
    }
}

TEST_CASE("a slanted line has soft edges, and stays within its clip") {
    const PosedGame posed(Iwad::Tiny);
    Canvas canvas(64, 64);
    ui::SmoothLines(posed.graphics.palette()).draw(canvas, {8, 8, 40, 40}, {-1e9, -3e8}, {1e9, 3e8 + 40}, 1, 255);
    const int drawn = 64 * 64 - count_pixels(canvas, 0);
    CHECK(drawn > count_pixels(canvas, 255) + 20);
    CHECK(drawn == 40 * 40 - count_pixels(canvas, {8, 8, 40, 40}, 0));
}

TEST_CASE("tallies and finales cover the canvas, even with none of their pictures") {
    for (const Iwad iwad : {Iwad::Freedoom1, Iwad::Freedoom2, Iwad::Tiny}) {
        PosedGame posed(iwad);
        ui::Display display(posed.art);
        const auto covers = [&] {
            Canvas canvas(427, 240);
            canvas.fill(canvas.bounds(), marker);
            run_tics(display, posed, 1);
            display.draw(canvas, posed.view, {});
            return count_pixels(canvas, marker) == 0;
        };
        posed.scene.phase = scene::Phase::Tally;
        for (const int map : {1, 8, 9, 33}) {
            posed.scene.mode = static_cast<scene::Mode>(map % 3);
            posed.scene.tally = {.finished = posed.defs.map_name({2, map}), .next = posed.defs.map_name({2, 9})};
            CHECK(covers());
            posed.scene.tally.stage = scene::Tally::Stage::ShowingNext;
            CHECK(covers());
        }
        posed.scene.phase = scene::Phase::Finale;
        for (int part = 0; part < 4; ++part) {
            posed.scene.finale = {static_cast<scene::Finale::Stage>(part), 500, std::string(3000, 'x'), 2999, "CREDIT"};
            CHECK(covers());
        }
    }
}

TEST_CASE("UMAPINFO's pictures stand behind the tally, and one with square pixels is reduced to fit") {
    PosedGame posed(Iwad::Freedoom2,
                    WadSketch()
                        .text("UMAPINFO", R"(map MAP01 { exitpic = "OUT" } map MAP02 { enterpic = "IN" })")
                        .lump("OUT", solid_picture(426, 200, marker))
                        .lump("IN", solid_picture(240, 240, marker + 1)));
    ui::Display display(posed.art);
    posed.scene.phase = scene::Phase::Tally;
    posed.scene.tally = {.finished = "MAP01", .next = "MAP02"};
    CHECK(shown(display, posed).at(0, 199) == marker);
    posed.scene.tally.stage = scene::Tally::Stage::ShowingNext;
    CHECK(count_pixels(shown(display, posed), {0, 199, 320, 1}, marker + 1) == 240);
}

TEST_CASE("MAPINFO's pictures stand behind the cast and in the bunny scroll") {
    PosedGame posed(
        Iwad::Freedoom2,
        WadSketch().lump("RIGHT", solid_picture(320, 200, marker)).lump("LEFT", solid_picture(320, 200, marker + 1)));
    ui::Display display(posed.art);
    posed.scene.phase = scene::Phase::Finale;
    posed.scene.finale = {.stage = scene::Finale::Stage::Cast, .backdrop = "RIGHT", .second_picture = "LEFT"};
    CHECK(shown(display, posed).at(0, 0) == marker);
    posed.scene.finale.stage = scene::Finale::Stage::Bunny;
    CHECK(shown(display, posed).at(0, 0) == marker);
    posed.scene.finale.tic = 1000;
    CHECK(shown(display, posed).at(0, 0) == marker + 1);
}

TEST_CASE("six shots end the bunny scroll") {
    PosedGame posed(Iwad::Freedoom1);
    ui::Display display(posed.art);
    posed.scene.phase = scene::Phase::Finale;
    posed.scene.finale.stage = scene::Finale::Stage::Bunny;
    CHECK(run_tics(display, posed, 1180).empty());
    CHECK(run_tics(display, posed, 500).size() == 6);
}

TEST_CASE("the cast attack until they are killed, and come round again after the seventeenth") {
    PosedGame posed;
    ui::Display display(posed.art);
    posed.scene.phase = scene::Phase::Finale;
    posed.scene.finale.stage = scene::Finale::Stage::Cast;
    CHECK(run_tics(display, posed, 70).back() == SoundId::Pistol);

    std::vector<SoundId> deaths;
    for (int member = 0; member <= 17; ++member) {
        deaths.push_back(display.press(posed.scene).at(0));
        CHECK(display.press(posed.scene).empty());
        run_tics(display, posed, 10_seconds);
    }
    CHECK(deaths[16] == SoundId::PlayerDeath);
    CHECK(deaths[17] == deaths[0]);
}

TEST_CASE("the melt only ever uncovers, and is over within a second and a half") {
    Canvas old_screen(427, 240);
    old_screen.fill(old_screen.bounds(), marker);
    ui::Melt melt;
    melt.start(old_screen);
    std::vector<int> left;
    for (; melt.running(); melt.advance(1)) {
        Canvas canvas(427, 240);
        melt.draw(canvas);
        left.push_back(count_pixels(canvas, marker));
    }
    CHECK(left.front() == 427 * 240);
    CHECK(std::is_sorted(left.rbegin(), left.rend()));
    CHECK(left.back() < 427 * 10);
    CHECK(left.size() < 53);
}

TEST_CASE("ENDOOM is shown in its colours, and none of its bytes controls a terminal") {
    const Bytes lump{'H', 0x1C, 0xDB, 0x82, 0x1B, 0x07};
    CHECK(ui::endoom_text(lump, true).starts_with("\x1b[91;44mH\x1b[32;40m█\x1b[37;40m←"));

    Canvas canvas(640, 480);
    ui::draw_endoom(canvas, lump, 0);
    CHECK(count_pixels(canvas, 2) == 8 * 19);
    CHECK(count_pixels(canvas, 12) > 0);
    ui::draw_endoom(canvas, lump, 8);
    CHECK(count_pixels(canvas, 2) == 0);

    Bytes every_code;
    for (int code = 0; code < 512; ++code) every_code.push_back(static_cast<std::uint8_t>(code / 2));
    std::string text = ui::endoom_text(every_code, false);
    CHECK(std::erase(text, '\n') == 25);
    for (std::string_view rest = text; !rest.empty();) CHECK(is_visible(take_character(rest)));
}

}  // namespace
}  // namespace gehenna::test
