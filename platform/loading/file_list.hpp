#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "demo/demo.hpp"
#include "loading/search.hpp"
#include "save/save.hpp"

// Which files to load: gathering their names, and then finding them.

namespace gehenna::loading {

/// Files as the user named them: in any letter case, perhaps with no folder or extension.
struct FileNames {
    std::string iwad;  ///< Empty to take the first of `suitable_iwads`.
    std::vector<std::string> files, patches;
    bool patch_lumps = true;
    bool id24 = false;  ///< The game will be played as ID24, whatever the files need.
};

/// A file that is loaded because it lies in an autoload folder.
struct Autoload {
    std::filesystem::path path;
    bool for_pwad = false;  ///< It goes over the PWADs, and not under them.
    bool cosmetic = false;  ///< It has only pictures, sounds and music, and so cannot change play.
    bool left_out = false;

    bool operator==(const Autoload&) const = default;
};

/// Files that exist, by absolute paths.
struct Files {
    std::filesystem::path iwad;
    std::vector<std::filesystem::path> files, patches;
    bool patch_lumps = true;
    bool id24 = false;
    // Only the game sets these two, and only for a player: checks must give everyone the same result.
    std::vector<Autoload> autoloads;
    std::vector<std::filesystem::path> executables;  ///< To take Doom's own text from.
};

bool is_patch_name(const std::string& name);

/// Adds a bare argument or a dropped file as what it is: an IWAD, a patch, or a file to load.
void add_file(FileNames& names, const std::string& name);
/// Where the user named no IWAD and no files, takes those in the demo's footer that can be found, and says so. They are
/// looked for beside the demo too.
void add_files_of_demo(FileNames& names, const demo::Demo& demo, Diagnostics& diagnostics,
                       const FileSearch& search = {});
/// Likewise for a save, whose files are taken from where they were, or else looked for by name.
void add_files_of_save(FileNames& names, const save::SaveHeader& save);

/// Throws `Refusal` for a file that is nowhere, saying where it was looked for.
Files find_files(const FileNames& names, const FileSearch& search = {});

/// The footer for `demo::begin_demo`.
demo::DemoFooter footer_for(const Files& files);

}  // namespace gehenna::loading
