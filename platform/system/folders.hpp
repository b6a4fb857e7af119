#pragma once

#include <filesystem>
#include <vector>

// Where things are kept: by the XDG base directory rules, or on Windows under AppData. None of these need exist.

namespace gehenna::system {

// On Windows both are AppData\Roaming\Gehenna, or else the program's own folder if that has a portable.txt.
/// For settings: ~/.config/gehenna.
std::filesystem::path config_folder();
/// For saves and screenshots: ~/.local/share/gehenna.
std::filesystem::path data_folder();

/// Where any program's data may be, the user's own first: ~/.local/share, /usr/local/share, /usr/share.
std::vector<std::filesystem::path> shared_data_folders();
/// Where packages put their data, whatever the environment says: /usr/local/share, /usr/share.
std::vector<std::filesystem::path> system_data_folders();
/// Where else a player would put an IWAD for this program: on Windows, beside it or its settings.
std::vector<std::filesystem::path> own_folders();

/// Where Steam may be installed.
std::vector<std::filesystem::path> steam_folders();
/// Where GOG's installers have put games with Doom in their names.
std::vector<std::filesystem::path> gog_doom_folders();

/// The folders that an environment variable lists, with colons between them, or on Windows semicolons.
std::vector<std::filesystem::path> folders_in_variable(const char* name);

}  // namespace gehenna::system
