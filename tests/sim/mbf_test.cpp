#include "triggers.hpp"

namespace gehenna::test {

namespace {

constexpr Compatibility mbf = Compatibility::Mbf, mbf21 = Compatibility::Mbf21;

/// A barrel 100 units from the player, which runs one code pointer in the level's first second. It may jump to
/// frame 1102, and otherwise stays in 1101.
Plan scripted(Compatibility level, std::string_view pointer, std::string_view fields = {}) {
    Plan plan = hall().under(level).with(thing::barrel, {100, 0}, west).with_tough_player();
    plan.patched("Thing 31\nInitial frame = 1100").patched("Frame 1100\nDuration = 5\nNext frame = 1101");
    return plan.patched("Frame 1101\nDuration = -1\n" + std::string(fields))
        .patched("Frame 1102\nDuration = -1")
        .patched("[CODEPTR]\nFrame 1101 = " + std::string(pointer));
}

Play after_script(const Plan& plan) {
    Play play(plan);
    play.run(6);
    return play;
}

/// The pistol, with another pointer in its firing frame.
Play custom_pistol(std::string_view pointer, std::string_view fields, Compatibility level = mbf21) {
    Plan plan = hall().under(level).with_dummy({200, 0}).patched("Frame 14\n" + std::string(fields));
    return Play(plan.patched("[CODEPTR]\nFrame 14 = " + std::string(pointer)));
}

/// An imp, with another pointer in its attacking frame.
Play custom_imp(int distance, std::string_view pointer, std::string_view fields, Compatibility level = mbf21) {
    Plan plan = hall().under(level).with(thing::imp, {distance, 0}).with_tough_player();
    return Play(
        plan.patched("Frame 454\n" + std::string(fields)).patched("[CODEPTR]\nFrame 454 = " + std::string(pointer)));
}

Plan& with_friend(Plan& plan, int type, Spot spot) {
    plan.thing(type, spot, east).options.add(map::ThingOption::Friend);
    return plan;
}

}  // namespace

TEST_CASE("a friend fights monsters, leaves the player alone, and does not count toward the kills") {
    Plan plan = hall().under(mbf).with(thing::demon, {400, 100}, east);
    Play play(with_friend(plan, thing::baron, {200, 100}));
    CHECK(play.level().totals.kills == 1);
    CHECK(play.until([&] { return play.the(thing::demon).health <= 0; }) != Play::never);
    CHECK(play.next_wound(play.body()) == 0);
}

TEST_CASE("before MBF, a thing marked as a friend is an enemy") {
    Plan plan = hall().under(Compatibility::Boom);
    Play play(with_friend(plan, thing::imp, {-200, 0}));
    CHECK(play.next_wound(play.body()) > 0);
}

TEST_CASE("helper dogs start where the absent players would") {
    Plan plan = hall().under(mbf).with(thing::player_2, {200, 100});
    plan.setup.options.dogs = 1;
    const Play play(plan);
    CHECK(play.the(ThingType::Dog).is(sim::Flag::Friend));
    CHECK(x_of(play.the(ThingType::Dog)) == about(200));
}

TEST_CASE("a touchy thing dies when it is bumped") {
    Play play(hall().under(mbf).patched("Thing 31\nBits = SOLID+SHOOTABLE+TOUCHY").with(thing::barrel, {100, 0}));
    CHECK(play.run(1_seconds).the(thing::barrel).health == 20);
    CHECK(play.until_heard(SoundId::Explosion, walk) != Play::never);
}

TEST_CASE("a bouncing missile rebounds from the floor") {
    Play play(hall({}, 2000).under(mbf).patched("Thing 34\nBits = NOBLOCKMAP+MISSILE+DROPOFF+BOUNCES"));
    const sim::Actor& rocket = play.wield(thing::rocket_launcher).shoot().the(ThingType::Rocket);
    REQUIRE(play.until([&] { return rocket.climb > Fixed{}; }) != Play::never);
    CHECK(z_of(rocket) < 8);
    CHECK(play.heard(SoundId::Explosion) == 0);
}

TEST_CASE("from MBF on, a thing that overhangs a ledge topples off it") {
    Plan plan = two_rooms({.floor = -100}).with(thing::barrel, {60, 100}, east).with(thing::player_1, {0, 100}, east);
    const auto falls = [&](Compatibility level) {
        Play play(plan.under(level));
        return z_of(play.shoot().run(5_seconds).the(thing::barrel)) < 0;
    };
    CHECK(falls(mbf));
    CHECK_FALSE(falls(Compatibility::Doom19));
}

TEST_CASE("MBF's pointers spawn, turn, jump, kill and blow up") {
    CHECK(z_of(after_script(scripted(mbf, "Spawn", "Unknown 1 = 64\nUnknown 2 = 90")).the(thing::clip)) > 60);
    CHECK(after_script(scripted(mbf, "Turn", "Unknown 1 = 90")).the(thing::barrel).angle == 270_degrees);
    CHECK(after_script(scripted(mbf, "Face", "Unknown 1 = 90")).the(thing::barrel).angle == 90_degrees);
    CHECK(after_script(scripted(mbf, "RandomJump", "Unknown 1 = 1102\nUnknown 2 = 256")).frame_of(thing::barrel) ==
          1102);
    CHECK(after_script(scripted(mbf, "Die")).the(thing::barrel).health == 0);
    CHECK(after_script(scripted(mbf, "PlaySound", "Unknown 1 = 87")).heard(SoundId::Tink) == 1);
    CHECK(after_script(scripted(mbf, "Detonate").patched("Thing 31\nMissile damage = 200")).player().health ==
          10000 - (200 - 84));
}

TEST_CASE("MBF's Scratch does a fixed amount of damage with a chosen sound, and only within reach") {
    const std::string_view fields = "Unknown 1 = 13\nUnknown 2 = 87";
    Play play = custom_imp(50, "Scratch", fields, mbf);
    CHECK(play.next_wound(play.body()) == 13);
    CHECK(play.heard(SoundId::Tink) == 1);
    Plan apart = hall().under(mbf).with(thing::imp, {400, 0}).with_tough_player();
    apart.patched("Thing 12\nSpeed = 0")
        .patched("Frame 454\n" + std::string(fields))
        .patched("[CODEPTR]\nFrame 454 = Scratch");
    Play far(apart);
    CHECK(far.until([&] { return far.frame_of(thing::imp) == 454; }) != Play::never);
    CHECK((far.player().health == 10000 && far.heard(SoundId::Tink) == 0));
}

TEST_CASE("MBF's BetaSkullAttack hurts from any distance, by a die times the thing's damage") {
    Plan plan = hall().under(mbf).with(thing::imp, {400, 0}).with_tough_player();
    Play play(
        plan.patched("Thing 12\nSpeed = 0\nMissile damage = 7").patched("[CODEPTR]\nFrame 454 = BetaSkullAttack"));
    for (int attack = 0; attack < 5; ++attack) CHECK(is_roll(play.next_wound(play.body()), 8, 7));
    CHECK(play.spawned(ThingType::ImpFireball) == 0);
}

TEST_CASE("MBF's FireOldBFG spends one round on a green ball and a red one") {
    Play play = custom_pistol("FireOldBFG", "", mbf);
    play.shoot();
    CHECK(play.player().ammo[Ammo::Bullets] == 49);
    for (const ThingType type : {ThingType::BetaPlasmaGreen, ThingType::BetaPlasmaRed}) {
        CHECK(play.spawned(type) == 1);
        CHECK(play.the(type).velocity.x.to_double() == about(25));
    }
}

TEST_CASE("MBF's LineEffect sets off a special by its number and tag") {
    Plan plan = scripted(mbf, "LineEffect", "Unknown 1 = 139\nUnknown 2 = 1");
    plan[first_sector].tag = 1;
    CHECK(after_script(plan).light(first_sector) == 35);
}

TEST_CASE("MBF21's lines can block only players, or only monsters that walk") {
    Plan plan = two_rooms({}).under(mbf21).with_tough_player();
    const LineId line = plan.line_at({64, 0});
    plan[line].flags.add(map::LineFlag::BlocksPlayers);
    CHECK(x_of(Play(plan).run(1_seconds, walk).body()) <= 48);

    plan[line].flags = {map::LineFlag::TwoSided, map::LineFlag::BlocksLandMonsters};
    for (const int monster : {thing::demon, thing::cacodemon}) {
        Play play(Plan(plan).with(monster, {200, 0}));
        play.move_to({-200, 0});
        CHECK((play.until([&] { return x_of(play.the(monster)) < 64; }) != Play::never) ==
              (monster == thing::cacodemon));
    }
}

TEST_CASE("MBF21's sectors can kill a player who has no suit, or the monsters that stand in them") {
    constexpr int kills_players = 1 << 12, kills_monsters = 1 << 13;
    CHECK(Play(hall({.special = kills_players}).under(mbf21)).player().health <= 0);
    Play suited(two_rooms({.special = kills_players}).under(mbf21));
    CHECK(suited.give(thing::radiation_suit).run(2_seconds, walk).player().health == 100);

    Play play(
        hall({.special = kills_monsters}).under(mbf21).with(thing::baron, {200, 0}).with(thing::cacodemon, {400, 0}));
    CHECK(play.run(2).the(thing::baron).health <= 0);
    CHECK(play.the(thing::cacodemon).health == 400);
}

TEST_CASE("MBF21's flags lighten gravity, shield from blasts, and let a missile rip through") {
    const auto height_after_fall = [](std::string_view bits) {
        Plan plan = scripted(mbf21, "Spawn", "Unknown 1 = 64\nUnknown 2 = 100");
        return z_of(after_script(plan.patched("Thing 64\nMBF21 Bits = " + std::string(bits))).run(15).the(thing::clip));
    };
    CHECK(height_after_fall("0") == 0);
    CHECK(height_after_fall("LOGRAV") > 60);

    CHECK(after_script(scripted(mbf21, "Explode").patched("Thing 1\nMBF21 Bits = NORADIUSDMG")).player().health ==
          10000);

    Play play(
        hall().under(mbf21).patched("Thing 35\nMBF21 Bits = RIP").with_dummy({100, 0}).with(thing::barrel, {200, 0}));
    play.wield(thing::plasma_rifle).shoot();
    CHECK(play.next_wound(play.the(thing::barrel, 1)) > 0);
}

TEST_CASE("MBF21's groups share immunity to blasts, to missiles, and to grudges") {
    CHECK(after_script(
              scripted(mbf21, "Explode").patched("Thing 1\nSplash group = 1").patched("Thing 31\nSplash group = 1"))
              .player()
              .health == 10000);

    const auto grouped = [](std::string_view group) {
        const std::string field = std::string(group) + " group = 1";
        return Play(crossfire(thing::imp, thing::demon)
                        .under(mbf21)
                        .patched("Thing 12\n" + field)
                        .patched("Thing 13\n" + field));
    };
    Play immune = grouped("Projectile");
    CHECK(immune.next_wound(immune.the(thing::demon)) == 0);
    Play forgiving = grouped("Infighting");
    CHECK(forgiving.next_wound(forgiving.the(thing::demon)) > 0);
    CHECK(forgiving.the(thing::demon).target == forgiving.body().id);
}

TEST_CASE("MBF21's pointers spawn at an offset, blast, and change or test flags and health") {
    const Play spawner = after_script(scripted(mbf21, "SpawnObject", "Args1 = 64\nArgs3 = 2097152"));
    CHECK(x_of(spawner.the(thing::clip)) == about(100 - 32));
    CHECK(after_script(scripted(mbf21, "RadiusDamage", "Args1 = 100\nArgs2 = 168")).player().health == 10000 - 51);
    CHECK(after_script(scripted(mbf21, "AddFlags", "Args1 = 262144")).the(thing::barrel).is(sim::Flag::Shadow));
    CHECK_FALSE(after_script(scripted(mbf21, "RemoveFlags", "Args1 = 2")).the(thing::barrel).is(sim::Flag::Solid));

    const auto jumps = [](std::string_view pointer, int argument) {
        const Plan plan = scripted(mbf21, pointer, "Args1 = 1102\nArgs2 = " + std::to_string(argument));
        return after_script(plan).frame_of(thing::barrel) == 1102;
    };
    CHECK(jumps("JumpIfHealthBelow", 21));
    CHECK_FALSE(jumps("JumpIfHealthBelow", 20));
    CHECK(jumps("JumpIfFlagsSet", 2 + 4));
    CHECK_FALSE(jumps("JumpIfFlagsSet", 2 + 8));
}

TEST_CASE("MBF21's pointers give a monster any missile, bullets or blow") {
    CHECK(custom_imp(300, "MonsterProjectile", "Args1 = 35").until_spawned(ThingType::Plasma) != Play::never);
    Play gunner = custom_imp(300, "MonsterBulletAttack", "Args3 = 4\nArgs4 = 7\nArgs5 = 1");
    CHECK(gunner.next_wound(gunner.body()) == 4 * 7);
    Play brawler = custom_imp(50, "MonsterMeleeAttack", "Args1 = 11\nArgs2 = 1");
    CHECK(brawler.next_wound(brawler.body()) == 11);
}

TEST_CASE("MBF21's pointers give a weapon any missile or bullets, and spend ammunition only when told") {
    Play launcher = custom_pistol("WeaponProjectile", "Args1 = 32");
    CHECK(launcher.until_spawned(ThingType::ImpFireball, fire) != Play::never);
    CHECK(launcher.player().ammo[Ammo::Bullets] == 50);
    Play gun = custom_pistol("WeaponBulletAttack", "Args3 = 3\nArgs4 = 9\nArgs5 = 1");
    CHECK(gun.next_wound(gun.the(thing::barrel), fire) == 3 * 9);
    CHECK(custom_pistol("ConsumeAmmo", "Args1 = 7").shoot().player().ammo[Ammo::Bullets] == 43);
}

TEST_CASE("MBF21's JumpIfTracerInSight needs a tracer that is within the field of view") {
    const auto jumps = [](bool seeks, int degrees) {
        // The barrel looks for a tracer all around, turns its back on the player, and then makes the test.
        Plan plan = scripted(mbf21, "JumpIfTracerInSight", "Args1 = 1102\nArgs2 = " + std::to_string(degrees << 16));
        plan.patched("Frame 1100\nDuration = 1\nNext frame = 1103")
            .patched("Frame 1103\nDuration = 1\nNext frame = 1104");
        plan.patched("Frame 1104\nDuration = 1\nNext frame = 1101\nUnknown 1 = 0")
            .patched("[CODEPTR]\nFrame 1104 = Face");
        plan.patched("Thing 31\nBits = SOLID");  // Or it would find itself.
        if (seeks) plan.patched("[CODEPTR]\nFrame 1103 = FindTracer");
        return after_script(plan).frame_of(thing::barrel) == 1102;
    };
    CHECK(jumps(true, 0));
    CHECK_FALSE(jumps(true, 90));
    CHECK_FALSE(jumps(false, 0));
}

TEST_CASE("MBF21's WeaponMeleeAttack has its own damage, range and sound, and is multiplied by berserk") {
    const std::string fields = "Args1 = 6\nArgs2 = 1\nArgs3 = 196608\nArgs4 = 87\n";
    Play reaching = custom_pistol("WeaponMeleeAttack", fields + "Args5 = " + std::to_string(250 << 16));
    CHECK(reaching.next_wound(reaching.the(thing::barrel), fire) == 6);
    CHECK(reaching.heard(SoundId::Tink) == 1);
    reaching.give(thing::berserk).run(2_seconds).run(1, {.buttons = Command::select(Weapon::Pistol)}).run(2_seconds);
    CHECK(reaching.next_wound(reaching.the(thing::barrel), fire) == 3 * 6);

    Play short_of_it = custom_pistol("WeaponMeleeAttack", fields);
    CHECK(short_of_it.next_wound(short_of_it.the(thing::barrel), fire) == 0);
    CHECK(short_of_it.heard(SoundId::Tink) == 0);
}

TEST_CASE("MBF21's WeaponSound plays from the player, or else everywhere") {
    const auto source_with = [](std::string_view fields) {
        Play play = custom_pistol("WeaponSound", fields);
        REQUIRE(play.until_heard(SoundId::Tink, fire) != Play::never);
        const std::span<const scene::Event> events = play.game.events();
        return std::get<scene::SoundStarted>(events.back()).source.kind;
    };
    CHECK(source_with("Args1 = 87") == scene::SoundSource::Kind::Actor);
    CHECK(source_with("Args1 = 87\nArgs2 = 1") == scene::SoundSource::Kind::Everywhere);
}

TEST_CASE("MBF21's weapons may cost any amount, or be silent") {
    Plan plan = hall().under(mbf21).with(thing::imp, {400, 200}, east);
    Play play(plan.patched("Weapon 1\nAmmo per shot = 5\nMBF21 Bits = SILENT"));
    CHECK(play.shoot().player().ammo[Ammo::Bullets] == 45);
    CHECK_FALSE(play.run(1_seconds).is_awake(thing::imp));
}

}  // namespace gehenna::test
