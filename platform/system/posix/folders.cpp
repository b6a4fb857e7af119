#include "system/folders.hpp"

#include <pwd.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <string_view>

#include "core/splitting.hpp"

namespace gehenna::system {
namespace {

std::string_view variable(const char* name) {
    const char* value = std::getenv(name);
    return value ? value : "";
}

std::filesystem::path home_folder() {
    if (!variable("HOME").empty()) return variable("HOME");
    const passwd* user = getpwuid(getuid());
    return user ? user->pw_dir : ".";
}

/// The rules say to ignore a relative path.
std::filesystem::path base_folder(const char* name, std::string_view below_home) {
    const std::filesystem::path chosen = variable(name);
    return chosen.is_absolute() ? chosen : home_folder() / below_home;
}

std::filesystem::path user_data_folder() {
    return base_folder("XDG_DATA_HOME", ".local/share");
}

}  // namespace

std::filesystem::path config_folder() {
    return base_folder("XDG_CONFIG_HOME", ".config") / "gehenna";
}

std::filesystem::path data_folder() {
    return user_data_folder() / "gehenna";
}

std::vector<std::filesystem::path> shared_data_folders() {
    std::vector<std::filesystem::path> folders = folders_in_variable("XDG_DATA_DIRS");
    std::erase_if(folders, [](const std::filesystem::path& folder) { return folder.is_relative(); });
    if (folders.empty()) folders = system_data_folders();
    folders.insert(folders.begin(), user_data_folder());
    return folders;
}

std::vector<std::filesystem::path> system_data_folders() {
    return {"/usr/local/share", "/usr/share"};
}

std::vector<std::filesystem::path> own_folders() {
    return {};
}

/// Natively, or as a Flatpak or Snap.
std::vector<std::filesystem::path> steam_folders() {
    const std::filesystem::path home = home_folder();
    return {home / ".steam/root", user_data_folder() / "Steam", home / ".local/share/Steam",
            home / ".var/app/com.valvesoftware.Steam/.local/share/Steam",
            home / "snap/steam/common/.local/share/Steam"};
}

std::vector<std::filesystem::path> gog_doom_folders() {
    return {};
}

std::vector<std::filesystem::path> folders_in_variable(const char* name) {
    const std::vector<std::string_view> folders = split(variable(name), ":");
    return {folders.begin(), folders.end()};
}

}  // namespace gehenna::system
