#include "gfx/present.hpp"

#include <hwy/cache_control.h>

#include <bit>
#include <cstring>

#include "gfx/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "gfx/present.cpp"
#include <hwy/foreach_target.h>

#include "gfx/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gehenna::gfx::HWY_NAMESPACE {

/// The colours in a cache line of the screen.
constexpr int line_length = 16;
/// A part is a band of whole columns. Each of its rows is moved right to the start of a cache line, so it reads more
/// columns than it writes.
constexpr int columns_read = 2 * tile_length;
constexpr int part_width = columns_read - line_length;

HWY_INLINE void expand_each(const ScreenPalette& palette, const Pixel* pixels, int count, std::uint32_t* out) {
    for (int i = 0; i < count; ++i) out[i] = palette[pixels[i]];
}

/// Fills a cache line. Streaming writes it past the caches, which a large frame would only empty of everything else.
template <bool streams>
HWY_INLINE void expand_line(const std::uint64_t* pairs, const Pixel* pixels, std::uint32_t* out) {
    const auto pair_at = [&](int i) {
        std::uint16_t pair = 0;
        std::memcpy(&pair, pixels + i, sizeof pair);
        return pairs + pair;
    };
#if GEHENNA_VECTORS
    const hn::Full64<std::uint64_t> one;
    const hn::Full128<std::uint64_t> two;
    const hn::Full128<std::uint32_t> four;
#pragma GCC unroll 4
    for (int i = 0; i < line_length; i += 4) {
        const auto colours =
            hn::BitCast(four, hn::Combine(two, hn::Load(one, pair_at(i + 2)), hn::Load(one, pair_at(i))));
        streams ? hn::Stream(colours, four, out + i) : hn::Store(colours, four, out + i);
    }
#else
    for (int i = 0; i < line_length; i += 2) std::memcpy(out + i, pair_at(i), sizeof *pairs);
#endif
}

/// `pixels` and `out` begin at the part's left, from where the row has `width` pixels to go.
template <bool streams>
HWY_INLINE void expand_row(const ScreenPalette& palette, const Pixel* pixels, bool is_first_part, int width,
                           std::uint32_t* out) {
    const std::uint64_t* const pairs = palette.pairs();
    int x = static_cast<int>(-reinterpret_cast<std::uintptr_t>(out) / sizeof *out % line_length);
    if (is_first_part) expand_each(palette, pixels, std::min(x, width), out);
    const int end = std::min(x + part_width, width);
    for (; x + line_length <= end; x += line_length) expand_line<streams>(pairs, pixels + x, out + x);
    expand_each(palette, pixels + x, end - x, out + x);
}

HWY_FLATTEN void present_columns(const Canvas& canvas, const ScreenPalette& palette, Screen screen, int left) {
    const bool large = canvas.width() * canvas.height() > 1 << 19;
    const int width = canvas.width() - left, height = std::min(canvas.height(), screen.rows);
    const int columns = std::min(width, columns_read);
    const Pixel* const pixels = canvas.column(left);
    const std::ptrdiff_t stride = canvas.stride();
    alignas(64) Pixel rows[tile_lines][columns_read];
    for (int top = 0; top < height; top += tile_lines) {
        for (int x = 0; x < columns; x += tile_length)
            transpose_tile(pixels + x * stride + top, stride, &rows[0][x], columns_read);
        for (int y = top; y < std::min(top + tile_lines, height); ++y) {
            // Each row asks for a share of the columns' next cache lines, so that reading overlaps writing.
            for (int x = y % Canvas::alignment; x < columns; x += Canvas::alignment)
                __builtin_prefetch(pixels + x * stride + y + Canvas::alignment);
            auto* const out =
                reinterpret_cast<std::uint32_t*>(static_cast<std::byte*>(screen.pixels) + y * screen.pitch);
            large ? expand_row<true>(palette, rows[y - top], left == 0, width, out + left)
                  : expand_row<false>(palette, rows[y - top], left == 0, width, out + left);
        }
    }
    hwy::FlushStream();
}

}  // namespace gehenna::gfx::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gehenna::gfx {

using HWY_NAMESPACE::part_width;

bool ScreenPalette::set(const Palette& palette) {
    static_assert(std::endian::native == std::endian::little, "the first of a pair is in the low bits");
    if (!pairs_.empty() && palette == palette_) return false;
    palette_ = palette;
    std::array<std::uint64_t, 256> colours{};
    std::transform(palette.begin(), palette.end(), colours.begin(),
                   [](Colour colour) { return 0xFF000000U | colour.red << 16 | colour.green << 8 | colour.blue; });
    pairs_.resize(colours.size() * colours.size());
    auto pair = pairs_.begin();
    for (const std::uint64_t second : colours) {
        for (const std::uint64_t first : colours) *pair++ = first | second << 32;
    }
    return true;
}

int present_parts(const Canvas& canvas) {
    return (canvas.width() + part_width - 1) / part_width;
}

void present_part(const Canvas& canvas, const ScreenPalette& palette, Screen screen, int part,
                  Instructions instructions) {
    const auto kernel = GEHENNA_KERNEL(instructions, present_columns);
    kernel(canvas, palette, screen, part * part_width);
}

void present(const Canvas& canvas, const ScreenPalette& palette, Screen screen, Instructions instructions) {
    for (int part = 0; part < present_parts(canvas); ++part) present_part(canvas, palette, screen, part, instructions);
}

}  // namespace gehenna::gfx
#endif
