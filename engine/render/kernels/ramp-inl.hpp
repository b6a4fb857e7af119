// What the vector kernels share: texel numbers for a vector of pixels, and stores of part of one.

namespace gehenna::render::HWY_NAMESPACE {

using namespace gfx::HWY_NAMESPACE;

/// The texels that evenly spaced positions fall in, modulo 256.
class Ramp {
public:
    HWY_INLINE explicit Ramp(std::int64_t step) {
        alignas(64) static constexpr std::uint32_t firsts[]{0,  4,  8,  12, 16, 20, 24, 28,
                                                            32, 36, 40, 44, 48, 52, 56, 60};
        step_ = hn::Set(word_lanes, static_cast<std::uint32_t>(step));
        offsets_ = step_ * hn::Load(word_lanes, firsts);
    }

    /// For the pixels that begin `skipped` after `position`.
    HWY_INLINE Pixels from(std::int64_t position, int skipped = 0) const {
        // Each word serves four pixels, and gives its top byte to each in turn.
        const Words first =
            hn::Set(word_lanes, static_cast<std::uint32_t>(position)) + offsets_ + step_ * hn::Set(word_lanes, skipped);
        const Words second = first + step_;
        const Words third = second + step_;
        const Words fourth = third + step_;
        const Words low = join(hn::ShiftRight<8>(first), second, 0xFF000000);
        const Words high = join(hn::ShiftRight<8>(third), fourth, 0xFF000000);
        return hn::BitCast(pixel_lanes, join(hn::ShiftRight<16>(low), high, 0xFFFF0000));
    }

private:
    static constexpr hn::ScalableTag<std::uint32_t> word_lanes{};
    using Words = hn::Vec<hn::ScalableTag<std::uint32_t>>;

    static HWY_INLINE Words join(Words low, Words high, std::uint32_t high_bits) {
        const Words mask = hn::Set(word_lanes, high_bits);
#if GEHENNA_WIDE_LOOKUP
        return hn::IfVecThenElse(mask, high, low);
#else
        return hn::BitCast(word_lanes, hn::IfThenElse(hn::MaskFromVec(hn::BitCast(pixel_lanes, mask)),
                                                      hn::BitCast(pixel_lanes, high), hn::BitCast(pixel_lanes, low)));
#endif
    }

    Words step_, offsets_;
};

/// Each lane's value less that of the lane of its block that `base` names.
HWY_INLINE Pixels relative_to(Pixels values, Pixels base) {
    return values - hn::TableLookupBytes(values, base);
}

/// Lanes from `first` on, which may be up to a vector's length before the first or after the last.
HWY_INLINE PixelMask lanes_from(int first) {
    alignas(64) static constexpr auto numbers = [] {
        std::array<std::int8_t, 64> all{};
        for (int i = 0; i < 64; ++i) all[i] = static_cast<std::int8_t>(i + 1);
        return all;
    }();
    const hn::ScalableTag<std::int8_t> signs;
    return hn::RebindMask(pixel_lanes,
                          hn::Load(signs, numbers.data()) > hn::Set(signs, static_cast<std::int8_t>(first)));
}

/// `to` is aligned, and all of its vector belongs to this thread.
HWY_INLINE void store_where(PixelMask mask, Pixels pixels, Pixel* to) {
#if GEHENNA_WIDE_LOOKUP
    hn::BlendedStore(pixels, mask, pixel_lanes, to);
#else
    hn::Store(hn::IfThenElse(mask, pixels, hn::Load(pixel_lanes, to)), pixel_lanes, to);
#endif
}

struct AllLanes {};

HWY_INLINE void store_where(AllLanes /*mask*/, Pixels pixels, Pixel* to) {
    hn::Store(pixels, pixel_lanes, to);
}

}  // namespace gehenna::render::HWY_NAMESPACE
