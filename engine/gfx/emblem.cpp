#include "gfx/emblem.hpp"

#include <algorithm>
#include <array>

namespace gehenna::gfx {
namespace {

/// A shape that rises from the bottom in columns.
struct EmblemLayer {
    Colour colour;
    /// The top row of each column, or 0 where there is none.
    std::array<std::uint8_t, emblem_size> tops;
};

// clang-format off
/// From front to back: two ridges, and three flames.
constexpr EmblemLayer emblem_layers[] = {
    {{61, 47, 44},   {0, 20, 20, 20, 23, 23, 25, 25, 27, 27, 27, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 27, 27, 27, 25, 25, 23, 23, 20, 20, 20}},
    {{93, 74, 69},   {0, 15, 15, 15, 18, 18, 20, 20, 23, 23, 23, 25, 25, 25, 27, 27, 27, 27, 25, 25, 25, 23, 23, 23, 20, 20, 18, 18, 15, 15, 15}},
    {{255, 219, 92}, {0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0, 23, 23, 20, 20, 16, 16, 21, 21}},
    {{244, 123, 32}, {0,  0,  0,  0,  0,  0,  0,  0,  0,  0, 19, 19, 17, 17, 14, 14, 10, 10, 14, 14, 18, 18}},
    {{194, 38, 26},  {0,  0,  0,  0,  0,  0,  0,  0, 15, 15, 11, 11, 14, 14,  7,  7,  3,  3,  8,  8, 13, 13, 10, 10}},
};
// clang-format on
constexpr Colour emblem_sky{42, 13, 11};

/// A square with round corners, inside a margin of one.
bool is_on_emblem(int x, int y) {
    constexpr int radius = 5;
    const auto past_straight = [](int at) { return std::max({0, radius + 1 - at, at - (emblem_size - 2 - radius)}); };
    const int across = past_straight(x), down = past_straight(y);
    return across <= radius && down <= radius && across * across + down * down <= radius * (radius + 1);
}

}  // namespace

std::optional<Colour> emblem_at(int x, int y) {
    if (!is_on_emblem(x, y)) return std::nullopt;
    for (const EmblemLayer& layer : emblem_layers) {
        if (layer.tops[x] != 0 && y >= layer.tops[x]) return layer.colour;
    }
    return emblem_sky;
}

}  // namespace gehenna::gfx
