#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "defs/definitions.hpp"
#include "wad/archive.hpp"

// The game as data/definitions describes it, before any patch.

namespace gehenna::defs {

/// Things, states, sprites, sounds, weapons, ammunition and pickups; the rest is left empty.
Definitions stock_definitions();

/// What an entry beyond the original tables holds until a patch fills it in.
Thing blank_thing(int number);
State blank_state(StateId id);

struct StockString {
    std::string_view key;
    std::string text;
    wad::Fingerprint original;  ///< Of the text in Doom's executable. Of size 0 if there is none.
};

std::vector<StockString> stock_strings();

}  // namespace gehenna::defs
