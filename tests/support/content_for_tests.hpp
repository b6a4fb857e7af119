#pragma once

#include "game/content.hpp"
#include "support/wad_sketch.hpp"

namespace gehenna::test {

inline std::shared_ptr<const game::Content> content_of(Iwad iwad, const WadSketch& pwad = {}) {
    Loaded loaded = load(iwad, pwad);
    return std::make_shared<const game::Content>(std::move(loaded.archive), std::move(loaded.defs));
}

}  // namespace gehenna::test
