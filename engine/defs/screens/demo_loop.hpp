#pragma once

#include <optional>
#include <vector>

#include "defs/definitions.hpp"
#include "wad/archive.hpp"

namespace gehenna::defs {

/// One step of the title screen's loop: a page for a while, or else a demo.
struct TitleStep {
    Name page;
    int tics = 0;
    Name music;                      ///< Played once. If empty, what is playing goes on.
    Name demo;                       ///< A lump, which may not exist: the step is then to be skipped.
    std::optional<bool> melts_away;  ///< Unless set, only a change to or from a demo melts, as in Doom.
};

/// The steps of the last DEMOLOOP lump, or else the game's own. Never empty.
std::vector<TitleStep> read_demo_loop(const Definitions& defs, const wad::Archive& archive, Diagnostics& diagnostics);

}  // namespace gehenna::defs
