#pragma once

#include <optional>

#include "defs/patch/blocks.hpp"

// A patch's "Weapon" and "Ammo" blocks. With ID24, they may add to the tables.

namespace gehenna::defs::patch {

std::optional<int> open_weapon(Context& context, SourceLine origin, int number);
void edit_weapon(Context& context, const Entry& entry);

std::optional<int> open_ammo(Context& context, SourceLine origin, int number);
void edit_ammo(Context& context, const Entry& entry);

/// Once every patch is read, warns of what was named and never defined, and sees that one weapon is raised at the
/// start.
void check_weapons(Context& context);

}  // namespace gehenna::defs::patch
