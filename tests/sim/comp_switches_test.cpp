#include "triggers.hpp"

// What each comp_ switch does when it is set. comp_infcheat is only stored: no cheat here asks for it.

namespace gehenna::test {
namespace {

using rules::Comp;

/// Checks that `happens` is true with the switch set and false without it, at every level that has the switch.
void check_switch(Comp comp, Plan plan, const std::function<bool(Play&)>& happens) {
    for (const Compatibility level : rules::all_levels()) {
        if (!rules::levels_with(comp).has(level)) continue;
        for (const bool set : {true, false}) {
            CAPTURE(index_of(level));
            plan.setup.compatibility = level;
            plan.setup.options.comp[comp] = set;
            Play play(plan);
            CHECK(happens(play) == set);
        }
    }
}

scene::Scene scene_of(const Play& play) {
    scene::Scene scene;
    play.game.describe(scene);
    return scene;
}

/// A linedef in a corner of a hall, to be set off with `activate`.
LineId spare_line(Plan& plan, int special, int tag) {
    return plan.tripwire({-240, 200}, {-240, 240}, special, tag);
}

Play& activate(Play& play, LineId line) {
    return play.cheat(scene::cheat::ActivateLine{line});
}

}  // namespace

TEST_CASE("comp_telefrag: on MAP30, any monster that teleports onto a player telefrags them") {
    Plan plan = hall({.tag = 1}).with(thing::landing, {0, 0}).with(thing::demon, {300, 0});
    plan.document.name = "MAP30";
    plan.tripwire({200, -250}, {200, 250}, 97, 1);
    check_switch(Comp::Telefrag, plan, [](Play& play) { return play.next_wound(play.body()) == 10000; });
}

TEST_CASE("comp_dropoff: a monster will not go down steep stairs, even with the option monkeys") {
    Plan plan = hall({.ceiling = 256}, 64).with(thing::demon, {140, 0});
    plan.room({64, -256}, {80, 256}, {.floor = 24, .ceiling = 256});
    plan.room({80, -256}, {180, 256}, {.floor = 48, .ceiling = 256});
    plan.setup.options.monkeys = true;
    check_switch(Comp::Dropoff, plan, [](Play& play) {
        return play.move_to({-200, 0}).until([&] { return z_of(play.the(thing::demon)) == 0; }) == Play::never;
    });
}

TEST_CASE("comp_vile: an arch-vile raises a crushed corpse as a ghost with no height") {
    Plan plan = hall().with(thing::imp, {240, 0}).patched("Thing 4\nFar attack frame = 0");
    plan.room({200, -40}, {280, 40}, {.tag = 1});
    const LineId close_and_reopen = spare_line(plan, 16, 1);
    check_switch(Comp::Vile, plan, [&](Play& play) {
        activate(play.cheat(scene::cheat::KillMonsters{}), close_and_reopen).run(35_seconds);
        play.move_to({380, 0}).cheat(scene::cheat::Summon{play.type_of(thing::arch_vile)}).move_to({0, 0});
        REQUIRE(play.until([&] { return play.the(thing::imp).health > 0; }) != Play::never);
        return play.the(thing::imp).height == 0_units;
    });
}

TEST_CASE("comp_pain: a pain elemental spawns nothing while there are 21 lost souls") {
    Plan plan = hall().with(thing::pain_elemental, {300, 0});
    plan.room({1000, 0}, {2000, 100});
    for (int i = 0; i < 21; ++i) plan.with(thing::lost_soul, {1020 + 40 * i, 50});
    check_switch(Comp::Pain, plan, [](Play& play) { return play.until_spawned(ThingType::LostSoul) == Play::never; });
}

TEST_CASE("comp_skull: a pain elemental spawns lost souls beyond an impassable line") {
    Plan plan = hall().with(thing::pain_elemental, {300, 0}).patched("Thing 23\nSpeed = 0");
    plan[plan.tripwire({264, -250}, {264, 250}, 0)].flags.add(map::LineFlag::Blocking);
    check_switch(Comp::Skull, plan, [](Play& play) { return play.until_spawned(ThingType::LostSoul) != Play::never; });
}

TEST_CASE("comp_blazing: a fast door plays its closing sound twice") {
    check_switch(Comp::Blazing, two_rooms_with_door(117),
                 [](Play& play) { return play.use().run(10_seconds).heard(SoundId::FastDoorClose) == 2; });
}

TEST_CASE("comp_doorlight: a manual door with a tag does not light the tagged sector") {
    constexpr SectorId beyond{2};
    Plan plan = two_rooms_with_door();
    plan.trigger({48, 0}, 1, 5);
    plan[beyond].tag = 5;
    plan[beyond].light = 64;
    check_switch(Comp::DoorLight, plan, [&](Play& play) { return play.use().run(3_seconds).light(beyond) == 64; });
}

TEST_CASE("comp_model: a floor that lowers to the highest floor around stops at -500") {
    Plan plan = trigger_room();
    plan.room({1000, 0}, {1128, 128}, {.tag = target_tag});
    plan.room({1128, 0}, {1256, 128}, {.floor = -600});
    plan.trigger({48, 0}, 102, target_tag);
    check_switch(Comp::Model, plan, [](Play& play) { return play.use().run(20_seconds).floor() == -500; });
}

TEST_CASE("comp_god: sector type 11 turns god mode off") {
    check_switch(Comp::God, hall({.special = 11}),
                 [](Play& play) { return !play.cheat(scene::cheat::God{}).run(1).player().god; });
}

TEST_CASE("comp_falloff: a barrel that hangs over a ledge stays there") {
    // The shot pushes its centre over the edge.
    const Plan plan = two_rooms({.floor = -100}).with(thing::barrel, {63, 0}).patched("Thing 31\nMass = 250");
    check_switch(Comp::Falloff, plan,
                 [](Play& play) { return z_of(play.shoot().run(5_seconds).the(thing::barrel)) == 0; });
}

TEST_CASE("comp_floors: a floor rises through its ceiling") {
    Plan plan = tagged_room();
    plan.trigger({48, 0}, 140, target_tag);
    check_switch(Comp::Floors, plan, [](Play& play) { return play.use().run(20_seconds).floor() > play.ceiling(); });
}

TEST_CASE("comp_pursuit: a monster keeps a target that it cannot see, even with another enemy in view") {
    Plan plan = hall().with(thing::demon, {400, 0});
    plan.thing(thing::keen, {0, 200}).options.add(map::ThingOption::Friend);
    plan.room({1000, 0}, {1128, 128});
    check_switch(Comp::Pursuit, plan, [](Play& play) {
        const sim::Actor& demon = play.run(15).move_to(in_the_target).the(thing::demon);
        REQUIRE(demon.target == play.body().id);
        return play.until([&] { return demon.target != play.body().id; }) == Play::never;
    });
}

TEST_CASE("comp_doorstuck: a monster waits for ever at a door that does not open") {
    Plan plan = two_rooms({}, {.floor = 32}).with(thing::demon, {200, 0});
    plan.trigger({64, 0}, 32);
    check_switch(Comp::DoorStuck, plan, [](Play& play) {
        const sim::Actor& demon = play.the(thing::demon);
        REQUIRE(play.until([&] { return x_of(demon) < 104; }) != Play::never);
        play.run(1_seconds);
        return play.until([&, stuck_at = demon.position] { return demon.position != stuck_at; }) == Play::never;
    });
}

TEST_CASE("comp_staylift: a monster steps off its target's lift without stopping to choose a new way") {
    Plan plan = hall({.tag = 1}, 64).with(thing::demon, {300, 0});
    plan.room({64, -256}, {200, 256});
    plan.room({200, -256}, {512, 256}, {.tag = 1});
    spare_line(plan, 88, 1);
    check_switch(Comp::StayLift, plan, [](Play& play) {
        play.until([&] { return x_of(play.the(thing::demon)) < 200; });
        return play.the(thing::demon).heading != sim::Heading::None;
    });
}

TEST_CASE("comp_zombie: a dead player can exit") {
    Plan plan = hall({.special = 16});
    const LineId exit = spare_line(plan, 52, 0);
    check_switch(Comp::Zombie, plan, [&](Play& play) {
        play.until([&] { return play.player().health <= 0; });
        return activate(play, exit).run(2).game.phase() != scene::Phase::Level;
    });
}

TEST_CASE("comp_stairs: a second flight with the same tag is skipped if the first ends in a later sector") {
    Plan plan = trigger_room();
    plan.room({1000, 0}, {1100, 100}, {.tag = target_tag});
    const SectorId second_flight = plan.room({1000, 200}, {1100, 300}, {.tag = target_tag});
    plan.room({1100, 0}, {1200, 100});
    plan.trigger({48, 0}, 7, target_tag);
    check_switch(Comp::Stairs, plan, [&](Play& play) { return play.use().run(2_seconds).floor(second_flight) == 0; });
}

TEST_CASE("comp_zerotags: a linedef with no tag acts on every untagged sector") {
    Plan plan = hall();
    plan.tripwire({1, 64}, {1, -64}, 58);
    check_switch(Comp::ZeroTags, plan, [](Play& play) { return play.run(1_seconds, walk).floor(first_sector) == 24; });
}

TEST_CASE("comp_moveblock: a fast missile that flies west can pass through a thin thing") {
    Plan plan = hall().with_dummy({-100, 0}).patched("Thing 31\nWidth = 327680").patched("Thing 35\nWidth = 131072");
    plan.document.things[0].angle = west;
    check_switch(Comp::MoveBlock, plan, [](Play& play) {
        return play.wield(thing::plasma_rifle).shoot().next_wound(play.the(thing::barrel)) == 0;
    });
}

TEST_CASE("comp_respawn: a monster that the map did not place respawns at (0, 0)") {
    Plan plan = hall();
    plan.setup.respawn = true;
    check_switch(Comp::Respawn, plan, [](Play& play) {
        play.move_to({200, 100}).cheat(scene::cheat::Summon{ThingType::Imp}).cheat(scene::cheat::KillMonsters{}).run(1);
        for (int minute = 0; minute < 10 && play.spawned(ThingType::Imp) == 1; ++minute)
            play.until_spawned(ThingType::Imp);
        REQUIRE(play.the(thing::imp).health > 0);
        return x_of(play.the(thing::imp)) == 0;
    });
}

TEST_CASE("comp_sound: a chaingun that fires its last bullet sounds a second shot") {
    check_switch(Comp::Sound, hall().patched("Misc 0\nInitial Bullets = 1"), [](Play& play) {
        const int bullets = play.give(thing::chaingun).run(2_seconds).player().ammo[Ammo::Bullets];
        return play.run(5_seconds, fire).heard(SoundId::Pistol) == bullets + 1;
    });
}

TEST_CASE("comp_666: a cyberdemon's death lowers the floors tagged 666 in E1M8") {
    Plan plan = tagged_room().with(thing::cyberdemon, {-150, 0});
    plan[second_sector].tag = 666;
    plan.document.name = "E1M8";
    plan.iwad = Iwad::Freedoom1;
    check_switch(Comp::Tag666, plan,
                 [](Play& play) { return play.cheat(scene::cheat::KillMonsters{}).run(10_seconds).floor() < 0; });
}

TEST_CASE("comp_soul: a lost soul that charges into the floor does not bounce") {
    const Plan plan = two_rooms({.floor = 40}).with(thing::lost_soul, {400, 0}).with_tough_player();
    check_switch(Comp::Soul, plan, [](Play& play) {
        const sim::Actor& soul = play.the(thing::lost_soul);
        REQUIRE(play.until([&] { return soul.is(sim::Flag::Charging); }) != Play::never);
        play.run(1);
        return soul.climb == 0_units;
    });
}

TEST_CASE("comp_maxhealth: DeHackEd's Max Health does not let a medikit heal past 100") {
    check_switch(Comp::MaxHealth, hall().patched("Misc 0\nMax Health = 150"),
                 [](Play& play) { return play.give(thing::medikit).player().health == 100; });
}

TEST_CASE("comp_ledgeblock: a monster cannot be knocked off a ledge") {
    Plan plan = two_rooms({.floor = -100}).with(thing::imp, {40, 0}).with_tough_player();
    plan.patched("Thing 12\nHit points = 1000\nMass = 10\nSpeed = 0");
    check_switch(Comp::LedgeBlock, plan,
                 [](Play& play) { return z_of(play.shoot().run(2_seconds).the(thing::imp)) == 0; });
}

TEST_CASE("comp_friendlyspawn: what a friend makes with the Spawn code pointer is a friend") {
    Plan plan = hall().patched("Thing 31\nInitial frame = 1100").patched("Frame 1100\nDuration = 5\nNext frame = 1101");
    plan.patched("Frame 1101\nDuration = -1\nUnknown 1 = 12").patched("[CODEPTR]\nFrame 1101 = Spawn");
    plan.thing(thing::barrel, {200, 0}).options.add(map::ThingOption::Friend);
    check_switch(Comp::FriendlySpawn, plan,
                 [](Play& play) { return play.run(6).the(thing::imp).is(sim::Flag::Friend); });
}

TEST_CASE("comp_voodooscroller: a voodoo doll on a slow conveyor gathers no speed") {
    Plan plan = hall({.tag = 1}).with(thing::player_1, in_the_target, east);
    plan.room({1000, 0}, {2000, 128});
    plan.tripwire({0, 200}, {16, 200}, 252, 1);
    check_switch(Comp::VoodooScroller, plan,
                 [](Play& play) { return x_of(play.run(2_seconds, walk).the(ThingType::Player)) < 5; });
}

TEST_CASE("comp_reservedlineflag: a linedef with flag 2048 does not block players, whatever its other flags") {
    Plan plan = two_rooms({});
    plan[plan.line_at({64, 0})].flags.add({map::LineFlag::Reserved, map::LineFlag::BlocksPlayers});
    check_switch(Comp::ReservedLineFlag, plan, [](Play& play) { return x_of(play.run(1_seconds, walk).body()) > 64; });
}

TEST_CASE("comp_skymap, comp_maskedanim, comp_ouchface and comp_translucency reach the scene") {
    check_switch(Comp::SkyMap, hall(), [](Play& play) { return scene_of(play).world.sky_ignores_fixed_colormap; });
    check_switch(Comp::MaskedAnim, hall(), [](Play& play) { return scene_of(play).world.middle_textures_stand_still; });
    check_switch(Comp::OuchFace, hall(), [](Play& play) { return scene_of(play).players[0].ouch_face_is_reversed; });
    check_switch(Comp::Translucency, hall().with(thing::soulsphere, {200, 0}),
                 [](Play& play) { return !scene_of(play).world.actors.back().look.has(scene::Look::Translucent); });
}

}  // namespace gehenna::test
