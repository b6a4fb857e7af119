#pragma once

#include <string>
#include <vector>

#include "defs/definitions.hpp"

namespace gehenna::defs {

/// One figure of play that patches changed.
struct PatchedField {
    std::string block;  ///< As a patch heads it: "Thing", "Frame", "Weapon", "Ammo" or "Misc".
    int number = 0;
    std::string field;  ///< "hit points"
    std::string before, after;

    /// "Thing 12 hit points"
    std::string name() const;
};

/// How the things, frames, weapons, ammunition and "Misc" figures differ from the unpatched game's.
std::vector<PatchedField> changes_from_stock(const Definitions& defs);

}  // namespace gehenna::defs
