#pragma once

#include <vector>

#include "frontend/loop/desktop.hpp"
#include "loading/iwads.hpp"

// The screens before and after the game, in the manner of DOS.

namespace gehenna::frontend {

/// Sets the IWAD of `names`, and adds any files dropped meanwhile. Returns false if the player would rather leave.
bool pick_iwad(Desktop& desktop, const std::vector<loading::Iwad>& iwads, loading::FileNames& names);

/// Until a key is pressed. Does nothing if there is no such lump.
void show_endoom(Desktop& desktop, const wad::Archive& archive);

}  // namespace gehenna::frontend
