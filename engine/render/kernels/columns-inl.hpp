// Walls and sky. A vector of pixels down a column reads only a few neighbouring texels, so it loads those
// as a window and spreads them with a byte shuffle.

namespace gehenna::render::HWY_NAMESPACE {

constexpr int prefetch_columns = 6;

/// Which texels of a column a vector of pixels shows.
class Window {
public:
#if GEHENNA_WIDE_LOOKUP
    static constexpr int size = 2 * lane_count;
    static constexpr std::int64_t max_step = 2 * one_texel;

    /// Rows above a picture are never shown, so the window need not start before it.
    HWY_INLINE Window(const Ramp& ramp, std::int64_t position, std::int64_t /*step*/)
        : first_(std::max<std::int64_t>(position >> texel_shift, 0)),
          indices_(ramp.from(position - first_ * one_texel)) {}

    HWY_INLINE Pixels read(const Pixel* texels) const {
        return look_up(hn::LoadU(pixel_lanes, texels + first_), hn::LoadU(pixel_lanes, texels + first_ + lane_count),
                       indices_);
    }

    /// Whether a picture can be drawn at this step. Any will do if one window holds a whole column.
    static bool suits(std::int64_t step, int height) {
        return step <= max_step || height <= size;
    }

private:
    std::int64_t first_;
#else
    static constexpr std::int64_t max_step = one_texel;

    HWY_INLINE Window(const Ramp& ramp, std::int64_t position, std::int64_t step)
        : position_(position), step_(step), indices_(relative_to(ramp.from(position), hn::Zero(pixel_lanes))) {}

    HWY_INLINE Pixels read(const Pixel* texels) const {
        const auto address = [&](int block) {
            return texels + ((position_ + block * block_size * step_) >> texel_shift);
        };
        return hn::TableLookupBytes(load_blocks(address), indices_);
    }

    static bool suits(std::int64_t step, int /*height*/) {
        return step <= max_step;
    }

private:
    std::int64_t position_, step_;
#endif
    Pixels indices_;
};

/// Calls `draw(position, rows, to)` for each aligned vector of a run, where `rows` are the lanes within it.
/// Positions wrap at `limit`, if there is one.
template <class Draw>
HWY_INLINE void for_each_vector(const scalar::Run& run, std::optional<std::int64_t> limit, Draw draw) {
    const int first = run.top & -lane_count, last = (run.bottom - 1) & -lane_count;
    std::int64_t position = run.start - (run.top - first) * run.step;
    const std::int64_t stride = lane_count * run.step;
    const std::ptrdiff_t ahead = prefetch_columns * run.stride;
    Pixel* to = run.pixels + first;
    const auto draw_next = [&](auto rows) HWY_ATTR {
        // A large canvas outgrows the near caches, and the columns to come will want much the same rows.
        __builtin_prefetch(to + ahead, 1);
        draw(position, rows, to);
        to += lane_count;
        position += stride;
        if (limit) position -= position >= *limit ? *limit : 0;
    };
    PixelMask rows = lanes_from(run.top - first);
    if (first < last) {
        draw_next(rows);
        rows = lanes_from(0);
        for (const Pixel* const end = run.pixels + last; to != end;) draw_next(AllLanes{});
    }
    draw_next(hn::AndNot(lanes_from(run.bottom - last), rows));
}

HWY_INLINE PixelMask solid_among(Pixels texels, int hole, PixelMask rows) {
    if (hole == gfx::Picture::no_holes) return rows;
    return hn::AndNot(texels == hn::Set(pixel_lanes, static_cast<Pixel>(hole)), rows);
}

HWY_INLINE PixelMask solid_among(Pixels texels, int hole, AllLanes /*rows*/) {
    return solid_among(texels, hole, lanes_from(0));
}

#if GEHENNA_WIDE_LOOKUP

/// Most textures repeat every 128 rows: a lit column then fits in two registers, and indices wrap by themselves.
HWY_INLINE void draw_from_registers(const scalar::Run& run) {
    const ByteTable light(run.colours);
    const Pixels low = light(hn::LoadU(pixel_lanes, run.texels));
    const Pixels high = light(hn::LoadU(pixel_lanes, run.texels + lane_count));
    const Ramp ramp(run.step);
    for_each_vector(run, std::nullopt, [&](std::int64_t position, auto rows, Pixel* to) HWY_ATTR {
        store_where(rows, look_up(low, high, ramp.from(position)), to);
    });
}

#else

/// Without wide look-ups, lighting costs far more than spreading. A near column is lit once, and serves its
/// neighbours too if they show the same.
class LitColumn {
public:
    static bool pays(const scalar::Run& run, int period) {
        return period <= max_period && (run.bottom - run.top) * one_texel > period * run.step;
    }

