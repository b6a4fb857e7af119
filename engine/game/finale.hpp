#pragma once

#include "sim/level.hpp"

namespace gehenna::game {

/// A story, and at the end of the game what follows it.
struct Finale {
    scene::Finale::Stage stage = scene::Finale::Stage::Story;
    int tic = 0;             ///< In a finale lump's cast call, the time on its `defs::CastTimeline`.
    bool completed = false;  ///< A key has revealed the whole text, or the cast's member has been heard coming on.

    GEHENNA_FIELDS(stage, tic, completed)
};

/// The ending that follows the way that `level` was left, if that ends the game.
std::optional<defs::Ending> ending_of(const sim::Level& level);

/// Whether the way that `level` was left has no tally.
bool skips_tally(const sim::Level& level);

// `next_map` is empty where there is an ending.

/// Whether a story or an ending follows the way that `level` was left.
bool has_finale(const sim::Level& level, Name next_map);
/// Whether the tally lasts a tic longer, as dsda-doom's does before an ending that a WAD gave no story.
bool finale_starts_late(const sim::Level& level, Name next_map);
Finale start_finale(const sim::Level& level, Name next_map);
/// Returns true when the next level should start. A finale lump may ask for that after an ending too.
bool run_finale(Finale& finale, sim::Level& level, Name next_map);

void describe(const Finale& finale, const sim::Level& level, Name next_map, scene::Scene& scene);

}  // namespace gehenna::game
