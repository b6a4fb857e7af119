#pragma once

#include <string_view>

#include "demo/demo.hpp"

namespace gehenna::demo {

/// Checks the FEATURES lump of dsda-doom's footer: a line of text, and then "0x<bits>-<digest>". The digest is the MD5
/// of `body`, which is the demo up to and with its end marker, and then of the bits, the lowest byte first.
Signature check_signature(ByteView body, std::string_view features);

}  // namespace gehenna::demo
