#include "ui/hud/hud.hpp"

#include <random>

#include "core/time.hpp"
#include "posed_game.hpp"
#include "support/json_lump.hpp"
#include "ui/display.hpp"

namespace gehenna::test {
namespace {

using gfx::Canvas;
using gfx::Rect;

// Pictures of one colour each. A digit is 4x6 and has its own value plus `zero_colour`.
constexpr gfx::Pixel small_colour = 201, wide_colour = 202, minus_colour = 203, percent_colour = 204, zero_colour = 210;

std::string sbardef(std::string_view bars) {
    constexpr std::string_view fonts = R"("numberfonts": [{"name": "N", "type": 0, "stem": "TST"}],
                                          "hudfonts": [{"name": "T", "type": 2, "stem": "TXT"}])";
    return json_lump("statusbar", fmt::format(R"({{{}, "statusbars": [{}]}})", fonts, bars), "1.2.0");
}

Bytes picture_without_offsets(int width, int height, gfx::Pixel colour) {
    Bytes picture = solid_picture(width, height, colour);
    std::fill_n(picture.begin() + 4, 4, 0);
    return picture;
}

WadSketch with_bars(std::string_view bars) {
    WadSketch wad;
    wad.text("SBARDEF", sbardef(bars))
        .lump("SMALL", picture_without_offsets(10, 8, small_colour))
        .lump("WIDE", solid_picture(20, 4, wide_colour))
        .lump("TSTMINUS", picture_without_offsets(4, 6, minus_colour))
        .lump("TSTPRCNT", picture_without_offsets(4, 6, percent_colour))
        .lump("TXT065", picture_without_offsets(5, 7, small_colour));
    for (int digit = 0; digit < 10; ++digit) {
        wad.lump(fmt::format("TSTNUM{}", digit), picture_without_offsets(4, 6, zero_colour + digit));
    }
    return wad;
}

/// A game whose SBARDEF has one full-screen bar with these elements.
struct Bar {
    explicit Bar(std::string_view elements)
        : posed(Iwad::Tiny, with_bars(fmt::format(R"({{"fullscreenrender": true, "children": [{}]}})", elements))) {}

    Canvas shown(int width = 320, int height = 200) {
        Canvas canvas(width, height);
        display.tick(posed.view);
        display.draw(canvas, posed.view, preferences);
        return canvas;
    }

    /// The number whose first digit is in the top left corner.
    std::string digits() {
        const Canvas canvas = shown();
        std::string text;
        for (int x = 0; canvas.at(x, 0) != 0; x += 4) {
            const gfx::Pixel colour = canvas.at(x + 3, 0) != 0 ? canvas.at(x + 3, 0) : canvas.at(x, 0);
            text += colour == minus_colour     ? '-'
                    : colour == percent_colour ? '%'
                                               : static_cast<char>('0' + colour - zero_colour);
        }
        return text;
    }

    PosedGame posed;
    ui::Display display{posed.art};
    ui::Preferences preferences;
};

/// The least rectangle around all pixels that pass `test`.
template <class Test>
Rect extent_where(const Canvas& canvas, Test test) {
    int left = canvas.width(), top = canvas.height(), right = 0, bottom = 0;
    for (int x = 0; x < canvas.width(); ++x) {
        for (int y = 0; y < canvas.height(); ++y) {
            if (!test(canvas.at(x, y))) continue;
            left = std::min(left, x), top = std::min(top, y), right = x + 1, bottom = std::max(bottom, y + 1);
        }
    }
    return right == 0 ? Rect{} : Rect{left, top, right - left, bottom - top};
}

Rect extent_of(const Canvas& canvas, gfx::Pixel colour) {
    return extent_where(canvas, [colour](gfx::Pixel pixel) { return pixel == colour; });
}

TEST_CASE("the engine's own bars have no mistakes") {
    const PosedGame posed(Iwad::Tiny);
    Diagnostics diagnostics;
    const defs::StatusBars own = defs::stock_status_bars(posed.defs, diagnostics);
    CHECK(report(diagnostics) == std::string());
    CHECK(own.bars.at(1 + index_of(ui::HudMode::ClearBar)).name == "Clear bar");
    CHECK(own.bars.back().name == "Readouts");
}

TEST_CASE("SBARDEF: a picture is placed by its parents, its alignment and its offsets") {
    const auto placed = [](int alignment) {
        Bar bar(fmt::format(R"({{"canvas": {{"x": 90, "y": 40, "children": [
            {{"graphic": {{"x": 10, "y": 10, "alignment": {}, "patch": "WIDE"}}}}]}}}})",
                            alignment));
        return extent_of(bar.shown(), wide_colour);
    };
    CHECK(placed(0) == Rect{90, 46, 20, 4});
    CHECK(placed(0x30) == Rect{100, 50, 20, 4});
    CHECK(placed(0x3A) == Rect{80, 46, 20, 4});
    CHECK(placed(0x05) == Rect{90, 48, 20, 4});
}

