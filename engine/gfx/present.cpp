#include "gfx/present.hpp"

#include <hwy/cache_control.h>

#include "gfx/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "gfx/present.cpp"
#include <hwy/foreach_target.h>

#include "gfx/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gehenna::gfx::HWY_NAMESPACE {

/// Turns rows of up to `tile_length` indices into colours.
class Expander {
public:
    explicit Expander(const ScreenPalette& palette) : palette_(palette) {
#if GEHENNA_WIDE_LOOKUP
        for (int i = 0; i < 256; ++i) {
            for (int channel = 0; channel < 4; ++channel) channels_[channel][i] = palette[i] >> (8 * channel);
        }
        // Interleaving works within blocks, so deal the pixels out to them four at a time.
        for (int i = 0; i < lane_count; ++i) deal_[i] = (i & 3) | (i >> 2 & 12) | (i << 2 & 48);
#endif
    }

    HWY_INLINE void operator()(const Pixel* row, int count, std::uint32_t* out) const {
#if GEHENNA_WIDE_LOOKUP
        if (count == tile_length) return expand_whole(row, out);
#endif
#pragma GCC unroll 8
        for (int i = 0; i < count; ++i) out[i] = palette_[row[i]];
    }

private:
#if GEHENNA_WIDE_LOOKUP
    HWY_INLINE void expand_whole(const Pixel* row, std::uint32_t* out) const {
        const hn::ScalableTag<std::uint16_t> pairs;
        const hn::ScalableTag<std::uint32_t> colours;
        const Pixels undealt = hn::Load(pixel_lanes, row);
        const Pixels indices = look_up(undealt, undealt, hn::Load(pixel_lanes, deal_));
        const auto channel = [&](int n) HWY_ATTR { return ByteTable(channels_[n].data())(indices); };
        const auto store = [&](Pixels low_pairs, Pixels high_pairs, std::uint32_t* to) HWY_ATTR {
            const auto low = hn::BitCast(pairs, low_pairs);
            const auto high = hn::BitCast(pairs, high_pairs);
            hn::StoreU(hn::BitCast(colours, hn::InterleaveLower(pairs, low, high)), colours, to);
            hn::StoreU(hn::BitCast(colours, hn::InterleaveUpper(pairs, low, high)), colours, to + 16);
        };
        const Pixels blue = channel(0), green = channel(1), red = channel(2), alpha = channel(3);
        store(hn::InterleaveLower(pixel_lanes, blue, green), hn::InterleaveLower(pixel_lanes, red, alpha), out);
        store(hn::InterleaveUpper(pixel_lanes, blue, green), hn::InterleaveUpper(pixel_lanes, red, alpha), out + 32);
    }

    alignas(64) Recolouring channels_[4];
    alignas(64) Pixel deal_[lane_count];
#endif
    const ScreenPalette& palette_;
};

/// Writes past the caches, which a large frame would only empty of everything else.
HWY_INLINE void stream(const Expander& expand, const Pixel* row, std::uint32_t* out) {
    const hn::ScalableTag<std::uint32_t> lanes;
    alignas(64) std::uint32_t colours[tile_length];
    expand(row, tile_length, colours);
    for (std::size_t i = 0; i < tile_length; i += hn::Lanes(lanes))
        hn::Stream(hn::Load(lanes, colours + i), lanes, out + i);
}

HWY_FLATTEN void present_rows(const Canvas& canvas, const ScreenPalette& palette, Screen screen, int top, int bottom) {
    // Long runs of one row are far quicker to write than short runs of many.
    constexpr int run = 2048;
    const bool large = canvas.width() * canvas.height() > 1 << 19;
    const Expander expand(palette);
    alignas(64) Pixel rows[rows_per_part][run + tile_length];
    for (int left = 0; left < canvas.width(); left += run) {
        const int width = std::min(run, canvas.width() - left);
        for (int x = 0; x < width; x += tile_length) {
            for (int y = top; y < bottom; y += tile_lines) {
                transpose_tile(canvas.column(left + x) + y, canvas.stride(), &rows[y - top][x], sizeof(rows[0]));
            }
        }
        for (int y = top; y < bottom; ++y) {
            auto* const out =
                reinterpret_cast<std::uint32_t*>(static_cast<std::byte*>(screen.pixels) + y * screen.pitch) + left;
            int x = 0;
            if (large && reinterpret_cast<std::uintptr_t>(out) % 64 == 0) {
                for (; x + tile_length <= width; x += tile_length) stream(expand, &rows[y - top][x], out + x);
            }
            for (; x < width; x += tile_length) expand(&rows[y - top][x], std::min(tile_length, width - x), out + x);
        }
    }
    hwy::FlushStream();
}

}  // namespace gehenna::gfx::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gehenna::gfx {

ScreenPalette screen_palette(const Palette& palette) {
    ScreenPalette colours;
    std::transform(palette.begin(), palette.end(), colours.begin(),
                   [](Colour colour) { return 0xFF000000U | colour.red << 16 | colour.green << 8 | colour.blue; });
    return colours;
}

int present_parts(const Canvas& canvas) {
    return (canvas.height() + rows_per_part - 1) / rows_per_part;
}

void present_part(const Canvas& canvas, const ScreenPalette& palette, Screen screen, int part,
                  Instructions instructions) {
    const int top = part * rows_per_part;
    const auto kernel = GEHENNA_KERNEL(instructions, present_rows);
    kernel(canvas, palette, screen, top, std::min(top + rows_per_part, canvas.height()));
}

void present(const Canvas& canvas, const ScreenPalette& palette, Screen screen, Instructions instructions) {
    for (int part = 0; part < present_parts(canvas); ++part) present_part(canvas, palette, screen, part, instructions);
}

}  // namespace gehenna::gfx
#endif
