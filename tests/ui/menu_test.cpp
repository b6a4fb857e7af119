#include "ui/menu/menu.hpp"

#include <random>

#include "posed_game.hpp"
#include "ui/menu/form_rows.hpp"
#include "ui/menu/pages.hpp"
#include "ui/menu/sheet.hpp"

namespace gehenna::test {
namespace {

using enum ui::Button;
using FirstPage = ui::Menu::FirstPage;
using ui::Pointer;
using ui::Typed;
namespace request = ui::request;

/// A menu, and the program behind it.
struct PosedMenu : PosedGame {
    using PosedGame::PosedGame;

    ui::MenuHost host() {
        namespace option = ui::option;
        ui::OptionPage page{"Sound"};
        page.rows = {
            {"Muted", option::Toggle{[this] { return muted; }, [this](bool value) { muted = value; }}},
            {"Volume",
             option::Slider{0, 100, 10, "%", [this] { return volume; }, [this](int value) { volume = value; }}, "Loud.",
             true},
            {"Device",
             option::Choice{{"MIDI", "OPL"}, [this] { return device; }, [this](int value) { device = value; }}},
            {"Fire", option::Binding{7, [this] { return option::Keys{keys}; }, [this] { keys.clear(); }}},
        };
        const auto reset = [this] {
            volume = 0;
            return ui::Reaction{};
        };
        page.rows.resize(30, {"More", option::Heading{}});
        page.rows.push_back({"Reset", option::Action{reset}});
        const option::Text text{8, [this] { return name; }, [this](const std::string& value) { name = value; }};
        const auto saves = [this] {
            return std::vector<ui::SavePage>{{"1", [this] { return slots; }, false, 5},
                                             {"2", [] { return std::vector<ui::SaveSlot>{{.number = 20}}; }},
                                             {"Auto", [this] { return automatic; }, true, autosaved_at}};
        };
        return {.options = {{"Sound", {page, {"Player", {{"Name", text}}}}}},
                .saves = saves,
                .levels = [this] { return levels; },
                .status = [this] { return status; }};
    }

    /// Returns what the last one asked for.
    ui::Requests send(std::initializer_list<ui::Input> inputs) {
        ui::Requests requests;
        for (const ui::Input& input : inputs) {
            menu.draw(canvas);
            requests = menu.handle(input);
        }
        return requests;
    }

    /// At a place in the design.
    Pointer pointer(Pointer::Action action, int x, int y) const {
        const gfx::Rect at = ui::Layout(canvas).to_canvas({x, y, 1, 1});
        return {action, at.x + at.width / 2, at.y + at.height / 2};
    }

    /// From the corner of the body of a sheet that has tabs.
    Pointer on_sheet(Pointer::Action action, int x, int y) const {
        const ui::Layout layout = ui::Sheet::layout_on(canvas);
        const gfx::Rect body = ui::Sheet(layout, ui::Sheet::Tabbed::Yes).body;
        const gfx::Rect at = layout.to_canvas({body.x + x, body.y + y, 1, 1});
        return {action, at.x, at.y};
    }

