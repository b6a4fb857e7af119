#include "gfx/assemble.hpp"

#include <algorithm>

namespace gehenna::gfx {
namespace {

/// Calls `visit(top, pixels)` for each post of a column: each run of solid pixels.
template <class Visit>
void for_each_post(const Picture& patch, int x, Visit visit) {
    const Pixel* const column = patch.column(x);
    const Pixel* const end = column + patch.extents[x].bottom;
    for (const Pixel* run = column + patch.extents[x].top; run < end;) {
        const Pixel* const run_end = patch.hole == Picture::no_holes ? end : std::find(run, end, patch.hole);
        visit(static_cast<int>(run - column), ByteView(run, run_end));
        run = std::find_if(run_end, end, [&](Pixel pixel) { return pixel != patch.hole; });
    }
}

void paint_exactly(PictureBuilder& builder, int x, int y, const PlacedPatch& patch) {
    for_each_post(*patch.picture, x - patch.x, [&](int top, ByteView post) { builder.paint(x, y + top, post); });
}

/// A post that would start above the texture is not moved up, but loses that much of its end.
void paint_as_original(PictureBuilder& builder, int x, const PlacedPatch& patch) {
    for_each_post(*patch.picture, x - patch.x, [&](int top, ByteView post) {
        if (patch.y + top >= 0) return builder.paint(x, patch.y + top, post);
        builder.paint(x, top, post.first(std::max<std::ptrdiff_t>(std::ssize(post) + patch.y, 0)));
    });
}

int first_column(const PlacedPatch& patch) {
    return std::max(patch.x, 0);
}

int end_column(const PlacedPatch& patch, int width) {
    return std::min(patch.x + patch.picture->width, width);
}

template <class PixelAt>
Flat make_flat(PixelAt pixel_at) {
    Flat flat;
    Flat::Numbered& numbered = flat.numbered;
    std::array<int, 256> numbers{};
    numbers.fill(-1);
    for (int y = 0; y < Flat::size; ++y) {
        for (int x = 0; x < Flat::size; ++x) {
            const Pixel pixel = pixel_at(x, y);
            flat.rows[y][x] = flat.rows[y][x + Flat::size] = pixel;
            flat.columns[x][y] = flat.columns[x][y + Flat::size] = pixel;
            if (numbers[pixel] < 0) numbered.colours[numbers[pixel] = numbered.count++] = pixel;
            const auto number = static_cast<Pixel>(numbers[pixel]);
            numbered.rows[y][x] = numbered.rows[y][x + Flat::size] = number;
            numbered.columns[x][y] = numbered.columns[x][y + Flat::size] = number;
        }
    }
    for (Flat::Numbered::Lines* lines : {&numbered.rows, &numbered.columns})
        std::copy_n(lines->begin(), lines->size() - Flat::size, lines->begin() + Flat::size);
    return flat;
}

}  // namespace

std::string composition_fault(int width, int height, std::span<const PlacedPatch> patches) {
    if (!is_drawable_size(width, height)) return size_fault(width, height);
    std::int64_t work = 0;
    for (const PlacedPatch& patch : patches) {
        const std::int64_t columns = std::max(end_column(patch, width) - first_column(patch), 0);
        work += columns * (patch.picture->height + Picture::margin);
    }
    return work > std::int64_t{4} * max_picture_area ? "its patches overlap beyond all reason" : "";
}

Decoded compose(int width, int height, std::span<const PlacedPatch> patches, WallKind kind) {
    if (std::string fault = composition_fault(width, height, patches); !fault.empty())
        return {.fault = std::move(fault)};
    std::vector<int> layers(width);
    for (const PlacedPatch& patch : patches) {
        for (int x = first_column(patch); x < end_column(patch, width); ++x) ++layers[x];
    }

    PictureBuilder builder(width, height);
    for (const PlacedPatch& patch : patches) {
        for (int x = first_column(patch); x < end_column(patch, width); ++x) {
            if (patch.exact) {
                paint_exactly(builder, x, patch.y, patch);
            } else if (layers[x] == 1) {
                paint_exactly(builder, x, 0, patch);
            } else {
                if (kind == WallKind::Solid && may_leave_gaps(patch)) paint_exactly(builder, x, patch.y, patch);
                paint_as_original(builder, x, patch);
            }
        }
    }
    return {.builder = std::move(builder)};
}

Texture upside_down(const Texture& texture, const Palette& palette) {
    PictureBuilder builder(texture.width, texture.height);
    Bytes reversed;
    for (int x = 0; x < texture.width; ++x) {
        for_each_post(texture, x, [&](int top, ByteView post) {
            reversed.assign(post.rbegin(), post.rend());
            builder.paint(x, texture.height - top - static_cast<int>(post.size()), reversed);
        });
    }
    return builder.to_texture(palette);
}

Flat flat_from_rows(ByteView rows, const Recolouring& recolouring) {
    return make_flat([&](int x, int y) {
        const std::size_t index = y * Flat::size + x;
        return index < rows.size() ? recolouring[rows[index]] : Pixel{0};
    });
}

Flat flat_from_picture(const Picture& picture) {
    return make_flat(
        [&](int x, int y) { return picture.column(x * picture.width / Flat::size)[y * picture.height / Flat::size]; });
}

}  // namespace gehenna::gfx
