#include "options/settings/table.hpp"

#include <algorithm>
#include <optional>
#include <type_traits>

#include "gfx/palette.hpp"

namespace gehenna::settings {
namespace {

using compose::Style;
using controls::Context;
using controls::InputSettings;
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
constexpr Field of_input = field<&Settings::input, member>;
template <auto member>
constexpr Field of_game = field<&Settings::game, member>;

constexpr int resolutions[] = {0, 200, 400, 480, 600, 720, 1080, 1440, 2160};
constexpr int frame_rates[] = {0, 35, 60, 75, 120, 144, 165, 240, 360};
constexpr std::string_view screen_sizes[] = {"30% view", "40% view", "50% view",   "60% view",    "70% view",
                                             "80% view", "90% view", "status bar", "full screen", "off"};
constexpr std::string_view crosshairs[] = {"none", "dot", "cross", "angle"};
constexpr std::string_view map_schemes[] = {"doom", "vanilla", "boom", "contrast"};
constexpr std::string_view crosshair_colours[] = {"green", "white", "yellow", "red", "by health"};
constexpr std::string_view hud_modes[] = {"corners", "complete", "compact", "clear bar"};
constexpr int wad_huds[] = {0, 1, 2, 3, 4, 5, 6, 7, 8};
constexpr std::string_view music_devices[] = {"fluidsynth", "opl"};

std::vector<Setting> video_settings() {
    return {
        {"full_screen", "Full screen", "Fill the whole monitor instead of a window.",
         Switch{of_video<&Video::full_screen>}},
        {"resolution", "Resolution", "The picture's height in pixels. 200 is the original 320x200.",
         Number{.field = of_video<&Video::resolution>,
                .min = 200,
                .max = 4320,
                .unit = "p",
                .zero = "window",
                .presets = resolutions}},
        {"render_scale", "Render scale", "Draw at this percentage of the resolution. Lower is faster.",
         Number{of_video<&Video::render_scale>, 25, 200, 5, "%"}},
        {"target_rate", "Dynamic resolution", "Lower the render scale as needed to hold this frame rate.",
         Number{.field = of_video<&Video::target_rate>,
                .min = 35,
                .max = 1000,
                .unit = " fps",
                .zero = "off",
                .presets = frame_rates}},
        {"widescreen", "Widescreen", "Widen the view to fill the window.", Switch{of_video<&Video::widescreen>}},
        {"widescreen_at_200p", "Widescreen at 200p", "Widen the original 320x200 picture too, keeping its pixels.",
         Switch{of_video<&Video::widescreen_at_200p>}},
        {"vsync", "Vsync", "Wait for the monitor, so that frames do not tear.", Switch{of_video<&Video::vsync>}},
        {"frame_cap", "Frame cap", "The highest frame rate. 35 turns interpolation off, as in DOS Doom.",
         Number{.field = of_video<&Video::frame_cap>,
                .min = 35,
                .max = 1000,
                .unit = " fps",
                .zero = "none",
                .presets = frame_rates}},
        {"field_of_view", "Field of view", "The horizontal field of view in degrees, at 4:3.",
         Number{of_style<&Style::field_of_view>, 60, 130, 5}},
        {"gamma", "Gamma", "Gamma correction. Higher is brighter, and below 0 is darker.",
         Number{.field = of_style<&Style::gamma>,
                .min = gfx::min_gamma,
                .max = gfx::max_gamma,
                .parts = gfx::gamma_level}},
        {"frame_times", "Frame times", "Show the frame rate and the slowest frames.",
         Switch{of_video<&Video::frame_times>}},
    };
}

std::vector<Setting> display_settings() {
    return {
        {"screen_size", "HUD", "The status bar, a full-screen HUD, neither, or a reduced view.",
         Number{.field = of_ui<&Preferences::screen_size>,
                .min = Preferences::smallest_screen,
                .max = Preferences::largest_screen,
                .names = screen_sizes}},
        {"hud_mode", "Full-screen HUD", "What the full-screen HUD shows. Complete has all ammunition and your weapons.",
         Choice{of_ui<&Preferences::hud_mode>, hud_modes}},
        {"wad_hud", "WAD's own HUD", "Which full-screen HUD to use when a WAD brings its own.",
         Number{.field = of_ui<&Preferences::wad_hud>, .min = 1, .max = 10'000, .zero = "none", .presets = wad_huds}},
        {"hud_scale", "HUD scale", "The size of the status bar, the HUD and messages.",
         Number{of_ui<&Preferences::hud_scale>, 40, 100, 10, "%"}},
        {"hud_margin", "HUD margin", "Keep the HUD and messages this far from the screen's edges.",
         Number{of_ui<&Preferences::hud_margin>, 0, 30, 2}},
        {"hud_colors", "HUD colors", "Color health, armor and ammunition by how much is left.",
         Switch{of_ui<&Preferences::hud_colours>}},
        {"crosshair", "Crosshair", "Show a crosshair in the middle of the view.",
         Choice{of_ui<&Preferences::crosshair>, crosshairs}},
        {"crosshair_color", "Crosshair color", "One color, or from green to red as your health falls.",
         Choice{of_ui<&Preferences::crosshair_colour>, crosshair_colours}},
        {"messages", "Messages", "Show the game's messages, such as pickups.", Switch{of_ui<&Preferences::messages>}},
        {"secret_notice", "Secret notice",
         "With messages on, announce a secret in the middle of the view, with a sound.",
         Switch{of_ui<&Preferences::secret_notice>}},
        {"level_stats", "Level stats", "Show kills, items and secrets in play.",
         Switch{of_ui<&Preferences::level_stats>}},
        {"timer", "Timer", "Show the level time in play.", Switch{of_ui<&Preferences::timer>}},
        {"coordinates", "Coordinates", "Show your position and angle.", Switch{of_ui<&Preferences::coordinates>}},
        {"minimap", "Minimap", "Show a small automap in a corner.", Switch{of_ui<&Preferences::minimap>}},
        {"total_time", "Total time", "Show the time of all levels so far on the tally.",
         Switch{of_ui<&Preferences::total_time>}},
        {"reduced_flashing", "Reduced flashing", "Soften the flashes of damage, pickups and gunfire.",
         Switch{of_ui<&Preferences::reduced_flashing>}},
        {"bobbing", "View bobbing", "How much the view bobs as you move.",
         Number{of_style<&Style::bobbing>, 0, 100, 25, "%"}},
        {"translucency", "Translucency", "Draw fireballs and glass translucent, at Boom's complevels and later.",
         Switch{of_style<&Style::translucency>}},
        {"stretch_skies", "Stretch short skies", "Make them twice as tall, so that there is more sky to look up at.",
         Switch{of_style<&Style::stretch_skies>}},
        {"swirling_liquids", "Swirling liquids", "Make water, slime, blood and lava swirl instead of changing frames.",
         Switch{of_style<&Style::swirling_liquids>}},
        {"flash_missing_textures", "Flash missing textures",
         "Flash walls with a missing texture instead of showing a HOM.",
         Switch{of_style<&Style::flash_missing_textures>}},
        {"map_overlay", "Overlay", "Draw the automap over the view.", Switch{of_ui<&Preferences::map_overlay>}},
        {"map_rotates", "Rotate", "Rotate the automap so that you always face up.",
         Switch{of_ui<&Preferences::map_rotates>}},
        {"map_grid", "Grid", "Show a grid of 128 units on the automap.", Switch{of_ui<&Preferences::map_grid>}},
        {"map_colors", "Colors", "The automap's colors. All but vanilla mark locked doors, exits and found secrets.",
         Choice{of_ui<&Preferences::map_scheme>, map_schemes}},
        {"map_keys", "Show keys", "Show keys on the automap, once you have seen where they lie.",
         Switch{of_ui<&Preferences::map_keys>}},
    };
}

std::vector<Setting> sound_settings() {
    using sound::Options;
    return {
        {"effects_volume", "Effects volume", "The volume of the sound effects.",
         Number{of_sound<&Options::effects_volume>, 0, sound::max_volume}},
        {"music_volume", "Music volume", "The volume of the music.",
         Number{of_sound<&Options::music_volume>, 0, sound::max_volume}},
        {"music_device", "Music device", "FluidSynth plays a soundfont; OPL emulates a Sound Blaster.",
         Choice{of_sound<&Options::music_device>, music_devices}},
        {"soundfont", "Soundfont", "FluidSynth's instruments. By default, the best that is installed.", Soundfont{}},
        {"gus_instruments", "GUS instruments", "Use only the instruments that Doom loaded on a Gravis Ultrasound.",
         Switch{of_sound<&Options::gus_instruments>}},
        {"channels", "Channels", "How many sound effects can play at once. DOS Doom had 8.",
         Number{of_sound<&Options::channels>, 1, sound::max_channels}},
        {"pc_speaker", "PC speaker", "Play the PC speaker's sound effects.", Switch{of_sound<&Options::pc_speaker>}},
        {"random_pitch", "Random pitch", "Vary the pitch of sound effects, as Doom 1.2 did.",
         Switch{of_sound<&Options::random_pitch>}},
    };
}

std::vector<Setting> control_settings() {
    return {
        {"always_run", "Always run", "Run by default. Hold the run key to walk.",
         Switch{of_input<&InputSettings::always_run>}},
        {"mouse_sensitivity", "Mouse sensitivity", "How fast the mouse turns you. 100% is DOS Doom's default.",
         Number{of_input<&InputSettings::mouse_sensitivity>, 1, 500, 5, "%"}},
        {"mouse_walks", "Mouse movement", "Moving the mouse forward and back moves you, as in DOS Doom.",
         Switch{of_input<&InputSettings::mouse_walks>}},
        {"free_look", "Free look", "Look up and down on any map. Shots are still auto-aimed, so demos are unchanged.",
         Switch{of_input<&InputSettings::free_look>}},
        {"mouse_look", "Mouse look", "Look up and down with the mouse, wherever you can look.",
         Switch{of_input<&InputSettings::mouse_look>}},
        {"invert_look", "Invert look", "Look down when the mouse or the right stick moves forward.",
         Switch{of_input<&InputSettings::invert_look>}},
        {"pad_sensitivity", "Gamepad turning", "How fast the right stick turns you.",
         Number{of_input<&InputSettings::pad_sensitivity>, 10, 300, 10, "%"}},
        {"dead_zone", "Gamepad dead zone", "Ignore small movements of the sticks. Raise it if they drift.",
         Number{of_input<&InputSettings::dead_zone>, 0, 60, 1, "%"}},
        {"rumble", "Rumble", "How hard the gamepad shakes as you shoot and are hurt.",
         Number{of_input<&InputSettings::rumble>, 0, 100, 10, "%"}},
    };
}

std::vector<Setting> game_settings() {
    return {
        {"autosave", "Autosave", "Save to the autosave slot at the start of each level.",
         Switch{of_game<&GameSettings::autosave>}},
        {"load_after_death", "Load after death", "When dead, the use key loads your last save of the level.",
         Switch{of_game<&GameSettings::load_after_death>}},
        {"rewind_seconds", "Rewind", "How far back the rewind key can go.",
         Number{of_game<&GameSettings::rewind_seconds>, 0, 600, 30, " s"}},
        {"jumping", "Jumping", "Allow jumping, even on maps not made for it.", Switch{of_game<&GameSettings::jumping>}},
        {"vertical_aim", "Vertical aim", "Look up and down, and shoot where you look instead of auto-aiming.",
         Switch{of_game<&GameSettings::vertical_aim>}},
        {"melt", "Screen melt", "Show the melting wipe between screens.", Switch{of_game<&GameSettings::melt>}},
        {"pause_without_focus", "Pause without focus", "Pause the game while another window has the focus.",
         Switch{of_game<&GameSettings::pause_without_focus>}},
        {"exit_screen", "Exit screen", "Show the WAD's ENDOOM text screen on quitting.",
         Switch{of_game<&GameSettings::exit_screen>}},
        {"doom_executable",
         {},
         "A file with Doom's own text in it, such as DOOM2.EXE. If empty, it is looked for beside the IWAD.",
         Path{&GameSettings::doom_executable}},
    };
}

constexpr std::string_view weapon_names[] = {"fist",         "pistol", "shotgun",  "chaingun",     "rocket launcher",
                                             "plasma rifle", "bfg",    "chainsaw", "super shotgun"};
constexpr std::string_view weapon_bobbings[] = {"as the view", "0%", "25%", "50%", "75%", "100%"};
constexpr int bobbing_step = 25;

constexpr Field weapon_bobbing{
    [](const Settings& settings) {
        const std::optional<int> percent = settings.style.weapon_bobbing;
        return percent ? *percent / bobbing_step + 1 : 0;
    },
    [](Settings& settings, int choice) {
        settings.style.weapon_bobbing = choice == 0 ? std::nullopt : std::optional((choice - 1) * bobbing_step);
    },
};

/// The weapon that had the rank takes the new one's place, so that each stays in the order once.
template <int rank>
Setting weapon_rank(std::string_view key, std::string_view label) {
    constexpr Field weapon{
        [](const Settings& settings) { return index_of(settings.input.weapon_order[rank]); },
        [](Settings& settings, int chosen) {
            controls::WeaponOrder& order = settings.input.weapon_order;
            std::swap(order[rank], *std::find(order.begin(), order.end(), static_cast<Weapon>(chosen)));
        },
    };
    return {key, label, "Out of ammo, you change to the first of these that can fire.", Choice{weapon, weapon_names}};
}

std::vector<Setting> weapon_settings() {
    return {
        {"bobbing", "Weapon bobbing", "How much the weapon bobs as you move.", Choice{weapon_bobbing, weapon_bobbings}},
        {"centered", "Center when firing", "Fire from the middle of the screen, wherever the weapon had bobbed to.",
         Switch{of_style<&Style::centers_weapon>}},
        weapon_rank<0>("choice_1", "1st choice"),
        weapon_rank<1>("choice_2", "2nd choice"),
        weapon_rank<2>("choice_3", "3rd choice"),
        weapon_rank<3>("choice_4", "4th choice"),
        weapon_rank<4>("choice_5", "5th choice"),
        weapon_rank<5>("choice_6", "6th choice"),
        weapon_rank<6>("choice_7", "7th choice"),
        weapon_rank<7>("choice_8", "8th choice"),
        weapon_rank<8>("choice_9", "9th choice"),
    };
}

std::vector<Setting> network_settings() {
    return {
        {"name", "Your name", "What the other players see you as.",
         Text{&NetworkSettings::name, NetworkSettings::longest_name}},
        {"address", "Address", "The host to join: a name or an IP address, perhaps with a port.",
         Text{&NetworkSettings::address, NetworkSettings::longest_address}},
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
        {"video", {}, video_settings()},
        {"display", {}, display_settings()},
        {"sound", {}, sound_settings()},
        {"controls", {}, control_settings()},
        {"game", {}, game_settings()},
        {"weapons", {}, weapon_settings()},
        {"network", {}, network_settings()},
        {"play_keys", "A key is named by its place on a US keyboard, whatever your layout.",
         bindings_in(Context::Play)},
        {"game_keys", "These work in play, in demos and at the title.", bindings_in(Context::Game)},
        {"map_keys", "While the automap is open, these override the other keys.", bindings_in(Context::Map)},
        {"demo_keys", "While a demo plays, these override the other keys.", bindings_in(Context::Playback)},
        {"network_keys", "In a network game, these override the other keys.", bindings_in(Context::Network)},
    };
}

}  // namespace gehenna::settings
