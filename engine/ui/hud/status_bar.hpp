#pragma once

#include <array>
#include <vector>

#include "ui/draw/painter.hpp"
#include "ui/game_view.hpp"
#include "ui/hud/face.hpp"

namespace gehenna::ui {

/// The strip of the canvas that the status bar takes, across its whole width.
gfx::Rect status_bar_area(const Layout& layout);

/// What the weapon in hand fires; possibly `Ammo::None`.
Ammo ammo_in_use(const defs::Definitions& defs, const scene::Player& player);

/// Found once, as the bar is laid out on every frame.
struct BarPictures {
    using Series = std::array<const gfx::Picture*, 10>;  ///< By the last digit of their names.

    static BarPictures find(const Art& art);

    const gfx::Picture *bar = nullptr, *arms = nullptr, *minus = nullptr, *percent = nullptr;
    Series tall_digits{}, yellow_digits{}, grey_digits{}, keys{}, uniforms{};
};

class StatusBar {
public:
    /// A picture at its place on the bar.
    struct Stamp {
        const gfx::Picture* picture = nullptr;
        Point at;

        bool operator==(const Stamp&) const = default;
    };

    void tick(const scene::Player& player) { face_.tick(player); }
    /// With `intact`, the canvas still shows the last bar drawn, and only what differs from it is drawn again.
    void draw(const Painter& painter, const GameView& game, bool intact);
    /// Something else has taken the bar's place.
    void forget_drawing() { drawn_.clear(); }

private:
    Face face_;
    BarPictures pictures_;
    Layout drawn_layout_;
    std::vector<Stamp> drawn_, wanted_;
    std::vector<gfx::Rect> stale_;
};

}  // namespace gehenna::ui
