#include "defs/specials/hexen_rows.hpp"

namespace gehenna::defs::hexen {
namespace polyobjects {

using namespace action::polyobject;
using What = decltype(action::OnPolyobject::what);

/// The first argument is the polyobject's number.
LineSpecial act(In in, const What& what) {
    return untagged(action::OnPolyobject{in[0], what});
}
LineSpecial overriding(In in, const What& what) {
    return untagged(action::OnPolyobject{.number = in[0], .what = what, .overrides = true});
}

Rotate to_left(In in) {
    return {.speed = in[1], .angle = in[2]};
}
Rotate to_right(In in) {
    return {.speed = -in[1], .angle = in[2]};
}
Move by_units(In in, int multiple) {
    return {.speed = in.speed(1), .heading = in.angle(2), .distance = in.units(3) * multiple};
}
MoveTo to_position(In in) {
    return {.speed = in.speed(1), .position = {in.units(2), in.units(3)}};
}
MoveTo to_spot(In in) {
    return {.speed = in.speed(1), .tid = in[2]};
}

// clang-format off
constexpr Row rows[] = {
    {1, "Polyobj_StartLine", [](In in) { return act(in, Outline{.mirror = in[1]}); }},
    {2, "Polyobj_RotateLeft", [](In in) { return act(in, to_left(in)); }},
    {3, "Polyobj_RotateRight", [](In in) { return act(in, to_right(in)); }},
    {4, "Polyobj_Move", [](In in) { return act(in, by_units(in, 1)); }},
    {5, "Polyobj_ExplicitLine", [](In in) { return act(in, Outline{.order = in[1], .mirror = in[2]}); }},
    {6, "Polyobj_MoveTimes8", [](In in) { return act(in, by_units(in, 8)); }},
    {7, "Polyobj_DoorSwing",
     [](In in) { return act(in, SwingDoor{.speed = in[1], .angle = in.angle(2), .wait = in[3]}); }},
    {8, "Polyobj_DoorSlide", [](In in) { return act(in, SlideDoor{.opening = by_units(in, 1), .wait = in[4]}); }},
    {59, "Polyobj_OR_MoveToSpot", [](In in) { return overriding(in, to_spot(in)); }},
    {86, "Polyobj_MoveToSpot", [](In in) { return act(in, to_spot(in)); }},
    {87, "Polyobj_Stop", [](In in) { return act(in, Stop{}); }},
    {88, "Polyobj_MoveTo", [](In in) { return act(in, to_position(in)); }},
    {89, "Polyobj_OR_MoveTo", [](In in) { return overriding(in, to_position(in)); }},
    {90, "Polyobj_OR_RotateLeft", [](In in) { return overriding(in, to_left(in)); }},
    {91, "Polyobj_OR_RotateRight", [](In in) { return overriding(in, to_right(in)); }},
    {92, "Polyobj_OR_Move", [](In in) { return overriding(in, by_units(in, 1)); }},
    {93, "Polyobj_OR_MoveTimes8", [](In in) { return overriding(in, by_units(in, 8)); }},
};
// clang-format on

}  // namespace polyobjects

std::span<const Row> polyobject_rows() {
    return polyobjects::rows;
}

}  // namespace gehenna::defs::hexen
