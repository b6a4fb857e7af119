#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Which games are installed.

namespace gehenna::loading {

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

}  // namespace gehenna::loading
