#pragma once

#include <optional>
#include <vector>

#include "check/rules.hpp"
#include "check/totals.hpp"
#include "gfx/graphics.hpp"
#include "reach/survey.hpp"

// Finds what is wrong with maps, for gehenna-wad and for the game's -watch.

namespace gehenna::check {

/// The engine that the files are meant for.
struct TargetEngine {
    std::optional<rules::Compatibility> level;  ///< Features beyond it are errors.
    bool dos = false;
};

struct Checker {
    const game::Content& content;
    const gfx::Graphics& graphics;
    rules::Rules rules;  ///< That the maps are played by.
    TargetEngine target;
    int threads = 1;  ///< For sampling views.
};

struct MapReport {
    Place place;
    std::vector<Problem> problems;  ///< Each has a rule.
    /// Nothing for a map that cannot be loaded.
    std::optional<EnumArray<Skill, Totals>> totals;
};

/// What stops the loader is an error among the rest.
MapReport check_map(const Checker& checker, LumpId marker);
/// For a map that is loaded already.
void check_map(const Checker& checker, const reach::Survey& survey, Diagnostics& found);

/// What patches, UMAPINFO and MAPINFO need and name.
void check_definitions(const Checker& checker, Diagnostics& found);

/// Gives each the id of its rule.
std::vector<Problem> with_rules(std::vector<Problem> problems);

}  // namespace gehenna::check
