#pragma once

#include <cstdint>

namespace gehenna::ui {

enum class Crosshair : std::uint8_t { None, Dot, Cross, Angle };

enum class MapScheme : std::uint8_t { Doom, Vanilla, Boom, Contrast, Count };

/// The settings that change the picture. None of them changes play.
struct Preferences {
    static constexpr int smallest_screen = 3;
    static constexpr int screen_with_bar = 10;  ///< The whole width, above the status bar.
    static constexpr int screen_with_hud = 11;  ///< The whole canvas, with health and ammunition in its corners.
    static constexpr int largest_screen = 12;   ///< The view alone.

    int screen_size = screen_with_bar;
    bool messages = true;
    Crosshair crosshair = Crosshair::None;
    bool level_stats = false;  ///< In play; the automap always has them.
    bool timer = false;
    bool reduced_flashing = false;

    bool map_overlay = false;
    bool map_rotates = false;
    bool map_grid = false;
    MapScheme map_scheme = MapScheme::Doom;
    bool map_keys = false;  ///< Those that lie in sectors which have been seen.

    bool operator==(const Preferences&) const = default;
};

}  // namespace gehenna::ui
