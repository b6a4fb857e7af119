// Operations on vectors of pixels that Highway lacks. Compiled once for each instruction set, hence the guard.
#if defined(GEHENNA_GFX_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef GEHENNA_GFX_LANES
#undef GEHENNA_GFX_LANES
#else
#define GEHENNA_GFX_LANES
#endif

#include <hwy/highway.h>

#include <cstddef>

#include "gfx/instructions.hpp"
#include "gfx/palette.hpp"

#undef GEHENNA_VECTORS
#undef GEHENNA_WIDE_LOOKUP
/// Whether the set being compiled has vectors at all.
#define GEHENNA_VECTORS (HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128)
/// Whether one instruction looks bytes up in a table of 128, and not only within blocks of 16.
#define GEHENNA_WIDE_LOOKUP (HWY_TARGET == HWY_AVX3)

// That takes VBMI. Highway's own set with it, AVX3_DL, is also compiled for AVX-VNNI, which Zen 4 and Ice Lake lack.
#if GEHENNA_WIDE_LOOKUP
#undef HWY_TARGET_STR
#define HWY_TARGET_STR HWY_TARGET_STR_AVX3 ",avx512vbmi"
#endif
#if GEHENNA_VECTORS && defined(__x86_64__)
static_assert(gehenna::gfx::are_all_checked(HWY_TARGET_STR, GEHENNA_WIDE_LOOKUP ? gehenna::gfx::Instructions::Avx512
                                                            : HWY_TARGET == HWY_AVX2
                                                                ? gehenna::gfx::Instructions::Avx2
                                                                : gehenna::gfx::Instructions::Vector128));
#endif

HWY_BEFORE_NAMESPACE();
namespace gehenna::gfx::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Rows and columns change places in tiles of this many lines of `tile_length` pixels.
inline constexpr int tile_lines = 16;
inline constexpr int tile_length = 64;

#if GEHENNA_VECTORS

inline constexpr hn::ScalableTag<Pixel> pixel_lanes;
using Pixels = hn::Vec<hn::ScalableTag<Pixel>>;
using PixelMask = hn::Mask<hn::ScalableTag<Pixel>>;
inline constexpr int lane_count = sizeof(Pixels);
inline constexpr int block_size = 16;

/// A vector whose nth block of 16 comes from `address(n)`.
template <class Address>
HWY_INLINE Pixels load_blocks(Address address) {
    const auto block = [&](int n) HWY_ATTR { return hn::LoadU(hn::Full128<Pixel>(), address(n)); };
#if GEHENNA_WIDE_LOOKUP
    __m512i blocks = _mm512_castsi128_si512(block(0).raw);
    blocks = _mm512_mask_broadcast_i32x4(blocks, 0x00F0, block(1).raw);
    blocks = _mm512_mask_broadcast_i32x4(blocks, 0x0F00, block(2).raw);
    return {_mm512_mask_broadcast_i32x4(blocks, 0xF000, block(3).raw)};
#elif HWY_TARGET == HWY_AVX2
    return hn::Combine(pixel_lanes, block(1), block(0));
#else
    return block(0);
#endif
}

#if GEHENNA_WIDE_LOOKUP

/// Looks up the low seven bits of each index in `low` followed by `high`.
HWY_INLINE Pixels look_up(Pixels low, Pixels high, Pixels indices) {
    return {_mm512_permutex2var_epi8(low.raw, indices.raw, high.raw)};
}

/// A table of 256 bytes, held in registers.
class ByteTable {
public:
    HWY_INLINE explicit ByteTable(const Pixel* table)
        : quarters_{hn::LoadU(pixel_lanes, table), hn::LoadU(pixel_lanes, table + 64),
                    hn::LoadU(pixel_lanes, table + 128), hn::LoadU(pixel_lanes, table + 192)} {}

    HWY_INLINE Pixels operator()(Pixels indices) const {
        return hn::IfThenElse(PixelMask{_mm512_movepi8_mask(indices.raw)}, look_up(quarters_[2], quarters_[3], indices),
                              look_up(quarters_[0], quarters_[1], indices));
    }

private:
    Pixels quarters_[4];
};

#else

HWY_INLINE Pixels by_top_bit(Pixels bits, Pixels clear, Pixels set) {
    const hn::ScalableTag<std::int8_t> signs;
    return hn::BitCast(pixel_lanes, hn::IfNegativeThenElse(hn::BitCast(signs, bits), hn::BitCast(signs, set),
                                                           hn::BitCast(signs, clear)));
}

