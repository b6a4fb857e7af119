#include <fmt/core.h>

#include "play.hpp"

// ID24HACKED's fields in play.

namespace gehenna::test {
namespace {

constexpr int custom_item = 9000;

Plan id24_patched(std::string_view patch) {
    return hall().under(Compatibility::Id24).patched(patch);
}

/// An item that looks like a barrel, lying just ahead of the player.
Plan with_item(std::string_view fields) {
    return id24_patched(fmt::format("Thing 500\nID # = 9000\nInitial frame = 806\nWidth = 1048576\nHeight = 1048576\n"
                                    "Bits = SPECIAL\n{}",
                                    fields))
        .with(custom_item, {40, 0});
}

Play after_walking(const Plan& plan) {
    Play play(plan);
    play.run(20, walk);
    return play;
}

/// With the pistol's frames.
std::string new_weapon(int number, std::string_view fields) {
    return fmt::format(
        "Weapon {}\nDeselect frame = 12\nSelect frame = 11\nBobbing frame = 10\nShooting frame = 13\nFiring frame = "
        "17\n{}",
        number, fields);
}

int weapon_number(const Play& play) {
    return play.level().defs().weapons.number_of(play.player().weapon);
}

/// Presses a number key as the controls do, and returns the number of the weapon that ends up in hand.
int press_key(Play& play, int key) {
    scene::Scene scene;
    play.game.describe(scene);
    Command command;
    command.ask_for(scene.players[0].slots.first[(key + weapon_slots - 1) % weapon_slots]);
    return weapon_number(play.run(1, play.game.complete(command, 0)).run(2_seconds));
}

}  // namespace

TEST_CASE("each Pickup item type gives what Doom's own item of that kind gives") {
    using namespace thing;
    constexpr int models[] = {blue_card,    yellow_card,    red_card,       blue_skull,   yellow_skull, red_skull,
                              backpack,     health_bonus,   stimpack,       medikit,      soulsphere,   megasphere,
                              armor_bonus,  green_armor,    blue_armor,     computer_map, visor,        berserk,
                              invisibility, radiation_suit, invulnerability};
    for (int type = 1; type <= std::ssize(models); ++type) {
        CAPTURE(type);
        const Plan plan = with_item(fmt::format("Pickup item type = {}\n\nMisc 0\nInitial Health = 50", type));
        Play custom(plan), model(plan);
        const sim::Player& got = custom.give(custom_item).player();
        const sim::Player& wanted = model.give(models[type - 1]).player();
        CHECK(std::tie(got.health, got.armor, got.armor_class, got.backpack) ==
              std::tie(wanted.health, wanted.armor, wanted.armor_class, wanted.backpack));
        CHECK((got.keys == wanted.keys && got.powers == wanted.powers && got.ammo == wanted.ammo));
    }
}

TEST_CASE("a pickup has its own message, sound and flash, and may give nothing else") {
    Play play(
        with_item("Pickup item type = 0\nPickup message = USER_HELLO\nPickup sound = 87\nPickup bonus count = 50\n"
                  "[STRINGS]\nUSER_HELLO = Hello"));
    play.until([&] { return play.count(custom_item) == 0; }, walk);
    CHECK(play.level().defs().text(play.last_message()) == "Hello");
    CHECK(play.heard(SoundId::Tink) == 1);
    CHECK(play.heard(SoundId::ItemUp) == 0);
    CHECK(play.player().bonus_flash == 50);
}

TEST_CASE("a message alone changes what an item says, and not what its sprite gives") {
    const Play play = after_walking(id24_patched("Thing 64\nPickup message = GOTSUPER").with(thing::clip, {40, 0}));
    CHECK(play.player().ammo[Ammo::Bullets] == 60);
    CHECK(play.last_message() == "GOTSUPER");
    CHECK(play.heard(SoundId::ItemUp) == 1);
}

TEST_CASE("a pickup's ammo category chooses among the ammunition's amounts") {
    const std::string shells =
        "\n\nAmmo 1\nPer ammo = 1\nBox ammo = 2\nWeapon ammo = 3\nBackpack ammo = 4\nDropped ammo = 5\n"
        "Dropped box ammo = 6\nDropped weapon ammo = 7\nDropped backpack ammo = 8\nDeathmatch weapon ammo = 9";
    const auto given = [&](int category, std::string_view more = "") {
        const auto fields = fmt::format("Pickup ammo type = 1\nPickup ammo category = {}{}{}", category, more, shells);
        return after_walking(with_item(fields)).player().ammo[Ammo::Shells];
    };
    for (int category = 0; category < 8; ++category) CHECK(given(category) == category + 1);
    CHECK(given(10) == 9);
    CHECK(given(1, "\nBits = SPECIAL+DROPPED") == 6);
}

TEST_CASE("an item stays in the modes that its ID24 Bits name") {
    const auto stays = [](std::string_view bits, bool multiplayer, Deathmatch deathmatch) {
        Plan plan = with_item(fmt::format("Pickup item type = 14\nID24 Bits = {}", bits));
        plan.with(thing::deathmatch_start, {0, 0}, east);
        plan.setup.solo_net = multiplayer;
        plan.setup.deathmatch = deathmatch;
        const Play play = after_walking(plan);
        CHECK(play.player().armor == 100);
        return play.count(custom_item) == 1;
    };
    for (const std::string_view bits : {"SPECIALSTAYSSINGLE", "SPECIALSTAYSCOOP", "SPECIALSTAYSDM"}) {
        CHECK(stays(bits, false, Deathmatch::Off) == bits.ends_with("SINGLE"));
        CHECK(stays(bits, true, Deathmatch::Off) == bits.ends_with("COOP"));
        CHECK(stays(bits, true, Deathmatch::Classic) == bits.ends_with("DM"));
    }
}

TEST_CASE("a monster says how soon it respawns, how likely that is, or that it never does") {
    const auto tics_to_respawn = [](std::string_view fields) {
        Plan plan = id24_patched(fmt::format("Thing 2\n{}", fields)).with(thing::zombieman, {300, 0});
        plan.setup.respawn = true;
        Play play(plan);
        return play.cheat(scene::cheat::KillMonsters{}).until_spawned(ThingType::TeleportFog);
    };
    CHECK(tics_to_respawn("Min respawn tics = 1\nRespawn dice = 255") < 2_seconds);
    CHECK(tics_to_respawn("Respawn dice = 255") > 12_seconds);
    CHECK(tics_to_respawn("Respawn dice = -1") == Play::never);
    CHECK(tics_to_respawn("Respawn dice = 255\nID24 Bits = NORESPAWN") == Play::never);
}

TEST_CASE("Self damage factor scales what a missile does to its shooter") {
    const auto own_damage = [](std::string_view patch) {
        Play play(hall({}, 64).under(Compatibility::Id24).with_tough_player().patched(patch));
        play.give(thing::rocket_launcher).run(2_seconds).shoot().run(1_seconds);
        return 10000 - play.player().health;
    };
    const int usual = own_damage("");
    REQUIRE(usual > 20);
    CHECK(own_damage("Thing 34\nSelf damage factor = 32768") == usual / 2);
    CHECK(own_damage("Thing 1\nSelf damage factor = 0") == 0);
}

TEST_CASE("a new weapon with new ammunition can be picked up, fired and restocked") {
    Plan plan = with_item("Pickup weapon type = 70000").on(Skill::Hard);
    plan.patched(new_weapon(70000, "Ammo type = 900\nAmmo per shot = 3\nSlot = 0"));
    plan.patched(
        "Ammo 900\nMax ammo = 40\nInitial ammo = 2\nWeapon ammo = 10\nMax upgraded ammo = 45\nSkill 4 multiplier = "
        "98304");
    Play play = after_walking(plan);
    const Ammo ammo = play.level().defs().ammo.find(900).value();
    CHECK(weapon_number(play.run(2_seconds)) == 70000);
    CHECK(play.player().ammo[ammo] == 17);
    CHECK(play.shoot().player().ammo[ammo] == 14);
    CHECK(play.give(thing::backpack).player().capacity[ammo] == 45);
    CHECK(press_key(play.run(1_seconds), 2) == 1);
    CHECK(press_key(play, 0) == 70000);
}

TEST_CASE("a key steps down through its slot by priority, even to the last of 32 weapons") {
    Plan plan = id24_patched("");
    for (int number = 11; number < max_weapons; ++number)
        plan.patched(new_weapon(
            number, fmt::format("Initial Owned = true\nSlot = {}\nSlot Priority = {}", number < 30 ? 6 : 2, number)));
    Play play(plan);
    CHECK(press_key(play, 2) == 31);
    CHECK(press_key(play, 2) == 30);
    CHECK(press_key(play, 2) == 1);
    CHECK(press_key(play, 6) == 29);
    CHECK(press_key(play, 8) == 29);
}

TEST_CASE("a weapon that runs dry gives way to the highest Switch Priority") {
    Play play(id24_patched(new_weapon(50, "Initial Owned = 1\nSwitch Priority = 3\n\nAmmo 0\nInitial ammo = 1")));
    for (int tic = 0; tic < 3_seconds; ++tic) play.run(1, play.game.complete(fire, 0));
    CHECK(weapon_number(play) == 50);
}

TEST_CASE("the first weapon is the one with Initial Raised") {
    const Plan plan = id24_patched(
        "Weapon 1\nInitial Raised = false\nInitial Owned = false\n\nWeapon 7\nInitial Owned = true\nInitial Raised = "
        "true");
    CHECK(Play(plan).player().weapon == Weapon::Chainsaw);
    CHECK(!Play(plan).player().weapons[Weapon::Pistol]);
}

TEST_CASE("what a player owns bars a weapon from its key, or allows it again") {
    const auto can_choose = [](std::initializer_list<int> gifts) {
        Play play(id24_patched(new_weapon(50,
                                          "Initial Owned = true\nSlot = 0\nNo switch with owned weapon = 2\n"
                                          "Allow switch with owned weapon = 3\nNo switch with owned item = 1\n"
                                          "Allow switch with owned item = 7")));
        for (const int gift : gifts) play.give(gift);
        return press_key(play.run(2_seconds), 0) == 50;
    };
    CHECK(can_choose({}));
    CHECK(!can_choose({thing::shotgun}));
    CHECK(can_choose({thing::shotgun, thing::chaingun}));
    CHECK(!can_choose({thing::chaingun, thing::blue_card}));
    CHECK(can_choose({thing::shotgun, thing::blue_card, thing::backpack}));
}

TEST_CASE("under MBF21's rules, ID24's fields change nothing in play") {
    Plan plan = with_item("Pickup item type = 11").under(Compatibility::Mbf21);
    plan.patched(
        "Ammo 0\nPer ammo = 2\nBox ammo = 99\nInitial ammo = 7\n\nWeapon 2\nInitial Owned = true\n\nWeapon 0\nSlot = "
        "5");
    Play play = after_walking(plan);
    CHECK(play.player().health == 100);
    CHECK(!play.player().weapons[Weapon::Shotgun]);
    CHECK(play.give(thing::bullet_box).player().ammo[Ammo::Bullets] == 60);
    CHECK(press_key(play, 1) == 0);
}

TEST_CASE("a boss action may name its thing by number, by map type, or as ID24's test map does") {
    for (const char* action :
         {"bossaction = -1879048187", "bossactionednum = -28668", "bossaction = DEHTHING_Vassago"}) {
        Plan plan = hall().under(Compatibility::Id24).with(thing::vassago, {300, 0});
        plan.more_lumps.text("UMAPINFO", fmt::format("map MAP01 {{ {}, 2070, 0 }}", action));
        Play play(plan);
        play.cheat(scene::cheat::KillMonsters{}).run(3_seconds);
        CHECK(play.game.phase() == scene::Phase::Tally);
    }
}

}  // namespace gehenna::test
