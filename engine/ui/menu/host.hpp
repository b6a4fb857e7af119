#pragma once

#include <functional>
#include <string>
#include <vector>

#include "scene/thumbnail.hpp"
#include "ui/menu/options.hpp"

namespace gehenna::ui {

struct SaveSlot {
    int number = 0;  ///< Comes back in requests.
    bool used = false;
    bool automatic = false;  ///< A quick save or an autosave: it is offered for loading only.
    std::string name;
    std::string level;  ///< "E1M1: Hangar"
    int tics = 0;       ///< Into that level.
    std::string date;
    std::string problem;  ///< Why it cannot be loaded, if that is known.
    scene::Thumbnail thumbnail;
    bool latest = false;  ///< The one last saved or loaded, on which the page opens.
};

/// What the program is doing behind the menu.
struct GameStatus {
    bool playing = false;  ///< A game of the player's own, which can be ended.
    bool can_save = false;
    std::string save_name;  ///< Offered for an empty slot, as a gamepad cannot type.
};

/// What the menu needs from the program. The functions are called when a page opens.
struct MenuHost {
    std::vector<OptionPage> options;
    std::function<std::vector<SaveSlot>()> saves;  ///< Empty slots too, in the order to show.
    std::function<GameStatus()> status;
};

}  // namespace gehenna::ui
