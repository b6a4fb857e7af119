#pragma once

#include <cstdint>

namespace gehenna::ui {

enum class Crosshair : std::uint8_t { None, Dot, Cross, Angle };
enum class CrosshairColour : std::uint8_t { Green, White, Yellow, Red, ByHealth };
/// The engine's own full-screen HUDs, in the order of data/screens/hud.json.
enum class HudMode : std::uint8_t { Corners, Complete, Compact, ClearBar, Count };

enum class MapScheme : std::uint8_t { Doom, Vanilla, Boom, Contrast, Count };

/// The settings that change the picture. None of them changes play.
struct Preferences {
    static constexpr int smallest_screen = 3;
    static constexpr int screen_with_bar = 10;  ///< The whole width, above the status bar.
    static constexpr int screen_with_hud = 11;  ///< The whole canvas, under a full-screen HUD.
    static constexpr int largest_screen = 12;   ///< The view alone.

    int screen_size = screen_with_bar;
    bool messages = true;
    Crosshair crosshair = Crosshair::None;
    bool level_stats = false;  ///< In play; the automap always has them.
    bool timer = false;
    bool reduced_flashing = false;

    HudMode hud_mode = HudMode::Corners;
    int wad_hud = 1;      ///< Which of an SBARDEF's full-screen HUDs outranks `hud_mode`, from 1. 0 for none.
    int hud_scale = 100;  ///< In percent.
    int hud_margin = 0;
    bool hud_colours = false;  ///< Health, armor and ammunition are coloured by how much is left.
    CrosshairColour crosshair_colour = CrosshairColour::Green;
    bool coordinates = false;
    bool minimap = false;
    bool secret_notice = true;  ///< In the middle and with a sound, in place of a message.
    bool total_time = true;

    bool map_overlay = false;
    bool map_rotates = false;
    bool map_grid = false;
    MapScheme map_scheme = MapScheme::Doom;
    bool map_keys = false;  ///< Those that lie in sectors which have been seen.

    bool operator==(const Preferences&) const = default;
};

}  // namespace gehenna::ui
