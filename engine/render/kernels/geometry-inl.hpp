// Kernels that work out one number for each column of a strip. Without vectors, Highway runs them a column at a time.

namespace gehenna::render::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::ScalableTag<float> real_lanes;
constexpr hn::ScalableTag<std::int32_t> int_lanes;
using Reals = hn::Vec<hn::ScalableTag<float>>;
using Ints = hn::Vec<hn::ScalableTag<std::int32_t>>;
constexpr int group_size = hn::MaxLanes(int_lanes);

template <class Tag>
HWY_INLINE auto mask_of(Tag tag, std::uint64_t bits) {
    return hn::LoadMaskBits(tag, reinterpret_cast<const std::uint8_t*>(&bits));
}

template <class Tag>
HWY_INLINE std::uint64_t bits_of(Tag tag, hn::Mask<Tag> mask) {
#if GEHENNA_WIDE_LOOKUP
    (void)tag;
    // Otherwise GCC 12 may merge the widening into the comparison, spill 16 bits, and read back 64.
    asm("" : "+r"(mask.raw));
    return mask.raw;
#else
    std::uint8_t bytes[8]{};
    hn::StoreMaskBits(tag, mask, bytes);
    return bytes[0];
#endif
}

/// Calls `visit(x)` with the first column of each vector's worth, from the first of `columns` to the last.
template <class Visit>
HWY_INLINE void for_each_group(Columns columns, Visit visit) {
    const int end = static_cast<int>(std::bit_width(columns));
    for (int x = std::countr_zero(columns) & -group_size; x < end; x += group_size) visit(x);
}

HWY_INLINE Reals real(float value) {
    return hn::Set(real_lanes, value);
}

HWY_INLINE Ints whole(int value) {
    return hn::Set(int_lanes, value);
}

template <class Vector>
HWY_INLINE Vector between(Vector value, Vector low, Vector high) {
    return hn::Min(hn::Max(value, low), high);
}

/// As `Light::row`.
HWY_INLINE Ints light_rows(Light light, Ints gain) {
    return between(whole(light.far_row) - gain, whole(light.brightest), whole(light.darkest));
}

HWY_INLINE Reals column_numbers(int x) {
    alignas(64) static constexpr std::array<float, strip_width> numbers = [] {
        std::array<float, strip_width> all{};
        for (int i = 0; i < strip_width; ++i) all[i] = static_cast<float>(i);
        return all;
    }();
    return hn::Load(real_lanes, &numbers[x]);
}

HWY_INLINE Reals gradient_at(Gradient gradient, Reals columns) {
    return real(gradient.start) + real(gradient.step) * columns;
}

/// Kept within reason, for walls seen from within or edge on.
HWY_INLINE Reals nearness_at(const WallProjection& wall, Reals columns) {
    return between(gradient_at(wall.nearness, columns), real(1e-5F), real(1024));
}

/// `value` moved by whole periods to lie from 0 to just under one.
HWY_INLINE Reals wrapped(Reals value, int period) {
    const auto length = static_cast<float>(period);
    const Reals rest = value - hn::Floor(value * real(1 / length)) * real(length);
    return between(rest, real(0), real(length * (1 - 0x1p-23F)));
}

HWY_FLATTEN inline void cut(const WallProjection& wall, const std::array<float, 4>& heights, Columns columns,
                            Opening& opening, Cut& cut) {
    std::array<Columns, PartCount> filled{};
    for_each_group(columns, [&](int x) HWY_ATTR {
        const Reals scale = nearness_at(wall, column_numbers(x)) * real(wall.focal_y);
        const auto row = [&](float height, Ints low, Ints high) HWY_ATTR {
            const Reals y = between(real(wall.horizon) - real(height) * scale, real(0), real(1e6F));
            return between(hn::ConvertTo(int_lanes, hn::Ceil(y)), low, high);
        };
        Ints edges[PartCount + 1];
        edges[0] = hn::Load(int_lanes, &opening.top[x]);
        edges[5] = hn::Load(int_lanes, &opening.bottom[x]);
        edges[1] = row(heights[0], edges[0], edges[5]);
        edges[4] = row(heights[3], edges[1], edges[5]);
        edges[2] = row(heights[1], edges[1], edges[4]);
        edges[3] = row(heights[2], edges[2], edges[4]);
#pragma GCC unroll 6
        for (int i = 0; i <= PartCount; ++i) hn::Store(edges[i], int_lanes, &cut.edges[i][x]);
#pragma GCC unroll 5
        for (int i = 0; i < PartCount; ++i) filled[i] |= bits_of(int_lanes, edges[i] < edges[i + 1]) << x;

        const auto chosen = mask_of(int_lanes, columns >> x);
        hn::Store(hn::IfThenElse(chosen, edges[GapPart], edges[0]), int_lanes, &opening.top[x]);
        hn::Store(hn::IfThenElse(chosen, edges[GapPart + 1], edges[5]), int_lanes, &opening.bottom[x]);
    });
#pragma GCC unroll 5
    for (int i = 0; i < PartCount; ++i) cut.columns[i] = filled[i] & columns;
}

HWY_FLATTEN inline void narrow(Opening& opening, Columns columns, const Edge* top, const Edge* bottom) {
    for_each_group(columns, [&](int x) HWY_ATTR {
        const auto chosen = mask_of(int_lanes, columns >> x);
        if (top != nullptr) {
            const Ints old = hn::Load(int_lanes, &opening.top[x]);
            hn::Store(hn::IfThenElse(chosen, hn::Max(old, hn::Load(int_lanes, &(*top)[x])), old), int_lanes,
                      &opening.top[x]);
        }
        if (bottom != nullptr) {
            const Ints old = hn::Load(int_lanes, &opening.bottom[x]);
            hn::Store(hn::IfThenElse(chosen, hn::Min(old, hn::Load(int_lanes, &(*bottom)[x])), old), int_lanes,
                      &opening.bottom[x]);
        }
    });
}

HWY_FLATTEN inline void map_texture(const WallProjection& wall, const TextureMapping& mapping, const Band& band,
                                    Runs& runs) {
    const gfx::Texture& texture = *mapping.texture;
    for_each_group(band.columns, [&](int x) HWY_ATTR {
        const Reals nearness = nearness_at(wall, column_numbers(x));
        const Reals aims = hn::LoadU(real_lanes, wall.aims + x);
        const Reals along =
            hn::Floor(real(mapping.left) + gradient_at(mapping.along, aims) / nearness_at(wall, aims)) + real(0.5F);
        hn::Store(hn::ConvertTo(int_lanes, wrapped(along, texture.width)), int_lanes, &runs.source[x]);

        const Reals step = hn::Min(real(mapping.scale_y / wall.focal_y) / nearness, real(max_texel_step));
        hn::Store(hn::ConvertTo(int_lanes, step * real(one_texel)), int_lanes, &runs.step[x]);
        const Reals below_horizon = hn::ConvertTo(real_lanes, hn::Load(int_lanes, &band.top[x])) - real(wall.horizon);
        // A hair is added so that a texture's top edge, rounded up, does not show its bottom row.
        const Reals start = real(mapping.top + 0x1p-10F) + below_horizon * step;
        hn::Store(wrapped(start, texture.period), real_lanes, &runs.start[x]);

        const Ints gain = hn::ConvertTo(int_lanes, hn::Min(nearness * real(Light::reach), real(Light::max_gain)));
        hn::Store(light_rows(mapping.light, gain), int_lanes, &runs.light[x]);
    });
}

}  // namespace gehenna::render::HWY_NAMESPACE
