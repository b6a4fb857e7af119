// Sprites. All the columns of one have the same rows, so each window serves them all.

namespace gehenna::render::HWY_NAMESPACE {

#if !GEHENNA_WIDE_LOOKUP

/// As `Window`, for a picture too far off for that. It takes a shuffle for each 16 texels that it spans.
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

/// The columns of a near sprite that a strip shows, lit beforehand: it has far fewer texels than pixels.
class LitColumns {
public:
    HWY_INLINE LitColumns(const Billboard& billboard, Columns columns) : picture_(*billboard.picture) {
        const auto [first, last] = std::minmax({billboard.source(std::countr_zero(columns)),
                                                billboard.source(static_cast<int>(std::bit_width(columns)) - 1)});
        first_ = picture_.column(first);
        size_ = (last - first + 1) * picture_.stride;
    }

    bool pays(const Billboard& billboard) const {
        return size_ <= capacity && picture_.stride < billboard.bottom - billboard.top;
    }

    HWY_INLINE void light(const Pixel* colours) {
        const ByteTable table(colours);
        for (int i = 0; i < size_; i += lane_count)
            hn::Store(table(hn::LoadU(pixel_lanes, first_ + i)), pixel_lanes, storage_ + margin + i);
    }
    const Pixel* in_place_of(const Pixel* column) const { return storage_ + margin + (column - first_); }

private:
    static constexpr int capacity = 8192, margin = gfx::Picture::margin;

    const gfx::Picture& picture_;
    const Pixel* first_;
    int size_;
    alignas(64) Pixel storage_[capacity + 2 * margin];
};

#endif

/// Neighbouring columns that show the same column of a picture.
struct ColumnGroup {
    const Pixel* texels;
    Columns columns;
};

HWY_INLINE std::span<const ColumnGroup> group_columns(const Billboard& billboard, Columns columns,
                                                      std::array<ColumnGroup, strip_width>& groups) {
    int last = -1, source = -1;
    Columns members = 0;
    for (const int x : EachBit{columns}) {
        const int previous = std::exchange(source, billboard.source(x));
        const bool is_new = source != previous;
        last += is_new;
        members = (is_new ? 0 : members) | Columns{1} << x;
        groups[last] = {billboard.picture->column(source), members};
    }
    return std::span(groups).first(last + 1);
}

/// It takes copies, which no store of a pixel can alias. `window_at(ramp, position)` gives a window of either kind,
/// and `lit_pixels(window, column, texels)` the colours of the texels that it read from a column.
template <class WindowAt, class LitPixels>
HWY_INLINE void draw_through_windows(const Target target, const Band& band, const Billboard billboard,
                                     WindowAt window_at, LitPixels lit_pixels) {
    const int hole = billboard.picture->hole;
    const Edge& tops = band.top;
    const Edge& bottoms = band.bottom;
    std::array<ColumnGroup, strip_width> storage;
    const std::span groups = group_columns(billboard, band.columns, storage);

    const Ramp ramp(billboard.step);
    for (int y = billboard.top & -lane_count; y < billboard.bottom; y += lane_count) {
        const int first = std::max(billboard.top, y);
        const int end = std::min(billboard.bottom, y + lane_count);
        Columns touched = 0, filled = 0;
        for_each_group(band.columns, [&](int x) HWY_ATTR {
            const Ints top = hn::Max(hn::Load(int_lanes, &tops[x]), whole(first));
            const Ints bottom = hn::Min(hn::Load(int_lanes, &bottoms[x]), whole(end));
            touched |= bits_of(int_lanes, top < bottom) << x;
            filled |= bits_of(int_lanes, bottom - top == whole(end - first)) << x;
        });
        if (touched == 0) continue;

        const auto window = window_at(ramp, billboard.position(y));
        const PixelMask rows = hn::AndNot(lanes_from(end - y), lanes_from(first - y));
        for (const ColumnGroup group : groups) {
            if ((group.columns & touched) == 0) continue;
            const Pixels texels = window.read(group.texels);
            const PixelMask solid = solid_among(texels, hole, rows);
            if (hn::AllFalse(pixel_lanes, solid)) continue;
            const Pixels lit = lit_pixels(window, group.texels, texels);
            for (const int x : EachBit{group.columns & filled}) store_where(solid, lit, target.column(x) + y);
            for (const int x : EachBit{group.columns & touched & ~filled}) {
                const PixelMask open =
                    hn::AndNot(lanes_from(std::min(bottoms[x], end) - y), lanes_from(std::max(tops[x], first) - y));
                store_where(hn::And(solid, open), lit, target.column(x) + y);
            }
        }
    }
}

HWY_FLATTEN inline void draw_billboard(const Target& target, const Band& band, const Billboard& billboard) {
    const std::int64_t step = billboard.step;
    const int height = billboard.picture->height;
    const auto near = [=](const Ramp& ramp, std::int64_t position) HWY_ATTR { return Window(ramp, position, step); };
    const ByteTable table(billboard.colours);
    const auto by_table = [&](const auto&, const Pixel*, Pixels texels) HWY_ATTR { return table(texels); };
#if !GEHENNA_WIDE_LOOKUP
    if (LitColumns lit(billboard, band.columns); Window::suits(step, height) && lit.pays(billboard)) {
        lit.light(billboard.colours);
        return draw_through_windows(target, band, billboard, near,
                                    [&](const Window& window, const Pixel* column, Pixels)
                                        HWY_ATTR { return window.read(lit.in_place_of(column)); });
    }
    if (!Window::suits(step, height) && FarWindow::suits(step, height)) {
        const auto far = [=](const Ramp& ramp, std::int64_t position)
                             HWY_ATTR { return FarWindow(ramp, position, step, height); };
        return draw_through_windows(target, band, billboard, far, by_table);
    }
#endif
    if (Window::suits(step, height)) return draw_through_windows(target, band, billboard, near, by_table);
    scalar::draw_billboard(target, band, billboard);
}

}  // namespace gehenna::render::HWY_NAMESPACE
