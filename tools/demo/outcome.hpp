#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/flags.hpp"
#include "game/game.hpp"

namespace gehenna::demotool {

/// A level that was left by an exit.
struct Exit {
    Name map;
    bool secret = false;
    int tics = 0;
    int kills = 0, items = 0, secrets = 0;  ///< Of all players.

    bool operator==(const Exit&) const = default;
    GEHENNA_FIELDS(map, secret, tics, kills, items, secrets)
};

/// "MAP01 no longer exits (it did at 0:12.34)"
std::string lost_exit_in_words(const Exit& exit);

/// What there is to kill and find in a level as it starts.
struct LevelTotals {
    Name map;
    scene::Score totals;

    GEHENNA_FIELDS(map, totals)
};

/// What a baseline can assert of a demo. Baselines store these by position.
enum class Goal : std::uint8_t { Exits, Survives, Kills, Secrets, Count };
using Goals = Flags<Goal>;
inline constexpr EnumArray<Goal, std::string_view> goal_names{{"exits", "survives", "kills", "secrets"}};

std::optional<Goal> goal_named(std::string_view name);
std::vector<std::string_view> names_of(Goals goals);

/// What a run came to.
struct Outcome {
    std::vector<Exit> exits;
    std::vector<LevelTotals> totals;  ///< Of each map that was entered.
    // Each in words, and empty if there was none.
    std::string first_death, missed_kills, missed_secrets;

    /// How the run misses a goal; empty if it does not. To meet any but survival, it must make the `blessed` exits.
    std::string shortfall(Goal goal, std::span<const Exit> blessed) const;
};

class OutcomeWatcher {
public:
    /// Call it after every tic.
    void watch(const game::Game& game);
    Outcome of(const game::Game& game) const;

private:
    Outcome so_far_;
};

}  // namespace gehenna::demotool
