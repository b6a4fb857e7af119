// A row of a floor or ceiling. It runs nearly along the flat's lines, so it crosses few of them: each one it
// crosses is loaded and shuffled into the lanes that fall on it.

namespace gehenna::render::HWY_NAMESPACE {

/// Working out a span is a long chain of small steps, which overlap better when done for many rows together.
constexpr int batch_rows = 32;

#if GEHENNA_WIDE_LOOKUP

class SpanDrawer {
public:
    SpanDrawer(const PlaneRows& plane, const gfx::Colormap& colormap)
        : plane_(plane), colormap_(colormap), lines_(plane.lines()) {}

    HWY_INLINE void prepare(int top, int count) {
        for (int i = 0; i < count; ++i) spans_[i] = {plane_, colormap_, plane_.height * plane_.depths[top + i]};
    }

    HWY_INLINE void draw(int index, Columns columns, Row& row) const {
        const scalar::Span& span = spans_[index];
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
    const PlaneRows& plane_;
    const gfx::Colormap& colormap_;
    const gfx::Flat::Lines& lines_;
    std::array<scalar::Span, batch_rows> spans_;
};

#else

/// What `scalar::Span` holds, for a batch of rows, and where each block of their pixels begins in the flat.
/// A block counts texels and lines from whichever of its ends is lower.
struct SpanBatch {
    static constexpr int line_size = sizeof(gfx::Flat::Lines::value_type);
    static constexpr int blocks = strip_width / block_size;

    struct alignas(64) PerRow : std::array<std::int32_t, batch_rows> {};
    struct Walks {
        PerRow start, step;
    };

    Walks along, across;
    std::array<PerRow, blocks> places;
    PerRow more_lines;  ///< That a block may cross. Negative for a row too far off, of which nothing else is known.
    PerRow light;

    static int base_of(const FlatAxis& axis) { return axis.step < 0 ? block_size - 1 : 0; }

    HWY_INLINE void fill(const PlaneRows& plane, int top, int count) {
        // Beyond this, a row steps by over a texel, or its start is too large for `low_bits`.
        const double max_depth = std::min(one_texel / std::abs(plane.along.step),
                                          0x1p50 / (std::abs(plane.along.start) + std::abs(plane.across.start)));
        for (int i = 0; i < count; i += group_size) {
            const auto depths_from = [&](int row) HWY_ATTR {
                return hn::Set(doubles, plane.height) * hn::LoadU(doubles, plane.depths + top + row);
            };
            const Doubles low = depths_from(i), high = depths_from(i + group_size / 2);
            const auto of_depth = [&](auto formula) HWY_ATTR { return low_bits(formula(low), formula(high)); };
            const auto walk = [&](const FlatAxis& axis, Walks& walks) HWY_ATTR {
                const auto start = [&](Doubles depth) HWY_ATTR {
                    return hn::Set(doubles, axis.eye) + depth * hn::Set(doubles, axis.start);
                };
                const auto step = [&](Doubles depth) HWY_ATTR { return depth * hn::Set(doubles, axis.step); };
                hn::Store(of_depth(start), int_lanes, &walks.start[i]);
                hn::Store(of_depth(step), int_lanes, &walks.step[i]);
            };
            walk(plane.along, along);
            walk(plane.across, across);
            find_places(plane, i);

            const Ints too_far = of_depth([&](Doubles depth) HWY_ATTR {
                return hn::IfThenZeroElse(depth <= hn::Set(doubles, max_depth), hn::Set(doubles, -1));
            });
            const Ints rise = hn::Abs(hn::Load(int_lanes, &across.step[i]));
            hn::Store((hn::ShiftRight<texel_shift>(rise * whole(block_size - 1)) + whole(1)) | too_far, int_lanes,
                      &more_lines[i]);
            const Ints band = of_depth([&](Doubles depth) HWY_ATTR {
                return hn::Min(depth * hn::Set(doubles, 1.0 / Light::band_depth), hn::Set(doubles, Light::bands - 1));
            });
            const Reals gain = real(Light::reach / Light::band_depth) / hn::ConvertTo(real_lanes, band + whole(1));
            hn::Store(light_rows(plane.light, hn::ConvertTo(int_lanes, gain)), int_lanes, &light[i]);
        }
    }

private:
    static constexpr hn::ScalableTag<double> doubles{};
    using Doubles = hn::Vec<hn::ScalableTag<double>>;

    /// Of their whole parts. Added to a number that large, those fill the low bits of its mantissa.
    static HWY_INLINE Ints low_bits(Doubles low, Doubles high) {
        const auto words = [](Doubles values) HWY_ATTR {
            return hn::BitCast(int_lanes, hn::Trunc(values) + hn::Set(doubles, 0x1.8p52));
        };
        return hn::ConcatEven(int_lanes, words(high), words(low));
    }

