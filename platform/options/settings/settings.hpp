#pragma once

#include <filesystem>
#include <string>

#include "compose/style.hpp"
#include "controls/bindings.hpp"
#include "controls/command_builder.hpp"
#include "sound/options.hpp"

namespace gehenna::settings {

struct Video {
    bool full_screen = false;
    bool vsync = true;
    int frame_cap = 0;       ///< 0 is none.
    int resolution = 0;      ///< The picture's height; 0 is the window's.
    int render_scale = 100;  ///< In percent.
    int target_rate = 0;     ///< Unless 0, the scale drops as far as it must to hold this rate.
    bool widescreen = true;
    bool widescreen_at_200p = false;
    bool frame_times = false;

    bool operator==(const Video&) const = default;
};

struct GameSettings {
    bool autosave = true;
    bool load_after_death = true;
    int rewind_seconds = 120;
    bool melt = true;
    bool pause_without_focus = true;
    bool exit_screen = true;
    std::filesystem::path doom_executable;  ///< To take Doom's text from. If empty, it is looked for beside the IWAD.
    // These two become part of a game's setup, and so of its saves and demos.
    bool jumping = false;
    bool vertical_aim = false;

    bool operator==(const GameSettings&) const = default;
};

struct NetworkSettings {
    // In characters.
    static constexpr int longest_name = 24, longest_address = 80;

    std::string name;
    std::string address;  ///< Of the last game that was joined by typing one.

    bool operator==(const NetworkSettings&) const = default;
};

/// All that the player chooses and the program remembers. None of it changes a demo or a saved game.
struct Settings {
    Video video;
    compose::Style style;
    sound::Options sound;
    controls::InputSettings input;
    GameSettings game;
    NetworkSettings network;
    controls::Bindings bindings = controls::default_bindings();

    bool operator==(const Settings&) const = default;
};

}  // namespace gehenna::settings
