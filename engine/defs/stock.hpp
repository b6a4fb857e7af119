#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "defs/definitions.hpp"

// The game as data/definitions describes it, before any patch.

namespace gehenna::defs {

/// Things, states, sprites, sounds, weapons and ammo; the rest is left empty.
Definitions stock_definitions();

/// Enough to recognise a text without holding it.
struct Fingerprint {
    int length = 0;
    std::uint32_t crc = 0;

    static Fingerprint of(std::string_view text);
    bool operator==(const Fingerprint&) const = default;
};

struct StockString {
    std::string_view key;
    std::string text;
    Fingerprint original;  ///< Of the text in Doom's executable. Of length 0 if there is none.
};

std::vector<StockString> stock_strings();

}  // namespace gehenna::defs
