#include <algorithm>

#include "defs/specials/hexen_rows.hpp"

namespace gehenna::defs::hexen {
namespace setters {

using namespace action;

/// One that does nothing with a tag of 0.
LineSpecial needing_tag(int tag, const LineAction& action) {
    return {.action = action, .tag = tag, .options = LineOption::IgnoredWithoutTag};
}

/// The members of `list` whose positions are bits of `mask`.
template <class Set, std::size_t Count>
Set chosen(int mask, const std::array<Set, Count>& list) {
    Set set;
    for (std::size_t bit = 0; bit < Count; ++bit) {
        if ((mask >> bit & 1) != 0) set.add(list[bit]);
    }
    return set;
}

LineSpecial set_blocking(In in) {
    using enum LineFlag;
    constexpr auto flags = std::to_array<LineFlags>({Blocking, BlocksMonsters, BlocksPlayers, BlocksFloaters,
                                                     BlocksMissiles, BlocksEverything, Railing, BlocksUse, BlocksSight,
                                                     BlocksHitscan, BlocksSound, BlocksLandMonsters});
    return needing_tag(in[0], SetLineFlags{chosen(in[1], flags), chosen(in[2], flags)});
}

LineSpecial set_automap_flags(In in) {
    using enum LineFlag;
    constexpr auto flags = std::to_array<LineFlags>({Secret, NeverMapped, Mapped, Revealed});
    return needing_tag(in[0], SetLineFlags{chosen(in[1], flags), chosen(in[2], flags)});
}

LineSpecial set_automap_style(In in) {
    const std::optional<AutomapStyle> style = automap_style_numbered(in[1]);
    return style ? tagged(in[0], SetAutomapStyle{*style}) : LineSpecial{};
}

SetSectorFlags::Choice sector_flags_in(int mask) {
    SetSectorFlags::Choice choice;
    choice.options.set(SectorOption::Silent, (mask & 1) != 0);
    choice.flags.set(SectorFlag::Friction, (mask & 16) != 0);
    choice.flags.set(SectorFlag::Pushes, (mask & 32) != 0);
    choice.flags.set(SectorFlag::EndsGodMode, (mask & 256) != 0);
    choice.flags.set(SectorFlag::EndsLevel, (mask & 512) != 0);
    choice.flags.set(SectorFlag::Hazard, (mask & 1024) != 0);
    choice.options.set(SectorOption::NoAttack, (mask & 2048) != 0);
    return choice;
}

LineSpecial transform_wall(In in, TransformWall::What what) {
    constexpr int relative = 8;
    const auto value = [&](int index) -> std::optional<Fixed> {
        constexpr Fixed no_change = 32767_units;
        if (Fixed{in[index]} == no_change) return std::nullopt;
        return what == TransformWall::What::Scale && in[index] == 0 ? 1_units : Fixed{in[index]};
    };
    return needing_tag(in[0],
                       TransformWall{what, value(1), value(2), in[3] != 0, in.wall_parts(4), (in[4] & relative) != 0});
}

Fixed with_hundredths(int whole, int hundredths) {
    return Fixed::from_int(whole) + Fixed::from_int(hundredths) / 100;
}

Vec2 pair_with_hundredths(In in) {
    return {with_hundredths(in[1], in[2]), with_hundredths(in[3], in[4])};
}

LineSpecial pan_flat(In in, Surface surface) {
    return tagged(in[0], TransformFlat{TransformFlat::What::Panning, surface, pair_with_hundredths(in)});
}

/// `size` is how many times larger the flat looks.
LineSpecial scale_flat(In in, Surface surface, Vec2 size) {
    const auto inverse = [](Fixed value) { return value ? 1_units / value : value; };
    return tagged(in[0], TransformFlat{TransformFlat::What::Scale, surface, {inverse(size.x), inverse(size.y)}});
}

LineSpecial set_damage(In in) {
    return tagged(in[0], in[3] == 0 ? SetDamage::by_amount(in[1]) : SetDamage{SectorDamage::of(in[1], in[3], in[4])});
}

// clang-format off
constexpr Row rows[] = {
    {55, "Line_SetBlocking", set_blocking},
    {281, "Line_SetAutomapFlags", set_automap_flags},
    {282, "Line_SetAutomapStyle", set_automap_style},
    {53, "Line_SetTextureOffset", [](In in) { return transform_wall(in, TransformWall::What::Offset); }},
    {56, "Line_SetTextureScale", [](In in) { return transform_wall(in, TransformWall::What::Scale); }},
    {52, "Scroll_Wall",
     [](In in) { return needing_tag(in[0], ScrollWall{{Fixed{in[1]}, Fixed{in[2]}}, in[3] != 0, in.wall_parts(4)}); }},
    {33, "ForceField", [](In) { return untagged(ForceField{}); }},
    {34, "ClearForceField", [](In in) { return tagged(in[0], ClearForceField{}); }},

    {54, "Sector_ChangeFlags",
     [](In in) { return needing_tag(in[0], SetSectorFlags{sector_flags_in(in[1]), sector_flags_in(in[2])}); }},
    {214, "Sector_SetDamage", set_damage},
    {216, "Sector_SetGravity",
     [](In in) { return tagged(in[0], SetGravity{with_hundredths(in[1], std::min(in[2], 99))}); }},
    {185, "Sector_SetRotation",
     [](In in) { return tagged(in[0], RotateFlats{Angle::from_degrees(in[1]), Angle::from_degrees(in[2])}); }},
    {187, "Sector_SetFloorPanning", [](In in) { return pan_flat(in, Surface::Floor); }},
    {186, "Sector_SetCeilingPanning", [](In in) { return pan_flat(in, Surface::Ceiling); }},
    {189, "Sector_SetFloorScale", [](In in) { return scale_flat(in, Surface::Floor, pair_with_hundredths(in)); }},
    {188, "Sector_SetCeilingScale", [](In in) { return scale_flat(in, Surface::Ceiling, pair_with_hundredths(in)); }},
    {171, "Sector_SetFloorScale2", [](In in) { return scale_flat(in, Surface::Floor, {Fixed{in[1]}, Fixed{in[2]}}); }},
    {170, "Sector_SetCeilingScale2",
     [](In in) { return scale_flat(in, Surface::Ceiling, {Fixed{in[1]}, Fixed{in[2]}}); }},
    {2702, "Sector_SetColormap", [](In in) { return tagged(in[1], SetColormap{in.lump}); }},

    {2701, "Map_SetColormap", [](In in) { return untagged(SetColormap{.colormap = in.lump, .whole_map = true}); }},
    {2703, "Music_ChangeSong",
     [](In in) { return untagged(ChangeMusic{.song = in.lump, .loops = in[2] != 0, .players_only = in[1] != 0}); }},
    {2704, "Music_Stop", [](In in) { return untagged(ChangeMusic{.stops = true, .players_only = in[0] != 0}); }},
    {243, "Exit_Normal", [](In in) { return untagged(Exit{.position = in[0]}); }},
    {244, "Exit_Secret", [](In in) { return untagged(Exit{.secret = true, .position = in[0]}); }},
    {74, "Teleport_NewMap",
     [](In in) { return untagged(Exit{.position = in[1], .level = in[0], .keeps_angle = in[2] != 0}); }},
    {75, "Teleport_EndGame", [](In) { return untagged(Exit{.ends_game = true}); }},
};
// clang-format on

}  // namespace setters

std::span<const Row> setter_rows() {
    return setters::rows;
}

}  // namespace gehenna::defs::hexen
