#pragma once

#include <cstdint>
#include <memory>

#include "core/ids.hpp"
#include "defs/translations.hpp"

namespace gehenna::defs {

/// The colours of text that Boom and its heirs have built in, as CRBRICK, CRTAN and so on.
enum class BoomColour : std::uint8_t {
    None,
    Brick,
    Tan,
    Gray,
    Green,
    Brown,
    Gold,
    Red,
    Blue,
    Orange,
    Yellow,
    Blue2,
    Black,
    Purple,
    White,
    Count
};

/// How a JSON lump wants a picture recoloured and blended.
struct Colouring {
    std::shared_ptr<const Translation> translation;
    BoomColour colour = BoomColour::None;  ///< Where there is no `translation`.
    bool translucent = false;
    LumpId tranmap = LumpId::None;  ///< None for the usual table.
};

}  // namespace gehenna::defs
