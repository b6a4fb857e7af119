#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

// Finding files on this computer.

namespace gehenna::loading {

/// The folders that may hold WADs and that exist, in the order of search: DOOMWADDIR, DOOMWADPATH, the XDG data
/// folders, and Steam's libraries.
std::vector<std::filesystem::path> wad_folders();

enum class FileKind { Wad, Patch, Demo };

/// Looks for `name` in any letter case, as it is and then with the extensions of its kind: from the working folder,
/// then in `nearby`, then in `wad_folders`. The result is absolute.
std::optional<std::filesystem::path> find_file(std::string_view name, FileKind kind,
                                               std::span<const std::filesystem::path> nearby = {});

}  // namespace gehenna::loading
