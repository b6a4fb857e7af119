#pragma once

#include <vector>

#include "ui/hud/stamp.hpp"

namespace gehenna::ui {

/// Draws a stamp's picture, as far as it lies within the painter's clip.
void draw_stamp(const Painter& painter, const HudFrame& frame, const Stamp& stamp);

/// The strip of the canvas below the view. It is kept from one frame to the next, and only what changed is drawn.
class BarStrip {
public:
    /// The painter's clip is the strip, and its border fills the gaps. `top` is the strip's first row in the design.
    void draw(const Painter& painter, const HudFrame& frame, int top, const Stamps& stamps);
    /// Something else has been drawn there.
    void forget() { clip_ = {}; }
    /// Its height if the last frame left it as it was, and otherwise 0.
    int kept_rows() const { return is_unchanged_ ? clip_.height : 0; }

private:
    /// Lists the areas in which `stamps` differ from those drawn. Returns false if they are too many to be worth it.
    bool find_changes(const Stamps& stamps);
    void note_change(const Stamp& stamp);

    gfx::Rect clip_;
    HudFrame frame_;
    const gfx::Flat* border_ = nullptr;
    Stamps drawn_;
    bool is_unchanged_ = false;
    std::vector<gfx::Rect> changes_;  ///< On the canvas.
};

}  // namespace gehenna::ui
