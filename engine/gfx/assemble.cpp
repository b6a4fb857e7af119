#include "gfx/assemble.hpp"

#include <algorithm>

namespace gehenna::gfx {
namespace {

/// Paints column `patch_x` of a patch at (`x`, `y`).
void paint_patch_column(Draft& draft, int x, int y, const Picture& patch, int patch_x) {
    const Pixel* const column = patch.column(patch_x);
    const Pixel* const end = column + patch.extents[patch_x].bottom;
    for (const Pixel* run = column + patch.extents[patch_x].top; run < end;) {
        const Pixel* const run_end = patch.hole == Picture::no_holes ? end : std::find(run, end, patch.hole);
        draft.paint(x, y + static_cast<int>(run - column), {run, run_end});
        run = std::find_if(run_end, end, [&](Pixel pixel) { return pixel != patch.hole; });
    }
}

/// Where the original puts a patch: at the top if it is alone in its column, and never above the top, though it
/// still ends where it should.
void paint_as_original(Draft& draft, int x, const PlacedPatch& patch, bool alone) {
    const Picture& picture = *patch.picture;
    if (alone) return paint_patch_column(draft, x, 0, picture, x - patch.x);
    paint_patch_column(draft, x, patch.y, picture, x - patch.x);
    if (patch.y < 0 && picture.hole == Picture::no_holes && picture.height + patch.y > 0) {
        draft.paint(x, 0, {picture.column(x - patch.x), static_cast<std::size_t>(picture.height + patch.y)});
    }
}

template <class PixelAt>
Flat make_flat(PixelAt pixel_at) {
    Flat flat;
    for (int y = 0; y < Flat::size; ++y) {
        for (int x = 0; x < Flat::size; ++x) {
            const Pixel pixel = pixel_at(x, y);
            flat.rows[y][x] = flat.rows[y][x + Flat::size] = pixel;
            flat.columns[x][y] = flat.columns[x][y + Flat::size] = pixel;
        }
    }
    return flat;
}

}  // namespace

Decoded compose(int width, int height, std::span<const PlacedPatch> patches) {
    const auto first_column = [](const PlacedPatch& patch) { return std::max(patch.x, 0); };
    const auto end_column = [&](const PlacedPatch& patch) { return std::min(patch.x + patch.picture->width, width); };

    std::vector<int> layers(width);
    std::int64_t work = 0;
    for (const PlacedPatch& patch : patches) {
        for (int x = first_column(patch); x < end_column(patch); ++x) {
            ++layers[x];
            work += patch.picture->height + Picture::margin;
        }
        if (work > std::int64_t{4} * max_picture_area) return {.fault = "its patches overlap beyond all reason"};
    }

    Draft draft(width, height);
    for (const PlacedPatch& patch : patches) {
        for (int x = first_column(patch); x < end_column(patch); ++x) {
            if (patch.exact) {
                paint_patch_column(draft, x, patch.y, *patch.picture, x - patch.x);
            } else {
                paint_as_original(draft, x, patch, layers[x] == 1);
            }
        }
    }
    return {.draft = std::move(draft)};
}

Flat flat_from_rows(ByteView rows) {
    return make_flat([&](int x, int y) {
        const std::size_t index = y * Flat::size + x;
        return index < rows.size() ? rows[index] : Pixel{0};
    });
}

Flat flat_from_picture(const Picture& picture) {
    return make_flat(
        [&](int x, int y) { return picture.column(x * picture.width / Flat::size)[y * picture.height / Flat::size]; });
}

}  // namespace gehenna::gfx