    bool muted = false;
    int volume = 50, device = 0;
    std::string keys = "Ctrl", name = "Doom";
    std::vector<ui::SaveSlot> slots{{.number = 1},
                                    {.number = 2, .used = true, .name = "Cellar", .thumbnail = {5, 5, Bytes(3)}}};
    std::vector<ui::SaveSlot> automatic{{.number = 9, .used = true, .name = "Autosave"}};
    int autosaved_at = 1;
    std::vector<ui::ListedLevel> levels{{"MAP01", "A", {{.tics = 99}}}, {"MAP02", "A"}, {"MAP07", "B"}};
    ui::GameStatus status{true, true, "MAP01: Entry"};
    gfx::Canvas canvas{854, 480};
    ui::Menu menu{art, host()};
};

TEST_CASE("a new game asks for an episode only where there are several") {
    PosedMenu doom(Iwad::Freedoom1), doom2;
    doom.menu.open();
    const auto game = last<request::NewGame>(doom.send({Confirm, Up, Confirm, Down, Confirm}));
    CHECK(game.map == Name("E4M1"));
    CHECK(game.skill == Skill::Hard);
    CHECK(!doom.menu.is_open());

    doom2.menu.open();
    CHECK(last<request::NewGame>(doom2.send({Confirm, Confirm})).map == Name("MAP01"));
}

TEST_CASE("the shareware game lists three episodes and plays one") {
    PosedMenu posed(Iwad::Freedoom1);
    posed.defs.edition = defs::Edition::Shareware;
    posed.defs.episodes.resize(1);
    posed.menu.open();
    CHECK(!asks_for<request::NewGame>(posed.send({Confirm, End, Confirm, Confirm})));
    CHECK(last<request::NewGame>(posed.send({Down, Confirm, Confirm})).map == Name("E1M1"));
}

TEST_CASE("nightmare and quitting are asked about first") {
    PosedMenu posed;
    posed.menu.open();
    CHECK(!asks_for<request::NewGame>(posed.send({Confirm, End, Up, Confirm})));
    CHECK(last<request::NewGame>(posed.send({Typed{"Y"}})).skill == Skill::Nightmare);

    posed.menu.open();
    CHECK(!asks_for<request::Quit>(posed.send({Typed{"q"}, Confirm, Right, Confirm})));
    CHECK(asks_for<request::Quit>(posed.send({Confirm, Confirm})));
}

TEST_CASE("back leaves one page at a time") {
    PosedMenu posed;
    posed.menu.open();
    posed.send({Confirm, Back});
    CHECK(posed.menu.is_open());
    posed.send({Back});
    CHECK(!posed.menu.is_open());
}

TEST_CASE("the pointer picks the row it is on, and nothing beside the rows") {
    PosedMenu posed;
    posed.menu.open();
    CHECK(posed.send({posed.pointer(Pointer::Action::Press, 120, 20)}).empty());
    const ui::Requests requests =
        posed.send({posed.pointer(Pointer::Action::Press, 120, 76), posed.pointer(Pointer::Action::Press, 120, 66)});
    CHECK(last<request::NewGame>(requests).skill == Skill::Baby);
}

TEST_CASE("the pointer moves the cursor only once it has moved itself") {
    PosedMenu posed;
    const Pointer on_second_slot = posed.on_sheet(Pointer::Action::Move, 100, 30);
    posed.menu.open(FirstPage::Save);
    CHECK(last<request::Save>(posed.send({on_second_slot, on_second_slot, Confirm, Confirm})).slot == 1);
    posed.menu.open(FirstPage::Save);
    posed.send({posed.on_sheet(Pointer::Action::Move, 90, 30), on_second_slot});
    CHECK(last<request::Save>(posed.send({Confirm, Confirm})).slot == 2);
}

TEST_CASE("options") {
    PosedMenu posed;
    posed.menu.open(FirstPage::Options);
    posed.send({Confirm});
    SUBCASE("apply at once") {
        posed.send({Confirm, Down, Right, Down, Left});
        CHECK(posed.muted);
        CHECK(posed.volume == 60);
        CHECK(posed.device == 1);
    }
    SUBCASE("slide with a pointer that went down on the slider, as far as its ends") {
        constexpr int row = ui::FormRows::row_height + 3, slider = 192;
        posed.send(
            {posed.on_sheet(Pointer::Action::Press, 30, row), posed.on_sheet(Pointer::Action::Drag, slider, row)});
        CHECK(posed.volume == 50);
        posed.send({posed.on_sheet(Pointer::Action::Press, slider, row)});
        CHECK(posed.volume == 0);
        posed.send({posed.on_sheet(Pointer::Action::Drag, 380, 0)});
        CHECK(posed.volume == 100);
    }
    SUBCASE("get out of the way of the view while a row that changes it is set") {
        constexpr gfx::Pixel view = 200;
        const auto percent_of_view_shown = [&] {
            posed.canvas.fill(posed.canvas.bounds(), view);
            posed.menu.draw(posed.canvas);
            return 100 * count_pixels(posed.canvas, view) / (posed.canvas.width() * posed.canvas.height());
        };
        posed.send({Down});
        CHECK(percent_of_view_shown() == 0);
        posed.send({Right});
        CHECK(percent_of_view_shown() >= 95);
        posed.send({Back});
        CHECK(percent_of_view_shown() == 0);
        posed.send({Left, Down, Right});
        CHECK(percent_of_view_shown() == 0);
    }
    SUBCASE("turn the page by Tab, or by going up to the tabs, and take text there") {
        posed.send({Complete, Confirm, Typed{"guy!!"}, Confirm});
        CHECK(posed.name == "Doomguy!");
        posed.send({Confirm, Erase, Back});
        CHECK(posed.name == "Doomguy!");
        posed.send({Up, Left, Down, Confirm});
        CHECK(posed.muted);
    }
    SUBCASE("wait for a key to bind, and clear on delete") {
        posed.send({Down, Down, Down, Confirm});
        CHECK(posed.menu.capturing() == 7);
        posed.menu.end_capture();
        CHECK(!posed.menu.capturing());
        posed.send({Remove});
        CHECK(posed.keys.empty());
    }
    SUBCASE("pass over headings, and scroll to an action") {
        posed.send(
            {Down, Down, Down, Down, posed.on_sheet(Pointer::Action::Press, 30, 12 * ui::FormRows::row_height + 3)});
        CHECK(posed.volume == 0);
    }
}

TEST_CASE("a live form follows its rows, and may keep Back for itself") {
    PosedMenu posed;
    int games = 3;
    posed.menu.open(ui::live_form_page([&] {
        ui::Form form{.pages = {{}}, .back = [] { return ui::requesting(request::EndGame{}); }};
        for (int game = 0; game < games; ++game)
            form.pages[0].rows.push_back(
                {"Game", ui::option::Action{[game] { return ui::Reaction{.request = request::Load{game}}; }}});
        return form;
    }));
    CHECK(last<request::Load>(posed.send({End, Confirm})).slot == 2);
    games = 0;
    CHECK(posed.send({Confirm}).empty());
    games = 1;
    CHECK(last<request::Load>(posed.send({Confirm})).slot == 0);
    CHECK(asks_for<request::EndGame>(posed.send({Back})));
}

TEST_CASE("a custom game has the level, skill and rules that were set, and begins with the present ones") {
    PosedMenu posed;
    posed.status.rules.coop_spawns = true;
    posed.menu.open();
    posed.send({Confirm, End, Confirm});
    posed.send({Confirm, Right, Confirm});
    const auto game = last<request::NewGame>(posed.send({Down, Right, Down, Confirm, End, Confirm}));
    CHECK(game.map == Name("MAP07"));
    CHECK(game.skill == Skill::Hard);
    const request::CustomRules rules = game.rules.value_or(request::CustomRules{});
    CHECK((rules.pistol_start && rules.coop_spawns && !rules.fast));
}

TEST_CASE("help begins with the keys as they are bound now") {
    PosedMenu posed;
    const auto first_sheet = [&] {
        posed.canvas.fill(posed.canvas.bounds(), 0);
        posed.menu.open(FirstPage::Help);
        posed.menu.draw(posed.canvas);
        return posed.canvas;
    };
    const gfx::Canvas before = first_sheet();
    CHECK(first_sheet() == before);
    posed.keys = "Alt";
    CHECK(first_sheet() != before);
    posed.send({Confirm});
    CHECK(posed.menu.is_open());
    posed.send({Confirm});
    CHECK(!posed.menu.is_open());
}

TEST_CASE("loading opens on the page of the latest save, and skips empty slots") {
    PosedMenu posed;
    posed.menu.open(FirstPage::Load);
    CHECK(last<request::Load>(posed.send({Confirm})).slot == 2);
    posed.autosaved_at = 9;
    posed.menu.open(FirstPage::Load);
    CHECK(last<request::Load>(posed.send({Confirm})).slot == 9);
    posed.menu.open(FirstPage::Load);
    CHECK(posed.send({Left, Confirm}).empty());
}

TEST_CASE("saving") {
    PosedMenu posed;
    posed.menu.open(FirstPage::Save);
    SUBCASE("offers a name, so that a gamepad can save, and never an automatic slot") {
        const auto save = last<request::Save>(posed.send({Confirm, Confirm}));
        CHECK(save.slot == 1);
        CHECK(save.name == "MAP01: Entry");
    }
    SUBCASE("turns through the player's own pages") {
        CHECK(last<request::Save>(posed.send({Left, Confirm, Confirm})).slot == 20);
    }
    SUBCASE("replaces the offered name with what is typed") {
        CHECK(last<request::Save>(posed.send({Confirm, Typed{"Zo\të"}, Left, Erase, Confirm})).name == "Zë");
    }
    SUBCASE("keeps a slot's own name to edit") {
        CHECK(last<request::Save>(posed.send({Down, Confirm, Typed{" 2"}, Confirm})).name == "Cellar 2");
    }
    SUBCASE("can be called off") {
        CHECK(!asks_for<request::Save>(posed.send({Confirm, Back})));
        CHECK(posed.menu.is_open());
        CHECK(!posed.menu.takes_text());
    }
    SUBCASE("needs a game") {
        posed.status = {};
        posed.menu.open(FirstPage::Save);
        CHECK(!asks_for<request::Save>(posed.send({Confirm})));
        CHECK(!posed.menu.is_open());
    }
}

TEST_CASE("an alert outlasts keys that were meant for the game") {
    PosedMenu posed;
    posed.menu.alert("Not saved", std::string(9000, 'x') + "\xFF");
    posed.send({Typed{"w"}, Up});
    CHECK(posed.menu.is_open());
    posed.send({Confirm});
    CHECK(!posed.menu.is_open());
}

TEST_CASE("random input reaches every request, with no pictures and on a tiny canvas too") {
    for (const Iwad iwad : {Iwad::Freedoom1, Iwad::Tiny}) {
        PosedMenu posed(iwad);
        posed.canvas = iwad == Iwad::Tiny ? gfx::Canvas(7, 3) : gfx::Canvas(320, 200);
        std::mt19937 chance(2);
        const auto below = [&chance](int count) { return static_cast<int>(chance() % count); };
        ui::Requests all;
        for (int step = 0; step < 3000; ++step) {
            if (!posed.menu.is_open() || step % 10 == 0) posed.menu.open(static_cast<FirstPage>(below(7)));
            const std::array<ui::Input, 5> inputs{
                Confirm, static_cast<ui::Button>(below(13)), Typed{std::string(1, static_cast<char>(below(256)))},
                ui::Wheel{below(9) - 4},
                Pointer{static_cast<Pointer::Action>(below(3)), below(400) - 40, below(280) - 40}};
            for (const ui::Request& request : posed.send({inputs[below(5)]})) all.push_back(request);
        }
        CHECK(asks_for<request::NewGame>(all));
        CHECK(asks_for<request::Load>(all));
        CHECK(asks_for<request::Save>(all));
        CHECK(asks_for<request::EndGame>(all));
    }
}

TEST_CASE("the skill menu lists MAPINFO's skills, starts on its default, and asks its question") {
    PosedMenu posed;
    posed.defs.skills.resize(7, {.name = "Extra"});
    posed.defs.skills[5].is_default = true;
    posed.defs.skills[6].confirmation = "Sure?";
    posed.menu.open();
    CHECK(index_of(last<ui::request::NewGame>(posed.send({ui::Button::Confirm, ui::Button::Confirm})).skill) == 5);
    posed.menu.open();
    CHECK_FALSE(
        asks_for<ui::request::NewGame>(posed.send({ui::Button::Confirm, ui::Button::Down, ui::Button::Confirm})));
    CHECK(index_of(last<ui::request::NewGame>(posed.send({ui::Typed{"y"}})).skill) == 6);
}

}  // namespace
}  // namespace gehenna::test
