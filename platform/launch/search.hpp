#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Finding files on this computer.

namespace gehenna::launch {

/// The folders that may hold WADs and that exist, in the order of search: DOOMWADDIR, DOOMWADPATH, the XDG data
/// folders, and Steam's libraries.
std::vector<std::filesystem::path> wad_folders();

enum class FileKind { Wad, Patch, Demo };

/// Looks for `name` in any letter case, as it is and then with the extensions of its kind: from the working folder,
/// then in `nearby`, then in `wad_folders`. The result is absolute.
std::optional<std::filesystem::path> find_file(std::string_view name, FileKind kind,
                                               std::span<const std::filesystem::path> nearby = {});

struct Iwad {
    std::filesystem::path path;
    std::string_view title;     ///< "Doom II: Hell on Earth"
    bool has_episodes = false;  ///< Its levels are ExMy, not MAPxx.
};

/// One of each known game in the working folder and `wad_folders`, the likeliest choice first.
std::vector<Iwad> find_iwads();
/// Those of `find_iwads` that name their levels as the maps in `files` do; all of them if none does.
std::vector<Iwad> suitable_iwads(std::span<const std::string> files);

/// Whether the file is a whole game, not merely a PWAD with an IWAD's header.
bool is_iwad(const std::filesystem::path& path);

}  // namespace gehenna::launch