TEST_CASE("SBARDEF: elements keep to the edges that they ask for, at the player's scale and margin") {
    Bar bar(R"({"graphic": {"y": 192, "alignment": 64, "patch": "SMALL"}},
               {"graphic": {"x": 320, "alignment": 178, "patch": "WIDE"}})");
    CHECK(extent_of(bar.shown(2000, 1200), small_colour) == Rect{0, 1152, 50, 48});
    bar.preferences.hud_scale = 50;
    bar.preferences.hud_margin = 10;
    const Canvas canvas = bar.shown(2000, 1200);
    CHECK(extent_of(canvas, small_colour) == Rect{25, 1146, 25, 24});
    CHECK(extent_of(canvas, wide_colour) == Rect{1925, 30, 50, 12});
}

TEST_CASE("SBARDEF: a crop shows part of a picture") {
    Bar bar(R"({"graphic": {"x": 5, "y": 5, "patch": "SMALL", "crop": {"left": 7, "width": 6, "height": 2}}})");
    CHECK(extent_of(bar.shown(), small_colour) == Rect{5, 5, 3, 2});
}

TEST_CASE("SBARDEF: each type of number") {
    const auto number = [](int type, int param = 0) {
        Bar bar(fmt::format(R"({{"number": {{"font": "N", "type": {}, "param": {}, "maxlength": 3}}}})", type, param));
        scene::Player& player = bar.posed.player;
        player.armor = 1234;
        player.frags[0] = 7;
        player.ammo[Ammo::Shells] = 8;
        player.capacity[Ammo::Shells] = 60;
        player.score = {1, 2, 3};
        player.powers[Power::RadiationSuit] = 20_seconds;
        bar.posed.scene.totals = {4, 5, 6};
        return bar.digits();
    };
    const std::vector<std::string> expected{"100", "999", "-7", "8",  "50", "60", "8", "60", "1",
                                            "2",   "3",   "25", "40", "50", "4",  "5", "6",  "20"};
    for (int type = 0; type < std::ssize(expected); ++type) {
        CAPTURE(type);
        CHECK(number(type, type < 6 ? 1 : type < 8 ? 2 : 3) == expected[type]);
    }
    CHECK(Bar(R"({"percent": {"font": "N", "type": 0}})").digits() == "100%");
}

