#include "render/fuzz.hpp"

#include <cmath>
#include <cstring>

namespace gehenna::render {
namespace {

/// For each of 64 grains down a column, whether it copies from below.
std::uint64_t fuzz_pattern(int grain_x, int tic) {
    std::uint64_t bits = (static_cast<std::uint64_t>(tic) << 20) + grain_x + 1;
    for (int round = 0; round < 2; ++round) {
        bits *= 0x9E3779B97F4A7C15U;
        bits ^= bits >> 29;
    }
    // Five in eight do, about as in the original.
    return bits | (std::rotr(bits, 17) & std::rotr(bits, 41));
}

/// Two stores that overlap serve the usual sizes far sooner than a call would.
void fill_grain(Pixel* pixels, int count, Pixel colour) {
    const auto fill_ends = [&](auto word) {
        std::memcpy(pixels, &word, sizeof(word));
        std::memcpy(pixels + count - sizeof(word), &word, sizeof(word));
    };
    if (count >= 4 && count <= 8) return fill_ends(colour * 0x01010101U);
    if (count > 8 && count <= 16) return fill_ends(colour * 0x0101010101010101U);
    std::memset(pixels, colour, count);
}

}  // namespace

void draw_fuzz(const Strip& strip, const Band& band, const Billboard& billboard) {
    constexpr int darkening_row = 6;
    const Projection& projection = strip.frame.projection;
    const gfx::Recolouring& darker = strip.frame.colormap.rows[darkening_row];
    const int grain_width = std::max(static_cast<int>(std::lround(projection.pixel_width)), 1);
    const int grain = std::max(static_cast<int>(std::lround(projection.pixel_height)), 1);
    const int hole = billboard.picture->hole;

    for (const int x : EachBit{band.columns}) {
        Pixel* const pixels = strip.target.column(x);
        const Pixel* const texels = billboard.picture->column(billboard.source(x));
        const int top = std::max(band.top[x], billboard.top);
        const int bottom = std::min(band.bottom[x], billboard.bottom);
        std::uint64_t pattern =
            std::rotr(fuzz_pattern((strip.left + x) / grain_width, strip.frame.world.tic), top / grain);
        for (int y = top, end = (top / grain + 1) * grain; y < bottom;
             y = end, end += grain, pattern = std::rotr(pattern, 1)) {
            if (texels[billboard.position(y) >> texel_shift] == hole) continue;
            // The pixel above may be fuzz already, which makes the dark streaks.
            const int source =
                (pattern & 1) != 0 ? std::min(end, projection.area.bottom() - 1) : std::max(y - 1, projection.area.y);
            fill_grain(pixels + y, std::min(end, bottom) - y, darker[pixels[source]]);
        }
    }
}

}  // namespace gehenna::render
