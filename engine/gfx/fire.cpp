#include "gfx/fire.hpp"

#include <algorithm>
#include <vector>

#include "gfx/picture_builder.hpp"

namespace gehenna::gfx {
namespace {

/// Two bits that look random.
int flame_noise(std::uint32_t x, std::uint32_t y) {
    std::uint32_t mixed = x * 0x9E3779B1U + y * 0x85EBCA77U;
    mixed = (mixed ^ mixed >> 15) * 0x2C1B3C6DU;
    mixed = (mixed ^ mixed >> 13) * 0x297A2D39U;
    return static_cast<int>(mixed >> 30);
}

}  // namespace

void paint_fire(Texture& texture, const defs::Fire& fire, int tic) {
    const auto step = static_cast<std::uint32_t>(tic / fire.tics_a_step);
    const int width = texture.width;
    // Each row takes its heat from the one below, from one texel to the left to two to the right, and loses one half
    // of the time. The noise that chooses rises by a row at each step, and the flames rise with it.
    constexpr int left_reach = 1, right_reach = 2;
    std::vector<int> heat(width, static_cast<int>(fire.colours.size()) - 1), below(left_reach + width + right_reach);
    for (int y = texture.height - 1; y >= 0; --y) {
        for (int x = 0; x < width; ++x) texture.column(x)[y] = fire.colours[heat[x]];
        std::copy(heat.begin(), heat.end(), below.begin() + left_reach);
        below.front() = heat.back();
        for (int x = 0; x < right_reach; ++x) below[left_reach + width + x] = heat[x % width];
        for (int x = 0; x < width; ++x) {
            const int choice = flame_noise(x, y + step);
            heat[x] = std::max(below[x + choice] - (choice & 1), 0);
        }
    }
    set_hole(texture, 0);
    repeat_columns(texture);
}

}  // namespace gehenna::gfx
