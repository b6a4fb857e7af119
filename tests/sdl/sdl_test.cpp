#include <SDL.h>
#include <doctest/doctest.h>

#include "core/overloaded.hpp"
#include "sdl/inputs.hpp"
#include "support/mentions.hpp"

namespace {

/// A texture that a graphics card has lost.
const SDL_Texture* dead_texture = nullptr;
const SDL_Texture* last_locked = nullptr;
int frames_locked = 0;

}  // namespace

// The linker sends the program's calls here.
// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" int __real_SDL_LockTexture(SDL_Texture* texture, const SDL_Rect* area, void** pixels, int* pitch);
extern "C" int __wrap_SDL_LockTexture(SDL_Texture* texture, const SDL_Rect* area, void** pixels, int* pitch) {
    if (texture == dead_texture) return SDL_SetError("device lost");
    last_locked = texture;
    ++frames_locked;
    return __real_SDL_LockTexture(texture, area, pixels, pitch);
}
extern "C" void __real_SDL_DestroyTexture(SDL_Texture* texture);
extern "C" void __wrap_SDL_DestroyTexture(SDL_Texture* texture) {
    if (texture == dead_texture) dead_texture = nullptr;
    __real_SDL_DestroyTexture(texture);
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

namespace gehenna::sdl {
namespace {

namespace event = controls::event;

/// A window that no one sees.
struct Desk {
    Desk() {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        window = std::make_unique<Window>(800, 480, false, diagnostics);
        inputs = std::make_unique<Inputs>(*window, true, true);
        inputs->poll();
    }

    /// What has happened, in words.
    std::string news() const {
        std::string words;
        for (const controls::Event& happened : inputs->poll()) {
            std::visit(
                Overloaded{
                    [&](const event::Pressed& key) {
                        words += "+" + name_of(key.control) + (key.letter ? std::string{'=', key.letter} : "");
                    },
                    [&](const event::Released& key) { words += "-" + name_of(key.control); },
                    [&](const event::PadChanged& pad) { words += pad.connected ? "<in>" : "<out>"; },
                    [&](const event::Dropped& dropped) { words += std::to_string(dropped.files.size()) + " files"; },
                    [](const auto&) {},
                },
                happened);
        }
        return words;
    }

    Diagnostics diagnostics;
    std::unique_ptr<Window> window;
    std::unique_ptr<Inputs> inputs;
};

TEST_CASE_FIXTURE(Desk, "a gamepad works from when it is plugged in, and lets go of everything when pulled out") {
    const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                 SDL_CONTROLLER_BUTTON_MAX, 0);
    REQUIRE(news() == "<in>");
    SDL_Joystick* pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
    const auto move = [&](SDL_GameControllerAxis axis, int position) {
        SDL_JoystickSetVirtualAxis(pad, axis, static_cast<Sint16>(position));
        return news();
    };
    move(SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    move(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);

    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_PRESSED);
    CHECK(news() == "+Pad Left");
    CHECK(move(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX) == "+Pad RT");
    CHECK(move(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN) == "-Pad RT");
    move(SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
    move(SDL_CONTROLLER_AXIS_RIGHTX, SDL_JOYSTICK_AXIS_MAX / 2);
    CHECK(inputs->sticks().move.y == doctest::Approx(1).epsilon(0.01));
    CHECK(inputs->sticks().look.x == doctest::Approx(0.5).epsilon(0.01));

    SDL_JoystickDetachVirtual(device);
    CHECK(news() == "-Pad Left<out>");
    CHECK(inputs->sticks().move.y == 0);
}

TEST_CASE_FIXTURE(Desk, "a gamepad rumbles only while it is the device in use") {
    Uint16 heavy = 0;
    const SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                              .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                              .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                              .userdata = &heavy,
                                              .Rumble = [](void* speed, Uint16 low, Uint16 /*high*/) {
                                                  *static_cast<Uint16*>(speed) = low;
                                                  return 0;
                                              }};
    const int device = SDL_JoystickAttachVirtualEx(&description);
    REQUIRE(news() == "<in>");
    inputs->rumble({.heavy = 1});
    CHECK(heavy == 0);
    SDL_JoystickSetVirtualButton(SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device)),
                                 SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    REQUIRE(news() == "+Pad A");
    inputs->rumble({.heavy = 1});
    CHECK(heavy == SDL_MAX_UINT16);
    inputs->rumble({});
    CHECK(heavy == 0);
    SDL_JoystickDetachVirtual(device);
}

TEST_CASE_FIXTURE(Desk, "a key is bound by its place, and spells cheats by its letter on any layout") {
    const auto press = [&](SDL_Scancode place, SDL_Keycode symbol) {
        SDL_Event raw{.key = {.type = SDL_KEYDOWN, .keysym = {place, symbol}}};
        SDL_PushEvent(&raw);
        return news();
    };
    CHECK(press(SDL_SCANCODE_A, 'q') == "+A=q");
    CHECK(press(SDL_SCANCODE_SEMICOLON, 'm') == "+Semicolon=m");
    CHECK(press(SDL_SCANCODE_1, '&') == "+1=1");
    CHECK(press(SDL_SCANCODE_D, U'в') == "+D=d");
    CHECK(press(SDL_SCANCODE_RGUI, SDLK_RGUI) == "+Right Super");
}

TEST_CASE_FIXTURE(Desk, "text input is off until it is asked for") {
    CHECK_FALSE(SDL_IsTextInputActive());
    inputs->set_text_input(true);
    CHECK(SDL_IsTextInputActive());
    inputs->set_text_input(false);
    CHECK_FALSE(SDL_IsTextInputActive());
}

TEST_CASE_FIXTURE(Desk, "only X11 gets the framebuffer hint, with which Wayland would show no window") {
    CHECK(SDL_GetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION) == nullptr);
}

