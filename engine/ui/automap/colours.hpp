#pragma once

#include <optional>

#include "ui/art.hpp"
#include "ui/game_view.hpp"
#include "ui/preferences.hpp"

namespace gehenna::ui {

/// The automap's inks in one scheme. `Ink::Own` marks what the scheme does not tell apart from other lines.
struct MapInks {
    Ink wall, floor_step, ceiling_step;
    Ink no_step;  ///< Shown only by the cheat.
    Ink unseen;   ///< On the computer map.
    Ink teleporter = Ink::Own, exit = Ink::Own;
    Ink found_secret = Ink::Own;
    Ink hidden_secret = Ink::Own;  ///< Shown only by the cheat.
    bool shows_locks = true;
};

const MapInks& inks_of(MapScheme scheme);
Ink ink_of(Key key);

struct LineLook {
    Ink ink = Ink::Own;
    int weight = 1;
};

/// A script may have changed those that the map gave it.
defs::LineFlags present_flags(const GameView& game, LineId id);
/// How a line that has been seen is drawn, if at all.
std::optional<LineLook> known_look(const GameView& game, LineId id, const MapInks& inks, bool cheating);

}  // namespace gehenna::ui
