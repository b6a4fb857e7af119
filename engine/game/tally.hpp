#pragma once

#include "sim/level.hpp"

namespace gehenna::game {

/// The screen between levels. How long it counts is play, since a demo's commands run on through it.
struct Tally {
    enum class Step : std::uint8_t { Kills, Items, Secrets, Time, Frags, Done, Count };

    scene::Tally shown;
    scene::Tally final;
    Step step = Step::Kills;
    int pause = 0;      ///< Before the step.
    int countdown = 0;  ///< In the stages after counting.

    GEHENNA_FIELDS(shown, final, step, pause, countdown)
};

Tally start_tally(const sim::Level& level, Name next, int total_seconds);
/// Returns true once it has been over for `extra_tics`.
bool run_tally(Tally& tally, sim::Level& level, int extra_tics);

/// Fills in the interlevel lump and the music.
void describe(const Tally& tally, const sim::Level& level, scene::Scene& scene);

}  // namespace gehenna::game
