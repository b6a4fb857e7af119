#pragma once

#include <string_view>

#include "defs/patch/context.hpp"
#include "wad/archive.hpp"

// The order of the original games' levels, and what goes with each.

namespace gehenna::defs {

/// "D_RUNNIN" for "runnin".
Name song_lump(std::string_view song);
bool is_stock_song(Name lump);

/// Fills in the edition's levels and episodes, with the strings, songs and pars that patches gave.
void add_stock_levels(patch::Context& context, const wad::Archive& archive);

/// What a map outside the original games gets.
LevelInfo unlisted_level(const Definitions& defs, Name map);

/// `name` is "cast", "bunny" or a picture's.
Ending stock_ending(const Definitions& defs, std::string_view name);

/// A story that a WAD or patch wrote, with the edition's music for stories.
Story custom_story(const Definitions& defs, std::string text, Name backdrop);

}  // namespace gehenna::defs
