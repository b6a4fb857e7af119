#include <doctest/doctest.h>

#include "controls/bindings.hpp"
#include "controls/command_builder.hpp"
#include "controls/weapon_choice.hpp"
#include "support/control_names.hpp"

namespace gehenna::controls {
namespace {

struct TestInput {
    HeldActions actions;
    CommandBuilder builder;
    Sticks sticks;
    InputSettings settings{.always_run = false, .mouse_sensitivity = 100};
    scene::Player player;

    void press(Action action) { actions.press(static_cast<Control>(action), action); }
    void release(Action action) { actions.release(static_cast<Control>(action)); }
    scene::Command tic() {
        const scene::Command command = builder.take_command(actions, sticks, settings, player);
        actions.forget_taps();
        return command;
    }
};

TEST_CASE("every control has a name that reads back as it") {
    for (int code = 1; code < index_of(Control::Count); ++code) {
        CHECK(parse_control(name_of(static_cast<Control>(code))) == static_cast<Control>(code));
    }
    CHECK(parse_control("page up") == Control::PageUp);
    CHECK(parse_control("Keypad Enter") == Control::KeypadEnter);
    for (const char* name : {"", "Key", "Key 0", "Key 512", "Banana"}) CHECK_FALSE(parse_control(name));
}

TEST_CASE_FIXTURE(TestInput, "-turbo scales walking and strafing, as far as a command can hold") {
    press(Action::Forward);
    press(Action::StrafeRight);
    settings.turbo = 150;
    CHECK((tic().forward == 37 && tic().strafe == 36));
    settings.always_run = true;
    settings.turbo = 400;
    CHECK((tic().forward == 127 && tic().strafe == 127));
}

TEST_CASE("every default binding is known, and can be reached") {
    const Bindings bindings = default_bindings();
    for (const Action action : every<Action>) {
        CHECK(test::names_of(bindings[action]) == std::string(info(action).default_controls));
        for (const Control control : bindings[action]) {
            CHECK(action_for(bindings, control, {Context::Play, Context::Game, info(action).context}) == action);
        }
    }
}

TEST_CASE("binding a key takes it from its other use in play, but not from the automap") {
    Bindings bindings = default_bindings();
    bind(bindings, Action::Fire, Control::WheelUp);
    CHECK(test::names_of(bindings[Action::PreviousWeapon]) == "Pad LB");
    CHECK(action_for(bindings, Control::WheelUp, Context::Play) == Action::Fire);
    CHECK(action_for(bindings, Control::WheelUp, {Context::Play, Context::Map}) == Action::ZoomIn);
}

TEST_CASE("keys move at Doom's speeds, and the run key reverses always-run") {
    TestInput input;
    input.press(Action::Forward);
    input.press(Action::StrafeLeft);
    CHECK(input.tic() == scene::Command{.forward = 25, .strafe = -24});
    input.press(Action::Run);
    CHECK(input.tic() == scene::Command{.forward = 50, .strafe = -40});
    input.press(Action::Strafe);
    input.press(Action::TurnLeft);
    CHECK(input.tic() == scene::Command{.forward = 50, .strafe = -50});
    input.settings.always_run = true;
    CHECK(input.tic().forward == 25);
}

TEST_CASE("a turning key is slow for five tics") {
    TestInput input;
    input.press(Action::TurnRight);
    for (int tic = 0; tic < 5; ++tic) CHECK(input.tic().turn == -320);
    CHECK(input.tic().turn == -640);
}

TEST_CASE("a tap between two tics counts once, and two keys hold one action") {
    TestInput input;
    input.press(Action::Fire);
    input.release(Action::Fire);
    CHECK(input.tic().buttons == scene::Command::attack);
    CHECK(input.tic().buttons == 0);

    input.press(Action::Use);
    input.actions.press(Control::PadA, Action::Use);
    input.release(Action::Use);
    input.tic();
    CHECK(input.tic().buttons == scene::Command::use);
}

TEST_CASE("the view shows the very turn that the mouse will make, and coarse turns lose nothing") {
    TestInput input;
    input.builder.set_coarse_turns(true);
    int total = 0;
    for (int tic = 0; tic < 64; ++tic) {
        input.builder.move_mouse(-3, 0, input.actions, input.settings);
        const Angle shown = input.builder.coming_mouse_turn();
        const int turn = input.tic().turn;
        CHECK(shown.to_signed() == turn * 65536);
        CHECK(turn % 256 == 0);
        total += turn;
    }
    CHECK(total == 64 * 3 * 8);
}

TEST_CASE("a stick does nothing within its dead zone, and moves by degrees beyond it") {
    TestInput input;
    input.settings.dead_zone = 20;
    input.sticks = {.move = {0.1, 0.1}, .look = {0.19, 0}};
    CHECK(input.tic() == scene::Command{});
    input.sticks = {.move = {0, 1}, .look = {0.6, 0}};
    CHECK(input.tic() == scene::Command{.forward = 25, .turn = -320});
}

TEST_CASE_FIXTURE(TestInput, "without vertical aim, looking tilts the view and leaves the command alone") {
    player.health = 100;
    builder.allow({.steepest_look = 45_degrees});
    builder.move_mouse(0, -512, actions, settings);
    CHECK(tic() == scene::Command{});
    CHECK(builder.view_pitch(1_units) == 45_degrees / 2);
    CHECK(builder.view_pitch(1_units / 2) == 45_degrees / 4);
    builder.move_mouse(0, -5000, actions, settings);
    CHECK(builder.coming_pitch({}) == 45_degrees / 2);
    tic();
    CHECK(builder.view_pitch(1_units) == 45_degrees);

    SUBCASE("death levels it") {
        player.health = 0;
    }
    SUBCASE("so does the key") {
        press(Action::CenterView);
    }
    SUBCASE("so does the end of looking") {
        builder.allow({});
    }
    tic();
    CHECK(builder.view_pitch(1_units) == Angle{});
}

TEST_CASE("the wheel goes round the weapons that the player has, both shotguns too") {
    TestInput input;
    const auto after = [&](Weapon weapon, Action action) {
        const bool is_super = weapon == Weapon::SuperShotgun;
        input.player.slots = {.current = index_of(is_super ? Weapon::Shotgun : weapon), .has_more = is_super};
        for (const Weapon first : {Weapon::Fist, Weapon::Pistol, Weapon::Shotgun, Weapon::Bfg})
            input.player.slots.filled[index_of(first)] = true;
        input.actions = {};
        input.press(action);
        return chosen_weapon(input.actions, input.player);
    };
    CHECK(after(Weapon::Pistol, Action::NextWeapon) == Weapon::Shotgun);
    CHECK(after(Weapon::SuperShotgun, Action::NextWeapon) == Weapon::Shotgun);
    CHECK(after(Weapon::Shotgun, Action::NextWeapon) == Weapon::Bfg);
    CHECK(after(Weapon::Bfg, Action::NextWeapon) == Weapon::Fist);
    CHECK(after(Weapon::Fist, Action::PreviousWeapon) == Weapon::Bfg);
    CHECK(after(Weapon::Fist, Action::Weapon5) == Weapon::RocketLauncher);
}

}  // namespace
}  // namespace gehenna::controls
