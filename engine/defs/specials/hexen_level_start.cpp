#include <algorithm>

#include "defs/specials/hexen_rows.hpp"

namespace gehenna::defs::hexen {
namespace level_start {

using namespace action;
using What = Scroll::What;

/// Like `at_start`, but the line keeps its number.
LineSpecial lasting(int tag, const LineAction& action) {
    return {.action = action, .tag = tag, .triggers = Trigger::LevelStart};
}

/// The speed is in 64ths of a unit a tic.
Scroll wall_scroll(int x, int y, WallParts parts = {}) {
    return {.what = What::Wall, .speed = Vec2{1_units * x / 64, 1_units * y / 64}, .parts = parts};
}

Scroll::Drive drive_of(int bits) {
    if ((bits & 2) != 0) return Scroll::Drive::Accelerated;
    return (bits & 1) != 0 ? Scroll::Drive::Displaced : Scroll::Drive::Steady;
}

LineSpecial scroll_flat(In in, What what) {
    constexpr int by_line = 4, still = 128;
    Scroll scroll{what, drive_of(in[1])};
    if ((in[1] & by_line) == 0) scroll.speed = Vec2{1_units * (in[3] - still) / 32, 1_units * (in[4] - still) / 32};
    return at_start(in[0], scroll);
}

LineSpecial scroll_floor(In in) {
    return scroll_flat(in, in[2] <= 0 ? What::Floor : in[2] == 1 ? What::Things : What::FloorAndThings);
}

/// With a line id, ZDoom keeps it for scripts, and here it does nothing.
LineSpecial scroll_both_ways(In in) {
    return at_start(0, in[0] == 0 ? wall_scroll(in[1] - in[2], in[4] - in[3]) : wall_scroll(0, 0));
}

LineSpecial push(In in, Push::Kind kind, Fixed strength, Angle angle) {
    Push action{.kind = kind, .thing_id = kind == Push::Kind::Point ? in[1] : 0};
    if (in[3] == 0) action.force = direction(angle) * strength;
    return at_start(in[0], action);
}

LineSpecial friction(In in) {
    return at_start(in[0], in[1] != 0 ? Friction{std::min(in[1], 200)} : Friction{});
}

LineSpecial translucent(In in) {
    Opacity opacity = Opacity::from_alpha(in[1] / 255.0);
    opacity.additive = in[2] != 0;
    return at_start(in[0], Translucent{opacity});
}

LineSpecial static_init(In in) {
    switch (in[1]) {
    case 0: return lasting(in[0], Property::GravityByLength);
    case 2: return lasting(in[0], Property::DamageByLength);
    case 255: return lasting(in[0], in[2] != 0 ? Property::MirroredSky : Property::Sky);
    default: return {};
    }
}

// clang-format off
constexpr Row rows[] = {
    {100, "Scroll_Texture_Left", [](In in) { return lasting(0, wall_scroll(in[0], 0, in.wall_parts(1))); }},
    {101, "Scroll_Texture_Right", [](In in) { return lasting(0, wall_scroll(-in[0], 0, in.wall_parts(1))); }},
    {102, "Scroll_Texture_Up", [](In in) { return lasting(0, wall_scroll(0, in[0], in.wall_parts(1))); }},
    {103, "Scroll_Texture_Down", [](In in) { return lasting(0, wall_scroll(0, -in[0], in.wall_parts(1))); }},
    {221, "Scroll_Texture_Both", scroll_both_ways},
    {225, "Scroll_Texture_Offsets",
     [](In in) { return at_start(0, Scroll{.what = What::WallByOffsets, .parts = in.wall_parts(0)}); }},
    {222, "Scroll_Texture_Model", [](In in) { return at_start(in[0], Scroll{What::TaggedWalls, drive_of(in[1])}); }},
    {223, "Scroll_Floor", scroll_floor},
    {224, "Scroll_Ceiling", [](In in) { return scroll_flat(in, What::Ceiling); }},
    {58, "Sector_CopyScroller",
     [](In in) { return at_start(in[0], CopyScroll{(in[1] & 1) != 0, (in[1] & 2) != 0, (in[1] & 4) != 0}); }},

    {218, "Sector_SetWind", [](In in) { return push(in, Push::Kind::Wind, in.units(1), in.angle(2)); }},
    {220, "Sector_SetCurrent", [](In in) { return push(in, Push::Kind::Current, in.units(1), in.angle(2)); }},
    {227, "PointPush_SetForce", [](In in) { return push(in, Push::Kind::Point, in.units(2), {}); }},
    {219, "Sector_SetFriction", friction},

    {208, "TranslucentLine", translucent},
    {209, "Transfer_Heights", [](In in) { return lasting(in[0], Property::DeepWater); }},
    {210, "Transfer_FloorLight", [](In in) { return lasting(in[0], Property::FloorLight); }},
    {211, "Transfer_CeilingLight", [](In in) { return lasting(in[0], Property::CeilingLight); }},
    {9, "Line_Horizon", [](In) { return lasting(0, Property::Horizon); }},
    {190, "Static_Init", static_init},
};
// clang-format on

}  // namespace level_start

std::span<const Row> level_start_rows() {
    return level_start::rows;
}

}  // namespace gehenna::defs::hexen
