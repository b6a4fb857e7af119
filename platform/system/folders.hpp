#pragma once

#include <filesystem>
#include <vector>

// Where things are kept, by the XDG base directory rules. None of these folders need exist.

namespace gehenna::system {

std::filesystem::path home_folder();
/// For settings: ~/.config/gehenna.
std::filesystem::path config_folder();
/// For saves and screenshots: ~/.local/share/gehenna.
std::filesystem::path data_folder();
/// Where any program's data may be, the user's own first: ~/.local/share, /usr/local/share, /usr/share.
std::vector<std::filesystem::path> shared_data_folders();

/// Where packages put their data, whatever the environment says: /usr/local/share, /usr/share.
std::vector<std::filesystem::path> system_data_folders();
/// Where Steam may be installed: natively, or as a Flatpak or Snap.
std::vector<std::filesystem::path> steam_folders();

/// The folders that an environment variable lists, with colons between them.
std::vector<std::filesystem::path> folders_in_variable(const char* name);

}  // namespace gehenna::system
