#pragma once

#include <optional>
#include <string>

#include "ui/automap/automap.hpp"
#include "ui/hud/bar_layout.hpp"
#include "ui/hud/bar_strip.hpp"
#include "ui/hud/face.hpp"

namespace gehenna::ui {

/// The status bar or full-screen HUD that the player has chosen, from the engine's own and a WAD's SBARDEF, and the
/// level's title, time and scores.
class Hud {
public:
    explicit Hud(const Art& art);

    /// At the start of a level.
    void reset();
    void tick(const scene::Player& player);

    /// The canvas above the status bar, or all of it. `map_alone` is for an automap that hides the view.
    gfx::Rect room(const Layout& layout, const Preferences& preferences, bool map_alone) const;
    /// Whether the chosen bar has its own place for the game's messages.
    bool shows_messages(const Preferences& preferences, bool map_alone) const;

    /// With `intact`, the canvas still shows the last status bar drawn. The readouts stand above `floor`, a row of the
    /// canvas, if that is given.
    void draw(const Painter& painter, HudState state, Automap& automap, bool intact, std::optional<int> floor);
    /// Something else has taken the status bar's place.
    void forget_drawing() { strip_.forget(); }
    /// How many rows at the foot of the canvas the last frame left as they were.
    int kept_rows() const { return strip_.kept_rows(); }

    /// Goes to the next larger or smaller view, by way of every full-screen HUD. Returns that HUD's name, if it is one.
    std::string resize(Preferences& preferences, int step) const;

private:
    struct Choice {
        const BarSet* set = nullptr;
        const defs::StatusBar* bar = nullptr;
    };

    Choice choose(const Preferences& preferences, bool map_alone) const;
    void draw_over_view(const Painter& painter, const HudFrame& frame, const HudState& state, Automap& automap);
    int top_of_lower_left(const defs::StatusBar& bar, const HudFrame& frame);

    BarSet own_, wads_;
    Face face_;
    int choosing_weapon_tics_ = 0;
    LaidOutBar laid_out_;
    Stamps stamps_;  ///< Those to draw over the view.
    BarStrip strip_;
    const defs::StatusBar* measured_bar_ = nullptr;
    int measured_top_ = 0;
};

}  // namespace gehenna::ui
