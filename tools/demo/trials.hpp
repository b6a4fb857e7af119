#pragma once

#include <map>

#include "demo/loader.hpp"
#include "demo/map_undoer.hpp"

namespace gehenna::demotool {

/// Replays a demo with some edits undone, to see how long its players then keep to their baseline. It plays from the
/// start of the map in which play first differs to the end of the one in which the players part from it.
class Trials {
public:
    /// The players must part in `divergence`. `loaded_demo` and `maps` must outlive it. Throws `Refusal`.
    Trials(const LoadedDemo& loaded_demo, const Baseline& baseline, std::span<const PairedMap> maps,
           const Divergence& divergence);

    /// The first tic at which the players' run differs without those edits. It plays no further than `limit`, and
    /// returns that if nothing differs before it.
    int parting_without(std::span<const Edit* const> edits, int limit) const;

    /// With every edit made.
    int parting() const { return parting_; }
    /// The tic after the last that is played.
    int end() const { return first_tic_ + static_cast<int>(expected_.size()); }
    /// Whether a map is among those played.
    bool plays(Name map) const { return maps_.contains(map); }

private:
    game::Game start_without(std::span<const Edit* const> edits, Diagnostics& diagnostics) const;

    const LoadedDemo& loaded_demo_;
    int parting_;
    int first_tic_ = 1;
    std::vector<std::size_t> expected_;  ///< A digest of the baseline's players in each tic.
    std::optional<game::Game> before_first_tic_;
    std::map<Name, MapUndoer> maps_;
};

}  // namespace gehenna::demotool
