#pragma once

#include "ui/draw/layout.hpp"
#include "ui/preferences.hpp"

namespace gehenna::ui {

/// The edges of the screen that a part of the HUD keeps to, as the screen grows wider or the HUD smaller.
struct Anchor {
    Align across = Align::Centre, down = Align::End;

    bool operator==(const Anchor&) const = default;
};

/// Where the HUD's 320x200 design lies on the canvas, at the player's scale and margin.
struct HudFrame {
    Layout layout;
    gfx::Rect room;  ///< On the canvas, inside the margins.

    /// `area` is the part of the canvas that the HUD may use.
    static HudFrame within(gfx::Rect area, const Layout& whole, const Preferences& preferences) {
        const Layout layout = whole.scaled(preferences.hud_scale);
        const gfx::Rect margin = layout.to_canvas({0, 0, preferences.hud_margin, preferences.hud_margin});
        return {layout,
                {area.x + margin.width, area.y + margin.height, area.width - 2 * margin.width,
                 area.height - 2 * margin.height}};
    }

    Layout at(Anchor anchor) const {
        return layout.from({room.x + lead(anchor.across, room.width - layout.frame().width),
                            room.y + lead(anchor.down, room.height - layout.frame().height)});
    }

    bool operator==(const HudFrame&) const = default;
};

}  // namespace gehenna::ui
