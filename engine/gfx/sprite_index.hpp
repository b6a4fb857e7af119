#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/table.hpp"
#include "wad/archive.hpp"

namespace gehenna::gfx {

/// Which lump shows each frame of each sprite from each side, as the lumps' names say.
class SpriteIndex {
public:
    struct View {
        LumpId lump = LumpId::None;
        bool flipped = false;
    };
    /// Either every view has a lump or none has: a lacking one borrows from its neighbour.
    using Frame = std::array<View, 8>;

    SpriteIndex(const wad::Archive& archive, const Table<SpriteId, Name>& sprites);

    std::span<const Frame> frames(SpriteId sprite) const {
        return set_of_.has(sprite) ? sets_[set_of_[sprite]] : std::span<const Frame>();
    }

private:
    std::vector<std::vector<Frame>> sets_;
    Table<SpriteId, int> set_of_;  ///< Patches may give several sprites one name.
};

}  // namespace gehenna::gfx
