#include <doctest/doctest.h>
#include <fmt/core.h>

#include "defs/changes.hpp"
#include "defs/gameconf.hpp"
#include "defs/rule_lumps.hpp"
#include "loaded.hpp"
#include "support/json_lump.hpp"

namespace gehenna::defs {
namespace {

using rules::Compatibility;

constexpr int first_id24_number = -1879048192;

Lumps with_gameconf(std::string_view data) {
    return {lump("GAMECONF", test::json_lump("gameconf", data))};
}

std::optional<Compatibility> declared_in(Loaded loaded) {
    return declared_level(loaded.archive, loaded.defs, loaded.diagnostics).level;
}

TEST_CASE("a patch may change ID24's own entries, but adds to no range below 0") {
    const Loaded loaded = patched(
        "Thing -1879048191\nHit points = 7\n\nFrame 0x90000036\nDuration = 9\n\nThing 2\nDeath sound = -1879048192\n"
        "Dropped item = -1\n\nFrame -1879040000\nDuration = 1\n\nThing -9001\nMass = 1\n\nFrame 0x80000000\nDuration = "
        "1");
    CHECK(loaded.thing(first_id24_number + 1).name == "ghoul");
    CHECK(loaded.thing(first_id24_number + 1).health == 7);
    const State& attack = loaded.frame(first_id24_number + 0x36);
    CHECK(attack.tics == 9);
    CHECK(loaded.defs.things[attack.named_thing].name == "ghoul ball");
    CHECK(attack.args[4] == (-8_units).raw);
    CHECK(loaded.defs.sounds[loaded.thing(2).death_sound].lump == Name("BANACT"));
    CHECK(loaded.thing(2).drops == ThingType::None);
    CHECK(loaded.diagnostics.problems().size() == 3);
    CHECK(loaded.says("there is no frame -1879040000: ID24 defines none"));
    CHECK(loaded.says("there is no thing -9001"));
    CHECK(loaded.says("there is no frame -2147483648"));
}

TEST_CASE("a patch needs ID24 if it says so, or if it uses something of ID24's that changes play") {
    for (const char* patch :
         {"Doom version = 2024", "Thing 2\nRespawn dice = 1", "Thing 2\nInitial frame = -1879048192",
          "Weapon 1\nSlot = 3", "Weapon 9", "Ammo 4", "Ammo 0\nBox ammo = 1"}) {
        CAPTURE(patch);
        CHECK(patched(patch).defs.needs.level == Compatibility::Id24);
    }
    const Loaded looks = patched(
        "Valid hashes = CBF29CE484222325\n\nThing 2\nTranslation = t_red\nPickup message = user_a\n\n"
        "Weapon 1\nCarousel icon = SMGUN");
    CHECK(!looks.defs.needs.level);
    CHECK(looks.problems().empty());
    CHECK(looks.thing(2).translation == Name("T_RED"));
    CHECK(looks.thing(2).id24.pickup.message == "USER_A");
    CHECK(looks.defs.weapons[Weapon::Pistol].icon == Name("SMGUN"));
}

TEST_CASE("frames that name the same tranmap share it") {
    const Loaded loaded = patched("Frame 5\nTranmap = ONE\n\nFrame 6\nTranmap = TWO\n\nFrame 7\nTranmap = one");
    CHECK(loaded.defs.tranmaps == std::vector<Name>{"ONE", "TWO"});
    CHECK(loaded.frame(6).tranmap == 2);
    CHECK(loaded.frame(7).tranmap == 1);
}

TEST_CASE("only an Ammo block with none of ID24's fields works out the rest as Doom does") {
    const auto shells = [](const char* patch) { return patched(patch).defs.ammo[Ammo::Shells].supply; };
    const AmmoSupply derived = shells("Ammo 1\nBox ammo = 1\n\nAmmo 1\nPer ammo = 7\nMax ammo = 30");
    CHECK(derived.amounts.items == std::array{7, 3, 35, 7, 14, 7, 35, 17, 3});
    CHECK(derived.backpack_capacity == 60);
    for (const char* patch : {"Ammo 1\nPer ammo = 7\nBox ammo = 9", "Ammo 1\nBox ammo = 9\nPer ammo = 7"})
        CHECK(shells(patch).amounts.items == std::array{7, 2, 9, 4, 8, 4, 20, 10, 2});
}

TEST_CASE("a patch's changes list ID24's figures only if it is a patch for ID24") {
    CHECK(changes_from_stock(patched("Ammo 1\nPer ammo = 7").defs).size() == 1);
    const std::vector<PatchedField> changes = changes_from_stock(patched("Ammo 40\nBox ammo = 9").defs);
    REQUIRE(changes.size() == 1);
    CHECK(changes[0].name() == "Ammo 40 box ammo");
}

TEST_CASE("mistakes in ID24's fields are named") {
    CHECK(patched("Thing 2\nPickup item type = 22").says("line 2: there is no item type 22"));
    CHECK(patched("Thing 2\nPickup ammo category = 16").says("there is no ammo category 16"));
    CHECK(patched("Thing 2\nPickup weapon type = 40").says("line 2: weapon 40 cannot be held"));
    CHECK(patched("Thing 2\nTranslation = MUCHTOOLONG").says("too long"));
    CHECK(patched("Ammo 5\nMax ammo = 1").says("that number stands for none"));
    const Loaded two_raised = patched("Weapon 2\nInitial Raised = true");
    CHECK(two_raised.says("starting with weapon 2"));
    CHECK(!two_raised.defs.weapons[Weapon::Pistol].choice.raised_at_start);

    std::string many;
    for (int number = 6; number < 300; ++number)
        many += fmt::format("Weapon {0}\n\nAmmo {0}\n\nFrame {0}\nTranmap = T{0}\n\n", number);
    const Loaded full = patched(many);
    CHECK(full.says("the limit is 32 weapons"));
    CHECK(full.says("the limit is 16 types"));
    CHECK(full.says("the limit is 255 tranmaps"));
}

TEST_CASE("later GAMECONF lumps overwrite earlier ones, except where they are null or ask for less") {
    Loaded loaded(
        {doom2(),
         with_gameconf(R"({"title": "One", "author": "A", "executable": "mbf21", "options": "monkeys 1\ncomp_vile 1",
                                     "playertranslations": ["T_RED", "T_BLUE", "T_NAVY", "T_GREEN"]})"),
         with_gameconf(R"({"title": "Two", "author": null, "executable": "boom2.02", "options": "comp_vile 0",
                                     "wadtranslation": "T_RED"})")});
    CHECK(loaded.problems().empty());
    CHECK(loaded.defs.gameconf.title == "Two");
    CHECK(loaded.defs.gameconf.author == "A");
    CHECK(declared_level(loaded.archive, loaded.defs, loaded.diagnostics).reason == "1.wad asks for it in GAMECONF");
    const rules::Options options =
        read_options(loaded.archive, loaded.defs.gameconf, Compatibility::Mbf21, loaded.diagnostics);
    CHECK(options.monkeys);
    CHECK(!options.comp[rules::Comp::Vile]);
    CHECK(loaded.defs.translations.players[1] == Name("T_BLUE"));
    CHECK(loaded.defs.translations.wads == std::vector{0, 1});
}

TEST_CASE("GAMECONF's executable is a complevel, and the higher of it and COMPLVL holds") {
    const auto level_for = [](std::string_view data) { return declared_in(Loaded({doom2(), with_gameconf(data)})); };
    CHECK(level_for(R"({"executable": "limitremoving"})") == Compatibility::Doom19);
    CHECK(level_for(R"({"executable": "doom1.9", "options": "comp_soul 0"})") == Compatibility::Ultimate);
    CHECK(level_for(R"({"executable": "doom1.9", "options": "comp_finaldoomteleport 1"})") == Compatibility::Final);
    CHECK(level_for(R"({"executable": "complevel9"})") == Compatibility::Boom);
    CHECK(level_for(R"({"executable": "mbf21ex"})") == Compatibility::Mbf21);
    CHECK(level_for(R"({"executable": "id24"})") == Compatibility::Id24);
    CHECK(!level_for("{}"));
    CHECK(declared_in(Loaded({doom2(), with_gameconf(R"({"executable": "mbf"})"), {lump("COMPLVL", "id24")}})) ==
          Compatibility::Id24);
}

TEST_CASE("GAMECONF's mode says which game it is") {
    CHECK(Loaded({doom2(), with_gameconf(R"({"mode": "retail"})")}).defs.edition == Edition::Ultimate);
    CHECK(Loaded({ultimate_doom(), with_gameconf(R"({"mode": "registered"})")}).defs.edition == Edition::Registered);
    CHECK(Loaded({ultimate_doom(), with_gameconf(R"({"mode": "commercial"})"), with_gameconf(R"({"mode": "retail"})")})
              .defs.edition == Edition::Doom2);
}

TEST_CASE("a mistake in GAMECONF is named by its path, and the default is used") {
    Loaded loaded(
        {doom2(), with_gameconf(R"({"executable": "zdoom", "mode": "shareware", "playertranslations": ["T_RED"],
                                              "iwad": "/etc/doom.wad", "pwads": ["../a.wad", "b.wad", 3]})")});
    const std::vector<GameConfFiles> files = read_gameconf_files(loaded.archive, loaded.diagnostics);
    for (const char* path : {"executable", "mode", "playertranslations", "iwad", "pwads[0]", "pwads[2]"})
        CHECK(loaded.problems() == test::Mentions{fmt::format("1.wad: GAMECONF: data.{}: ", path)});
    CHECK(!loaded.defs.gameconf.level);
    CHECK(loaded.defs.edition == Edition::Doom2);
    CHECK(files.at(0).iwad.empty());
    CHECK(files.at(0).pwads == std::vector<std::string>{"b.wad"});
}

}  // namespace
}  // namespace gehenna::defs
