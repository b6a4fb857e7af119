#pragma once

#include <span>

#include "gfx/picture_builder.hpp"

namespace gehenna::gfx {

struct PlacedPatch {
    const Picture* picture = nullptr;
    int x = 0, y = 0;
    bool exact = false;  ///< Whether it is spared the original's mistakes, which maps were drawn to suit.
};

/// Whether the original, in misplacing this patch, can leave holes where it has pixels.
inline bool may_leave_gaps(const PlacedPatch& patch) {
    return !patch.exact && patch.y < 0 && patch.picture->hole != Picture::no_holes;
}

/// Such holes stay in a masked wall. In a solid one, the patch shows through them from where it should be.
enum class WallKind : std::uint8_t { Solid, Masked };

/// Lays patches over each other, in order, to make a wall texture.
Decoded compose(int width, int height, std::span<const PlacedPatch> patches, WallKind kind = WallKind::Solid);
/// Why `compose` would fail, or else nothing. It reads only the sizes of the patches.
std::string composition_fault(int width, int height, std::span<const PlacedPatch> patches);

Texture upside_down(const Texture& texture, const Palette& palette);

/// From 64 rows of 64 pixels. Any that are lacking are 0.
Flat flat_from_rows(ByteView rows, const Recolouring& recolouring = same_colours);
/// Scales a picture of any size to fit.
Flat flat_from_picture(const Picture& picture);

}  // namespace gehenna::gfx
