#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "game/game.hpp"
#include "ui/menu/host.hpp"

// The player's best results, which are kept beside the saves.

namespace gehenna::frontend {

/// Two WADs' first levels are not the same level, even where -savedir gives them one folder.
struct LevelKey {
    std::string file;  ///< The name of the one that holds the map, in lower case.
    std::string map;

    auto operator<=>(const LevelKey&) const = default;
};

/// Each level's are by rising skill.
using BestResults = std::map<LevelKey, std::vector<ui::BestResult>>;

LevelKey key_of_level(const wad::Archive& archive, Name map);
/// How that player's attempt counts.
ui::BestResult result_of(const game::LevelResult& attempt, Skill skill, int player);
/// Keeps whichever of its figures are better than those known.
void add_result(BestResults& results, const LevelKey& level, const ui::BestResult& result);

// These throw `Refusal`. A file that is absent has no results.
BestResults read_best_results(const std::filesystem::path& path);
void write_best_results(const std::filesystem::path& path, const BestResults& results);

}  // namespace gehenna::frontend
