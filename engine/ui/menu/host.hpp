#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "scene/scene.hpp"
#include "scene/thumbnail.hpp"
#include "ui/menu/options.hpp"

namespace gehenna::ui {

struct SaveSlot {
    int number = 0;  ///< Comes back in requests.
    bool used = false;
    std::string name;
    std::string level;  ///< "E1M1: Hangar"
    int tics = 0;       ///< Into that level.
    std::string date;
    std::string problem;  ///< Why it cannot be loaded, if that is known.
    scene::Thumbnail thumbnail;
    bool latest = false;  ///< The newest on its page, on which the cursor starts.
};

struct SavePage {
    std::string title;
    std::function<std::vector<SaveSlot>()> slots;  ///< Empty ones too. It is called when the page is turned to.
    bool automatic = false;                        ///< Quick saves and autosaves, which are offered for loading only.
    /// When its newest save was made, by any clock. The menu opens on the latest page.
    std::int64_t saved_at = std::numeric_limits<std::int64_t>::min();
};

/// The best that the player has done on one level at one skill. Each figure may be from another attempt.
struct BestResult {
    Skill skill = Skill::Medium;
    scene::Score percent;
    int tics = 0;
    std::optional<int> max_tics;  ///< With every kill and every secret.

    bool operator==(const BestResult&) const = default;
};

struct ListedLevel {
    Name map;
    std::string group;                ///< Levels that follow one another in one group share a page.
    std::vector<BestResult> results;  ///< By rising skill.
};

/// What the program is doing behind the menu.
struct GameStatus {
    bool playing = false;  ///< A game of the player's own, which can be ended.
    bool can_save = false;
    std::string save_name;  ///< Offered for an empty slot, as a gamepad cannot type.
    /// A custom game is offered with these: the present game's, or else the command line's.
    Skill skill = Skill::Medium;
    request::CustomRules rules;
    bool networked = false;  ///< With others, who would be left by starting or loading another.
};

/// What the menu needs from the program. The functions are called when a page opens.
struct MenuHost {
    std::vector<Form> options;
    std::function<std::vector<SavePage>()> saves;  ///< At least one that is not automatic.
    std::function<std::vector<ListedLevel>()> levels;
    std::function<GameStatus()> status;
    std::function<std::unique_ptr<Page>()> multiplayer;  ///< Without it, the main menu has no such row.
};

}  // namespace gehenna::ui
