#include "options/settings/table.hpp"

#include <type_traits>

#include "gfx/palette.hpp"

namespace gehenna::settings {
namespace {

using compose::Style;
using controls::Context;
using controls::Feel;
using ui::Preferences;

/// The member reached from `Settings` by a chain of member pointers.
template <auto... members>
constexpr Field field{
    [](const Settings& settings) { return static_cast<int>((settings.*....*members)); },
    [](Settings& settings, int value) {
        auto& member = (settings.*....*members);
        member = static_cast<std::remove_reference_t<decltype(member)>>(value);
    },
};

template <auto member>
constexpr Field of_video = field<&Settings::video, member>;
template <auto member>
constexpr Field of_style = field<&Settings::style, member>;
template <auto member>
constexpr Field of_ui = field<&Settings::style, &Style::ui, member>;
template <auto member>
constexpr Field of_sound = field<&Settings::sound, member>;
template <auto member>
constexpr Field of_feel = field<&Settings::feel, member>;
template <auto member>
constexpr Field of_habits = field<&Settings::habits, member>;

constexpr int resolutions[] = {0, 200, 400, 480, 600, 720, 1080, 1440, 2160};
constexpr int frame_rates[] = {0, 35, 60, 75, 120, 144, 165, 240, 360};
constexpr std::string_view crosshairs[] = {"none", "dot", "cross", "angle"};
constexpr std::string_view music_devices[] = {"fluidsynth", "opl"};

std::vector<Setting> video_settings() {
    return {
        {"full_screen", "Full screen", "Fill the desktop.", Switch{of_video<&Video::full_screen>}},
        {"resolution", "Resolution", "The picture's height. 200 is the classic 320x200.",
         Number{.field = of_video<&Video::resolution>,
                .min = 200,
                .max = 4320,
                .unit = "p",
                .zero = "window",
                .presets = resolutions}},
        {"render_scale", "Render scale", "Draw fewer or more pixels than the resolution has.",
         Number{of_video<&Video::render_scale>, 25, 200, 5, "%"}},
        {"target_rate", "Dynamic resolution", "Lower the render scale whenever this frame rate is at risk.",
         Number{.field = of_video<&Video::target_rate>,
                .min = 35,
                .max = 1000,
                .unit = " fps",
                .zero = "off",
                .presets = frame_rates}},
        {"widescreen", "Widescreen", "Widen the view to fill the window.", Switch{of_video<&Video::widescreen>}},
        {"vsync", "Vsync", "Wait for the monitor, so that frames do not tear.", Switch{of_video<&Video::vsync>}},
        {"frame_cap", "Frame cap", "The most frames a second. 35 shows each tic as it is, like Doom.",
         Number{.field = of_video<&Video::frame_cap>,
                .min = 35,
                .max = 1000,
                .unit = " fps",
                .zero = "none",
                .presets = frame_rates}},
        {"field_of_view", "Field of view", "In degrees, across a 4:3 picture.",
         Number{of_style<&Style::field_of_view>, 60, 130, 5}},
        {"gamma", "Gamma", "Brighten the dark.", Number{of_style<&Style::gamma>, 0, gfx::max_gamma}},
        {"frame_times", "Frame times", "Show the frame rate and the slowest frames.",
         Switch{of_video<&Video::frame_times>}},
    };
}

std::vector<Setting> display_settings() {
    return {
        {"screen_size", "Screen size", "10 has the status bar, 11 a full-screen HUD, and 12 neither.",
         Number{of_ui<&Preferences::screen_size>, Preferences::smallest_screen, Preferences::largest_screen}},
        {"crosshair", "Crosshair", "Mark the middle of the view.", Choice{of_ui<&Preferences::crosshair>, crosshairs}},
        {"messages", "Messages", "Say what was picked up.", Switch{of_ui<&Preferences::messages>}},
        {"level_stats", "Level stats", "Show kills, items and secrets in play.",
         Switch{of_ui<&Preferences::level_stats>}},
        {"timer", "Timer", "Show the level's clock in play.", Switch{of_ui<&Preferences::timer>}},
        {"reduced_flashing", "Reduced flashing", "Soften the flashes of pain, pick-ups and gunfire.",
         Switch{of_ui<&Preferences::reduced_flashing>}},
        {"bobbing", "Bobbing", "How far the view and the weapon sway.",
         Number{of_style<&Style::bobbing>, 0, 100, 25, "%"}},
        {"translucency", "Translucency", "See through fireballs and glass, in Boom's and later games.",
         Switch{of_style<&Style::translucency>}},
        {"flash_missing_textures", "Flash missing textures", "Make walls with no texture flash, and not smear.",
         Switch{of_style<&Style::flash_missing_textures>}},
        {"map_overlay", "Automap overlay", "Draw the automap over the view.", Switch{of_ui<&Preferences::map_overlay>}},
        {"map_rotates", "Automap rotates", "Keep the way ahead at the top.", Switch{of_ui<&Preferences::map_rotates>}},
        {"map_grid", "Automap grid", "Show squares of 128 units.", Switch{of_ui<&Preferences::map_grid>}},
    };
}

std::vector<Setting> sound_settings() {
    using sound::Options;
    return {
        {"effects_volume", "Effects volume", "How loud the game is.",
         Number{of_sound<&Options::effects_volume>, 0, sound::max_volume}},
        {"music_volume", "Music volume", "How loud the music is.",
         Number{of_sound<&Options::music_volume>, 0, sound::max_volume}},
        {"music_device", "Music device", "FluidSynth plays a soundfont; OPL is the Sound Blaster's chip.",
         Choice{of_sound<&Options::music_device>, music_devices}},
        {"soundfont", "Soundfont", "FluidSynth's instruments. By default, the best that is installed.", Soundfont{}},
        {"gus_instruments", "GUS instruments", "Keep to the instruments that a Gravis Ultrasound loaded.",
         Switch{of_sound<&Options::gus_instruments>}},
        {"channels", "Channels", "Effects heard at once. Doom had 8.",
         Number{of_sound<&Options::channels>, 1, sound::max_channels}},
        {"pc_speaker", "PC speaker", "Beep in place of the effects.", Switch{of_sound<&Options::pc_speaker>}},
        {"random_pitch", "Random pitch", "Vary each effect, as Doom 1.2 did.",
         Switch{of_sound<&Options::random_pitch>}},
    };
}

std::vector<Setting> control_settings() {
    return {
        {"always_run", "Always run", "The run key then walks.", Switch{of_feel<&Feel::always_run>}},
        {"mouse_sensitivity", "Mouse sensitivity", "At 100%, 8192 counts make a full turn.",
         Number{of_feel<&Feel::mouse_sensitivity>, 1, 500, 5, "%"}},
        {"mouse_walks", "Mouse walks", "Pushing the mouse moves you, as in Doom.", Switch{of_feel<&Feel::mouse_walks>}},
        {"pad_sensitivity", "Gamepad turning", "How fast the right stick turns.",
         Number{of_feel<&Feel::pad_sensitivity>, 10, 300, 10, "%"}},
        {"dead_zone", "Gamepad dead zone", "Raise it if the sticks drift.",
         Number{of_feel<&Feel::dead_zone>, 0, 60, 1, "%"}},
    };
}

std::vector<Setting> game_settings() {
    return {
        {"autosave", "Autosave", "Save as each level begins, in a slot of its own.",
         Switch{of_habits<&Habits::autosave>}},
        {"rewind_seconds", "Rewind", "How far back the rewind key can go.",
         Number{of_habits<&Habits::rewind_seconds>, 0, 600, 30, " s"}},
        {"melt", "Screen melt", "Melt from one screen to the next.", Switch{of_habits<&Habits::melt>}},
        {"pause_without_focus", "Pause without focus", "Stop while another window has the keyboard.",
         Switch{of_habits<&Habits::pause_without_focus>}},
        {"exit_screen", "Exit screen", "Show the WAD's ENDOOM on quitting.", Switch{of_habits<&Habits::exit_screen>}},
    };
}

std::vector<Setting> bindings_in(Context context) {
    std::vector<Setting> bindings;
    for (const controls::Action action : every<controls::Action>) {
        const controls::ActionInfo& about = info(action);
        if (about.context == context) bindings.push_back({about.key, about.label, {}, Binding{action}});
    }
    return bindings;
}

}  // namespace

std::vector<Section> all_sections() {
    return {
        {"video", "Video", {}, video_settings()},
        {"display", "Display", {}, display_settings()},
        {"sound", "Sound", {}, sound_settings()},
        {"controls", "Mouse and gamepad", {}, control_settings()},
        {"game", "Game", {}, game_settings()},
        {"play_keys", "Play keys", "A key is named by its place on a US keyboard, whatever your layout.",
         bindings_in(Context::Play)},
        {"game_keys", "Game keys", {}, bindings_in(Context::Game)},
        {"map_keys", "Automap keys", "While the automap is open, these come first.", bindings_in(Context::Map)},
        {"demo_keys", "Demo keys", "While a demo plays, these come first.", bindings_in(Context::Playback)},
    };
}

}  // namespace gehenna::settings
