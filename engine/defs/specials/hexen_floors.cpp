#include "defs/specials/hexen_rows.hpp"

namespace gehenna::defs::hexen {
namespace floors {

using namespace action;
using enum Direction;
using enum Goal;

Change change_of_bits(int bits) {
    using enum Change::What;
    constexpr std::array whats{Nothing, FlatAndNoSpecial, Flat, FlatAndSpecial};
    return {whats[bits & 3], (bits & 4) != 0 ? Change::Model::Neighbour : Change::Model::Trigger};
}

/// The arguments that most floors end with.
struct Ending {
    int change = 0, crush = 0;
};

LineSpecial move_at(Fixed speed, int tag, Direction direction, Goal goal, Fixed offset, Ending ending) {
    const Crushing crushing = crushing_if(ending.crush, Crushing::Kind::HurtsAndYields);
    return tagged_or_manual(
        tag, MoveFloor{direction, goal, offset, speed, crushing, change_of_bits(change_bits(ending.change))});
}

// The first two arguments are the tag and the speed.

LineSpecial lower(In in, Goal goal, Fixed offset, Ending ending) {
    return move_at(in.speed(1), in[0], Down, goal, offset, ending);
}
LineSpecial raise(In in, Goal goal, Fixed offset, Ending ending) {
    return move_at(in.speed(1), in[0], Up, goal, offset, ending);
}
LineSpecial floor(In in, MoveFloor action) {
    action.speed = in.speed(1);
    return tagged_or_manual(in[0], action);
}

LineSpecial move_to_value(In in, int scale) {
    return raise(in, Absolute, in.units(2) * (in[3] != 0 ? -scale : scale), {in[4]});
}

LineSpecial move_and_crush(In in) {
    return floor(
        in, {.goal = Absolute, .offset = in.units(2), .crushing = in[3] > 0 ? crusher_mode(in[3], in[4]) : Crushing{}});
}

LineSpecial raise_and_crush(In in, Goal goal) {
    return floor(in, {.direction = Up,
                      .goal = goal,
                      .offset = -8_units,
                      .crushing = crusher_mode(in[2], in[3]),
                      .stoppable = goal == OwnCeiling});
}

LineSpecial raise_and_change(In in) {
    const Change change{.what = Change::What::FlatAndSpecial, .model = Change::Model::Trigger, .at_start = true};
    return floor(in, {.direction = Up, .goal = Here, .offset = in.units(2), .change = change});
}

LineSpecial lower_and_change(In in) {
    const Change change{Change::What::FlatAndSpecial, Change::Model::NeighbourOrSelf};
    return floor(in, {.direction = Down, .goal = LowestFloor, .change = change});
}

LineSpecial generic(In in) {
    constexpr int raises = 8, crushes = 16;
    const bool up = (in[4] & raises) != 0;
    const Fixed height = in.units(2);
    MoveFloor action{.direction = up ? Up : Down,
                     .crushing = crushing_if((in[4] & crushes) != 0 ? 20 : 0, Crushing::Kind::Crushes),
                     .change = change_of_bits(in[4])};
    const auto to = [&](Goal goal, Fixed offset = {}) {
        action.goal = goal;
        action.offset = offset;
        return floor(in, action);
    };
    switch (in[3]) {
    case 1: return up ? to(HighestFloor) : to(AboveHighestFloor, height);
    case 2: return to(LowestFloor);
    case 3: return to(NextFloor);
    case 4: return up ? to(LowestCeilingIfBelowOwn, -height) : to(LowestCeiling);
    case 5: return to(OwnCeiling, -height);
    case 6: return to(ByShortestTexture);
    default: return to(Here, up ? height : -height);
    }
}

/// The first three arguments are the tag, the speed and the height of a step.
LineSpecial stairs(In in, Direction direction, Stairs action) {
    action.direction = direction;
    action.speed = in.speed(1);
    action.step = in.units(2);
    // Doom's fast stairs crush.
    if (!action.follows_markers && action.speed == 4_units) action.crushing = doom_crushing;
    return tagged_or_manual(in[0], action);
}

LineSpecial generic_stairs(In in) {
    return stairs(in, (in[3] & 1) != 0 ? Up : Down,
                  {.ignores_flats = (in[3] & 2) != 0, .alternates = true, .reset = in[4]});
}

LineSpecial elevator(In in, Direction direction, Goal goal, Fixed offset = {}) {
    return tagged_or_manual(in[0], Elevator{direction, goal, offset, in.speed(1)});
}

LineSpecial pillar(In in, Pillar action) {
    action.speed = in.speed(1);
    action.floor_distance = in.units(2);
    return tagged_or_manual(in[0], action);
}

LineSpecial lower_and_raise(In in) {
    return tagged_or_manual(in[0],
                            RaiseCeilingLowerFloor{RaiseCeilingLowerFloor::Floor::Always, in.speed(1), in.speed(2)});
}

// clang-format off
constexpr Row rows[] = {
    {20, "Floor_LowerByValue", [](In in) { return lower(in, Here, -in.units(2), {in[3]}); }},
    {36, "Floor_LowerByValueTimes8", [](In in) { return lower(in, Here, -in.units(2) * 8, {in[3]}); }},
    {21, "Floor_LowerToLowest", [](In in) { return lower(in, LowestFloor, {}, {in[2]}); }},
    {22, "Floor_LowerToNearest", [](In in) { return lower(in, NextFloor, {}, {in[2]}); }},
    {242, "Floor_LowerToHighest",
     [](In in) { return lower(in, in[3] == 1 ? HighestFloor : AboveHighestFloor, in.units(2) - 128_units, {}); }},
    {256, "Floor_LowerToHighestEE", [](In in) { return lower(in, HighestFloor, {}, {in[2]}); }},
    {258, "Floor_LowerToLowestCeiling", [](In in) { return lower(in, LowestCeiling, {}, {in[2]}); }},
    {261, "Floor_LowerByTexture", [](In in) { return lower(in, ByShortestTexture, {}, {in[2]}); }},
    {241, "Floor_LowerToLowestTxTy", lower_and_change},
    {66, "Floor_LowerInstant",
     [](In in) { return move_at(in.units(2) * 8, in[0], Down, Here, -in.units(2) * 8, {in[3]}); }},

    {23, "Floor_RaiseByValue", [](In in) { return raise(in, Here, in.units(2), {in[3], in[4]}); }},
    {35, "Floor_RaiseByValueTimes8", [](In in) { return raise(in, Here, in.units(2) * 8, {in[3], in[4]}); }},
    {24, "Floor_RaiseToHighest", [](In in) { return raise(in, HighestFloor, {}, {in[2], in[3]}); }},
    {25, "Floor_RaiseToNearest", [](In in) { return raise(in, NextFloor, {}, {in[2], in[3]}); }},
    {238, "Floor_RaiseToLowestCeiling", [](In in) { return raise(in, LowestCeilingOrOwn, {}, {in[2], in[3]}); }},
    {240, "Floor_RaiseByTexture", [](In in) { return raise(in, ByShortestTexture, {}, {in[2], in[3]}); }},
    {259, "Floor_RaiseToCeiling", [](In in) { return raise(in, OwnCeiling, -in.units(4), {in[2], in[3]}); }},
    {257, "Floor_RaiseToLowest",
     [](In in) { return move_at(1_units / 4, in[0], Up, LowestFloor, {}, {in[2], in[3]}); }},
    {239, "Floor_RaiseByValueTxTy", raise_and_change},
    {28, "Floor_RaiseAndCrush", [](In in) { return raise_and_crush(in, OwnCeiling); }},
    {99, "Floor_RaiseAndCrushDoom", [](In in) { return raise_and_crush(in, LowestCeilingIfBelowOwn); }},
    {67, "Floor_RaiseInstant",
     [](In in) { return move_at(in.units(2) * 8, in[0], Up, Here, in.units(2) * 8, {in[3], in[4]}); }},
    // A plane that moves away from its goal is past it already, and jumps there.
    {260, "Floor_ToCeilingInstant",
     [](In in) { return move_at({}, in[0], Down, OwnCeiling, -in.units(3), {in[1], in[2]}); }},

    {37, "Floor_MoveToValue", [](In in) { return move_to_value(in, 1); }},
    {68, "Floor_MoveToValueTimes8", [](In in) { return move_to_value(in, 8); }},
    {279, "Floor_MoveToValueAndCrush", move_and_crush},
    {200, "Generic_Floor", generic},
    {46, "Floor_CrushStop",
     [](In in) { return tagged(in[0], StopMover{.surface = Surface::Floor, .crushing_floors_only = true}); }},
    {275, "Floor_Stop", [](In in) { return tagged_or_manual(in[0], StopMover{Surface::Floor}); }},
    {235, "Floor_TransferTrigger", [](In in) { return tagged(in[0], ChangeFloor{Change::Model::Trigger}); }},
    {236, "Floor_TransferNumeric", [](In in) { return tagged(in[0], ChangeFloor{Change::Model::Neighbour}); }},
    {250, "Floor_Donut", [](In in) { return tagged_or_manual(in[0], Donut{in.speed(1), in.speed(2)}); }},
    {138, "Floor_Waggle",
     [](In in) { return tagged_or_manual(in[0], Waggle{Surface::Floor, in[1], in[2], in[3], in[4]}); }},

    {26, "Stairs_BuildDown",
     [](In in) { return stairs(in, Down, {.follows_markers = true, .pause = in[3], .reset = in[4]}); }},
    {27, "Stairs_BuildUp",
     [](In in) { return stairs(in, Up, {.follows_markers = true, .pause = in[3], .reset = in[4]}); }},
    {31, "Stairs_BuildDownSync",
     [](In in) { return stairs(in, Down, {.follows_markers = true, .in_step = true, .reset = in[3]}); }},
    {32, "Stairs_BuildUpSync",
     [](In in) { return stairs(in, Up, {.follows_markers = true, .in_step = true, .reset = in[3]}); }},
    {270, "Stairs_BuildDownDoom", [](In in) { return stairs(in, Down, {.pause = in[3], .reset = in[4]}); }},
    {217, "Stairs_BuildUpDoom", [](In in) { return stairs(in, Up, {.pause = in[3], .reset = in[4]}); }},
    {272, "Stairs_BuildDownDoomSync", [](In in) { return stairs(in, Down, {.in_step = true, .reset = in[3]}); }},
    {271, "Stairs_BuildUpDoomSync", [](In in) { return stairs(in, Up, {.in_step = true, .reset = in[3]}); }},
    {273, "Stairs_BuildUpDoomCrush",
     [](In in) { return stairs(in, Up, {.crushing = doom_crushing, .pause = in[3], .reset = in[4]}); }},
    {204, "Generic_Stairs", generic_stairs},

    {245, "Elevator_RaiseToNearest", [](In in) { return elevator(in, Up, NextFloor); }},
    {246, "Elevator_MoveToFloor", [](In in) { return elevator(in, Up, TriggerFloor); }},
    {247, "Elevator_LowerToNearest", [](In in) { return elevator(in, Down, NextFloor); }},
    {95, "FloorAndCeiling_LowerByValue", [](In in) { return elevator(in, Down, Here, -in.units(2)); }},
    {96, "FloorAndCeiling_RaiseByValue", [](In in) { return elevator(in, Up, Here, in.units(2)); }},
    {251, "FloorAndCeiling_LowerRaise", lower_and_raise},
    {29, "Pillar_Build", [](In in) { return pillar(in, {}); }},
    {94, "Pillar_BuildAndCrush", [](In in) { return pillar(in, {.crushing = crusher_mode(in[3], in[4])}); }},
    {30, "Pillar_Open", [](In in) { return pillar(in, {.opens = true, .ceiling_distance = in.units(3)}); }},
};
// clang-format on

}  // namespace floors

std::span<const Row> floor_rows() {
    return floors::rows;
}

}  // namespace gehenna::defs::hexen
