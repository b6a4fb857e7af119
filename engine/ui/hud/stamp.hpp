#pragma once

#include <vector>

#include "defs/screens/status_bars.hpp"
#include "ui/draw/painter.hpp"
#include "ui/hud/frame.hpp"

namespace gehenna::ui {

/// One picture of a bar that has been laid out, or a place for the minimap. Areas are in the design's pixels.
struct Stamp {
    const gfx::Picture* picture = nullptr;
    const defs::element::Minimap* minimap = nullptr;
    gfx::Rect area;    ///< Of the whole picture.
    gfx::Rect window;  ///< The part of that which shows.
    Blend blend;
    Anchor anchor;

    bool operator==(const Stamp&) const = default;
};

using Stamps = std::vector<Stamp>;
/// Room for this many is kept, so that play allocates nothing.
inline constexpr std::size_t usual_stamps = 256;

}  // namespace gehenna::ui
