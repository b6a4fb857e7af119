// Floors and ceilings. A row of pixels runs nearly along the flat's lines, so it crosses few of them: each one it
// crosses is loaded and shuffled into the lanes that fall on it.

namespace gehenna::render::HWY_NAMESPACE {

#if GEHENNA_WIDE_LOOKUP

class SpanDrawer {
public:
    explicit SpanDrawer(const PlaneRows& plane) : lines_(plane.lines()) {}

    HWY_INLINE void draw(const scalar::Span& span, Columns columns, Row& row) const {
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
            texels.raw = _mm512_mask2_permutex2var_epi8(hn::Load(pixel_lanes, lines_[line].data()).raw, texels.raw,
                                                        here, hn::Load(pixel_lanes, lines_[line + 1].data()).raw);
            lines_to_go -= hn::Set(pixel_lanes, 2);
            line = (line + 2) % gfx::Flat::size;
        }
        store_where(PixelMask{columns}, ByteTable(span.colours)(texels), row.data());
    }

private:
    const gfx::Flat::Lines& lines_;
};

#else

class SpanDrawer {
public:
    explicit SpanDrawer(const PlaneRows& plane)
        : lines_(plane.lines()),
          numbered_lines_(plane.numbered_lines().front().data()),
          numbered_(plane.flat->numbered),
          along_base_(plane.along.step < 0 ? block_size - 1 : 0),
          across_base_(plane.across.step < 0 ? block_size - 1 : 0) {}

    HWY_INLINE void draw(const scalar::Span& span, Columns columns, Row& row) {
        if (std::abs(span.along.step) > one_texel) return scalar::draw_span(span, lines_, columns, row);
        if (span.colours != light_) relight(span.colours);
        const int first = std::min(std::countr_zero(columns), strip_width - lane_count);
        if (columns >> first >> lane_count == 0) return draw_vectors<1>(span, first, columns, row);
        draw_vectors<strip_width / lane_count>(span, 0, columns, row);
    }

private:
    static constexpr unsigned line_size = sizeof(gfx::Flat::Lines::value_type);

    HWY_INLINE void relight(const Pixel* colours) {
        light_ = colours;
        const ByteTable light(colours);
        for (int i = 0; i < numbered_.count; i += lane_count)
            hn::Store(light(hn::LoadU(pixel_lanes, &numbered_.colours[i])), pixel_lanes, lit_ + i);
    }

    template <int count>
    HWY_INLINE void draw_vectors(const scalar::Span& span, int left, Columns columns, Row& row) const {
        Pixels pixels[count];
        read_numbers(span, left, pixels);
        look_up_few(lit_, numbered_.count, pixels);
        for (int i = 0; i < count; ++i) {
            const int x = left + i * lane_count;
            if (columns != ~Columns{0})
                pixels[i] =
                    hn::IfThenElse(mask_of(pixel_lanes, columns >> x), pixels[i], hn::LoadU(pixel_lanes, &row[x]));
            hn::StoreU(pixels[i], pixel_lanes, &row[x]);
        }
    }

    /// Each block of 16 pixels counts texels and lines from whichever of its ends is lower.
    template <int count>
    HWY_INLINE void read_numbers(const scalar::Span& span, int left, Pixels (&numbers)[count]) const {
        constexpr int blocks = lane_count / block_size;
        const Ramp along_ramp(span.along.step), across_ramp(span.across.step);
        Pixels along[count], across[count];
        unsigned places[count][blocks];
        for (int i = 0; i < count; ++i) {
            const int x = left + i * lane_count;
            along[i] = relative_to(along_ramp.from(span.along.at(x)), along_base_);
            across[i] = relative_to(across_ramp.from(span.across.at(x)), across_base_);
            for (int block = 0; block < blocks; ++block) {
                places[i][block] = span.across.texel(x + block * block_size + across_base_) * line_size +
                                   span.along.texel(x + block * block_size + along_base_);
            }
        }
        const auto on_line = [&](int i, unsigned line) HWY_ATTR {
            const auto address = [&](int block) {
                return numbered_lines_ + (places[i][block] + line * line_size) % sizeof(gfx::Flat::Lines);
            };
            return hn::TableLookupBytes(load_blocks(address), along[i]);
        };
        for (int i = 0; i < count; ++i) numbers[i] = on_line(i, 0);
        const auto last = static_cast<unsigned>((std::abs(span.across.step) * (block_size - 1)) >> texel_shift) + 1;
        for (unsigned line = 1; line <= last; ++line) {
            for (int i = 0; i < count; ++i) {
                across[i] -= hn::Set(pixel_lanes, 1);
                numbers[i] = by_top_bit(across[i], on_line(i, line), numbers[i]);
            }
        }
    }

    const gfx::Flat::Lines& lines_;
    const Pixel* numbered_lines_;
    const gfx::Flat::Numbered& numbered_;
    int along_base_, across_base_;
    const Pixel* light_ = nullptr;
    alignas(64) Pixel lit_[256];  ///< The flat's own colours, under `light_`.
};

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
    SpanDrawer drawer(plane);
    Columns columns = 0;
    for (int y = plane.top; y < plane.bottom;) {
        int count = 0;
        for (; y < plane.bottom && count < batch; ++y) {
            columns ^= std::exchange(changes[y], 0);
            if (columns != 0) pending[count++] = {{plane, colormap, plane.height * plane.depths[y]}, columns, &rows[y]};
        }
        for (const Pending& next : std::span(pending).first(count)) drawer.draw(next.span, next.columns, *next.row);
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
