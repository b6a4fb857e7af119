#pragma once

#include "demo/comparison.hpp"
#include "demo/inputs.hpp"

namespace gehenna::demotool {

/// One way in which a run's inputs differ from its baseline's.
struct Edit {
    /// From the likeliest to change play to the least.
    enum class Kind : std::uint8_t { Rule, Thing, Line, Sector, PatchField, WholeMap, Appearance, File };

    Kind kind = Kind::File;
    std::string text;  ///< "MAP01 thing 57 (imp) moved from (0, 0) to (8, 0)"
    Name map;
    int number = -1;  ///< Of the thing (in the baseline, if it was there), line, sector or patch's block.
    std::vector<Vec2> positions;
    std::string block;  ///< For a patch's field.
    int tag = 0;        ///< For a line.
};

std::vector<Edit> find_edits(const Inputs& before, const Inputs& after, const defs::Definitions& defs);

/// Puts first the edits to what diverged, then the rest by their distance from it.
void sort_by_nearness(std::vector<Edit>& edits, const Divergence& divergence, const Inputs& inputs);

}  // namespace gehenna::demotool
