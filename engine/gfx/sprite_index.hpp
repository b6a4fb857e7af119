#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/table.hpp"
#include "wad/archive.hpp"

namespace gehenna::gfx {

/// Sides of a sprite, counted round from its front. Doom's eight are the even ones.
inline constexpr int sprite_rotations = 16;

/// Which lump shows each frame of each sprite from each side, as the lumps' names say.
class SpriteIndex {
public:
    struct View {
        LumpId lump = LumpId::None;
        bool flipped = false;

        bool exists() const { return lump != LumpId::None; }
    };
    struct Frame {
        /// Either every view has a lump or none has: a lacking one borrows from its neighbour.
        std::array<View, sprite_rotations> views;
        bool has_odd_rotations = false;
        bool has_placeholder = false;  ///< If no lump is found, that is on purpose.
    };

    SpriteIndex(const wad::Archive& archive, const Table<SpriteId, Name>& sprites);

    std::span<const Frame> frames(SpriteId sprite) const {
        return set_of_.has(sprite) ? sets_[set_of_[sprite]] : std::span<const Frame>();
    }

private:
    std::vector<std::vector<Frame>> sets_;
    Table<SpriteId, int> set_of_;  ///< Patches may give several sprites one name.
};

/// Old tools kept a sprite's place in a PWAD with a lump too small to be a picture. It replaces nothing.
inline bool is_sprite_placeholder(const wad::Lump& lump) {
    constexpr std::size_t picture_header_size = 8;
    return lump.space == wad::Namespace::Sprites && lump.size <= picture_header_size;
}

}  // namespace gehenna::gfx
