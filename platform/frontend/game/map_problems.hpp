#pragma once

#include <future>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "game/game.hpp"

namespace gehenna::frontend {

/// What the map checker says of the level in play, and which of it the last reload brought.
class MapProblems {
public:
    struct Found {
        std::vector<Problem> problems;  ///< The new ones first, and then by severity.
        std::size_t new_count = 0;
    };

    /// Checks the game's map on another thread, and compares it with the same map in the files `before`, if any.
    void start(const game::Game& game, std::shared_ptr<const game::Content> before);
    /// The new errors and warnings, once that is done. It gives them only once.
    std::optional<std::vector<Problem>> take_new();

    /// Waits for the check, and starts one if the game has gone to another map or other files.
    const Found& of(const game::Game& game);

private:
    std::weak_ptr<const game::Content> content_;
    Name map_;
    std::shared_future<Found> found_;
    bool has_news_ = false;
};

/// A line for each, for the console.
std::string list_problems(const MapProblems::Found& found);
/// "linedef 12: what": for one who knows which map it is in.
std::string describe_within_map(const Problem& problem);

}  // namespace gehenna::frontend