TEST_CASE("SBARDEF: each condition, where it holds and where it does not") {
    struct Case {
        int condition, holds_with, fails_with, param2 = 0;
    };
    // clang-format off
    const std::vector<Case> cases{
        {0, 2, 3}, {1, 1, 2}, {2, 2, 1}, {3, 1, 0}, {5, 0, 1}, {6, 3, 4}, {7, 4, 3}, {8, 2, 3}, {9, 3, 2}, {10, 6, 3},
        {10, 20, 21}, {10, 14, 15}, {11, 7, 6}, {12, 3, 4}, {13, 4, 3}, {14, 1, 2}, {15, 2, 1}, {16, 2, 1}, {17, 1, 2},
        {18, 0, 1}, {19, 4, 3}, {22, 3, 2}, {23, 100, 101}, {24, 101, 100}, {25, 50, 51}, {26, 51, 50}, {27, 20, 21},
        {28, 21, 20}, {29, 10, 11}, {30, 11, 10}, {31, 50, 51}, {32, 51, 50}, {33, 25, 26}, {34, 26, 25}, {35, 8, 9, 1},
        {36, 9, 8, 1}, {37, 16, 17, 1}, {38, 17, 16, 1}, {39, 0, 1}, {40, 1, 2}, {41, 1, 2}, {42, 2, 1}, {45, 2, 1},
        {46, 1, 2}, {47, 3, 2}, {48, 2, 3}, {49, 4, 3}, {50, 3, 4}, {51, 26, 25}, {52, 25, 26}, {53, 41, 40},
        {54, 40, 41}, {55, 51, 50}, {56, 50, 51}, {57, 16, 15, 3}, {58, 15, 16, 3}, {59, 26, 25, 3}, {60, 25, 26, 3}};
    // clang-format on
    // Each case has a column of its own, lit at the top if it holds and lower down if it holds when it should not.
    std::string elements = R"({"canvas": {}})";
    for (int x = 0; const Case& it : cases) {
        for (const auto& [y, param] : {std::pair{0, it.holds_with}, {10, it.fails_with}}) {
            elements += fmt::format(R"(, {{"graphic": {{"x": {}, "y": {}, "patch": "TXT065", "conditions": [
                {{"condition": {}, "param": {}, "param2": {}}}]}}}})",
                                    x, y, it.condition, param, it.param2);
        }
        x += 5;
    }
    Bar bar(elements);
    scene::Player& player = bar.posed.player;
    player.weapons[Weapon::Shotgun] = player.keys[Key::RedSkull] = true;
    player.armor = 20;
    player.armor_class = 1;
    player.ammo[Ammo::Shells] = 8;
    player.capacity[Ammo::Bullets] = 200;
    player.capacity[Ammo::Shells] = 50;
    player.score = {1, 2, 3};
    player.powers[Power::RadiationSuit] = 15_seconds;
    bar.posed.scene.totals = {4, 5, 6};
    bar.posed.scene.mode = scene::Mode::Cooperative;
    bar.posed.scene.feature_level = 3;
    const Canvas canvas = bar.shown();
    for (int x = 0; const Case& it : cases) {
        CAPTURE(it.condition);
        CHECK(canvas.at(x, 0) == small_colour);
        CHECK(canvas.at(x, 10) == 0);
        x += 5;
    }
}

TEST_CASE("SBARDEF: conditions on components and pictures hide an element's children too") {
    Bar bar(R"({"canvas": {"conditions": [{"condition": 20, "param_string": "time"},
                                          {"condition": 43, "param_string": "NOSUCH"},
                                          {"condition": 44, "param_string": "WIDE"}],
                           "children": [{"graphic": {"patch": "SMALL"}}]}})");
    CHECK(extent_of(bar.shown(), small_colour).empty());
    bar.preferences.timer = true;
    CHECK(extent_of(bar.shown(), small_colour) == Rect{0, 0, 10, 8});
}

TEST_CASE("SBARDEF: a list sets what is shown one after another") {
    const auto listed = [](std::string_view settings) {
        return Bar(fmt::format(R"({{"list": {{"x": 100, "y": 50, "spacing": 2, {}, "children": [
            {{"graphic": {{"patch": "SMALL"}}}},
            {{"graphic": {{"patch": "TSTMINUS", "conditions": [{{"condition": 24, "param": 1}}]}}}},
            {{"graphic": {{"patch": "WIDE", "alignment": 48}}}}]}}}})",
                               settings))
            .shown();
    };
    CHECK(extent_of(listed(R"("horizontal": true)"), wide_colour) == Rect{112, 50, 20, 4});
    CHECK(extent_of(listed(R"("reverse": true)"), small_colour) == Rect{100, 56, 10, 8});
    CHECK(extent_of(listed(R"("alignment": 10)"), small_colour) == Rect{90, 36, 10, 8});
}

TEST_CASE("SBARDEF: an animation loops by the level's time") {
    Bar bar(R"({"animation": {"frames": [{"lump": "SMALL", "duration": 1}, {"lump": "TSTMINUS", "duration": 0.2}]}})");
    for (const auto& [tic, colour] : {std::pair{34, small_colour}, {35, minus_colour}, {42, small_colour}}) {
        bar.posed.scene.world.tic = tic;
        CHECK(bar.shown().at(0, 0) == colour);
    }
}

