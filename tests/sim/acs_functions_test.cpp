// ACS's built-in functions.

#include "scripted.hpp"

namespace gehenna::test {
namespace {

/// With an imp of id 5 at (200, 100), facing away.
Plan with_imp() {
    Plan plan = hall().with(thing::imp, {200, 100}, east);
    give_tid(plan, 5);
    return plan;
}

}  // namespace

TEST_CASE("ACS: Print is for the activator, and PrintBold for all") {
    const Play play = entering(
        "{ 'a' .s } print { 'b' .s } printbold { 'c' .s } log 5 SetActivator(1) drop { 'd' .s } print", with_imp());
    REQUIRE(said(play) == "a b c");
    CHECK((play.printed()[0].player == 0 && play.printed()[0].tics == 3_seconds && !play.printed()[0].log_only));
    CHECK(play.printed()[1].player == scene::everyone);
    CHECK(play.printed()[2].log_only);
}

TEST_CASE("ACS: a HUD message has a place, a time and an id") {
    const auto message = [](std::string_view before, std::string_view arguments) {
        return entering(std::string(before) + " { 'text' .s hudargs " + std::string(arguments) + " hud")
            .printed()
            .at(0);
    };
    const scene::ScriptMessage plain = message("", "0 7 0 1.5 -0.25 2.0");
    CHECK((plain.id == 7 && plain.tics == 2_seconds && plain.centres_lines));
    CHECK((plain.at == Vec2{1_units / 2, 1_units / 4} && plain.anchor == Vec2{1_units / 2, {}}));
    CHECK(message("", "0 7 0 0 0 0").tics == 0);
    CHECK(message("", "3 7 0 0 0 1.0 hudoptions 2.0 3.0").tics == 6_seconds);
    const scene::ScriptMessage sized = message("400 200 1 SetHudSize", "0 0 0 100.1 150.2 1.0");
    CHECK((sized.at == Vec2{1_units / 4, 3_units / 4} && sized.anchor == Vec2{{}, 1_units} && !sized.centres_lines));
}

TEST_CASE("ACS: scripts can ask about the game and the player's input") {
    CHECK(said(entering("{ PlayerCount .d GameType .d GameSkill .d SinglePlayer .d PlayerHealth .d 1 PlayerInGame .d 2 "
                        "GetLevelInfo .d 7 GetLevelInfo .d } log",
                        with_imp())) == "1021100011");
    Play play =
        entering("1 Delay { -1 1 GetPlayerInput .d ' ' .s 0 0 GetPlayerInput .d ' ' .s 0 5 GetPlayerInput .d } log");
    CHECK(said(play.run(1, {.forward = 25, .buttons = Command::attack})) == "8193 0 6400");
}

TEST_CASE("ACS: things are spawned where there is room, and counted while alive") {
    CHECK(value_of("'DoomImp' 200.0 100.0 0 0 0 Spawn", with_imp()) == 0);
    CHECK(value_of("'DoomImp' 200.0 100.0 0 SpawnForced(4) drop 'doomimp' 0 ThingCountName", with_imp()) == 2);
    CHECK(value_of("'Demon' 5 6 0 SpawnSpot drop 'Demon' 5 6 SpawnSpotFacingForced(3) drop 0 6 ThingCount",
                   with_imp()) == 1);
    CHECK(value_of("5 0 ThingCount 5 0 0 SetActorProperty 5 0 ThingCount +", with_imp()) == 1);

    const Play play =
        entering("'Demon' 300.0 -50.0 0 9 64 Spawn drop 5 'Rocket' 0 80 0 0 0 SpawnProjectile", with_imp());
    const sim::Actor& demon = play.the(thing::demon);
    CHECK((x_of(demon) == 300 && y_of(demon) == -50 && demon.tid == 9 && demon.angle == 90_degrees));
    CHECK(play.level().totals.kills == 2);
    CHECK(play.the(ThingType::Rocket).velocity.x.to_double() == about(10));
    CHECK(report(entering("'Unicorn' 0 0 0 0 0 Spawn").diagnostics).find("the class \"Unicorn\"") != std::string::npos);
}

TEST_CASE("ACS: actors can be found, measured and moved") {
    CHECK(said(entering(
              "{ 5 GetActorX .f 5 GetActorY .f 5 GetActorCeilingZ .f 5 GetActorClass(1) .s 6 GetActorX .d } log",
              with_imp())) == "200100128DoomImp0");
    CHECK(value_of("5 0.25 SetActorAngle 5 GetActorAngle", with_imp()) == Fixed::one / 4);
    CHECK(value_of("5 0 0 0 0 SetActorPosition", with_imp()) == 0);
    CHECK(value_of("5 300.0 0 0 0 SetActorPosition 5 GetActorX +", with_imp()) == 300 * Fixed::one + 1);
    CHECK(value_of("5 2.0 0 0 0 0 SetActorVelocity(6) drop 5 1.0 0 0 1 0 SetActorVelocity(6) drop 5 GetActorVelX(1)",
                   with_imp()) == 3 * Fixed::one);
    CHECK(
        said(entering(
            "{ 5 IsTidUsed(1) .d 5 UniqueTid(1) .d 0 5 0 CheckSight(3) .d 5 ClassifyActor .d 0 ClassifyActor .d } log",
            with_imp())) == "1614834");
    CHECK(value_of("5 SetActivator(1) drop ActivatorTid", with_imp()) == 5);
    CHECK(entering("5 'See' 0 SetActorState drop", with_imp()).is_awake(thing::imp));
    CHECK(entering("5 7 'None' ThingDamage2 drop", with_imp()).the(thing::imp).health == 53);
}

TEST_CASE("ACS: actors' properties and flags take effect") {
    Play still = entering("5 1 0 SetActorProperty 5 'See' 0 SetActorState drop", with_imp());
    CHECK(x_of(still.run(3_seconds).the(thing::imp)) == 200);
    CHECK(entering("0 24 2.5 SetActorProperty 0 10 'None' ThingDamage2 drop").player().health == 75);
    CHECK(entering("5 11 1 SetActorProperty 5 50 'None' ThingDamage2 drop", with_imp()).the(thing::imp).health == 60);
    CHECK(entering("0 0 150 SetActorProperty").player().health == 150);
    CHECK(value_of("5 1 GetActorProperty", with_imp()) == 8 * Fixed::one);
    CHECK(value_of("5 4 65 SetActorProperty 5 3 0.5 SetActorProperty 5 3 GetActorProperty 5 4 GetActorProperty +",
                   with_imp()) == Fixed::one / 2 + 65);
    CHECK(value_of("5 'friendly' 1 SetActorFlag(3) drop 5 16 GetActorProperty 5 'SOLID' CheckFlag(2) +", with_imp()) ==
          2);
}

TEST_CASE("ACS: a thing's special runs when it dies, and can name a script") {
    Acs acs = Acs().script("dead", Acs::closed, "{ get(s0) .d } log", 1);
    acs.script(1, Acs::open, "5 -45 'dead' 0 8 0 0 SetThingSpecial 5 0 0 SetActorProperty");
    CHECK(said(Play(scripted(acs, with_imp())).run(2)) == "8");
}

TEST_CASE("ACS: a monster can be made to ignore players, and a player can be frozen") {
    Plan plan = hall().with(thing::imp, {200, 0});
    give_tid(plan, 5);
    Play ignored = entering("5 99 6 special(177,3)", plan);
    CHECK(ignored.shoot().next_wound(ignored.body()) == 0);
    Play frozen = entering("0 1 0 special(191,3) 40 Delay 0 0 0 special(191,3)");
    CHECK(x_of(frozen.run(30, walk).body()) == 0);
    CHECK(x_of(frozen.run(30, walk).body()) > 0);
    CHECK(x_of(entering("0 1 0 SetActorProperty").run(30, walk).body()) == 0);
}

TEST_CASE("ACS: inventory is given, taken and counted by class") {
    const auto after = [](const std::string& code, const std::string& item) {
        return value_of(code + " '" + item + "' CheckInventory");
    };
    CHECK(after("'Clip' 7 GiveInventory", "Clip") == 57);
    CHECK(after("'ClipBox' 999 GiveInventory 'Clip' 20 TakeInventory", "Clip") == 180);
    CHECK(after("'Shotgun' 1 GiveInventory", "Shell") == 8);
    CHECK(after("'BlueSkull' 1 GiveInventory", "BlueSkull") == 1);
    CHECK(after("'HealthBonus' 30 GiveInventory", "Health") == 130);
    CHECK(after("'BlueArmor' 1 GiveInventory 'BasicArmor' 50 TakeInventory", "Armor") == 150);
    CHECK(after("0 'Berserk' 1 GiveActorInventory", "PowerStrength") == 1);
    CHECK(value_of("'Backpack' 1 GiveInventory 'Cell' GetAmmoCapacity") == 600);
}

TEST_CASE("ACS: a player can be left with no weapon, and raises the next that is given") {
    Play play = entering("ClearInventory 70 Delay 'Shotgun' 1 GiveInventory 70 Delay { GetWeapon(0) .s } log");
    CHECK(play.run(60, fire).player().layers[sim::Layer::Weapon].state == StateId::None);
    CHECK(play.spawned(ThingType::Puff) == 0);
    CHECK(said(play.run(90)) == "Shotgun");
    CHECK(play.shoot().player().ammo[Ammo::Shells] == 7);
    CHECK(entering("'Fist' SetWeapon drop").run(2_seconds).player().weapon == Weapon::Fist);
}

TEST_CASE("ACS: flats, textures, the sky and lines can be changed") {
    Plan plan = two_rooms({.floor = -8, .tag = 3});
    const LineId line = plan.line_at({64, 0});
    plan[line].id = 4;
    plan[line].extras = {{"playercross", "true"}};
    const auto look = [&](std::string_view code) {
        scene::Scene scene;
        entering(code, plan).game.describe(scene);
        return scene.world;
    };
    const scene::World before = look("");
    const SideId back{plan[line].back};
    const TextureId wall = before.sides[SideId{0}].middle;
    CHECK(look("3 'CEIL3_5' ChangeFloor").sectors[second_sector].floor.flat ==
          before.sectors[first_sector].ceiling.flat);
    CHECK(look("4 1 1 'STARTAN3' SetLineTexture").sides[back].middle == wall);
    CHECK(look("'STARTAN3' 'SKY1' 0 ReplaceTextures").sides[SideId{0}].middle == before.sky);
    CHECK(look("'STARTAN3' 'SKY1' 2 ReplaceTextures").sides[SideId{0}].middle == wall);
    CHECK(look("'STARTAN3' '' ChangeSky").sky == wall);
    CHECK(x_of(entering("4 1 SetLineBlocking", plan).run(40, walk).body()) <= 48);
    CHECK(said(entering("4 80 9 0 0 0 0 SetLineSpecial", plan).run(40, walk)) == "there is no script 9");
    CHECK(value_of("0 100 0 GetSectorFloorZ", plan) == -8 * Fixed::one);
}

TEST_CASE("ACS: gravity can be changed") {
    const std::string drop = " 'Clip' 100.0 0 100.0 0 0 Spawn drop";
    CHECK(z_of(entering(drop).run(20).the(thing::clip)) == 0);
    CHECK(z_of(entering("100.0 SetGravity" + drop).run(20).the(thing::clip)) > 60);
}

TEST_CASE("ACS: sounds and music are played by name") {
    const Play play = entering(
        "'doors/dr1_open' 127 AmbientSound 5 'doors/dr1_open' 127 ThingSound 'doors/dr1_open' 0 ActivatorSound"
        " 5 'world/barrelx' PlaySound(2) drop 'D_STALKS' 0 0 SetMusic",
        with_imp());
    CHECK((play.heard(SoundId::DoorOpen) == 2 && play.heard(SoundId::Explosion) == 1));
    scene::Scene scene;
    play.game.describe(scene);
    CHECK(scene.music == Name("D_STALKS"));
}

}  // namespace gehenna::test
