#include <doctest/doctest.h>

#include <filesystem>
#include <random>

#include "defs/changes.hpp"
#include "defs/properties.hpp"
#include "defs/stock.hpp"
#include "loaded.hpp"
#include "wad/fingerprint.hpp"

namespace gehenna::defs {
namespace {

using rules::Compatibility;

template <class Owner, class Range>
void append_figures(std::string& text, const Range& owners) {
    for (const Owner& owner : owners) {
        for (const PropertyOf<Owner>& property : properties<Owner>()) {
            if (property.get != nullptr) text += std::to_string(property.get(owner)) + ' ';
        }
    }
}

TEST_CASE("the stock figures, on which every demo depends, are unchanged") {
    const Definitions defs = stock_definitions();
    std::string text;
    append_figures<Thing>(text, defs.things);
    append_figures<State>(text, defs.states);
    append_figures<WeaponInfo>(text, defs.weapons);
    append_figures<AmmoInfo>(text, defs.ammo);
    append_figures<Pickup>(text, defs.pickups);
    append_figures<Sound>(text, defs.sounds);
    for (const State& state : defs.states) text += name_of(state.action);
    for (const Pickup& pickup : defs.pickups) text += pickup.message + pickup.urgent_message;
    for (const Sound& sound : defs.sounds) text += sound.lump.view();
    for (const Name sprite : defs.sprites) text += sprite.view();
    for (const StockString& string : stock_strings()) text += std::string(string.key) + string.original.text();
    CHECK(wad::fingerprint_of(text).text() == "b8526730-115885");
}

TEST_CASE("the names in code mean what data/ says") {
    const Definitions defs = patched("").defs;
    CHECK(defs.things[ThingType::Imp].name == "imp");
    CHECK(defs.things[ThingType::ShotgunGuy].drops == ThingType::Shotgun);
    CHECK(defs.thing_by_map_type.at(3001) == ThingType::Imp);
    CHECK(defs.things[ThingType::Player].see == StateId::PlayerRun);
    CHECK(defs.weapons[Weapon::Chaingun].fire == StateId::ChaingunFire);
    CHECK(defs.weapons[Weapon::Fist].ammo == Ammo::None);
    CHECK(defs.weapons[Weapon::Bfg].ammo == Ammo::Cells);
    CHECK(defs.things[ThingType::Cyberdemon].flags.has_all({ThingFlag::NoRadiusDamage, ThingFlag::E4M6Boss}));
    CHECK(defs.things[ThingType::Baron].projectile_group == defs.things[ThingType::HellKnight].projectile_group);
    CHECK(defs.things[ThingType::ImpFireball].fast_speed == (20_units).raw);
    CHECK(defs.sounds[SoundId::Chaingun].lump == Name("PISTOL"));
    CHECK(changes_from_stock(defs).empty());
    for (const StateId id : defs.states.ids()) {
        if (is_id24_number(defs.states.number_of(id))) continue;
        REQUIRE(defs.states[id].halved_when_fast == (index_of(id) >= 477 && index_of(id) <= 489));
    }
}

TEST_CASE("a patch means the same however it is spelled") {
    const std::string utf16("\xFF\xFET\0h\0i\0n\0g\0 \0002\0\n\0S\0p\0e\0e\0d\0=\0001\0002\0", 34);
    for (const std::string& text : std::vector<std::string>{
             "Patch File for DeHackEd v3.0\nDoom version = 19\nPatch format = 6\n\nThing 2\nSpeed = 12\n",
             "\xEF\xBB\xBFThing 2\r\nSpeed = 12\r\n\r\n\x1A junk", "Thing 2\rSpeed = 12\r", "thing 2\n\tspeed=12  ",
             "Thing 2 (a = b)\n# note\nSpeed = 12 # more", "Thing 0x2\nSpeed = 0xC", "Thing 2\nSpeed = 014",
             "Thing 3\nMass = 1\nThing 2\nSpeed = 12", utf16}) {
        CAPTURE(text);
        const Loaded loaded = patched(text);
        CHECK(loaded.thing(2).speed == 12);
        CHECK(loaded.problems().empty());
    }
}

TEST_CASE("a mistake is named by its line, and the rest of the patch applies") {
    const Loaded loaded = patched(
        "Thing 2\nSmell = 4\nDeath frame = -5\nMass = heavy\nSpeed = 3\n\nHeight = 1\n"
        "Weapon -9\nAmmo type = 1\n\nWeapon 1\nAmmo type = 4\n\nFrame 3000000000\nDuration = 1\n[CODEPTR]\nFrame 1 = "
        "Jig");
    CHECK(loaded.problems() ==
          "a.deh: line 2: \"Smell\" is not known here; ignored\n"
          "a.deh: line 3: there is no frame -5: the numbers run from 0 to 2147483647; ignored\n"
          "a.deh: line 4: \"heavy\" is not a number; taking it as 0\n"
          "a.deh: line 7: \"Height = 1\" is in no block, as a blank line ends one; ignored\n"
          "a.deh: line 8: there is no weapon -9: the numbers run from 0 to 2147483647; ignored\n"
          "a.deh: line 14: there is no frame -1294967296: ID24 defines none with that number, and keeps it for itself; "
          "ignored\n"
          "a.deh: line 17: there is no code pointer \"Jig\"; ignored\n"
          "a.deh: line 12: there is no ammo type 4; taking it as none\n");
    CHECK(loaded.thing(2).speed == 3);
    CHECK(loaded.thing(2).death == StateId{189});
}

TEST_CASE("the two sets of a thing's flags are patched apart, by number or mnemonic") {
    const Loaded loaded = patched("Thing 4\nBits = SOLID+shootable | UNUSED4\n\nThing 5\nBits = 6\nMBF21 Bits = RIP");
    CHECK(loaded.thing(4).flags == ThingFlags{ThingFlag::Solid, ThingFlag::Shootable, ThingFlag::Translucent,
                                              ThingFlag::ShortMissileRange, ThingFlag::DamageIgnored,
                                              ThingFlag::NoThreshold});
    CHECK(loaded.thing(5).flags == ThingFlags{ThingFlag::Solid, ThingFlag::Shootable, ThingFlag::Rips});
    CHECK(!loaded.thing(5).translucent_in_boom);
}

TEST_CASE("no group of a patch is the barons' own") {
    const Loaded loaded = patched("Thing 12\nProjectile group = 0\n\nThing 2\nProjectile group = -1");
    CHECK(loaded.thing(12).projectile_group != loaded.defs.things[ThingType::Baron].projectile_group);
    CHECK(loaded.thing(2).projectile_group == never_immune);
}

TEST_CASE("Codep Frame reads the original table, so two pointers can be swapped") {
    const Loaded loaded =
        patched("Pointer 248 (Frame 454)\nCodep Frame = 185\n\nPointer 103 (Frame 185)\nCodep Frame = 454");
    CHECK(loaded.frame(454).action == Action::PosAttack);
    CHECK(loaded.frame(185).action == Action::TroopAttack);
}

TEST_CASE("a frame's subnumber holds its letter and brightness") {
    const Loaded loaded = patched("Frame 2\nSprite subnumber = 32770");
    CHECK(loaded.frame(2).frame == 2);
    CHECK(loaded.frame(2).bright);
}

TEST_CASE("arguments that no patch gives take the defaults of the frame's final action") {
    const Loaded loaded({doom2(), {lump("DEHACKED", "Frame 5\nArgs4 = 0\n[CODEPTR]\nFRAME 5 = WeaponMeleeAttack")}},
                        "[CODEPTR]\n\nFrame 5 = A_WeaponBulletAttack");
    CHECK(loaded.frame(5).args == std::array{0, 0, 1, 0, 3, 0, 0, 0});
}

TEST_CASE("every number that a patch mentions exists, with DSDHacked's defaults") {
    const Loaded loaded = patched(
        "Thing 300\nID # = 77\nInitial frame = 5000\nPain sound = 501\n\nFrame 9\nSprite number = 146\nArgs1 = 400\n\n"
        "Frame 10\nUnknown 1 = -3\n[CODEPTR]\nFRAME 9 = SpawnObject\nFRAME 10 = RandomJump\n"
        "[SPRITES]\n900 = NEW1\nSP00 = NEW2\n[SOUNDS]\n900 = boing\nFRE000 = ping");
    const Definitions& defs = loaded.defs;
    CHECK(defs.thing_by_map_type.at(77) == defs.things.find(300));
    CHECK(loaded.thing(400).melee_range == 64_units);
    CHECK(loaded.frame(5000).next == defs.states.find(5000));
    CHECK(loaded.frame(5000).tics == -1);
    CHECK(loaded.frame(5000).sprite == SpriteId::Invisible);
    CHECK(loaded.frame(10).misc[0] == 0);
    CHECK(loaded.sprite(145) == Name("NEW2"));
    CHECK(loaded.sprite(146) == Name("SP01"));
    CHECK(loaded.sprite(900) == Name("NEW1"));
    CHECK(loaded.sound(500).lump == Name("PING"));
    CHECK(loaded.sound(501).lump == Name("FRE001"));
    CHECK(loaded.sound(900).priority == 127);
}

TEST_CASE("a large number costs one entry, and is still what people are shown") {
    const Loaded loaded = patched(
        "Thing 2000000000\nInitial frame = 2147483647\nPain sound = 1000000000\n\n"
        "Frame 2147483647\nSprite number = 900000000\nDuration = 0\n\nFrame 5000\nArgs1 = 2000000000\n"
        "[CODEPTR]\nFRAME 5000 = SpawnObject");
    const Definitions stock = patched("").defs;
    CHECK(loaded.defs.things.size() == stock.things.size() + 1);
    CHECK(loaded.defs.states.size() == stock.states.size() + 2);
    CHECK(loaded.defs.sprites.size() == stock.sprites.size() + 1);
    CHECK(loaded.defs.sounds.size() == stock.sounds.size() + 1);
    CHECK(loaded.frame(5000).named_thing == loaded.defs.things.find(2'000'000'000));
    CHECK(loaded.says("frame 2147483647 leads back to itself"));
    std::string text;
    for (const PatchedField& change : changes_from_stock(loaded.defs))
        text += change.name() + ' ' + change.after + '\n';
    CHECK(text ==
          "Thing 2000000000 initial frame 2147483647\nThing 2000000000 pain sound 1000000000\n"
          "Frame 5000 args1 2000000000\nFrame 5000 code pointer SpawnObject\n"
          "Frame 2147483647 duration 0\nFrame 2147483647 sprite number 900000000\n");
}

TEST_CASE("a player has room for every weapon and type of ammunition, and each item has its pickup") {
    const Definitions defs = patched("").defs;
    CHECK(defs.weapons.size() <= max_weapons);
    CHECK(defs.ammo.size() <= max_ammo_types);
    for (const ThingType type : defs.things.ids()) {
        CAPTURE(defs.things[type].name);
        if (defs.things[type].flags.has(ThingFlag::Item)) CHECK(defs.pickup(type) != nullptr);
    }
    for (const Pickup& pickup : defs.pickups) CHECK((pickup.message.empty() || defs.strings.contains(pickup.message)));
}

TEST_CASE("a patched map number wins over the thing that had it") {
    CHECK(patched("Thing 2\nID # = 888").defs.thing_by_map_type.at(888) == ThingType::Zombieman);
}

TEST_CASE("Misc, ammo, sounds, cheats and the helper") {
    const Loaded loaded = patched(
        "Misc 0\nBFG Cells/Shot = 7\nMonsters Infight = 221\nMax Health = 300\n\nAmmo 3\nPer ammo = 2\n\n"
        "Sound 1\nValue = 9\nZero/One = 1\n\nCheat 0\nAmmo = Gun\xFF\n\n[HELPER]\nType = 12");
    const Definitions& defs = loaded.defs;
    CHECK(defs.weapons[Weapon::Bfg].ammo_per_shot == 7);
    CHECK(!defs.weapons[Weapon::Bfg].ammo_per_shot_patched);
    CHECK(defs.misc.species_infight);
    CHECK(defs.misc.max_health == 300);
    CHECK(defs.ammo[Ammo::Rockets].supply.amounts[AmmoAmount::Clip] == 2);
    CHECK(defs.ammo[Ammo::Rockets].supply.amounts[AmmoAmount::Box] == 10);
    CHECK(defs.sounds[SoundId::Pistol].priority == 9);
    CHECK(defs.cheats.at("idfa") == "gun");
    CHECK(defs.misc.helper == ThingType::Imp);
    CHECK(loaded.problems().empty());
}

TEST_CASE("Text finds a string by its original, and swaps names") {
    const Loaded loaded = patched(
        "Text 17 9\r\nlevel 1: entrywayOne:\r\nGate\r\n\r\nText 3 4\nIMPPEST\n\nText 4 4\nBOSSBOS2\nText 4 "
        "4\nBOS2BOSS\n"
        "Text 6 4\npistolbang\nText 6 6\nrunninstalks\nText 6 6\nstalksrunnin\nText 7 6\nSLIME16FLAT10\nThing 2\nSmell "
        "= 1");
    const Definitions& defs = loaded.defs;
    CHECK(defs.level("MAP01").title == "One:\nGate");
    CHECK(defs.text("CC_IMP") == "PEST");
    CHECK(loaded.sprite(42) == Name("BOS2"));
    CHECK(loaded.sprite(43) == Name("BOSS"));
    CHECK(defs.sounds[SoundId::Chaingun].lump == Name("BANG"));
    CHECK(defs.level("MAP01").music == Name("D_STALKS"));
    CHECK(defs.level("MAP02").music == Name("D_RUNNIN"));
    CHECK(defs.level("MAP06").story.value_or(Story{}).backdrop == Name("FLAT10"));
    CHECK(loaded.problems() == "a.deh: line 21: \"Smell\" is not known here; ignored\n");
}

TEST_CASE("a lone return ends a line, and counts in a Text block") {
    const Loaded loaded = patched("Text 4 4\nA\rBCD\rEF\nMisc 0\rInitial Bullets = 77\r\r\nInitial Health = 7");
    CHECK(loaded.defs.ammo[Ammo::Bullets].supply.initial == 77);
    CHECK(loaded.defs.misc.initial_health == 7);
}

TEST_CASE("Text renames lumps and series of them, but not to what no file has") {
    const Loaded loaded({doom2(), {lump("STBAR"), lump("MYBAR"), lump("TITLEPIC")}},
                        "Text 4 4\nSKY1SKY3\nText 5 5\nSTBARMYBAR\nText 8 4\nTITLEPICGONE\nText 6 5\nF_SKY1FLAT1\n"
                        "Text 9 7\nSTCFN%.3dFNT%.3d\nText 9 7\nSTFST%d%dMUG%d%d\nText 8 3\nSTTNUM%dN%s");
    const Definitions& defs = loaded.defs;
    CHECK(defs.level("MAP01").sky == Name("SKY3"));
    CHECK(defs.level("MAP12").sky == Name("SKY2"));
    CHECK(defs.renamed("STBAR") == Name("MYBAR"));
    CHECK(defs.renamed("STCFN065") == Name("FNT065"));
    CHECK(defs.renamed("STFST42") == Name("MUG42"));
    CHECK(defs.renamed("STTNUM1") == Name("STTNUM1"));
    CHECK(defs.textures.flats[defs.textures.sky_flat].name == Name("FLAT1"));
    CHECK(defs.renamed("TITLEPIC") == Name("TITLEPIC"));
    CHECK(loaded.says("a.deh: line 5: no loaded file has GONE; keeping TITLEPIC"));
}

TEST_CASE("a Sprite block points at another sprite's name in the executable of its version") {
    CHECK(patched("Doom version = 19\n\nSprite 0\nOffset = 151640").sprite(0) == Name("SARG"));
    CHECK(patched("Doom version = 21\n\nSprite 39\nOffset = 151424").sprite(39) == Name("TROO"));
    CHECK(patched("Sprite 0\nOffset = 12").says("line 2: no sprite's name is at the offset 12"));
}

TEST_CASE("BEX strings run on over lines, and a replaced story sets its own pace") {
    const Definitions defs = patched(
                                 "[STRINGS]\nc1text = A \\\n   B=\\n\\\n# note\nThing 2\n\nGOTCLIP =\n[PARS]\npar 1 45 "
                                 "# easy\n[MUSIC]\ndm2int = x")
                                 .defs;
    CHECK(defs.text("C1TEXT") == "A B=\nThing 2");
    CHECK(defs.text("GOTCLIP").empty());
    CHECK(defs.level("MAP06").story.value_or(Story{}).paced_length == 12);
    CHECK(defs.level("MAP11").story.value_or(Story{}).paced_length == 617);
    CHECK(defs.level("MAP01").par_seconds == 45);
    CHECK(defs.song("D_DM2INT") == Name("D_X"));
}

TEST_CASE("lumps apply in the order of their files, and the command line's patches last") {
    const std::vector<Lumps> wads{{lump("MAP01", ""), lump("DEHACKED", "Thing 2\nMass = 1\nSpeed = 1\nHit points = 1")},
                                  {lump("DEHACKED", "Thing 2\nSpeed = 2\nHit points = 2")}};
    const Loaded all(wads, "Thing 2\nHit points = 3");
    CHECK(std::array{all.thing(2).mass, all.thing(2).speed, all.thing(2).health} == std::array{1, 2, 3});
    CHECK(all.defs.patches.size() == 3);
    const Loaded skipped(wads, "Thing 2\nHit points = 3", PatchLumps::Skip);
    CHECK(std::array{skipped.thing(2).mass, skipped.thing(2).speed, skipped.thing(2).health} == std::array{100, 8, 3});
}

TEST_CASE("a patch includes files, with or without their text, and never without end") {
    const PatchFile::ReadIncluded read_inner = [](const std::string& /*label*/, std::string_view name) {
        return PatchFile{std::string(name), "Thing 2\nSpeed = 1\n\nText 3 3\nIMPELF\nINCLUDE inner.deh"};
    };
    const std::vector<PatchFile> files{{"a.bex", "include notext inner.deh", read_inner}};
    Loaded loaded({doom2()});
    loaded.defs = load_definitions(loaded.archive, files, PatchLumps::Apply, loaded.diagnostics);
    CHECK(loaded.thing(2).speed == 1);
    CHECK(loaded.defs.text("CC_IMP") != "ELF");
    CHECK(loaded.says("more than 32 files are included"));
    CHECK(Loaded({doom2(), {lump("DEHACKED", "INCLUDE a.deh")}}).says("a lump cannot include a file"));
}

TEST_CASE("a cycle of frames without duration is warned of, unless a jump may leave it") {
    const std::string cycle = "Frame 150\nDuration = 0\n\nFrame 151\nDuration = 0\nNext frame = 150\n";
    CHECK(patched(cycle).says("frame 150 leads back to itself"));
    CHECK(patched(cycle + "[CODEPTR]\nFRAME 151 = RandomJump").problems().empty());
    CHECK(patched("Frame 54\nNext frame = 54").says("frame 54"));
}

TEST_CASE("patches need the lowest level that has all they use") {
    CHECK(!patched("Thing 2\nDropped item = 0\n[CODEPTR]\nFRAME 2000 = Look\n[STRINGS]\nA = b").defs.needs.level);
    CHECK(patched("Thing 2\nBits = TRANSLUCENT").defs.needs.level == Compatibility::Boom);
    CHECK(patched("Thing 2\nBits = FRIEND+TRANSLUCENT").defs.needs.reason == "a.deh uses the flag FRIEND");
    CHECK(patched("Weapon 1\nAmmo per shot = 2\n[CODEPTR]\nFRAME 1 = Die").defs.needs.level == Compatibility::Mbf21);
}

TEST_CASE("what a patch changed can be named") {
    std::string text;
    const Loaded loaded =
        patched("Thing 12\nHit points = 80\nMass = 100\n\nThing 44\nBits = 3\n[CODEPTR]\nFRAME 1 = NULL");
    for (const PatchedField& change : changes_from_stock(loaded.defs)) {
        text += change.name() + ' ' + change.before + ' ' + change.after + '\n';
    }
    CHECK(changes_from_stock(patched("Thing 2\nSplash group = 0").defs).at(0).before == "unset");
    CHECK(text == "Thing 12 hit points 60 80\nThing 44 bits SPECIAL SPECIAL+SOLID\nFrame 1 code pointer Light0 NULL\n");
}

TEST_CASE("whatever a patch says, every id stays within its table") {
    const std::vector<std::string> starts{
        "Thing ",          "Frame ",         "Weapon ",        "Text 3 ",          "Pointer 1 (Frame ",
        "Next frame = ",   "Death frame = ", "Alert sound = ", "Sprite number = ", "Dropped item = ",
        "Firing frame = ", "Codep Frame = "};
    const std::vector<std::string> numbers{"0", "1", "8", "-1", "146", "1076", "3000", "99999999999", "x", ""};
    std::mt19937 random(1);
    std::string text;
    for (int line = 0; line < 3000; ++line) {
        text += starts[random() % starts.size()];
        text += numbers[random() % numbers.size()] + '\n';
    }
    const Definitions defs = patched(text).defs;
    for (const State& state : defs.states) REQUIRE((defs.states.has(state.next) && defs.sprites.has(state.sprite)));
    for (const Thing& thing : defs.things) {
        REQUIRE((defs.states.has(thing.death) && defs.sounds.has(thing.see_sound) && defs.things.has(thing.drops)));
    }
    for (const WeaponInfo& weapon : defs.weapons) CHECK(defs.states.has(weapon.flash));
}

}  // namespace
}  // namespace gehenna::defs
