#pragma once

#include "defs/levels.hpp"
#include "ui/draw/painter.hpp"

// The pictures of Doom's first three episodes that stand behind their tallies.

namespace gehenna::ui {

/// A step from one level of an episode to another, as the map shows it.
struct EpisodeProgress {
    int episode = 1;
    int from = 1, to = 1;  ///< Map numbers; `to` is 0 where the map has no place for it.
    bool secret_visited = false;
};

bool has_episode_map(const Art& art, defs::LevelNumber level);

/// The map and what moves on it. `tics_past_counting` is 0 while the numbers are up.
void draw_episode_map(const Painter& painter, const EpisodeProgress& progress, int tic, int tics_past_counting);

/// Marks the levels that lie behind, and points at the next.
void draw_progress(const Painter& painter, const EpisodeProgress& progress, bool pointer_lit);

}  // namespace gehenna::ui
