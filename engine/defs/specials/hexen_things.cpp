#include <algorithm>

#include "defs/specials/hexen_rows.hpp"

namespace gehenna::defs::hexen {
namespace things {

using namespace action::thing;
using action::Teleport;
using action::TeleportStyle;

LineSpecial act(const action::OnThings& action, int tag = 0) {
    return tagged(tag, action);
}

LineSpecial teleport_with_fog(In in, bool keeps_speed) {
    const TeleportStyle style{.source_fog = in[2] == 0, .destination_fog = true, .keeps_speed = keeps_speed};
    return tagged(in[1], Teleport{.style = style, .destination = in[0]});
}

LineSpecial teleport_without_fog(In in) {
    using enum TeleportStyle::Facing;
    constexpr std::array facings{Kept, AsDestination, TurnedAsBoom, TurnedFromBoom};
    const TeleportStyle style{.facing = in[1] >= 0 && in[1] < std::ssize(facings) ? facings[in[1]] : AsDestination,
                              .keeps_height = in[3] != 0};
    return tagged(in[2], Teleport{.style = style, .destination = in[0]});
}

LineSpecial teleport_to_line(In in) {
    return tagged(in[1], Teleport{in[2] != 0 ? Teleport::Kind::ToLineReversed : Teleport::Kind::ToLine});
}

LineSpecial teleport_group(In in) {
    return act(TeleportGroup{
        .tid = in[0], .source = in[1], .destination = in[2], .fog = in[4] != 0, .moves_source = in[3] != 0});
}

LineSpecial teleport_in_sector(In in) {
    return act(
        TeleportGroup{.tid = in[4], .source = in[1], .destination = in[2], .fog = in[3] != 0, .from_sectors = true},
        in[0]);
}

LineSpecial spawn(In in, std::optional<Angle> angle, bool fog) {
    return act(Spawn{.spot = in[0], .spawn_number = in[1], .angle = angle, .fog = fog, .new_tid = in[3]});
}

LineSpecial launch(In in, bool falls) {
    return act(Launch{.spot = in[0],
                      .spawn_number = in[1],
                      .angle = in.angle(2),
                      .speed = in.speed(3),
                      .climb = in.speed(4),
                      .falls = falls});
}

LineSpecial launch_aimed(In in) {
    return act(Launch{.spot = in[0], .spawn_number = in[1], .speed = in.speed(2), .target = in[3], .new_tid = in[4]});
}

LineSpecial thrust_vertically(In in) {
    const Fixed speed = in.units(1) / 4;
    return act(ThrustVertically{.tid = in[0], .speed = in[2] != 0 ? -speed : speed, .adds = in[3] != 0});
}

LineSpecial quake(In in) {
    return act(Quake{.tid = in[4],
                     .intensity = std::clamp(in[0], 1, 9),
                     .tics = in[1],
                     .damage_radius = in[2],
                     .tremor_radius = in[3]});
}

// clang-format off
constexpr Row rows[] = {
    {17, "Thing_Raise", [](In in) { return act(Raise{in[0]}); }},
    {19, "Thing_Stop", [](In in) { return act(Stop{in[0]}); }},
    {39, "Teleport_ZombieChanger",
     [](In in) { return tagged(in[1], Teleport{.destination = in[0], .flinches = true}); }},
    {70, "Teleport", [](In in) { return teleport_with_fog(in, /*keeps_speed=*/false); }},
    {71, "Teleport_NoFog", teleport_without_fog},
    {72, "ThrustThing", [](In in) { return act(Thrust{.tid = in[3], .angle = in.angle(0), .speed = in.units(1)}); }},
    {73, "DamageThing", [](In in) { return act(DamageActivator{in[0]}); }},
    {76, "TeleportOther", [](In in) { return act(TeleportOthers{in[0], in[1], in[2] != 0}); }},
    {77, "TeleportGroup", teleport_group},
    {78, "TeleportInSector", teleport_in_sector},
    {119, "Thing_Damage", [](In in) { return act(Damage{.tid = in[0], .amount = in[1]}); }},
    {120, "Radius_Quake", quake},
    {125, "Thing_Move", [](In in) { return act(Move{.tid = in[0], .destination = in[1], .fog = in[2] == 0}); }},
    {127, "Thing_SetSpecial", [](In in) { return act(SetSpecial{in[0], in[1], {in[2], in[3], in[4]}}); }},
    {128, "ThrustThingZ", thrust_vertically},
    {130, "Thing_Activate", [](In in) { return act(SetDormant{.tid = in[0], .dormant = false}); }},
    {131, "Thing_Deactivate", [](In in) { return act(SetDormant{.tid = in[0], .dormant = true}); }},
    {132, "Thing_Remove", [](In in) { return act(Remove{in[0]}); }},
    {133, "Thing_Destroy", [](In in) { return act(Destroy{.tid = in[0], .gibs = in[1] != 0}, in[2]); }},
    {134, "Thing_Projectile", [](In in) { return launch(in, /*falls=*/false); }},
    {135, "Thing_Spawn", [](In in) { return spawn(in, in.angle(2), /*fog=*/true); }},
    {136, "Thing_ProjectileGravity", [](In in) { return launch(in, /*falls=*/true); }},
    {137, "Thing_SpawnNoFog", [](In in) { return spawn(in, in.angle(2), /*fog=*/false); }},
    {139, "Thing_SpawnFacing", [](In in) { return spawn(in, std::nullopt, /*fog=*/in[2] == 0); }},
    {154, "Teleport_NoStop", [](In in) { return teleport_with_fog(in, /*keeps_speed=*/true); }},
    {173, "NoiseAlert", [](In in) { return act(NoiseAlert{.by_activator = in[0] == 0 && in[1] == 0}); }},
    {175, "Thing_ProjectileIntercept", launch_aimed},  // As in dsda-doom, it does not lead its target.
    {176, "Thing_ChangeTID", [](In in) { return act(ChangeId{in[0], in[1]}); }},
    {177, "Thing_Hate", [](In in) { return act(Hate{.tid = in[0], .enemy = in[1], .supported = in[2] == 0}); }},
    {178, "Thing_ProjectileAimed", launch_aimed},
    {215, "Teleport_Line", teleport_to_line},
    {248, "HealThing", [](In in) { return act(Heal{.amount = in[0], .limit = in[1]}); }},
};
// clang-format on

}  // namespace things

std::span<const Row> thing_rows() {
    return things::rows;
}

}  // namespace gehenna::defs::hexen
