#pragma once

#include <filesystem>
#include <vector>

#include "loading/file_list.hpp"

// Files that are loaded without being named. Those that could change play are left out wherever that would matter.

namespace gehenna::loading {

/// ~/.local/share/gehenna/autoload
std::filesystem::path autoload_folder();

/// What `folder` has for these files: in "all", then under the IWAD's name, then under each PWAD's. A name may be in
/// any case, with or without its extension. A file that cannot be read is passed over with a warning.
std::vector<Autoload> find_autoloads(const Files& files, const std::filesystem::path& folder, Diagnostics& diagnostics);

/// With every autoload.
Files for_new_game(Files files);
/// With only the cosmetic ones, for a demo that is played or recorded, or a game with other players.
Files for_demo(Files files);
/// With the cosmetic ones, and those that the save was made with.
Files for_save(Files files, const save::SaveHeader& save);

/// Whether an autoload is in use that is not cosmetic.
bool autoloads_change_play(const Files& files);

}  // namespace gehenna::loading