    HWY_INLINE void find_places(const PlaneRows& plane, int i) {
        const auto texels_at = [&](const Walks& walks, int x) HWY_ATTR {
            const Ints position = hn::Load(int_lanes, &walks.start[i]) + hn::Load(int_lanes, &walks.step[i]) * whole(x);
            return hn::ShiftRight<texel_shift>(position) & whole(gfx::Flat::size - 1);
        };
        for (int block = 0; block < blocks; ++block) {
            const Ints line = texels_at(across, block * block_size + base_of(plane.across));
            const Ints texel = texels_at(along, block * block_size + base_of(plane.along));
            hn::Store(line * whole(line_size) + texel, int_lanes, &places[block][i]);
        }
    }
};

class SpanDrawer {
public:
    HWY_INLINE SpanDrawer(const PlaneRows& plane, const gfx::Colormap& colormap)
        : along_base_(hn::Set(pixel_lanes, SpanBatch::base_of(plane.along))),
          across_base_(hn::Set(pixel_lanes, SpanBatch::base_of(plane.across))),
          plane_(plane),
          colormap_(colormap),
          lines_(plane.numbered_lines().front().data()),
          colour_count_(plane.flat->numbered.count) {}

    HWY_INLINE void prepare(int top, int count) {
        top_ = top;
        spans_.fill(plane_, top, count);
    }

    HWY_INLINE void draw(int index, Columns columns, Row& row) {
        if (spans_.more_lines[index] < 0) {
            const scalar::Span span(plane_, colormap_, plane_.height * plane_.depths[top_ + index]);
            return scalar::draw_span(span, plane_.lines(), columns, row);
        }
        if (spans_.light[index] != light_) relight(spans_.light[index]);
        const int left = std::min(std::countr_zero(columns) & -block_size, strip_width - lane_count);
        if (columns >> left >> lane_count == 0) return draw_vectors<1>(index, left, columns, row);
        draw_vectors<strip_width / lane_count>(index, 0, columns, row);
    }

private:
    HWY_INLINE void relight(int light) {
        light_ = light;
        const ByteTable table(colormap_.rows[light].data());
        for (int i = 0; i < colour_count_; i += lane_count)
            hn::Store(table(hn::LoadU(pixel_lanes, &plane_.flat->numbered.colours[i])), pixel_lanes, lit_ + i);
    }

    template <int count>
    HWY_INLINE void draw_vectors(int index, int left, Columns columns, Row& row) const {
        Pixels pixels[count];
        read_numbers(index, left, pixels);
        look_up_few(lit_, colour_count_, pixels);
        for (int i = 0; i < count; ++i) {
            const int x = left + i * lane_count;
            if (columns != ~Columns{0})
                pixels[i] =
                    hn::IfThenElse(mask_of(pixel_lanes, columns >> x), pixels[i], hn::LoadU(pixel_lanes, &row[x]));
            hn::StoreU(pixels[i], pixel_lanes, &row[x]);
        }
    }

    template <int count>
    HWY_INLINE void read_numbers(int index, int left, Pixels (&numbers)[count]) const {
        const Ramp along_ramp(spans_.along.step[index]), across_ramp(spans_.across.step[index]);
        Pixels along[count], across[count];
        for (int i = 0; i < count; ++i) {
            const int x = left + i * lane_count;
            along[i] = relative_to(along_ramp.from(spans_.along.start[index], x), along_base_);
            across[i] = relative_to(across_ramp.from(spans_.across.start[index], x), across_base_);
        }
        for (int i = 0; i < count; ++i) numbers[i] = on_line(0, index, left + i * lane_count, along[i]);
        for (int line = 1; line <= spans_.more_lines[index]; ++line) {
            for (int i = 0; i < count; ++i) {
                across[i] -= hn::Set(pixel_lanes, 1);
                numbers[i] = by_top_bit(across[i], on_line(line, index, left + i * lane_count, along[i]), numbers[i]);
            }
        }
    }

    /// For the vector that begins at column `x`: what its pixels would show if each were on that line of its block.
    HWY_INLINE Pixels on_line(int line, int index, int x, Pixels along) const {
        const auto address = [&](int block) {
            const int place = spans_.places[x / block_size + block][index];
            return lines_ + line * SpanBatch::line_size + static_cast<unsigned>(place);
        };
        return hn::TableLookupBytes(load_blocks(address), along);
    }

    SpanBatch spans_;
    alignas(64) Pixel lit_[256];  ///< The flat's own colours, under `light_`.
    Pixels along_base_, across_base_;
    const PlaneRows& plane_;
    const gfx::Colormap& colormap_;
    const Pixel* lines_;
    int colour_count_;
    int top_ = 0, light_ = -1;
};

#endif

}  // namespace gehenna::render::HWY_NAMESPACE
