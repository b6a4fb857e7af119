// Floors and ceilings are drawn in rows, apart, and then merged into the canvas's columns.

namespace gehenna::render::HWY_NAMESPACE {

HWY_FLATTEN inline void draw_plane(const PlaneRows& shared_plane, const gfx::Colormap& colormap, Columns* changes,
                                   Row* rows) {
    const PlaneRows plane = shared_plane;
    SpanDrawer drawer(plane, colormap);
    Columns columns = 0;
    for (int top = plane.top; top < plane.bottom; top += batch_rows) {
        const int count = std::min(batch_rows, plane.bottom - top);
        drawer.prepare(top, count);
        for (int i = 0; i < count; ++i) {
            columns ^= std::exchange(changes[top + i], 0);
            if (columns != 0) drawer.draw(i, columns, rows[top + i]);
        }
    }
    changes[plane.bottom] = 0;
}

/// The rows of a block that planes cover in any of a tile's columns, and in all of them.
struct Cover {
    std::uint64_t any, all;
};

/// Moves `covered` on by a block for one tile's columns, as the scalar twin does.
HWY_INLINE Cover follow_flips(std::uint64_t* covered, std::uint64_t* flips) {
    const hn::ScalableTag<std::uint64_t> words;
    auto any = hn::Zero(words), gaps = hn::Zero(words);
    for (std::size_t i = 0; i < tile_lines; i += hn::Lanes(words)) {
        const auto now =
            hn::Load(words, flips + i) ^ (hn::Zero(words) - hn::ShiftRight<63>(hn::Load(words, covered + i)));
        hn::Store(now, words, covered + i);
        hn::Store(hn::Zero(words), words, flips + i);
        any |= now;
        gaps |= hn::Not(now);
    }
    const auto union_of = [&](auto lanes) HWY_ATTR {
        alignas(64) std::uint64_t each[hn::MaxLanes(words)];
        hn::Store(lanes, words, each);
        return std::reduce(std::begin(each), std::end(each), std::uint64_t{0}, std::bit_or());
    };
    return {union_of(any), ~union_of(gaps)};
}

HWY_FLATTEN inline void merge_rows(const Target& shared_target, const Row* rows, std::span<RowBits> flips) {
    constexpr std::uint64_t vector_rows = bits_between(0, lane_count);
    const Target target = shared_target;
    RowBits covered{};
    for (std::size_t top = 0; top < 64 * flips.size(); top += 64) {
        for (int left = 0; left < strip_width; left += tile_lines) {
            const Cover cover = follow_flips(&covered[left], &flips[top / 64][left]);
            for (int y = 0; y < tile_length; y += lane_count) {
                const auto merge = [&](auto rows_of) HWY_ATTR {
                    transpose(&rows[top + y][left], strip_width, [&](int i, Pixels pixels) HWY_ATTR {
                        Pixel* const to = target.column(left + i) + top + y;
                        __builtin_prefetch(to + 64, 1);
                        store_where(rows_of(left + i), pixels, to);
                    });
                };
                if ((cover.all >> y & vector_rows) == vector_rows) {
                    merge([](int) { return AllLanes{}; });
                } else if ((cover.any >> y & vector_rows) != 0) {
                    merge([&](int x) HWY_ATTR { return mask_of(pixel_lanes, covered[x] >> y); });
                }
            }
        }
    }
}

}  // namespace gehenna::render::HWY_NAMESPACE
