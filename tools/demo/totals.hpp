#pragma once

#include "demo/baseline.hpp"

namespace gehenna::demotool {

/// The totals of a baseline's levels. Version 1 holds none, so they are taken to be those `found` now, but for the
/// secret sectors that have come or gone since. Throws `Refusal`.
std::vector<LevelTotals> blessed_totals(const Baseline& baseline, const std::vector<LevelTotals>& found,
                                        const game::Content& content);

/// "MAP01 has 3 secrets, not 2", for each total that differs in a map that both runs enter.
std::vector<std::string> changes_in_totals(std::span<const LevelTotals> expected, std::span<const LevelTotals> found);

}  // namespace gehenna::demotool