/// Looks each of `vectors` up in a table of `size` bytes. Each 16 of them cost a shuffle.
template <int count>
HWY_INLINE void look_up_few(const Pixel* table, int size, Pixels (&vectors)[count]) {
    Pixels low[count], high[count];
    for (int i = 0; i < count; ++i) {
        low[i] = vectors[i] & hn::Set(pixel_lanes, block_size - 1);
        high[i] = vectors[i] ^ low[i];
        vectors[i] = hn::TableLookupBytes(hn::LoadDup128(pixel_lanes, table), low[i]);
    }
    Pixels block = hn::Zero(pixel_lanes);
    for (int first = block_size; first < size; first += block_size) {
        block += hn::Set(pixel_lanes, block_size);
        const Pixels entries = hn::LoadDup128(pixel_lanes, table + first);
        for (int i = 0; i < count; ++i)
            vectors[i] = hn::IfThenElse(high[i] == block, hn::TableLookupBytes(entries, low[i]), vectors[i]);
    }
}

/// A table of 256 bytes, looked up as sixteen of 16 among which the high bits choose.
class ByteTable {
public:
    HWY_INLINE explicit ByteTable(const Pixel* table) : table_(table) {}

    HWY_INLINE Pixels operator()(Pixels indices) const {
        // An index with its top bit set yields 0, which makes the first choice free.
        const Pixels low = indices & hn::Set(pixel_lanes, 0x8F);
        const Pixels high = low ^ hn::Set(pixel_lanes, 0x80);
        const auto part = [&](int n) HWY_ATTR {
            return hn::TableLookupBytesOr0(hn::LoadDup128(pixel_lanes, table_ + n * block_size), low) |
                   hn::TableLookupBytesOr0(hn::LoadDup128(pixel_lanes, table_ + 128 + n * block_size), high);
        };
        const Pixels bit6 = indices + indices;
        const Pixels bit5 = bit6 + bit6;
        const Pixels bit4 = bit5 + bit5;
        const auto half = [&](int n) HWY_ATTR {
            return by_top_bit(bit5, by_top_bit(bit4, part(n), part(n + 1)), by_top_bit(bit4, part(n + 2), part(n + 3)));
        };
        return by_top_bit(bit6, half(0), half(4));
    }

private:
    const Pixel* table_;
};

#endif

/// Reads 16 pixels from each of a vector's worth of lines, and calls `take(n, vector)` with the nth of every line.
template <class Take>
HWY_INLINE void transpose(const Pixel* from, std::ptrdiff_t stride, Take take) {
    Pixels lines[tile_lines];
#pragma GCC unroll 16
    for (int i = 0; i < tile_lines; ++i) {
        lines[i] = load_blocks([&](int block) { return from + (block * block_size + i) * stride; });
    }
    // Four perfect shuffles turn a square of 16 over.
#pragma GCC unroll 4
    for (int round = 0; round < 4; ++round) {
        Pixels mixed[tile_lines];
#pragma GCC unroll 8
        for (int i = 0; i < tile_lines / 2; ++i) {
            mixed[2 * i] = hn::InterleaveLower(pixel_lanes, lines[i], lines[i + tile_lines / 2]);
            mixed[2 * i + 1] = hn::InterleaveUpper(pixel_lanes, lines[i], lines[i + tile_lines / 2]);
        }
#pragma GCC unroll 16
        for (int i = 0; i < tile_lines; ++i) lines[i] = mixed[i];
    }
#pragma GCC unroll 16
    for (int i = 0; i < tile_lines; ++i) take(i, lines[i]);
}

/// Reads 16 pixels from each of 64 lines, and writes 16 aligned lines of 64.
HWY_INLINE void transpose_tile(const Pixel* from, std::ptrdiff_t from_stride, Pixel* to, std::ptrdiff_t to_stride) {
    for (int lane = 0; lane < tile_length; lane += lane_count) {
        transpose(from + lane * from_stride, from_stride, [&](int line, Pixels pixels) HWY_ATTR {
            hn::Store(pixels, pixel_lanes, to + line * to_stride + lane);
        });
    }
}

#else

inline void transpose_tile(const Pixel* from, std::ptrdiff_t from_stride, Pixel* to, std::ptrdiff_t to_stride) {
    for (int line = 0; line < tile_lines; ++line) {
        for (int i = 0; i < tile_length; ++i) to[line * to_stride + i] = from[i * from_stride + line];
    }
}

#endif

}  // namespace gehenna::gfx::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
