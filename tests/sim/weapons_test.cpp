#include <cmath>

#include "play.hpp"
#include "sim/weapons/choice.hpp"
#include "support/json_lump.hpp"

namespace gehenna::test {

namespace {

Command choose(Weapon weapon) {
    return {.buttons = Command::select(weapon)};
}

/// The damage of one shot at a dummy.
int damage_of(Play& play) {
    return play.next_wound(play.the(thing::barrel), fire);
}

}  // namespace

TEST_CASE("the chainsaw shares the fist's slot, and hides the fist from a player without berserk") {
    Play play(hall());
    play.wield(thing::chainsaw);
    const auto slots = [&] { return sim::describe_slots(play.level(), play.player()); };
    CHECK((slots().current == 0 && slots().filled[1] && !slots().has_more));
    CHECK(sim::weapon_for_key(play.level(), play.player(), Weapon::Fist) == Weapon::Chainsaw);
    play.cheat(scene::cheat::TogglePower{Power::Berserk});
    CHECK(slots().has_more);
    CHECK(sim::weapon_for_key(play.level(), play.player(), Weapon::Fist) == Weapon::Fist);
}

TEST_CASE("each gun has its rate of fire and its cost") {
    struct Gun {
        int item;
        Ammo ammo;
        int cost, tics;
    };
    using namespace thing;
    using enum Ammo;
    for (const Gun gun : std::vector<Gun>{{clip, Bullets, 1, 14},
                                          {shotgun, Shells, 1, 37},
                                          {super_shotgun, Shells, 2, 51},
                                          {chaingun, Bullets, 1, 4},
                                          {rocket_launcher, Rockets, 1, 20},
                                          {plasma_rifle, Cells, 1, 3},
                                          {bfg, Cells, 40, 40}}) {
        CAPTURE(gun.item);
        Play play(hall());
        const int left = play.wield(gun.item).shoot().player().ammo[gun.ammo];
        CHECK(play.until([&] { return play.player().ammo[gun.ammo] < left; }, fire) == gun.tics);
        CHECK(play.player().ammo[gun.ammo] == left - gun.cost);
    }
}

TEST_CASE("a bullet does 5, 10 or 15 damage, and plasma 5 to 40") {
    Play play(hall().with_dummy({60, 0}));
    for (int shot = 0; shot < 10; ++shot) CHECK(is_roll(damage_of(play), 3, 5));
    play.wield(thing::plasma_rifle);
    for (int shot = 0; shot < 10; ++shot) CHECK(is_roll(damage_of(play), 8, 5));
}

TEST_CASE("the fist and the saw do 2 to 20 damage, and a berserk fist ten times that") {
    Play play(hall().with_dummy({40, 0}));
    play.run(1, choose(Weapon::Fist)).run(1_seconds);
    for (int blow = 0; blow < 5; ++blow) CHECK(is_roll(damage_of(play), 10, 2));
    play.give(thing::berserk);
    for (int blow = 0; blow < 5; ++blow) CHECK(is_roll(damage_of(play), 10, 20));
    play.wield(thing::chainsaw);
    for (int blow = 0; blow < 5; ++blow) CHECK(is_roll(damage_of(play), 10, 2));
}

TEST_CASE("the shotgun fires 7 pellets, and the super shotgun 20") {
    CHECK(Play(hall({}, 64)).wield(thing::shotgun).shoot().spawned(ThingType::Puff) == 7);
    CHECK(Play(hall({}, 64)).wield(thing::super_shotgun).shoot().spawned(ThingType::Puff) == 20);
}

TEST_CASE("a pistol's first shot flies true, and those that follow stray") {
    Play play(hall());
    CHECK(std::abs(y_of(play.shoot().the(ThingType::Puff))) < 1);
    CHECK(play.until([&] { return std::abs(y_of(*play.all(ThingType::Puff).back())) > 5; }, fire) != Play::never);
}

TEST_CASE("shots aim themselves up at a monster, draw blood, and push it back") {
    Play play(two_rooms({.floor = 32, .ceiling = 256}, {.ceiling = 256}).with(thing::imp, {200, 0}, east));
    play.shoot();
    CHECK(play.the(thing::imp).health < 60);
    CHECK(play.spawned(ThingType::Blood) == 1);
    CHECK(x_of(play.the(thing::imp)) > 200);
}

TEST_CASE("a rocket flies 20 units a tic, and hits for 20 to 160 besides its blast") {
    Play play(hall().with_dummy({300, 0}));
    play.wield(thing::rocket_launcher).shoot();
    CHECK(play.the(ThingType::Rocket).velocity.x.to_double() == about(20));
    const int damage = play.next_wound(play.the(thing::barrel));
    CHECK(damage > 20 + 128 - 32);
    CHECK(damage <= 160 + 128);
}

TEST_CASE("a blast does 128 damage less the distance to a thing's edge, and none through a wall") {
    const auto blast_damage = [](Plan plan) {
        plan.patched("Thing 31\nHit points = 1\nMass = 100000000").with_tough_player().with(thing::barrel, {100, 0});
        Play play(plan);
        play.move_to({200, 0}).run(1, {.turn = -32768}).shoot().move_to({0, 0});
        return play.next_wound(play.body());
    };
    CHECK(blast_damage(hall()) == 128 - (100 - 16));
    CHECK(blast_damage(two_rooms_with_door()) == 0);
}

TEST_CASE("blasts do nothing to a cyberdemon or a mastermind") {
    for (const int boss : {thing::cyberdemon, thing::mastermind}) {
        Play play(hall().patched("Thing 31\nHit points = 1").with(thing::barrel, {200, 0}).with(boss, {340, 0}));
        const int health = play.the(boss).health;
        play.cheat(scene::cheat::God{}).until([&] { return play.the(thing::barrel).health <= 0; }, fire);
        play.run(1_seconds);
        CHECK(play.heard(SoundId::Explosion) >= 1);
        CHECK(play.the(boss).health == health);
    }
}

TEST_CASE("the BFG's ball hits for 100 to 800, and then rays spray from the player") {
    Play play(hall().with_dummy({100, 64}));
    const sim::Actor& dummy = play.the(thing::barrel);
    play.move_to({0, 64}).wield(thing::bfg).shoot();
    CHECK(is_roll(play.next_wound(dummy), 8, 100));
    const int spray = play.next_wound(dummy);
    const int rays = play.spawned(ThingType::BfgSpray);
    CHECK(rays == 5);
    CHECK(spray >= 15 * rays);
    CHECK(spray <= 120 * rays);
}

TEST_CASE("a missile that flies into the sky vanishes without a blast") {
    for (const Name flat : {Name("F_SKY1"), Room{}.ceiling_flat}) {
        Play play(two_rooms({.ceiling = 0, .ceiling_flat = flat}, {.ceiling_flat = flat}));
        play.wield(thing::rocket_launcher).shoot().run(2_seconds);
        CHECK(play.heard(SoundId::Explosion) == (flat == "F_SKY1" ? 0 : 1));
    }
}

TEST_CASE("a flat that SKYDEFS maps to a sky swallows missiles only under ID24's rules") {
    for (const Compatibility level : {Compatibility::Mbf21, Compatibility::Id24}) {
        Plan plan = two_rooms({.ceiling = 0});
        plan.more_lumps.text("SKYDEFS",
                             json_lump("skydefs", fmt::format(R"({{"flatmapping": [{{"flat": "{}", "sky": "SKY1"}}]}})",
                                                              Room{}.ceiling_flat.view())));
        Play play(plan.under(level));
        play.wield(thing::rocket_launcher).shoot().run(2_seconds);
        CHECK(play.heard(SoundId::Explosion) == (level == Compatibility::Id24 ? 0 : 1));
    }
}

TEST_CASE("an empty gun gives way to the best one that is loaded") {
    Play play(hall().patched("Misc 0\nInitial Bullets = 1"));
    CHECK(play.run(3_seconds, fire).player().weapon == Weapon::Fist);
    CHECK(play.give(thing::clip).run(2_seconds).player().weapon == Weapon::Pistol);
}

TEST_CASE("a weapon's key picks the better of the two that share it, and nothing that the player lacks") {
    Play play(hall());
    const auto after_choosing = [&](Weapon weapon) {
        return play.run(1, choose(weapon)).run(2_seconds).player().weapon;
    };
    CHECK(after_choosing(Weapon::Shotgun) == Weapon::Pistol);
    play.cheat(scene::cheat::Arsenal{});
    CHECK(after_choosing(Weapon::Shotgun) == Weapon::SuperShotgun);
    CHECK(after_choosing(Weapon::Shotgun) == Weapon::Shotgun);
    CHECK(after_choosing(Weapon::Fist) == Weapon::Chainsaw);
}

}  // namespace gehenna::test
