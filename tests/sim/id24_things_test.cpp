#include "play.hpp"

// ID24's own monsters, scenery and weapons.

namespace gehenna::test {
namespace {

constexpr Weapon incinerator{doom_weapon_count}, calamity_blade{doom_weapon_count + 1};
constexpr Ammo fuel{doom_ammo_count};

Plan id24_hall() {
    return hall().under(Compatibility::Id24);
}

ThingType by_class(const Play& play, std::string_view name) {
    return play.level().defs().thing_with_class(name);
}

}  // namespace

TEST_CASE("each of ID24's map types spawns a thing, and under earlier rules none does") {
    Plan plan = id24_hall();
    for (int type = thing::ghoul; type <= thing::incinerator; ++type) plan.with(type, {400, 0});
    const Play play(plan);
    for (int type = thing::ghoul; type <= thing::incinerator; ++type) CHECK(play.count(type) == 1);
    CHECK(play.level().totals.kills == 8);

    const Play earlier(plan.under(Compatibility::Mbf21));
    CHECK(earlier.level().spawned == 1);
    CHECK(mentions(earlier.diagnostics, "things that only ID24 has"));
}

TEST_CASE("each of ID24's monsters hunts the player, hurts in its own way, and dies") {
    const std::pair<int, std::string_view> monsters[] = {
        {thing::ghoul, "ID24GhoulBall"},      {thing::banshee, ""},
        {thing::mindweaver, "Blood"},         {thing::shocktrooper, "PlasmaBall"},
        {thing::vassago, "ID24VassagoFlame"}, {thing::tyrant, "Rocket"}};
    for (const auto& monster : monsters) {
        const int type = monster.first;
        CAPTURE(type);
        Play play(id24_hall().with_tough_player().with(type, {300, 0}));
        CHECK(play.next_wound(play.body()) > 0);
        if (!monster.second.empty()) CHECK(play.spawned(by_class(play, monster.second)) > 0);
        play.cheat(scene::cheat::KillMonsters{}).run(5_seconds);
        CHECK(play.player().score.kills == 1);
        CHECK((type == thing::banshee ? play.count(type) == 0 : play.the(type).tics == -1));
    }
}

TEST_CASE("a shocktrooper loses its head, and an office lamp breaks") {
    Play play(id24_hall().with(thing::office_lamp, {100, 0}).with(thing::shocktrooper, {400, 200}));
    play.cheat(scene::cheat::KillMonsters{}).run(5);
    CHECK(play.spawned(by_class(play, "ID24ShocktrooperHead")) == 1);
    CHECK(play.until([&] { return !play.the(thing::office_lamp).is(sim::Flag::Solid); }, fire) != Play::never);
}

TEST_CASE("a klaxon sounds once it has seen the player") {
    Play play(id24_hall().with(thing::klaxon, {100, 0}));
    const SoundId klaxon = play.level().defs().states[play.level().thing(play.the(thing::klaxon)).see].named_sound;
    CHECK(play.level().defs().sounds[klaxon].lump == Name("KLAXON"));
    CHECK(play.run(100).heard(klaxon) == 3);
}

TEST_CASE("fuel comes in cans of 10 and tanks of 50, up to 150, or 300 with a backpack") {
    Play play(id24_hall().with(thing::fuel_can, {60, 0}));
    play.run(1_seconds, walk);
    CHECK(play.player().ammo[fuel] == 10);
    CHECK(play.last_message() == "ID24_GOTFUELCAN");
    CHECK(play.give(thing::fuel_tank).player().ammo[fuel] == 60);
    CHECK(play.player().capacity[fuel] == 150);
    CHECK(play.give(thing::backpack).player().capacity[fuel] == 300);
    CHECK(play.player().ammo[fuel] == 70);
}

TEST_CASE("the incinerator burns one fuel a flame") {
    Play play(id24_hall().with_dummy({300, 0}));
    play.give(thing::incinerator).run(2_seconds);
    CHECK(play.player().weapon == incinerator);
    CHECK(play.next_wound(play.the(thing::barrel), fire) > 0);
    play.run(1_seconds);
    CHECK(play.player().ammo[fuel] == 20 - play.spawned(by_class(play, "ID24IncineratorFlame")));
}

TEST_CASE("the calamity blade fires three waves for each 10 fuel that it is charged with") {
    for (const int charges : {1, 2, 5}) {
        Play play(id24_hall());
        play.wield(thing::calamity_blade);
        REQUIRE(play.player().weapon == calamity_blade);
        play.run(charges * 20 - 10, fire).run(3_seconds);
        CHECK(play.player().ammo[fuel] == 150 - 10 * charges);
        CHECK(play.spawned(by_class(play, "ID24HeatwaveRipper")) == 3 * charges);
    }
}

TEST_CASE("before ID24, neither the cheat nor a backpack gives its weapons or fuel") {
    Play play(hall().under(Compatibility::Mbf21));
    play.give(thing::backpack).cheat(scene::cheat::Arsenal{});
    CHECK(!play.player().weapons[incinerator]);
    CHECK(play.player().ammo[fuel] == 0);
}

}  // namespace gehenna::test
