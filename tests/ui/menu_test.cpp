#include "ui/menu/menu.hpp"

#include <random>

#include "posed_game.hpp"
#include "ui/menu/picker.hpp"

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
             option::Slider{0, 100, 10, "%", [this] { return volume; }, [this](int value) { volume = value; }}},
            {"Device",
             option::Choice{{"MIDI", "OPL"}, [this] { return device; }, [this](int value) { device = value; }}},
            {"Fire", option::Binding{7, [this] { return keys; }, [this] { keys.clear(); }}},
        };
        page.rows.resize(30, {"More", option::Action{[] {}}});
        page.rows.push_back({"Reset", option::Action{[this] { volume = 0; }, "Reset all?"}});
        return {{page}, [this] { return slots; }, [this] { return status; }};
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

    bool muted = false;
    int volume = 50, device = 0;
    std::string keys = "Ctrl";
    std::vector<ui::SaveSlot> slots{{.number = 9, .used = true, .automatic = true, .name = "Autosave"},
                                    {.number = 1},
                                    {.number = 2, .used = true, .name = "Cellar", .thumbnail = {5, 5, Bytes(3)}}};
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
    CHECK(!asks_for<request::NewGame>(posed.send({Confirm, End, Confirm})));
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
    const Pointer on_second_slot = posed.pointer(Pointer::Action::Move, 100, 54);
    posed.menu.open(FirstPage::Save);
    CHECK(last<request::Save>(posed.send({on_second_slot, on_second_slot, Confirm, Confirm})).slot == 1);
    posed.menu.open(FirstPage::Save);
    posed.send({posed.pointer(Pointer::Action::Move, 90, 54), on_second_slot});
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
        posed.send({posed.pointer(Pointer::Action::Press, 30, 45), posed.pointer(Pointer::Action::Drag, 150, 45)});
        CHECK(posed.volume == 50);
        posed.send({posed.pointer(Pointer::Action::Press, 142, 45)});
        CHECK(posed.volume == 0);
        posed.send({posed.pointer(Pointer::Action::Drag, 319, 0)});
        CHECK(posed.volume == 100);
    }
    SUBCASE("wait for a key to bind, and clear on delete") {
        posed.send({Down, Down, Down, Confirm});
        CHECK(posed.menu.capturing() == 7);
        posed.menu.end_capture();
        CHECK(!posed.menu.capturing());
        posed.send({Remove});
        CHECK(posed.keys.empty());
    }
    SUBCASE("scroll to an action, which asks first") {
        posed.send({Up, posed.pointer(Pointer::Action::Press, 30, 160)});
        CHECK(posed.volume == 50);
        posed.send({Confirm});
        CHECK(posed.volume == 0);
        CHECK(posed.menu.is_open());
    }
}

TEST_CASE("help begins with the keys as they are bound now") {
    PosedMenu posed;
    const auto first_sheet = [&] {
        posed.canvas.fill(posed.canvas.bounds(), 0);
        posed.menu.open(FirstPage::Help);
        posed.menu.draw(posed.canvas);
        return count_pixels(posed.canvas, posed.art.pixel(ui::Ink::White));
    };
    CHECK(first_sheet() > 0);
    posed.keys.clear();
    CHECK(first_sheet() == 0);
    posed.send({Confirm});
    CHECK(posed.menu.is_open());
    posed.send({Confirm});
    CHECK(!posed.menu.is_open());
}

TEST_CASE("loading skips empty slots, and starts on the latest") {
    PosedMenu posed;
    posed.menu.open(FirstPage::Load);
    CHECK(last<request::Load>(posed.send({Down, Confirm})).slot == 2);
    posed.slots[2].latest = true;
    posed.menu.open(FirstPage::Load);
    CHECK(last<request::Load>(posed.send({Confirm})).slot == 2);
    posed.slots = {{}};
    posed.menu.open(FirstPage::Load);
    CHECK(posed.send({Confirm}).empty());
}

TEST_CASE("saving") {
    PosedMenu posed;
    posed.menu.open(FirstPage::Save);
    SUBCASE("offers a name, so that a gamepad can save, and never an automatic slot") {
        const auto save = last<request::Save>(posed.send({Confirm, Confirm}));
        CHECK(save.slot == 1);
        CHECK(save.name == "MAP01: Entry");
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

TEST_CASE("the picker gives the entry that was chosen, and nothing when it has none") {
    gfx::Canvas canvas(320, 200);
    ui::Picker picker("Which?", std::vector<ui::Picker::Entry>(40, {"Doom", std::string(300, '/')}));
    picker.draw(canvas);
    CHECK(!picker.handle(Up));
    CHECK(picker.handle(Confirm) == 39);

    ui::Picker notice("No game was found.", {});
    notice.draw(canvas);
    CHECK(!notice.handle(Confirm));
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
