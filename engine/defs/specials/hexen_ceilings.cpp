#include "defs/specials/hexen_rows.hpp"

namespace gehenna::defs::hexen {
namespace ceilings {

using namespace action;
using enum Direction;
using enum Goal;
using enum Crusher::Noise;

Change change_of_bits(int bits, Goal goal) {
    using enum Change::What;
    using enum Change::Model;
    // Unlike a floor's, 2 takes the special too, and 3 only the flat.
    if ((bits & 4) == 0) return {std::array{Nothing, FlatAndNoSpecial, FlatAndSpecial, Flat}[bits & 3], Trigger};
    return {std::array{Nothing, FlatAndNoSpecial, FlatAndOwnSpecial, Flat}[bits & 3],
            goal == OwnFloor ? Neighbour : NeighbourByCeiling};
}

/// The arguments that most ceilings end with.
struct Ending {
    int change = 0, crush = 0;
};

LineSpecial move_at(Fixed speed, int tag, Direction direction, Goal goal, Fixed offset, Ending ending) {
    return tagged_or_manual(tag, MoveCeiling{.direction = direction,
                                             .goal = goal,
                                             .offset = offset,
                                             .speed = speed,
                                             .crushing = crushing_if(ending.crush, Crushing::Kind::Crushes),
                                             .change = change_of_bits(change_bits(ending.change), goal)});
}

// The first two arguments are the tag and the speed.

LineSpecial lower(In in, Goal goal, Fixed offset, Ending ending) {
    return move_at(in.speed(1), in[0], Down, goal, offset, ending);
}
LineSpecial raise(In in, Goal goal, Fixed offset = {}, Ending ending = {}) {
    return move_at(in.speed(1), in[0], Up, goal, offset, ending);
}
LineSpecial ceiling(In in, MoveCeiling action) {
    action.speed = in.speed(1);
    return tagged_or_manual(in[0], action);
}

LineSpecial move_to_value(In in, int scale) {
    return raise(in, Absolute, in.units(2) * (in[3] != 0 ? -scale : scale), {in[4]});
}

LineSpecial move_and_crush(In in) {
    return ceiling(
        in, {.goal = Absolute, .offset = in.units(2), .crushing = in[3] > 0 ? crusher_mode(in[3], in[4]) : Crushing{}});
}

LineSpecial generic(In in) {
    constexpr int raises = 8, crushes = 16;
    const bool up = (in[4] & raises) != 0;
    const Fixed height = in.units(2);
    const auto to = [&](Goal goal, Fixed offset = {}) {
        return ceiling(in, {.direction = up ? Up : Down,
                            .goal = goal,
                            .offset = offset,
                            .crushing = crushing_if((in[4] & crushes) != 0 ? 20 : 0, Crushing::Kind::Crushes),
                            .change = change_of_bits(in[4], goal)});
    };
    switch (in[3]) {
    case 1: return to(HighestCeiling);
    case 2: return to(LowestCeiling);
    case 3: return to(NextCeiling);
    case 4: return to(HighestFloor, up ? Fixed{} : height);
    case 5: return to(OwnFloor, height);
    case 6: return to(ByShortestTexture);
    default: return to(Here, up ? height : -height);
    }
}

/// Whether a crusher slows on meeting something. With no mode given, those at Doom's slow speed do.
bool slows(int mode, bool at_doom_speed) {
    constexpr int slowing = 3;
    return mode == slowing || (at_doom_speed && (mode < 1 || mode > slowing));
}

LineSpecial lower_and_crush(In in, Fixed gap, int mode) {
    return ceiling(in, {.direction = Down,
                        .goal = OwnFloor,
                        .offset = gap,
                        .crushing = crusher_mode(in[2], mode),
                        .slows = slows(mode, in[1] == 8)});
}

enum class Strokes : std::uint8_t { One, Many };

/// From tag, speed, damage and mode. It rises at half the speed.
LineSpecial hexen_crusher(In in, Strokes strokes) {
    const bool repeats = strokes == Strokes::Many;
    return tagged_or_manual(in[0], Crusher{.speed = in.speed(1),
                                           .rise_speed = in.speed(1) / 2,
                                           .crushing = crusher_mode(in[2], in[3]),
                                           .slows = repeats && slows(in[3], false),
                                           .repeats = repeats});
}

/// From tag, the two speeds, damage and mode. It goes right down to the floor.
LineSpecial two_speed_crusher(In in, Strokes strokes, Crusher::Noise noise) {
    const bool repeats = strokes == Strokes::Many;
    return tagged_or_manual(in[0], Crusher{.speed = in.speed(1),
                                           .rise_speed = in.speed(2),
                                           .gap = {},
                                           .crushing = crusher_mode(in[3], in[4]),
                                           .slows = repeats && slows(in[4], in[1] == 8 && in[2] == 8),
                                           .repeats = repeats,
                                           .noise = noise});
}

/// From tag, gap, speed, damage and mode.
LineSpecial gap_crusher(In in, Crusher::Noise noise) {
    return tagged_or_manual(in[0], Crusher{.speed = in.speed(2),
                                           .gap = in.units(1),
                                           .crushing = crusher_mode(in[3], in[4]),
                                           .slows = slows(in[4], in[2] == 8),
                                           .noise = noise});
}

LineSpecial generic_crusher(In in, Crushing::Kind kind) {
    return tagged_or_manual(in[0], Crusher{.speed = in.speed(1),
                                           .rise_speed = in.speed(2),
                                           .gap = {},
                                           .crushing = in[4] < 0 ? Crushing{} : Crushing{kind, in[4]},
                                           .slows = kind == Crushing::Kind::Crushes && in[1] <= 24 && in[2] <= 24,
                                           .noise = in[3] != 0 ? Silent : Grinds});
}

// clang-format off
constexpr Row rows[] = {
    {40, "Ceiling_LowerByValue", [](In in) { return lower(in, Here, -in.units(2), {in[3], in[4]}); }},
    {199, "Ceiling_LowerByValueTimes8", [](In in) { return lower(in, Here, -in.units(2) * 8, {in[3]}); }},
    {192, "Ceiling_LowerToHighestFloor", [](In in) { return lower(in, HighestFloor, in.units(4), {in[2], in[3]}); }},
    {253, "Ceiling_LowerToLowest", [](In in) { return lower(in, LowestCeiling, {}, {in[2], in[3]}); }},
    {264, "Ceiling_LowerToNearest", [](In in) { return lower(in, NextCeiling, {}, {in[2], in[3]}); }},
    {254, "Ceiling_LowerToFloor", [](In in) { return lower(in, OwnFloor, in.units(4), {in[4], in[3]}); }},
    {269, "Ceiling_LowerByTexture", [](In in) { return lower(in, ByShortestTexture, {}, {in[4], in[3]}); }},
    {193, "Ceiling_LowerInstant",
     [](In in) { return move_at(in.units(2) * 8, in[0], Down, Here, -in.units(2) * 8, {in[3], in[4]}); }},

    {41, "Ceiling_RaiseByValue", [](In in) { return raise(in, Here, in.units(2), {in[3]}); }},
    {198, "Ceiling_RaiseByValueTimes8", [](In in) { return raise(in, Here, in.units(2) * 8, {in[3]}); }},
    {252, "Ceiling_RaiseToNearest", [](In in) { return raise(in, NextCeiling); }},
    {262, "Ceiling_RaiseToHighest", [](In in) { return raise(in, HighestCeiling); }},
    {265, "Ceiling_RaiseToLowest", [](In in) { return raise(in, LowestCeiling); }},
    {266, "Ceiling_RaiseToHighestFloor", [](In in) { return raise(in, HighestFloor); }},
    {268, "Ceiling_RaiseByTexture", [](In in) { return raise(in, ByShortestTexture); }},
    {194, "Ceiling_RaiseInstant",
     [](In in) { return move_at(in.units(2) * 8, in[0], Up, Here, in.units(2) * 8, {in[3]}); }},

    // A plane that moves away from its goal is past it already, and jumps there.
    {263, "Ceiling_ToHighestInstant",
     [](In in) { return move_at(2_units, in[0], Down, HighestCeiling, {}, {in[1], in[2]}); }},
    {267, "Ceiling_ToFloorInstant",
     [](In in) { return move_at(2_units, in[0], Up, OwnFloor, in.units(3), {in[1], in[2]}); }},
    {47, "Ceiling_MoveToValue", [](In in) { return move_to_value(in, 1); }},
    {69, "Ceiling_MoveToValueTimes8", [](In in) { return move_to_value(in, 8); }},
    {280, "Ceiling_MoveToValueAndCrush", move_and_crush},
    {201, "Generic_Ceiling", generic},
    {38, "Ceiling_Waggle",
     [](In in) { return tagged_or_manual(in[0], Waggle{Surface::Ceiling, in[1], in[2], in[3], in[4]}); }},
    {276, "Ceiling_Stop", [](In in) { return tagged_or_manual(in[0], StopMover{Surface::Ceiling}); }},

    {43, "Ceiling_LowerAndCrush", [](In in) { return lower_and_crush(in, 8_units, in[3]); }},
    {97, "Ceiling_LowerAndCrushDist", [](In in) { return lower_and_crush(in, in.units(3), in[4]); }},
    {42, "Ceiling_CrushAndRaise", [](In in) { return hexen_crusher(in, Strokes::Many); }},
    {45, "Ceiling_CrushRaiseAndStay", [](In in) { return hexen_crusher(in, Strokes::One); }},
    {196, "Ceiling_CrushAndRaiseA", [](In in) { return two_speed_crusher(in, Strokes::Many, Grinds); }},
    {197, "Ceiling_CrushAndRaiseSilentA", [](In in) { return two_speed_crusher(in, Strokes::Many, Clunks); }},
    {195, "Ceiling_CrushRaiseAndStayA", [](In in) { return two_speed_crusher(in, Strokes::One, Grinds); }},
    {255, "Ceiling_CrushRaiseAndStaySilA", [](In in) { return two_speed_crusher(in, Strokes::One, Clunks); }},
    {168, "Ceiling_CrushAndRaiseDist", [](In in) { return gap_crusher(in, Grinds); }},
    {104, "Ceiling_CrushAndRaiseSilentDist", [](In in) { return gap_crusher(in, Clunks); }},
    {205, "Generic_Crusher", [](In in) { return generic_crusher(in, Crushing::Kind::Crushes); }},
    {169, "Generic_Crusher2", [](In in) { return generic_crusher(in, Crushing::Kind::HurtsAndYields); }},
    {44, "Ceiling_CrushStop", [](In in) { return tagged(in[0], StopCrusher{.for_good = in[3] == 2}); }},
};
// clang-format on

}  // namespace ceilings

std::span<const Row> ceiling_rows() {
    return ceilings::rows;
}

}  // namespace gehenna::defs::hexen
