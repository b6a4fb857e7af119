#include "defs/specials/hexen_rows.hpp"

namespace gehenna::defs::hexen {
namespace lifts {

using action::Lift;
using enum Lift::Kind;
using enum Goal;

/// The first three arguments are the tag, the speed and the wait.
LineSpecial lift(In in, Lift::Kind kind, Goal goal, Fixed offset = {}) {
    return tagged_or_manual(in[0], Lift{kind, goal, offset, in.speed(1), in[2]});
}

LineSpecial rise_and_stay(In in, Goal goal, Fixed offset, Change::What what) {
    return tagged_or_manual(in[0], Lift{.kind = Rise,
                                        .goal = goal,
                                        .offset = offset,
                                        .speed = in.speed(1),
                                        .change = {.what = what, .at_start = true}});
}

LineSpecial generic(In in) {
    const auto to = [&](Lift::Kind kind, Goal goal, Fixed offset = {}) {
        return tagged_or_manual(in[0], Lift{kind, goal, offset, in.speed(1), in.octics(2)});
    };
    switch (in[3]) {
    case 1: return to(DownWaitUp, LowestFloor);
    case 2: return to(DownWaitUp, NextFloor);
    case 3: return to(DownWaitUp, LowestCeiling);
    case 4: return to(Perpetual, LowestFloor);
    default: return to(UpWaitDown, Here, in.units(4) * 8);
    }
}

// clang-format off
constexpr Row rows[] = {
    {62, "Plat_DownWaitUpStay", [](In in) { return lift(in, DownWaitUp, LowestFloor, 8_units); }},
    {206, "Plat_DownWaitUpStayLip", [](In in) { return lift(in, DownWaitUp, LowestFloor, in.units(3)); }},
    {63, "Plat_DownByValue", [](In in) { return lift(in, DownWaitUp, Here, -in.units(3) * 8); }},
    {64, "Plat_UpWaitDownStay", [](In in) { return lift(in, UpWaitDown, HighestFloor); }},
    {172, "Plat_UpNearestWaitDownStay", [](In in) { return lift(in, UpWaitDown, NextFloor); }},
    {65, "Plat_UpByValue", [](In in) { return lift(in, UpWaitDown, Here, in.units(3) * 8); }},
    {60, "Plat_PerpetualRaise", [](In in) { return lift(in, Perpetual, LowestFloor, 8_units); }},
    {207, "Plat_PerpetualRaiseLip", [](In in) { return lift(in, Perpetual, LowestFloor, in.units(3)); }},
    {228, "Plat_RaiseAndStayTx0",
     [](In in) { return rise_and_stay(in, NextFloor, {}, Change::What::FlatAndNoSpecial); }},
    {230, "Plat_UpByValueStayTx", [](In in) { return rise_and_stay(in, Here, in.units(2) * 8, Change::What::Flat); }},
    {231, "Plat_ToggleCeiling",
     [](In in) { return tagged_or_manual(in[0], Lift{.kind = Toggle, .goal = OwnCeiling, .speed = {}}); }},
    {203, "Generic_Lift", generic},
    {61, "Plat_Stop", [](In in) { return tagged(in[0], action::StopLift{.for_good = in[3] == 2}); }},
};
// clang-format on

}  // namespace lifts

std::span<const Row> lift_rows() {
    return lifts::rows;
}

}  // namespace gehenna::defs::hexen
