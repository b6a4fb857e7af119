#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "defs/properties.hpp"

// How a patch spells things.

namespace gehenna::defs::patch {

/// The number that starts `text`, as Boom reads it: 0x is hexadecimal, a leading 0 octal, and the rest is ignored.
std::optional<int> leading_number(std::string_view text);

struct Bits {
    int value = 0;
    std::string_view unknown;  ///< The first mnemonic that means nothing.
};

/// Mnemonics such as "SOLID+SHOOTABLE".
Bits parse_mnemonics(ValueKind kind, std::string_view text);

/// A BEX string with its backslash escapes resolved.
std::string unescaped(std::string_view text);

}  // namespace gehenna::defs::patch
