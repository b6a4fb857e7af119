#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "loading/search.hpp"
#include "wad/archive.hpp"

// Which games are installed.

namespace gehenna::loading {

struct Iwad {
    std::filesystem::path path;
    std::string_view title;     ///< "Doom II: Hell on Earth"
    bool has_episodes = false;  ///< Its levels are ExMy, not MAPxx.
};

/// One of each known game in the working folder and `wad_folders`, the likeliest choice first.
std::vector<Iwad> find_iwads(const FileSearch& search = {});
/// Those of `find_iwads` that name their levels as the maps in `files` do; all of them if none does.
std::vector<Iwad> suitable_iwads(std::span<const std::string> files, const FileSearch& search = {});

/// The DOS executables of Doom in the IWAD's folder, or in that of the file which it links to.
std::vector<std::filesystem::path> executables_beside(const std::filesystem::path& iwad, const FileSearch& search = {});

/// By the file's name. Empty if that is no known game's.
std::string_view title_of_iwad(const std::filesystem::path& path);

/// Whether the file is a whole game, not merely a PWAD with an IWAD's header.
bool is_iwad(const std::filesystem::path& path);

/// "Heretic", "Hexen" or "Strife", if that source of the archive is such a game's IWAD. Otherwise empty.
std::string_view other_game_in(const wad::Archive& archive, int source);
/// Whether the file is the IWAD of such a game.
bool is_other_game(const std::filesystem::path& path);

}  // namespace gehenna::loading
