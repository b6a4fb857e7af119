#include "play.hpp"

namespace gehenna::test {

namespace {

/// Runs the player over `count` of an item.
Play collect(Plan plan, int item, int count = 1) {
    for (int i = 0; i < count; ++i) plan.with(item, {60, 0});
    Play play(plan);
    play.run(20, walk);
    return play;
}

Plan with_health(int health) {
    return hall().patched("Misc 0\nInitial Health = " + std::to_string(health));
}

}  // namespace

TEST_CASE("a player starts with 100 health, a pistol and 50 bullets") {
    const Play play(hall());
    CHECK(play.player().health == 100);
    CHECK(play.player().armor == 0);
    CHECK(play.player().weapon == Weapon::Pistol);
    CHECK(play.player().ammo.items == std::array<int, max_ammo_types>{50, 0, 0, 0});
    CHECK(play.player().capacity.items == std::array<int, max_ammo_types>{200, 50, 300, 50});
}

TEST_CASE("stimpacks and medikits heal up to 100, and are left if not needed") {
    CHECK(collect(with_health(50), thing::stimpack).player().health == 60);
    CHECK(collect(with_health(50), thing::medikit).player().health == 75);
    const Play play = collect(with_health(90), thing::medikit, 2);
    CHECK(play.player().health == 100);
    CHECK(play.count(thing::medikit) == 1);
}

TEST_CASE("bonuses and spheres go up to 200, and count as items") {
    CHECK(collect(hall(), thing::health_bonus, 3).player().health == 103);
    CHECK(collect(hall(), thing::armor_bonus, 3).player().armor == 3);
    CHECK(collect(with_health(50), thing::soulsphere).player().health == 150);
    const Play play = collect(hall(), thing::megasphere, 2);
    CHECK(play.player().health == 200);
    CHECK(play.player().armor == 200);
    CHECK(play.player().score.items == 2);
}

TEST_CASE("green armour takes a third of the damage, and blue a half") {
    const auto after_20_damage = [](int armor) {
        Play play(two_rooms({.special = 16}));
        play.give(armor).move_to({200, 0}).next_wound(play.body());
        return std::pair(play.player().health, play.player().armor);
    };
    CHECK(after_20_damage(thing::green_armor) == std::pair(86, 94));
    CHECK(after_20_damage(thing::blue_armor) == std::pair(90, 190));
}

TEST_CASE("ammunition and weapons give their amounts, doubled on the easiest and hardest skills") {
    struct Gift {
        int item;
        Ammo ammo;
        int amount;
    };
    using namespace thing;
    using enum Ammo;
    for (const Gift gift : std::vector<Gift>{{clip, Bullets, 10},
                                             {bullet_box, Bullets, 50},
                                             {chaingun, Bullets, 20},
                                             {shells, Shells, 4},
                                             {shell_box, Shells, 20},
                                             {shotgun, Shells, 8},
                                             {super_shotgun, Shells, 8},
                                             {rocket, Rockets, 1},
                                             {rocket_box, Rockets, 5},
                                             {rocket_launcher, Rockets, 2},
                                             {cell, Cells, 20},
                                             {cell_pack, Cells, 100},
                                             {plasma_rifle, Cells, 40},
                                             {bfg, Cells, 40}}) {
        CAPTURE(gift.item);
        const auto gained = [&](Skill skill) {
            return collect(hall().on(skill), gift.item).player().ammo[gift.ammo] - (gift.ammo == Bullets ? 50 : 0);
        };
        CHECK(gained(Skill::Medium) == gift.amount);
        CHECK(gained(Skill::Baby) == 2 * gift.amount);
        CHECK(gained(Skill::Nightmare) == 2 * gift.amount);
    }
}

TEST_CASE("ammunition is left once the player is full, and a backpack doubles what can be carried") {
    CHECK(collect(hall(), thing::bullet_box, 4).count(thing::bullet_box) == 1);
    const Play play = collect(hall(), thing::backpack, 2);
    CHECK(play.player().capacity.items == std::array<int, max_ammo_types>{400, 100, 600, 100});
    CHECK(play.player().ammo.items == std::array<int, max_ammo_types>{70, 8, 40, 2});
}

TEST_CASE("a dropped clip holds half as much") {
    Play play(hall().with(thing::zombieman, {100, 0}, east));
    play.cheat(scene::cheat::KillMonsters{}).run(1_seconds, walk);
    CHECK(play.player().ammo[Ammo::Bullets] == 55);
}

TEST_CASE("a new weapon is taken in hand") {
    Play play = collect(hall(), thing::shotgun);
    CHECK(play.last_message() == "GOTSHOTGUN");
    CHECK(play.run(1_seconds).player().weapon == Weapon::Shotgun);
}

TEST_CASE("an item is in reach up to the top of the player's head") {
    for (const int shelf : {56, 57}) {
        Play play(two_rooms({.floor = shelf}).with(thing::blue_card, {70, 0}));
        CHECK(play.run(1_seconds, walk).player().keys[Key::BlueCard] == (shelf == 56));
    }
}

TEST_CASE("powers last 30, 60 or 120 seconds") {
    const auto lasts = [](int item, Power power) { return Play(hall()).give(item).run(1).player().powers[power] + 1; };
    CHECK(lasts(thing::invulnerability, Power::Invulnerability) == 30_seconds);
    CHECK(lasts(thing::invisibility, Power::Invisibility) == 60_seconds);
    CHECK(lasts(thing::radiation_suit, Power::RadiationSuit) == 60_seconds);
    CHECK(lasts(thing::visor, Power::Visor) == 120_seconds);
    CHECK(collect(hall(), thing::computer_map).run(130_seconds).player().powers[Power::ComputerMap] != 0);
}

TEST_CASE("invulnerability keeps off all harm, and invisibility makes the player a shadow, while they last") {
    Play play(two_rooms({.special = 16}));
    play.give(thing::invulnerability).give(thing::invisibility).move_to({200, 0});
    CHECK(play.run(29_seconds).player().health == 100);
    CHECK(play.run(2_seconds).player().health < 100);
    CHECK(play.move_to({0, 0}).body().is(sim::Flag::Shadow));
    CHECK_FALSE(play.run(30_seconds).body().is(sim::Flag::Shadow));
}

TEST_CASE("berserk heals to 100 and brings up the fist") {
    Play play = collect(with_health(10), thing::berserk);
    CHECK(play.player().health == 100);
    CHECK(play.run(1_seconds).player().weapon == Weapon::Fist);
}

}  // namespace gehenna::test
