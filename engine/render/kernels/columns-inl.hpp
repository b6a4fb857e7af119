// Walls, sky and sprites. A vector of pixels down a column reads only a few neighbouring texels, so it loads those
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
        : position_(position), step_(step), indices_(relative_to(ramp.from(position), 0)) {}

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

#if !GEHENNA_WIDE_LOOKUP

/// The same for a picture too far off for that. It takes a shuffle for each 16 texels that it spans.
class FarWindow {
public:
    HWY_INLINE FarWindow(const Ramp& ramp, std::int64_t position, std::int64_t step, int height)
        : first_(std::max<std::int64_t>(position >> texel_shift, 0)),
          size_(std::min<std::int64_t>(((position + (lane_count - 1) * step) >> texel_shift) + 1, height) - first_),
          indices_(ramp.from(position - first_ * one_texel)) {}

    HWY_INLINE Pixels read(const Pixel* texels) const {
        Pixels found[]{indices_};
        look_up_few(texels + first_, size_, found);
        return found[0];
    }

    /// An index is a byte.
    static bool suits(std::int64_t step, int height) { return height <= 256 || lane_count * step <= 256 * one_texel; }

private:
    std::int64_t first_;
    int size_;
    Pixels indices_;
};

#endif

/// Calls `draw(position, rows, to)` for each aligned vector of a run, where `rows` are the lanes within it.
/// Positions wrap at `limit`, if there is one.
template <class Draw>
HWY_INLINE void for_each_vector(const scalar::Run& run, std::optional<std::int64_t> limit, Draw draw) {
    int y = run.top & -lane_count;
    std::int64_t position = run.start - (run.top - y) * run.step;
    const auto draw_next = [&](auto rows) HWY_ATTR {
        // A large canvas outgrows the near caches, and the columns to come will want much the same rows.
        __builtin_prefetch(run.pixels + y + prefetch_columns * run.stride, 1);
        draw(position, rows, run.pixels + y);
        y += lane_count;
        position += lane_count * run.step;
        if (limit) position -= position >= *limit ? *limit : 0;
    };
    PixelMask rows = lanes_from(run.top - y);
    if (y + lane_count < run.bottom) {
        draw_next(rows);
        rows = lanes_from(0);
        while (y + lane_count < run.bottom) draw_next(AllLanes{});
    }
    draw_next(hn::AndNot(lanes_from(run.bottom - y), rows));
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

/// Up to this step, one block of texels serves a whole vector of pixels.
constexpr std::int64_t max_close_step = one_texel * (block_size - 1) / (lane_count - 1);

HWY_INLINE Pixels read_close(const Ramp& ramp, std::int64_t position, const Pixel* texels) {
    return hn::TableLookupBytes(hn::LoadDup128(pixel_lanes, texels + (position >> texel_shift)),
                                ramp.from(position & (one_texel - 1)));
}

/// Without wide look-ups, lighting costs far more than spreading. A near column is lit once, and serves its
/// neighbours too if they show the same.
class LitColumn {
public:
    static bool pays(const scalar::Run& run, int period) {
        return period <= max_period && (run.bottom - run.top) * one_texel > period * run.step;
    }

    HWY_INLINE const Pixel* of(const scalar::Run& run, int period) {
        Pixel* const lit = storage_ + lane_count;
        if (run.texels == texels_ && run.colours == colours_) return lit;
        texels_ = run.texels;
        colours_ = run.colours;
        const ByteTable light(run.colours);
        for (int i = 0; i < period; i += lane_count)
            hn::Store(light(hn::LoadU(pixel_lanes, run.texels + i)), pixel_lanes, lit + i);
        hn::StoreU(hn::Load(pixel_lanes, lit), pixel_lanes, lit + period);
        return lit;
    }

private:
    static constexpr int max_period = 256;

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
        const Ramp ramp(run.step);
#if !GEHENNA_WIDE_LOOKUP
        if (LitColumn::pays(run, period)) {
            const Pixel* const lit = lit_column.of(run, period);
            if (run.step <= max_close_step) {
                for_each_vector(run, period * one_texel, [&](std::int64_t position, auto rows, Pixel* to) HWY_ATTR {
                    store_where(rows, read_close(ramp, position, lit), to);
                });
                continue;
            }
            for_each_vector(run, period * one_texel, [&](std::int64_t position, auto rows, Pixel* to) HWY_ATTR {
                store_where(rows, Window(ramp, position, run.step).read(lit), to);
            });
            continue;
        }
#endif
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

/// It takes copies, which no store of a pixel can alias. `window_at(ramp, position)` gives a window of either kind.
template <class WindowAt>
HWY_INLINE void draw_through_windows(const Target target, const Band& band, const Billboard billboard,
                                     WindowAt window_at) {
    const gfx::Picture& picture = *billboard.picture;
    const Pixel* const first_column = picture.column(0);
    const std::ptrdiff_t stride = picture.stride;
    const int hole = picture.hole;
    const Edge& tops = band.top;
    const Edge& bottoms = band.bottom;

    const Ramp ramp(billboard.step);
    const ByteTable light(billboard.colours);
    for (int y = billboard.top & -lane_count; y < billboard.bottom; y += lane_count) {
        const int first = std::max(billboard.top, y);
        const int end = std::min(billboard.bottom, y + lane_count);
        Columns touched = 0, whole = 0;
        for_each_group(band.columns, [&](int x) HWY_ATTR {
            const Ints top = hn::Max(hn::Load(int_lanes, &tops[x]), hn::Set(int_lanes, first));
            const Ints bottom = hn::Min(hn::Load(int_lanes, &bottoms[x]), hn::Set(int_lanes, end));
            touched |= bits_of(int_lanes, top < bottom) << x;
            whole |= bits_of(int_lanes, bottom - top == hn::Set(int_lanes, end - first)) << x;
        });

        const auto window = window_at(ramp, billboard.position(y));
        const PixelMask rows = hn::AndNot(lanes_from(end - y), lanes_from(first - y));
        int source = -1;
        Pixels lit = hn::Zero(pixel_lanes);
        PixelMask solid = rows;
        const auto read = [&](int x) HWY_ATTR {
            if (!GEHENNA_WIDE_LOOKUP && source == billboard.source(x)) return;
            source = billboard.source(x);
            const Pixels texels = window.read(first_column + source * stride);
            solid = solid_among(texels, hole, rows);
            lit = light(texels);
        };
        for (const int x : EachBit{band.columns & whole}) {
            read(x);
            store_where(solid, lit, target.column(x) + y);
        }
        for (const int x : EachBit{band.columns & touched & ~whole}) {
            read(x);
            const PixelMask open =
                hn::AndNot(lanes_from(std::min(bottoms[x], end) - y), lanes_from(std::max(tops[x], first) - y));
            store_where(hn::And(solid, open), lit, target.column(x) + y);
        }
    }
}

HWY_FLATTEN inline void draw_billboard(const Target& target, const Band& band, const Billboard& billboard) {
    const std::int64_t step = billboard.step;
    const int height = billboard.picture->height;
    if (Window::suits(step, height)) {
        return draw_through_windows(target, band, billboard, [=](const Ramp& ramp, std::int64_t position) HWY_ATTR {
            return Window(ramp, position, step);
        });
    }
#if !GEHENNA_WIDE_LOOKUP
    if (FarWindow::suits(step, height)) {
        return draw_through_windows(target, band, billboard, [=](const Ramp& ramp, std::int64_t position) HWY_ATTR {
            return FarWindow(ramp, position, step, height);
        });
    }
#endif
    scalar::draw_billboard(target, band, billboard);
}

}  // namespace gehenna::render::HWY_NAMESPACE
