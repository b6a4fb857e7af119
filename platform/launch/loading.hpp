#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "game/content.hpp"
#include "game/demo.hpp"
#include "game/save.hpp"
#include "launch/arguments.hpp"

// From the options that all three programs share, to content: read_file_names, find_files, load_content.

namespace gehenna::launch {

inline constexpr Option loading_options[] = {
    {"-iwad", Takes::One, "FILE", "The game: doom2.wad, freedoom1. By default, the best one found for the other files"},
    {"-file", Takes::List, "FILE", "WADs, zips, pk3 files or folders to load over it; the last wins", "-merge"},
    {"-deh", Takes::List, "FILE", "DeHackEd or BEX patches", "-bex"},
    {"-nodeh", Takes::Nothing, "", "Skip the patches inside WADs and zips"},
};
inline constexpr OptionGroup loading_group{"Loading", loading_options};

inline constexpr Option rule_options[] = {
    {"-complevel", Takes::One, "vanilla|boom|mbf|mbf21|N",
     "Play as that engine. N is 0 (Doom 1.2), 1 (1.666), 2 (1.9), 3 (Ultimate), 4 (Final), 9 (Boom), 11 (MBF) or 21. "
     "By default, what the demo or the WADs need",
     "-cl"},
    {"-fast", Takes::Nothing, "", "Fast monsters"},
    {"-respawn", Takes::Nothing, "", "Monsters come back to life"},
    {"-nomonsters", Takes::Nothing, "", "No monsters"},
    {"-pistolstart", Takes::Nothing, "", "Begin every level with only the pistol"},
    {"-solo-net", Takes::Nothing, "", "Play alone by the rules of co-op"},
};
inline constexpr OptionGroup rule_group{"Rules", rule_options};

/// Files as the user named them: in any letter case, perhaps with no folder or extension.
struct FileNames {
    std::string iwad;  ///< Empty to take the first of `suitable_iwads`.
    std::vector<std::string> files, patches;
    bool patch_lumps = true;
};

/// Files that exist, by absolute paths.
struct Files {
    std::filesystem::path iwad;
    std::vector<std::filesystem::path> files, patches;
    bool patch_lumps = true;
};

FileNames read_file_names(const Arguments& arguments);
/// Reads whichever of `rule_options` the program has.
game::RuleRequest read_rule_request(const Arguments& arguments, Diagnostics& diagnostics);

/// Adds a bare argument or a dropped file as what it is: an IWAD, a patch, or a file to load.
void add_file(FileNames& names, const std::string& name);
/// Where the user named no IWAD and no files, takes those in the demo's footer that can be found. They are looked for
/// beside the demo too.
void add_files_of_demo(FileNames& names, const game::Demo& demo, Diagnostics& diagnostics);
/// Likewise for a save, whose files are taken from where they were, or else looked for by name.
void add_files_of_save(FileNames& names, const game::SaveHeader& save);

/// Throws `Refusal` for a file that is nowhere, saying where it was looked for.
Files find_files(const FileNames& names);
/// Reads them afresh. Throws `Refusal`.
std::shared_ptr<const game::Content> load_content(const Files& files, Diagnostics& diagnostics);

/// The demo in the file of that name, if there is one. Needs no content, so its footer can say what to load.
std::optional<game::Demo> load_demo_file(const std::string& name, Diagnostics& diagnostics);
/// The demo in the lump of that name. Throws `Refusal`, saying that there is no such file or lump.
game::Demo load_demo_lump(const std::string& name, const game::Content& content, Diagnostics& diagnostics);

/// The footer for `game::begin_demo`.
game::DemoFooter footer_for(const Files& files);

}  // namespace gehenna::launch
