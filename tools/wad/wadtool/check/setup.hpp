#pragma once

#include "check/check.hpp"
#include "options/arguments.hpp"

namespace gehenna::wadtool {

/// With the engine that -complevel, --vanilla, COMPLVL or GAMECONF asks for, and else the rules that the game would
/// choose.
check::Checker make_checker(const options::Arguments& arguments, const game::Content& content,
                            const gfx::Graphics& graphics, Diagnostics& diagnostics);

}  // namespace gehenna::wadtool