TEST_CASE("SBARDEF: strings and the game's messages are written in the bar's font") {
    Bar bar(R"({"string": {"x": 100, "alignment": 2, "font": "T", "data": "a A"}})");
    CHECK(extent_of(bar.shown(), small_colour) == Rect{86, 0, 14, 7});

    Bar messages(R"({"component": {"x": 30, "y": 90, "type": "message", "font": "T"}})");
    messages.display.tick(messages.posed.view, std::vector<scene::Event>{scene::Message{0, "AA"}});
    CHECK(extent_of(messages.shown(), small_colour) == Rect{30, 90, 10, 7});
}

TEST_CASE("SBARDEF: a translation recolours an element, and translucency blends it") {
    Bar bar(R"({"graphic": {"patch": "SMALL", "translation": "CRBLACK"}},
               {"graphic": {"x": 20, "patch": "SMALL", "translucency": true}})");
    CHECK(bar.shown().at(0, 0) == (*bar.posed.art.tint(ui::Ink::DarkGrey))[small_colour]);
    CHECK(bar.shown().at(20, 0) == bar.posed.graphics.translucency()[0][small_colour]);
}

TEST_CASE("SBARDEF: the minimap and the carousel appear when they are wanted") {
    Bar bar(R"({"minimap": {"x": 10, "y": 20, "width": 60, "height": 50}}, {"carousel": {"y": 100}})");
    const auto drawn = [&] { return extent_where(bar.shown(), [](gfx::Pixel pixel) { return pixel != 0; }); };
    bar.posed.player.powers[Power::ComputerMap] = 1;
    CHECK(drawn().empty());
    bar.preferences.minimap = true;
    CHECK(!drawn().empty());
    CHECK(intersection(drawn(), {10, 20, 60, 50}) == drawn());

    PosedGame posed(Iwad::Tiny, with_bars(R"({"fullscreenrender": true, "children": [{"carousel": {"y": 100}}]})")
                                    .lump("SMPISG0", picture_without_offsets(8, 8, small_colour))
                                    .lump("SMSHOT1", picture_without_offsets(8, 8, wide_colour)));
    ui::Display display(posed.art);
    posed.player.weapons[Weapon::Shotgun] = true;
    posed.player.next_weapon = Weapon::Shotgun;
    display.tick(posed.view);
    Canvas canvas(320, 200);
    display.draw(canvas, posed.view, {});
    CHECK(extent_of(canvas, wide_colour) == Rect{160, 100, 8, 8});
    CHECK(extent_of(canvas, small_colour) == Rect{96, 100, 8, 8});
}

TEST_CASE("SBARDEF: the view makes room for a bar of any height, which is repaired as if drawn afresh") {
    PosedGame posed(Iwad::Tiny, with_bars(R"({"height": 50, "children": [
        {"number": {"x": 40, "y": -3, "alignment": 1, "font": "N", "type": 0}},
        {"graphic": {"x": 36, "patch": "SMALL", "translucency": true, "conditions": [{"condition": 27, "param": 99}]}},
        {"list": {"horizontal": true, "children": [{"number": {"font": "N", "type": 1}}, {"graphic": {"patch": "SMALL"}}]}}
    ]})"));
    ui::Display repaired(posed.art), fresh(posed.art);
    CHECK(fresh.view_area(Canvas(320, 200), posed.scene, {}) == Rect{0, 0, 320, 150});
    Canvas kept(427, 240);
    std::mt19937 chance(1);
    for (int change = 0; change < 100; ++change) {
        (change % 3 == 0 ? posed.player.health : posed.player.armor) = static_cast<int>(chance() % 200);
        Canvas whole(427, 240);
        kept.fill(repaired.view_area(kept, posed.scene, {}), 0);
        repaired.draw(kept, posed.view, {}, true);
        fresh.draw(whole, posed.view, {});
        REQUIRE(kept == whole);
    }
}