    HWY_INLINE void draw(const scalar::Run& run, int period) {
        const Pixel* const lit = light(run, period);
        const Ramp ramp(run.step);
        if (run.step > max_close_step || (period != max_period && 2 * period != max_period)) {
            return for_each_vector(run, period * one_texel, [&](std::int64_t position, auto rows, Pixel* to) HWY_ATTR {
                store_where(rows, Window(ramp, position, run.step).read(lit), to);
            });
        }
        // Positions of 32 bits wrap by themselves, at `max_period`.
        for_each_vector(run, std::nullopt, [&](std::uint32_t position, auto rows, Pixel* to) HWY_ATTR {
            const Pixels texels = hn::LoadDup128(pixel_lanes, lit + (position >> texel_shift));
            store_where(rows, hn::TableLookupBytes(texels, ramp.from(position % one_texel)), to);
        });
    }

private:
    static constexpr int max_period = 256;
    /// Up to this step, one block of texels serves a whole vector of pixels.
    static constexpr std::int64_t max_close_step = one_texel * (block_size - 1) / (lane_count - 1);

    /// Returns the column, repeated to beyond `max_period`.
    HWY_INLINE const Pixel* light(const scalar::Run& run, int period) {
        Pixel* const lit = storage_ + lane_count;
        if (run.texels == texels_ && run.colours == colours_) return lit;
        texels_ = run.texels;
        colours_ = run.colours;
        const ByteTable table(run.colours);
        for (int i = 0; i < period; i += lane_count)
            hn::Store(table(hn::LoadU(pixel_lanes, run.texels + i)), pixel_lanes, lit + i);
        for (int i = 0; i <= max_period - period; i += lane_count)
            hn::StoreU(hn::Load(pixel_lanes, lit + i), pixel_lanes, lit + period + i);
        return lit;
    }

    alignas(64) Pixel storage_[max_period + 2 * lane_count];
    const Pixel* texels_ = nullptr;
    const Pixel* colours_ = nullptr;
};

#endif

HWY_FLATTEN inline void draw_solid(const Target& target, const Band& band, const Runs& runs,
                                   const gfx::Texture& texture) {
    const int period = texture.period;
    // Far walls take a fresh column for a few pixels: ask for them all at once, rather than wait for each.
    for (const int x : EachBit{band.columns}) {
        const Pixel* const texels = texture.column(runs.source[x]);
        for (const int row : {0, 64, 127}) __builtin_prefetch(texels + row);
    }
#if GEHENNA_WIDE_LOOKUP
    if (period == Window::size) {
        for (const int x : EachBit{band.columns}) draw_from_registers({target, band, runs, texture, x});
        return;
    }
#else
    LitColumn lit_column;
#endif
    for (const int x : EachBit{band.columns}) {
        const scalar::Run run(target, band, runs, texture, x);
        if (run.step > Window::max_step) {
            scalar::draw_solid_run(run, period);
            continue;
        }
#if !GEHENNA_WIDE_LOOKUP
        if (LitColumn::pays(run, period)) {
            lit_column.draw(run, period);
            continue;
        }
#endif
        const Ramp ramp(run.step);
        const ByteTable light(run.colours);
        for_each_vector(run, period * one_texel, [&](std::int64_t position, auto rows, Pixel* to) HWY_ATTR {
            store_where(rows, light(Window(ramp, position, run.step).read(run.texels)), to);
        });
    }
}

HWY_FLATTEN inline void draw_masked(const Target& target, const Band& band, const Runs& runs,
                                    const gfx::Texture& texture) {
    const int hole = texture.hole;
    for (const int x : EachBit{band.columns}) {
        scalar::Run run(target, band, runs, texture, x);
        if (!Window::suits(run.step, texture.height)) {
            scalar::draw_masked_run(run, texture, scalar::Opaque{});
            continue;
        }
        run.stop_at(texture.height);
        if (run.top == run.bottom) continue;
        const ByteTable light(run.colours);
        const Ramp ramp(run.step);
        for_each_vector(run, std::nullopt, [&](std::int64_t position, auto rows, Pixel* to) HWY_ATTR {
            const Pixels texels = Window(ramp, position, run.step).read(run.texels);
            store_where(solid_among(texels, hole, rows), light(texels), to);
        });
    }
}

}  // namespace gehenna::render::HWY_NAMESPACE
