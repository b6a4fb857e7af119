#pragma once

#include "defs/line_special.hpp"

namespace gehenna::defs {

/// Decodes one of Boom's specials whose number is made of its parameters.
std::optional<LineSpecial> decode_generalized(int number);

}  // namespace gehenna::defs