TEST_CASE("the screen grows through a WAD's HUDs and then the engine's, and shrinks back the same way") {
    const PosedGame posed(Iwad::Tiny, with_bars(R"({"height": 32},
        {"name": "Mine", "fullscreenrender": true, "children": [{"face": {}}]}, {"fullscreenrender": true})"));
    const ui::Hud hud(posed.art);
    ui::Preferences preferences;
    for (const std::string name :
         {"HUD: Mine", "HUD: Corners", "HUD: Complete", "HUD: Compact", "HUD: Clear bar", "", ""}) {
        CHECK(hud.resize(preferences, 1) == name);
    }
    CHECK(preferences.screen_size == ui::Preferences::largest_screen);
    for (int step = 0; step < 4; ++step) hud.resize(preferences, -1);
    CHECK(hud.resize(preferences, -1) == "HUD: Mine");
    hud.resize(preferences, -1);
    CHECK(preferences.screen_size == ui::Preferences::screen_with_bar);
}

TEST_CASE("the engine's HUDs") {
    PosedGame posed;
    ui::Display display(posed.art);
    ui::Preferences preferences{.screen_size = ui::Preferences::screen_with_hud};
    const auto shown = [&] {
        Canvas canvas(320, 200);
        display.draw(canvas, posed.view, preferences);
        return canvas;
    };
    const auto shows = [&](auto& figure, auto other_value) {
        const Canvas before = shown();
        figure = other_value;
        return shown() != before;
    };
    SUBCASE("all show health, armor, keys and the ammunition in use") {
        for (const ui::HudMode mode : every<ui::HudMode>) {
            preferences.hud_mode = mode;
            CHECK(shows(posed.player.health, 10 + index_of(mode)));
            CHECK(shows(posed.player.armor, 10 + index_of(mode)));
            CHECK(shows(posed.player.ammo[Ammo::Bullets], 10 + index_of(mode)));
            CHECK(shows(posed.player.keys[Key::RedCard], !posed.player.keys[Key::RedCard]));
        }
    }
    SUBCASE("the complete one adds all ammunition and the weapons held") {
        CHECK_FALSE(shows(posed.player.ammo[Ammo::Cells], 20));
        preferences.hud_mode = ui::HudMode::Complete;
        CHECK(shows(posed.player.ammo[Ammo::Cells], 40));
        CHECK(shows(posed.player.weapons[Weapon::Bfg], true));
    }
    SUBCASE("can be coloured by health, and so can the crosshair") {
        CHECK(shows(preferences.hud_colours, true));
        preferences = {
            .screen_size = 12, .crosshair = ui::Crosshair::Dot, .crosshair_colour = ui::CrosshairColour::ByHealth};
        CHECK(shown().at(160, 100) == posed.art.pixel(ui::Ink::Green));
        posed.player.health = 10;
        CHECK(shown().at(160, 100) == posed.art.pixel(ui::Ink::Red));
    }
}

TEST_CASE("a secret is announced in the middle with a sound, or else as a message") {
    const PosedGame posed;
    const auto announce = [&](const ui::Preferences& preferences) {
        ui::Display display(posed.art);
        const std::vector<scene::Event> found{scene::Message{0, "SECRETFOUND"}};
        const ui::Sounds sounds = display.tick(posed.view, found, preferences);
        Canvas canvas(320, 200);
        display.draw(canvas, posed.view, preferences);
        return std::pair(sounds, extent_where(canvas, [](gfx::Pixel pixel) { return pixel != 0; }));
    };
    const auto [sounds, notice] = announce({.screen_size = 12});
    CHECK(posed.defs.sounds[sounds.at(0)].lump == Name("SECRET"));
    CHECK(std::abs(notice.x + notice.right() - 320) <= 2);
    CHECK(announce({.screen_size = 12, .secret_notice = false}).second.y == 0);
    CHECK(announce({.screen_size = 12, .messages = false}) == std::pair(ui::Sounds(), Rect()));
}

TEST_CASE("a secret's notice does not outlast the level") {
    PosedGame posed(Iwad::Tiny, WadSketch().lump("STCFN065", solid_picture(5, 7, small_colour)));
    ui::Display display(posed.art);
    display.tick(posed.view, std::vector<scene::Event>{scene::Message{0, "SECRETFOUND"}});
    const auto shows_notice = [&] {
        Canvas canvas(320, 200);
        display.tick(posed.view);
        display.draw(canvas, posed.view, {});
        return count_pixels(canvas, {0, 40, 320, 30}, (*posed.art.tint(ui::Ink::Gold))[small_colour]) > 0;
    };
    CHECK(shows_notice());
    posed.scene.phase = scene::Phase::Finale;
    CHECK_FALSE(shows_notice());
}

}  // namespace
}  // namespace gehenna::test
