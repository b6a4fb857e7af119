#include "thing_specials.hpp"

#include <set>

#include "sim/play.hpp"

namespace gehenna::test {
namespace {

// Spawn numbers.
constexpr int spawn_imp = 5, spawn_imp_fireball = 10, spawn_clip = 11;

/// Two imps with id 5, and one with id 6.
ThingPlan three_imps() {
    ThingPlan plan;
    plan.with_id(thing::imp, {300, -100}, 5);
    plan.with_id(thing::imp, {300, 100}, 5);
    plan.with_id(thing::imp, {500, 0}, 6);
    return plan;
}

std::vector<int> imp_healths(const Play& play) {
    std::vector<int> healths;
    for (const sim::Actor* imp : play.all(ThingType::Imp)) healths.push_back(imp->health);
    return healths;
}

int fogs(const Play& play) {
    return static_cast<int>(play.all(ThingType::TeleportFog).size());
}

}  // namespace

TEST_CASE("Thing_Damage, Thing_Destroy and Thing_Remove act on every thing with the id") {
    CHECK(imp_healths(play_special(three_imps(), "Thing_Damage", {5, 10})) == std::vector{50, 50, 60});
    CHECK(imp_healths(play_special(three_imps(), "Thing_Destroy", {5})) == std::vector{0, 0, 60});
    CHECK(imp_healths(play_special(three_imps(), "Thing_Destroy", {6, 1})) == std::vector{60, 60, -9940});
    CHECK(imp_healths(play_special(three_imps(), "Thing_Destroy", {})) == std::vector{-9940, -9940, -9940});
    const Play removed = play_special(three_imps(), "Thing_Remove", {5});
    CHECK(removed.count(thing::imp) == 1);
    CHECK(removed.player().score.kills == 2);
    CHECK_FALSE(play_special(three_imps(), "Thing_Remove", {}).body().removed());
}

TEST_CASE("Thing_Destroy with a tag keeps to those sectors") {
    ThingPlan plan = three_imps();
    plan.room({200, 50}, {600, 200}, {.tag = 3});
    CHECK(imp_healths(play_special(plan, "Thing_Destroy", {5, 0, 3})) == std::vector{60, 0, 60});
    CHECK(imp_healths(play_special(plan, "Thing_Destroy", {0, 0, 3})) == std::vector{60, 0, 60});
}

TEST_CASE("DamageThing and HealThing act on the activator") {
    ThingPlan plan;
    const LineId damage = plan.special("DamageThing", {40});
    const LineId heal = plan.special("HealThing", {30});
    const LineId heal_to_120 = plan.special("HealThing", {30, 120});
    const LineId heal_as_soulsphere = plan.special("HealThing", {150, 1});
    const LineId kill = plan.special("DamageThing", {});
    Play play(plan);
    CHECK(use_line(play, damage).player().health == 60);
    CHECK(use_line(play, heal).player().health == 90);
    CHECK(use_line(play, heal).player().health == 100);
    CHECK(use_line(play, heal_to_120).player().health == 120);
    CHECK(use_line(play, heal_as_soulsphere).player().health == 200);
    CHECK(use_line(play, kill).player().life == sim::Life::Dead);
}

TEST_CASE("Thing_Raise resurrects a corpse that has room") {
    ThingPlan plan = three_imps();
    const LineId raise = plan.special("Thing_Raise", {5});
    Play play = play_special(plan, "Thing_Destroy", {5});
    play.run(2_seconds).move_to({300, 100});
    CHECK(imp_healths(use_line(play, raise)) == std::vector{60, 0, 60});
}

TEST_CASE("Thing_ChangeTID and Thing_SetSpecial change what later specials find") {
    ThingPlan plan = three_imps();
    const LineId rename = plan.special("Thing_ChangeTID", {5, 6});
    const LineId rename_to_itself = plan.special("Thing_ChangeTID", {6, 6});
    const LineId arm = plan.special("Thing_SetSpecial", {6, *defs::find_action_special("Thing_Damage"), 9, 10});
    const LineId name_player = plan.special("Thing_ChangeTID", {0, 9});
    const LineId kill = plan.special("Thing_Destroy", {6});
    Play play(plan);
    for (const LineId line : {rename, rename_to_itself, arm, name_player, kill}) use_line(play, line);
    CHECK(imp_healths(play) == std::vector{0, 0, 0});
    CHECK(play.player().health == 70);
}

TEST_CASE("ThrustThing adds speed, ThrustThingZ sets or adds it, and Thing_Stop takes it away") {
    ThingPlan plan = three_imps();
    const LineId shove = plan.special("ThrustThing", {byte_north, 10, 0, 6});
    const LineId lift = plan.special("ThrustThingZ", {6, 20});
    const LineId press_down = plan.special("ThrustThingZ", {6, 8, 1, 1});
    const LineId stop = plan.special("Thing_Stop", {6});
    Play play(plan);
    const sim::Actor& imp = play.the(thing::imp, 2);
    for (const LineId line : {shove, shove, lift, lift, press_down}) use_line(play, line);
    CHECK(imp.velocity.y.to_double() == about(20));
    CHECK(imp.climb == 3_units);
    use_line(play, stop);
    CHECK_FALSE(imp.velocity);
    CHECK_FALSE(imp.climb);
}

TEST_CASE("Thing_Spawn makes a thing at each spot that has room") {
    ThingPlan plan;
    plan.with_id(thing::map_spot, {300, 0}, 5).angle = south;
    plan.with_id(thing::map_spot, {500, 0}, 5);
    plan.with(thing::pillar, {500, 0});
    const Play play = play_special(plan, "Thing_Spawn", {5, spawn_imp, byte_north, 8});
    REQUIRE(play.count(thing::imp) == 1);
    CHECK(spot_of(play.the(thing::imp)) == Spot{300, 0});
    CHECK(play.the(thing::imp).angle == 90_degrees);
    CHECK(play.the(thing::imp).tid == 8);
    CHECK(fogs(play) == 1);
    CHECK(fogs(play_special(plan, "Thing_SpawnNoFog", {5, spawn_imp})) == 0);
    CHECK(play_special(plan, "Thing_SpawnFacing", {5, spawn_imp}).the(thing::imp).angle == 270_degrees);
    CHECK(play_special(plan, "Thing_Spawn", {5, 999}).level().spawned == Play(plan).level().spawned);
    plan.setup.no_monsters = true;
    CHECK(play_special(plan, "Thing_Spawn", {5, spawn_imp}).count(thing::imp) == 0);
}

TEST_CASE("a spawned item that is given its spot's id is not a spot for another") {
    ThingPlan plan;
    plan.with_id(thing::map_spot, {300, 0}, 5);
    CHECK(play_special(plan, "Thing_Spawn", {5, spawn_clip, 0, 5}).count(thing::clip) == 1);
}

TEST_CASE("Thing_Projectile fires in a direction, and its kin fall or take aim") {
    ThingPlan plan = three_imps();
    plan.with_id(thing::map_spot, {600, 200}, 7).height = 60;
    const defs::Args westward{7, spawn_imp_fireball, byte_west, 80, 8};
    Play level_shot = play_special(plan, "Thing_Projectile", westward);
    CHECK(level_shot.run(5).the(ThingType::ImpFireball).velocity.x.to_double() == about(-10));
    CHECK(level_shot.the(ThingType::ImpFireball).climb == 1_units);
    CHECK(play_special(plan, "Thing_ProjectileGravity", westward).run(4).the(ThingType::ImpFireball).climb ==
          1_units / 2);

    Play at_imps = play_special(plan, "Thing_ProjectileAimed", {7, spawn_imp_fireball, 80, 5});
    CHECK(at_imps.all(ThingType::ImpFireball).size() == 2);
    CHECK(at_imps.next_wound(at_imps.the(thing::imp, 1)) > 0);
    Play at_player = play_special(plan, "Thing_ProjectileAimed", {7, spawn_imp_fireball, 80});
    CHECK(at_player.the(ThingType::ImpFireball).angle ==
          sim::angle_to(at_player.the(ThingType::MapSpot), at_player.body()));
}

TEST_CASE("Thing_Hate sets monsters on another thing, and NoiseAlert on the activator") {
    const Play hating = play_special(three_imps(), "Thing_Hate", {5, 6});
    CHECK(hating.the(thing::imp, 0).target == hating.the(thing::imp, 2).id);
    CHECK(hating.the(thing::imp, 1).target == hating.the(thing::imp, 2).id);
    CHECK_FALSE(Play(three_imps()).run(1_seconds).is_awake(thing::imp));
    CHECK(play_special(three_imps(), "NoiseAlert", {}).run(1_seconds).is_awake(thing::imp));
}

TEST_CASE("Radius_Quake shakes the view within one radius, and hurts within another") {
    ThingPlan plan;
    plan.with_id(thing::map_spot, {300, 0}, 5);
    const auto is_shaken = [](const Play& play) {
        return sim::describe(play.level(), play.player()).camera.position != play.body().position;
    };
    Play felt = play_special(plan, "Radius_Quake", {4, 70, 4, 5, 5});
    CHECK(is_shaken(felt.run(10)));
    CHECK_FALSE(is_shaken(felt.run(61)));
    CHECK(felt.player().health == 100);
    CHECK_FALSE(is_shaken(play_special(plan, "Radius_Quake", {4, 70, 4, 4, 5}).run(10)));
    CHECK(play_special(plan, "Radius_Quake", {4, 70, 8, 8, 5}).run(70).player().health < 100);
}

TEST_CASE("Thing_Move takes a thing to another's place, unless that is taken") {
    ThingPlan plan = three_imps();
    plan.with_id(thing::map_spot, {100, 200}, 7).height = 30;
    const Play moved = play_special(plan, "Thing_Move", {6, 7});
    CHECK(spot_of(moved.the(thing::imp, 2)) == Spot{100, 200});
    CHECK(z_of(moved.the(thing::imp, 2)) == 30);
    CHECK(fogs(moved) == 2);
    CHECK(spot_of(play_special(plan, "Thing_Move", {6, 5}).the(thing::imp, 2)) == Spot{500, 0});
}

TEST_CASE("the kinds of Teleport differ in fog, facing and speed") {
    struct Case {
        const char* name;
        defs::Args args;
        int fogs;
        Angle facing;
        bool keeps_speed;
    };
    for (const Case& each :
         {Case{.name = "Teleport", .args = {5}, .fogs = 2, .facing = 90_degrees},
          Case{.name = "Teleport", .args = {5, 0, 1}, .fogs = 1, .facing = 90_degrees},
          Case{.name = "Teleport_NoStop", .args = {5}, .fogs = 2, .facing = 90_degrees, .keeps_speed = true},
          Case{.name = "Teleport_NoFog", .args = {5}, .facing = 0_degrees, .keeps_speed = true},
          Case{.name = "Teleport_NoFog", .args = {5, 1}, .facing = 90_degrees},
          Case{.name = "Teleport_NoFog", .args = {5, 2}, .facing = 90_degrees, .keeps_speed = true},
          Case{.name = "Teleport_NoFog", .args = {5, 3}, .facing = 270_degrees, .keeps_speed = true},
          Case{.name = "Teleport_ZombieChanger", .args = {5}, .facing = 90_degrees}}) {
        INFO(std::string(each.name), " ", each.args[1]);
        ThingPlan plan;
        plan.with_id(thing::landing, {500, 100}, 5).angle = north;
        const LineId line = plan.special(each.name, each.args);
        Play play(plan);
        use_line(play.run(5, walk), line);
        CHECK(spot_of(play.body()) == Spot{500, 100});
        CHECK(fogs(play) == each.fogs);
        CHECK(play.body().angle.to_degrees() == about(each.facing.to_degrees()));
        CHECK(static_cast<bool>(play.body().velocity) == each.keeps_speed);
    }
}

TEST_CASE("a teleport picks among the destinations with its id, within the tagged sectors") {
    ThingPlan plan;
    plan.room({400, 50}, {600, 200}, {.tag = 3});
    plan.with_id(thing::landing, {500, -100}, 5);
    plan.with_id(thing::floating_destination, {500, 100}, 5).height = 40;
    plan.with_id(thing::map_spot, {200, 0}, 5);
    plan.with_id(thing::clip, {200, 100}, 6);
    plan.with_id(thing::map_spot, {200, -100}, 6);
    const LineId anywhere = plan.special("Teleport", {5});
    Play play = play_special(plan, "Teleport", {5, 3});
    CHECK(spot_of(play.body()) == Spot{500, 100});
    CHECK(z_of(play.body()) == 40);
    std::set<double> reached;
    for (int i = 0; i < 20; ++i) reached.insert(y_of(use_line(play, anywhere).body()));
    CHECK(reached == std::set<double>{-100, 100});
    // With no destination, a map spot will do.
    CHECK(spot_of(play_special(plan, "Teleport", {6}).body()) == Spot{200, -100});
}

TEST_CASE("TeleportOther, TeleportGroup and TeleportInSector move other things") {
    ThingPlan plan = three_imps();
    plan.room({200, 50}, {400, 200}, {.tag = 3});
    plan.with_id(thing::map_spot, {300, 0}, 7);
    plan.with_id(thing::landing, {-100, 0}, 8);
    const auto is_near = [](const sim::Actor& actor, Spot spot) {
        return std::abs(x_of(actor) - spot.x) < 1 && std::abs(y_of(actor) - spot.y) < 1;
    };
    CHECK(is_near(play_special(plan, "TeleportOther", {6, 8}).the(thing::imp, 2), {-100, 0}));

    const Play group = play_special(plan, "TeleportGroup", {5, 7, 8, 1, 1});
    CHECK(is_near(group.the(thing::imp, 0), {-100, -100}));
    CHECK(is_near(group.the(thing::imp, 1), {-100, 100}));
    CHECK(is_near(group.the(ThingType::MapSpot), {-100, 0}));
    CHECK(fogs(group) == 4);

    const Play in_sector = play_special(plan, "TeleportInSector", {3, 7, 8, 1});
    CHECK(is_near(in_sector.the(thing::imp, 0), {300, -100}));
    CHECK(is_near(in_sector.the(thing::imp, 1), {-100, 100}));
}

TEST_CASE("specials on things are described in words") {
    const auto words = [](std::string_view name, defs::Args args) {
        return defs::describe(
            defs::resolve_line_special(defs::Dialect::Hexen, {*defs::find_action_special(name), args}));
    };
    CHECK(words("Thing_Damage", {5, 10}).find("damages tid 5 by 10") != std::string::npos);
    CHECK(words("Teleport_NoFog", {5}).find("teleport: silent, to tid 5") != std::string::npos);
    CHECK(words("Polyobj_RotateRight", {2, 8, 64}).find("polyobject 2: turns right by 90 degrees") !=
          std::string::npos);
}

}  // namespace gehenna::test
