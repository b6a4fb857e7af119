#pragma once

#include "gfx/graphics.hpp"
#include "options/arguments.hpp"
#include "wadtool/input_files.hpp"
#include "wadtool/map_analysis.hpp"

// An error stops a player from finishing, or stops the engine asked for from loading. A warning is seen or felt in
// play. A note may well be meant.

namespace gehenna::wadtool {

/// The engine that the files are meant for.
struct TargetEngine {
    std::optional<rules::Compatibility> level;
    bool dos = false;
};

TargetEngine read_target_engine(const options::Arguments& arguments, const game::Content& content,
                                Diagnostics& diagnostics);

/// Runs all that follow, other than `check_resources`.
void check_map(const MapAnalysis& analysis, const gfx::Graphics& graphics, TargetEngine target, Diagnostics& found);

/// Starts, exits and keys.
void check_progress(const MapAnalysis& analysis, Diagnostics& found);
/// Tags, doors and teleporters.
void check_specials(const MapAnalysis& analysis, Diagnostics& found);
/// Action specials that nothing sets off, or that name a thing or polyobject which is not there.
void check_action_specials(const MapAnalysis& analysis, Diagnostics& found);
/// Things that are stuck or outside.
void check_things(const MapAnalysis& analysis, Diagnostics& found);
/// Unclosed sectors and missing textures.
void check_walls(const MapAnalysis& analysis, Diagnostics& found);
void check_features(const MapAnalysis& analysis, rules::Compatibility level, Diagnostics& found);
void check_dos_limits(const MapAnalysis& analysis, const gfx::Graphics& graphics, Diagnostics& found);

/// Decodes the input files' pictures, textures, sounds and songs, as play would when it met them.
void check_resources(const game::Content& content, const InputFiles& inputs, const gfx::Graphics& graphics,
                     Diagnostics& found);

inline constexpr Flags<Skill> every_skill{Skill::Baby, Skill::Easy, Skill::Medium, Skill::Hard, Skill::Nightmare};

/// " on skills 1, 2", or nothing for all of them.
std::string on_skills(Flags<Skill> skills);

inline Flags<Skill> all_but(Flags<Skill> skills) {
    return Flags<Skill>::from_bits(every_skill.bits & ~skills.bits);
}

}  // namespace gehenna::wadtool
