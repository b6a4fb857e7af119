// Floors and ceilings. A row of pixels runs nearly along the flat's lines, so it crosses few of them: each one it
// crosses is loaded and shuffled into the lanes that fall on it.

namespace gehenna::render::HWY_NAMESPACE {

#if GEHENNA_WIDE_LOOKUP

HWY_INLINE void draw_span(const scalar::Span& span, const gfx::Flat::Lines& lines, Columns columns, Row& row) {
    constexpr unsigned pairs = gfx::Flat::size / 2;
    const int first = std::countr_zero(columns);
    const int last = static_cast<int>(std::bit_width(columns)) - 1;
    const std::uint32_t lowest = span.across.at(span.across.step < 0 ? last : first);
    const std::uint64_t reach =
        lowest % (2 * one_texel) + std::min(std::abs(span.across.step), 64 * one_texel) * (last - first);
    const unsigned count = std::min<std::uint64_t>(reach / (2 * one_texel) + 1, pairs);

    // One look-up takes a pair of lines. It overwrites the indices of the lanes it serves with their texels.
    const Pixels along = Ramp(span.along.step).from(span.along.start);
    const Pixels across = Ramp(span.across.step).from(span.across.start);
    const Pixels odd_line = hn::BitCast(pixel_lanes, hn::ShiftLeft<6>(hn::BitCast(int_lanes, across)));
    Pixels texels = hn::IfVecThenElse(hn::Set(pixel_lanes, 0x40), odd_line, along);
    unsigned line = (lowest >> texel_shift) & 0x3E;
    Pixels lines_to_go = across - hn::Set(pixel_lanes, static_cast<Pixel>(line));
    for (unsigned i = 0; i < count; ++i) {
        const __mmask64 here = _mm512_testn_epi8_mask(lines_to_go.raw, _mm512_set1_epi8(0x3E));
        texels.raw = _mm512_mask2_permutex2var_epi8(hn::Load(pixel_lanes, lines[line].data()).raw, texels.raw, here,
                                                    hn::Load(pixel_lanes, lines[line + 1].data()).raw);
        lines_to_go -= hn::Set(pixel_lanes, 2);
        line = (line + 2) % gfx::Flat::size;
    }
    store_where(PixelMask{columns}, ByteTable(span.colours)(texels), row.data());
}

#else

HWY_INLINE void draw_span(const scalar::Span& span, const gfx::Flat::Lines& lines, Columns columns, Row& row) {
    if (std::abs(span.along.step) > one_texel) return scalar::draw_span(span, lines, columns, row);
    // Each block of 16 pixels counts from whichever of its ends is lower.
    const int along_base = span.along.step < 0 ? block_size - 1 : 0;
    const int across_base = span.across.step < 0 ? block_size - 1 : 0;
    const int count = static_cast<int>((std::abs(span.across.step) * (block_size - 1)) >> texel_shift) + 2;
    const Ramp along_ramp(span.along.step);
    const Ramp across_ramp(span.across.step);
    const ByteTable light(span.colours);
    for (int x = 0; x < strip_width; x += lane_count) {
        if (((columns >> x) & bits_between(0, lane_count)) == 0) continue;
        const Pixels along = relative_to(along_ramp.from(span.along.at(x)), along_base);
        Pixels lines_to_go = relative_to(across_ramp.from(span.across.at(x)), across_base);
        Pixels texels = hn::Zero(pixel_lanes);
        for (int i = 0; i < count; ++i) {
            const Pixels line = load_blocks([&](int block) {
                const int left = x + block * block_size;
                return &lines[(span.across.texel(left + across_base) + i) % gfx::Flat::size]
                             [span.along.texel(left + along_base)];
            });
            texels |= hn::IfThenElseZero(lines_to_go == hn::Zero(pixel_lanes), hn::TableLookupBytes(line, along));
            lines_to_go -= hn::Set(pixel_lanes, 1);
        }
        store_where(mask_of(pixel_lanes, columns >> x), light(texels), &row[x]);
    }
}

#endif

HWY_FLATTEN inline void draw_plane(const PlaneRows& shared_plane, const gfx::Colormap& colormap, Columns* changes,
                                   Row* rows) {
    const PlaneRows plane = shared_plane;
    // Working out a span is a long chain of small steps, which overlap better when done for many rows together.
    constexpr int batch = 32;
    struct Pending {
        scalar::Span span;
        Columns columns;
        Row* row;
    };
    std::array<Pending, batch> pending;
    Columns columns = 0;
    for (int y = plane.top; y < plane.bottom;) {
        int count = 0;
        for (; y < plane.bottom && count < batch; ++y) {
            columns ^= std::exchange(changes[y], 0);
            if (columns != 0) pending[count++] = {{plane, colormap, plane.height * plane.depths[y]}, columns, &rows[y]};
        }
        for (const Pending& next : std::span(pending).first(count))
            HWY_NAMESPACE::draw_span(next.span, *plane.lines, next.columns, *next.row);
    }
    changes[plane.bottom] = 0;
}

/// Moves `covered` on by a block for one tile's columns, as the scalar twin does. Returns the rows that any covers.
HWY_INLINE std::uint64_t follow_flips(std::uint64_t* covered, std::uint64_t* flips) {
    const hn::ScalableTag<std::uint64_t> words;
    auto any = hn::Zero(words);
    for (std::size_t i = 0; i < tile_lines; i += hn::Lanes(words)) {
        const auto now =
            hn::Load(words, flips + i) ^ (hn::Zero(words) - hn::ShiftRight<63>(hn::Load(words, covered + i)));
        hn::Store(now, words, covered + i);
        hn::Store(hn::Zero(words), words, flips + i);
        any |= now;
    }
    alignas(64) std::uint64_t each[hn::MaxLanes(words)];
    hn::Store(any, words, each);
    return std::reduce(std::begin(each), std::end(each), std::uint64_t{0}, std::bit_or());
}

HWY_FLATTEN inline void merge_rows(const Target& shared_target, const Row* rows, std::span<RowBits> flips) {
    const Target target = shared_target;
    RowBits covered{};
    for (std::size_t top = 0; top < 64 * flips.size(); top += 64) {
        for (int left = 0; left < strip_width; left += tile_lines) {
            const std::uint64_t any = follow_flips(&covered[left], &flips[top / 64][left]);
            for (int y = 0; y < tile_length; y += lane_count) {
                if (((any >> y) & bits_between(0, lane_count)) == 0) continue;
                transpose(&rows[top + y][left], strip_width, [&](int i, Pixels pixels) HWY_ATTR {
                    Pixel* const to = target.column(left + i) + top + y;
                    __builtin_prefetch(to + 64, 1);
                    store_where(mask_of(pixel_lanes, covered[left + i] >> y), pixels, to);
                });
            }
        }
    }
}

}  // namespace gehenna::render::HWY_NAMESPACE
