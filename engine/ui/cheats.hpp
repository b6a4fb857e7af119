#pragma once

#include <string>
#include <string_view>

#include "defs/definitions.hpp"
#include "ui/game_view.hpp"
#include "ui/request.hpp"

namespace gehenna::ui {

/// The level that a short number stands for: 12 is E1M2 or MAP12. Empty below 1.
Name level_by_digits(const defs::Definitions& defs, int digits);

/// Watches typed characters for the classic cheats, so that they work on any keyboard layout.
class Cheats {
public:
    /// The program drops the requests that it must refuse, as while a demo is recorded or played.
    Requests type(std::string_view text, const defs::Definitions& defs, const GameView& game);
    /// Whether a cheat waits for its last characters, which should then not act as keys too.
    bool expects_argument(const defs::Definitions& defs) const;

private:
    std::string recent_;
};

}  // namespace gehenna::ui
