#pragma once

#include <algorithm>

#include "game/choose_compatibility.hpp"
#include "loading/file_list.hpp"
#include "options/arguments.hpp"

// The options that mean the same in all three programs.

namespace gehenna::options {

inline constexpr Option loading_options[] = {
    {"-iwad", Takes::One, "FILE", "The game: doom2.wad, freedoom1. By default, the best one found for the other files"},
    {"-file", Takes::List, "FILE", "WADs, zips, pk3 files or folders to load over the IWAD; the last wins", "-merge"},
    {"-deh", Takes::List, "FILE", "DeHackEd or BEX patches", "-bex"},
    {"-nodeh", Takes::Nothing, "", "Skip the patches inside WADs and zips"},
};
inline constexpr OptionGroup loading_group{"Loading", loading_options};

inline constexpr Option rule_options[] = {
    {"-complevel", Takes::One, "vanilla|boom|mbf|mbf21|id24|N",
     "Play as that engine. N is 0 to 17, 21 or 24, such as 2 (Doom 1.9), 3 (Ultimate), 4 (Final), 9 (Boom) or 11 "
     "(MBF). By default, what the demo or the WADs need",
     "-cl"},
    {"-gameversion", Takes::One, "1.2|1.666|1.9|ultimate|final|final2",
     "Play as that version of DOS Doom. This is Chocolate Doom's way to choose a complevel"},
    {"-fast", Takes::Nothing, "", "Fast monsters"},
    {"-respawn", Takes::Nothing, "", "Monsters respawn"},
    {"-nomonsters", Takes::Nothing, "", "No monsters"},
    {"-pistolstart", Takes::Nothing, "", "Start every level with only the pistol"},
    {"-solo-net", Takes::Nothing, "", "Single player with co-op's rules and things"},
    {"-coop_spawns", Takes::Nothing, "", "Single player with co-op's monsters and items"},
    {"-timer", Takes::One, "MINUTES", "End each level of a deathmatch after that long"},
    {"-avg", Takes::Nothing, "", "End each level of a deathmatch after 20 minutes"},
    {"-spechit", Takes::One, "ADDRESS", "The address of the linedefs in DOS Doom's memory, for spechit overflows"},
    {"-donut", Takes::Two, "HEIGHT FLAT", "What DOS Doom reads for the missing sector in a donut overflow"},
};
inline constexpr OptionGroup rule_group{"Rules", rule_options};

loading::FileNames read_file_names(const Arguments& arguments);
/// Reads whichever of `rule_options` the program has.
game::RuleRequest read_rule_request(const Arguments& arguments);

inline constexpr Option skill_option{"-skill", Takes::One, "1|2|3|4|5",
                                     "Skill level, from 1 (I'm Too Young to Die) to 5 (Nightmare)"};
std::optional<Skill> read_skill(const Arguments& arguments);

/// The file that an option names for writing. Refuses what looks like an input, which a slip would destroy.
std::optional<std::string> output_path(const Arguments& arguments, std::string_view option);

/// What -threads asks for, or else one for each core.
int read_threads(const Arguments& arguments);

/// How much of a demo of `length` tics -skipsec passes over. A negative time counts from the end.
constexpr int tics_skipped(int skip, int length) {
    return std::max(0, skip < 0 ? length + skip : skip);
}

}  // namespace gehenna::options
