#pragma once

#include <span>
#include <string_view>

#include "core/flags.hpp"
#include "defs/screens/bar_readings.hpp"
#include "ui/art.hpp"
#include "ui/draw/layout.hpp"
#include "ui/game_view.hpp"
#include "ui/preferences.hpp"

namespace gehenna::ui {

/// All that a status bar may show or ask about, in one frame.
struct HudState {
    const Art& art;
    const GameView& game;
    const Preferences& preferences;
    const defs::LevelInfo& level;
    Layout layout;  ///< Of the whole canvas.
    defs::AutomapMode automap = defs::AutomapMode::Hidden;
    std::string_view message;
    Name face;
    bool choosing_weapon = false;
    Flags<defs::Component> placed;  ///< By another bar, and so left out of this one.
};

/// A bar's pictures, in the order of `defs::StatusBars::pictures`.
using BarPictures = std::span<const gfx::Picture* const>;

int read(defs::Reading reading, const HudState& state, BarPictures pictures);
bool holds(const defs::BarCondition& condition, const HudState& state, BarPictures pictures);
bool is_on(defs::Component component, const HudState& state);

/// From red for nearly none to blue for more than full.
Ink ink_for_health(int health);
/// Likewise for health, armor and ammunition. `Ink::Own` for anything else.
Ink ink_for(defs::Reading reading, const HudState& state);

}  // namespace gehenna::ui
