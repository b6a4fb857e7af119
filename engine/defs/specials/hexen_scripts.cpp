#include "defs/specials/hexen_rows.hpp"

namespace gehenna::defs::hexen {
namespace scripts {

using action::Script;
using enum Script::Kind;

/// The first two arguments are the script and the level.
LineSpecial request(In in, Script::Kind kind) {
    return untagged(Script{kind, in[0], in[1], {in[2], in[3], in[4]}});
}

LineSpecial locked(In in) {
    LineSpecial special = untagged(Script{Execute, in[0], in[1], {in[2], in[3]}});
    special.lock = lock_numbered(in[4]);
    return special;
}

LineSpecial player_property(In in) {
    using action::SetPlayerProperty;
    return untagged(
        SetPlayerProperty{.everyone = in[0] != 0, .on = in[1] != 0, .property = SetPlayerProperty::Property{in[2]}});
}

// clang-format off
constexpr Row rows[] = {
    {80, "ACS_Execute", [](In in) { return request(in, Execute); }},
    {81, "ACS_Suspend", [](In in) { return request(in, Suspend); }},
    {82, "ACS_Terminate", [](In in) { return request(in, Terminate); }},
    {83, "ACS_LockedExecute", locked},
    {84, "ACS_ExecuteWithResult",
     [](In in) { return untagged(Script{ExecuteWithResult, in[0], 0, {in[1], in[2], in[3], in[4]}}); }},
    {85, "ACS_LockedExecuteDoor", locked},
    {109, "Light_ForceLightning", [](In /*in*/) { return untagged(action::Lightning{}); }},
    {191, "SetPlayerProperty", player_property},
    {226, "ACS_ExecuteAlways", [](In in) { return request(in, ExecuteAlways); }},
};
// clang-format on

}  // namespace scripts

std::span<const Row> script_rows() {
    return scripts::rows;
}

}  // namespace gehenna::defs::hexen
