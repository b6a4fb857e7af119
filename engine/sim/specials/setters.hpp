#pragma once

#include "sim/specials/movers.hpp"

// The specials that change a property of lines, sectors or the level at once.

namespace gehenna::sim {

bool start(Level& level, const Activation& activation, const defs::action::SetLineFlags& action);
bool start(Level& level, const Activation& activation, const defs::action::SetAutomapStyle& action);
bool start(Level& level, const Activation& activation, const defs::action::TransformWall& action);
bool start(Level& level, const Activation& activation, const defs::action::TransformFlat& action);
bool start(Level& level, const Activation& activation, const defs::action::RotateFlats& action);
bool start(Level& level, const Activation& activation, const defs::action::SetSectorFlags& action);
bool start(Level& level, const Activation& activation, const defs::action::SetGravity& action);
bool start(Level& level, const Activation& activation, const defs::action::SetDamage& action);
bool start(Level& level, const Activation& activation, const defs::action::SetColormap& action);
bool start(Level& level, const Activation& activation, const defs::action::ChangeMusic& action);
bool start(Level& level, const Activation& activation, const defs::action::ForceField& action);
bool start(Level& level, const Activation& activation, const defs::action::ClearForceField& action);
bool start(Level& level, const Activation& activation, const defs::action::Tint& action);
bool start(Level& level, const Activation& activation, const defs::action::PlaySong& action);

/// Applies those of ID24's lines that set a sector's looks as the level starts.
void align_and_tint_sectors(Level& level);

inline void for_each_part(SideStyle& side, defs::WallParts parts, auto visit) {
    if (parts.has(defs::WallPart::Upper)) visit(side.upper);
    if (parts.has(defs::WallPart::Middle)) visit(side.middle);
    if (parts.has(defs::WallPart::Lower)) visit(side.lower);
}

/// Clears, and then sets.
void change_line_flags(Level& level, LineId line, defs::LineFlags set, defs::LineFlags clear);

}  // namespace gehenna::sim
