#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <vector>

#include "core/name.hpp"

namespace gehenna::defs {

/// One of ID24's translation lumps, or a built-in one such as T_RED.
struct Translation {
    /// A picture that marks something as a player's own.
    struct Backdrop {
        Name picture;  ///< Empty for none.
        bool translated = false;
    };

    std::array<std::uint8_t, 256> table{};  ///< What each colour of the palette becomes.
    Backdrop status_bar, tally;             ///< Behind the face, and behind a player's row.
};

/// Who is recoloured, and how. A thing names its own translation.
struct Translations {
    // GAMECONF gives these three.
    std::vector<Name> players{"T_GREEN", "T_INDIGO", "T_BROWN", "T_RED"};  ///< Never empty.
    Name of_wads;           ///< Recolours every picture and flat of `wads`, to suit a new palette.
    std::vector<int> wads;  ///< As `wad::Lump::source` counts them.

    std::map<Name, Translation> by_name;  ///< Those that are named above or by a thing, and could be read.

    /// Null if there is none.
    const Translation* find(Name name) const {
        const auto found = by_name.find(name);
        return found != by_name.end() ? &found->second : nullptr;
    }
    /// Players count from 0.
    const Translation& of_player(int number) const { return by_name.at(players[number % players.size()]); }
};

}  // namespace gehenna::defs