TEST_CASE("a lost texture is made again after a device reset, and otherwise done without") {
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    const Desk desk;
    Workers workers(1);
    const auto draw = [&] {
        desk.window->prepare(gfx::Canvas(320, 200), {}, workers);
        desk.window->present();
    };
    frames_locked = 0;
    draw();
    dead_texture = last_locked;
    SDL_Event reset{.type = SDL_RENDER_DEVICE_RESET};
    SDL_PushEvent(&reset);
    desk.inputs->poll();
    CHECK(desk.inputs->exposed());
    draw();
    CHECK(frames_locked == 2);
    CHECK(desk.diagnostics.problems().empty());

    dead_texture = last_locked;
    draw();
    draw();
    REQUIRE(desk.diagnostics.problems().size() == 1);
    CHECK(desk.diagnostics.problems()[0].what == test::Mentions{"device lost"});
}

TEST_CASE_FIXTURE(Desk, "kept rows are not shown again, unless the colours have changed") {
    Workers workers(1);
    gfx::Canvas canvas(800, 480);
    gfx::Palette palette{{{}, {1, 1, 1}}};
    Uint32 id = 0;
    while (SDL_GetWindowFromID(id) == nullptr) ++id;
    const auto blue_in_last_row = [&] {
        window->prepare(canvas, palette, workers, 80);
        const SDL_Surface* surface = SDL_GetWindowSurface(SDL_GetWindowFromID(id));
        return static_cast<const std::uint8_t*>(surface->pixels)[479 * surface->pitch];
    };
    canvas.fill(canvas.bounds(), 1);
    CHECK(blue_in_last_row() == 1);
    canvas.fill(canvas.bounds(), 2);
    CHECK(blue_in_last_row() == 1);
    palette[2].blue = 2;
    CHECK(blue_in_last_row() == 2);
}

TEST_CASE_FIXTURE(Desk, "files dropped together arrive together") {
    for (const Uint32 type : {SDL_DROPFILE, SDL_DROPFILE, SDL_DROPCOMPLETE}) {
        SDL_Event raw{.drop = {.type = type, .file = type == SDL_DROPFILE ? SDL_strdup("a.wad") : nullptr}};
        SDL_PushEvent(&raw);
    }
    CHECK(news() == "2 files");
}

TEST_CASE_FIXTURE(Desk, "the classic picture is shown at 4:3, and the pointer is placed on it") {
    Workers workers(1);
    window->prepare(gfx::Canvas(320, 200), {}, workers);
    CHECK(window->on_canvas(80, 0) == std::pair(0, 0));
    CHECK(window->on_canvas(719, 479) == std::pair(319, 199));
}

}  // namespace
}  // namespace gehenna::sdl
