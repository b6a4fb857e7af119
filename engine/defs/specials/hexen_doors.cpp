#include "defs/specials/hexen_rows.hpp"

namespace gehenna::defs::hexen {
namespace doors {

using action::Door;
using enum Door::Kind;

/// The first two arguments are the tag and the speed.
LineSpecial door(In in, Door action) {
    action.speed = in.speed(1);
    return tagged_or_manual(in[0], action);
}

LineSpecial locked_raise(In in) {
    LineSpecial special = door(in, {.kind = in[2] != 0 ? OpenWaitClose : Open, .wait = in[2], .light_tag = in[4]});
    special.lock = lock_numbered(in[3]);
    return special;
}

LineSpecial generic(In in) {
    constexpr int kind_mask = 63, never_reverses = 64, tag_is_for_light = 128;
    if ((in[2] & kind_mask) > static_cast<int>(Close)) return {};
    const bool lights = (in[2] & tag_is_for_light) != 0;
    LineSpecial special = tagged_or_manual(lights ? 0 : in[0], Door{.kind = static_cast<Door::Kind>(in[2] & kind_mask),
                                                                    .speed = in.speed(1),
                                                                    .wait = in.octics(3),
                                                                    .light_tag = lights ? in[0] : 0});
    special.options.set(LineOption::Generalized, (in[2] & never_reverses) != 0);
    special.lock = lock_numbered(in[4]);
    return special;
}

// clang-format off
constexpr Row rows[] = {
    {10, "Door_Close", [](In in) { return door(in, {.kind = Close, .light_tag = in[2]}); }},
    {11, "Door_Open", [](In in) { return door(in, {.kind = Open, .light_tag = in[2]}); }},
    {12, "Door_Raise", [](In in) { return door(in, {.kind = OpenWaitClose, .wait = in[2], .light_tag = in[3]}); }},
    {13, "Door_LockedRaise", locked_raise},
    {105, "Door_WaitRaise",
     [](In in) { return door(in, {.kind = OpenWaitClose, .wait = in[2], .delay = in[3], .light_tag = in[4]}); }},
    {106, "Door_WaitClose", [](In in) { return door(in, {.kind = Close, .delay = in[2], .light_tag = in[3]}); }},
    {202, "Generic_Door", generic},
    {249, "Door_CloseWaitOpen",
     [](In in) { return door(in, {.kind = CloseWaitOpen, .wait = in.octics(2), .light_tag = in[3]}); }},
};
// clang-format on

}  // namespace doors

std::span<const Row> door_rows() {
    return doors::rows;
}

}  // namespace gehenna::defs::hexen
