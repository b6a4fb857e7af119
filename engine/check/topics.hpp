#pragma once

#include <string>

#include "check/check.hpp"
#include "check/skill_problems.hpp"
#include "reach/exploration.hpp"

// The parts of `check_map`, one for each file.

namespace gehenna::check {

using reach::AreaId;
using reach::every_skill;
using reach::Exploration;
using reach::MapAnalysis;
using reach::single_player_skills;
using reach::Survey;
using reach::ThingId;

void check_starts(const Survey& survey, Diagnostics& found);
/// Exits, keys and traps, on each skill. It calls `check_completion`.
void check_progress(const Survey& survey, Diagnostics& found);
/// Secrets, items, monsters and ammunition, for an exploration that has run with tricks.
void check_completion(Exploration& explored, SkillProblems& found);
/// Tags, doors and teleporters.
void check_specials(const MapAnalysis& analysis, Diagnostics& found);
/// Action specials that nothing sets off, or that name a thing or polyobject which is not there.
void check_action_specials(const MapAnalysis& analysis, Diagnostics& found);
/// Things that are outside or on no skill, and starts and landings in walls.
void check_things(const Survey& survey, Diagnostics& found);
/// Monsters and players that cannot move.
void check_stuck(const Survey& survey, Diagnostics& found);
/// Secret levels and sprites that the map needs.
void check_map_references(const Checker& checker, const MapAnalysis& analysis, Diagnostics& found);
/// Frames, sprites and sounds that patches name.
void check_patch_references(const Checker& checker, Diagnostics& found);
/// Unclosed sectors, and walls that are bare or garbled. `anyone` has run `explore_as_anyone`.
void check_walls(const Checker& checker, const Exploration& anyone, Diagnostics& found);
void check_dos_limits(const Checker& checker, const Exploration& anyone, Diagnostics& found);

/// It has deathmatch starts and neither monsters nor keys.
bool is_for_deathmatch_only(const MapAnalysis& analysis);

/// " on skills 1, 2", or nothing for all of them.
std::string on_skills(Flags<Skill> skills);

}  // namespace gehenna::check
