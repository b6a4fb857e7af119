#include <doctest/doctest.h>

#include "defs/rule_lumps.hpp"
#include "loaded.hpp"

namespace gehenna::defs {
namespace {

Loaded with_umapinfo(const Lumps& game, std::string_view text) {
    return Loaded({game, {lump("UMAPINFO", text), lump("D_X"), lump("D_Y")}});
}

TEST_CASE("an edition is told by the IWAD's lumps alone") {
    const auto edition = [](const Lumps& game) { return Loaded({game, {lump("E4M1"), lump("CAMO1")}}).defs.edition; };
    CHECK(edition({lump("E1M1")}) == Edition::Shareware);
    CHECK(edition({lump("E1M1"), lump("E2M1")}) == Edition::Registered);
    CHECK(edition(ultimate_doom()) == Edition::Ultimate);
    CHECK(edition({lump("E1M1"), lump("FREEDOOM")}) == Edition::Freedoom1);
    CHECK(edition(doom2()) == Edition::Doom2);
    CHECK(edition({lump("MAP01"), lump("REDTNT2")}) == Edition::Tnt);
    CHECK(edition({lump("MAP01"), lump("CAMO1")}) == Edition::Plutonia);
    CHECK(edition({lump("MAP01"), lump("FREEDOOM")}) == Edition::Freedoom2);
    CHECK(edition({lump("MAP01"), lump("FREEDOOM"), lump("FREEDM")}) == Edition::FreeDm);
}

TEST_CASE("Doom's episodes detour through M9 and end at M8 with no tally") {
    const Definitions defs = Loaded({ultimate_doom()}).defs;
    CHECK(defs.episodes.size() == 4);
    CHECK(defs.level("E1M1").name == "Hangar");
    CHECK(defs.level("E2M5").secret_next == Name("E2M9"));
    CHECK(defs.level("E2M9").next == Name("E2M6"));
    CHECK(defs.level("E3M8").skips_tally);
    CHECK(defs.level("E3M8").ending == Ending{Ending::Kind::Bunny});
    CHECK(defs.level("E1M8").ending == Ending{.picture = "CREDIT"});
    CHECK(Loaded({{lump("E1M1")}}).defs.level("E1M8").ending == Ending{.picture = "HELP2"});
    CHECK(defs.level("E4M1").music == Name("D_E3M4"));
    CHECK(defs.level("E1M1").shows_par);
    CHECK(!defs.level("E4M1").shows_par);
}

TEST_CASE("Doom II tells stories between levels, and hides two") {
    const Definitions defs = Loaded({doom2()}).defs;
    CHECK(defs.level("MAP15").secret_next == Name("MAP31"));
    CHECK(defs.level("MAP31").secret_next == Name("MAP32"));
    CHECK(defs.level("MAP31").next == Name("MAP16"));
    CHECK(!defs.level("MAP15").story);
    CHECK(defs.level("MAP15").secret_story);
    CHECK(defs.level("MAP06").secret_story);
    CHECK(defs.level("MAP05").secret_exit_unplanned);
    CHECK(defs.level("MAP30").ending == Ending{Ending::Kind::Cast});
    CHECK(defs.level("MAP12").sky == Name("SKY2"));
    const Definitions tnt = Loaded({{lump("MAP01"), lump("REDTNT2")}}).defs;
    CHECK(tnt.level("MAP01").name == "system control");
    CHECK(tnt.level("MAP06").story.value_or(Story{}).paced_length == 389);
}

TEST_CASE("a map outside the original games still has a place") {
    const Definitions defs = Loaded({ultimate_doom(), {lump("E5M1"), lump("D_E5M1")}}).defs;
    CHECK(defs.level("E5M1").music == Name("D_E5M1"));
    CHECK(defs.level("E5M2").music == Name("D_E2M2"));
    CHECK(defs.level("E5M8").ending == Ending{.picture = "CREDIT"});
    CHECK(defs.level("ODD").sky == Name("SKY1"));
    const LevelInfo level = Loaded({doom2()}).defs.level("MAP99");
    CHECK(level.next == Name("MAP100"));
    CHECK(level.music == Name("D_COUNTD"));
}

TEST_CASE("UMAPINFO sets every key") {
    const Loaded loaded = with_umapinfo(doom2(), R"(/* a */ MAP map02 { // b
        LevelName = "The \"Pit\"" label = "II" author = "Someone" levelpic = "pic" next = "MAP07" nextsecret = "MAP40"
        music = "D_X" exitpic = "out" enterpic = "in" partime = 70
        intertext = "a", "", "b" intertextsecret = "c" interbackdrop = "flat" intermusic = "D_Y"
        episode = "M_A", "First", "F"
        bossaction = Fatso, 23, 666 bossaction = deh_actor_0, 11, 0 })");
    CHECK(loaded.problems().empty());
    const LevelInfo level = loaded.defs.level("MAP02");
    CHECK(level.title == "II: The \"Pit\"");
    CHECK(level.author == "Someone");
    CHECK(std::array{level.name_picture, level.next, level.secret_next, level.music, level.exit_picture,
                     level.enter_picture} == std::array<Name, 6>{"PIC", "MAP07", "MAP40", "D_X", "OUT", "IN"});
    CHECK(level.par_seconds == 70);
    CHECK(level.story.value_or(Story{}).text == "a\n\nb");
    CHECK(level.secret_story.value_or(Story{}).backdrop == Name("FLAT"));
    CHECK(level.secret_story.value_or(Story{}).music == Name("D_Y"));
    const std::vector<BossAction> actions = level.boss_actions.value_or(std::vector<BossAction>{});
    REQUIRE(actions.size() == 2);
    CHECK(actions[0].type == ThingType::Mancubus);
    CHECK(actions[1].type == ThingType::Player);
    REQUIRE(loaded.defs.episodes.size() == 1);
    CHECK(loaded.defs.episodes[0].first_map == Name("MAP02"));
    CHECK(loaded.defs.episodes[0].key == 'f');
}

TEST_CASE("an entry in UMAPINFO changes a map's defaults") {
    const Definitions defs = with_umapinfo(doom2(), R"(
        map MAP15 { levelname = "A" } map MAP06 { intertext = clear  label = clear  levelname = "B" }
        map MAP07 { author = "X" } map MAP07 { bossaction = clear } map MAP30 { next = "MAP31" }
        map MAP03 { endgame = true nointermission = true } map MAP04 { endpic = "END" })")
                                 .defs;
    CHECK(defs.level("MAP15").title == "MAP15: A");
    CHECK(defs.level("MAP15").secret_next == Name("MAP16"));
    CHECK(defs.level("MAP15").name_picture.empty());
    CHECK(defs.level("MAP06").title == "B");
    CHECK(!defs.level("MAP06").story);
    CHECK(defs.level("MAP07").author.empty());
    CHECK(defs.level("MAP07").boss_actions);
    CHECK(defs.level("MAP30").ending == std::nullopt);
    CHECK(defs.level("MAP03").ending == Ending{Ending::Kind::Cast});
    CHECK(defs.level("MAP03").skips_tally);
    CHECK(defs.level("MAP04").ending == Ending{.picture = "END"});

    const Definitions doom = with_umapinfo(ultimate_doom(), R"(
        map E1M8 {} map E2M8 { endgame = false } map E5M1 { episode = "M_EPI5", "Five", "f" })")
                                 .defs;
    CHECK(doom.level("E1M8").ending == Ending{.picture = "CREDIT"});
    CHECK(!doom.level("E1M8").skips_tally);
    CHECK(doom.level("E2M8").ending == std::nullopt);
    CHECK(doom.episodes.size() == 5);
}

TEST_CASE("a mistake in UMAPINFO is named by line and column, and the rest applies") {
    const Loaded loaded =
        with_umapinfo(doom2(),
                      "junk\nmap MAP01 {\n smell = 4\n partime 30\n skytexture = \"NONE\" music = \"D_Z\"\n"
                      " bossaction = Fatso, 23, 0\n author = \"A\"\nmap MAP02 { author = \"B");
    for (const char* words :
         {"1.wad: UMAPINFO: line 1, column 1: expected \"map NAME {\"", "line 3, column 2: \"smell\"",
          "line 4, column 2: expected \"key = value\"", "texture NONE is not defined", "no song \"D_Z\"",
          "only an exit may have tag 0", "MAP01 has no closing brace", "never closed"}) {
        CHECK_MESSAGE(loaded.says(words), loaded.problems());
    }
    CHECK(loaded.defs.level("MAP01").author == "A");
    CHECK(loaded.defs.level("MAP02").author == "B");
}

TEST_CASE("MUSINFO numbers songs for each map") {
    const Loaded loaded({doom2(), {lump("D_A"), lump("MUSINFO", "MAP01\n1 d_a\n2 D_GONE\nMAP02 3 D_A")}});
    CHECK(loaded.defs.changed_music("MAP01", 1) == Name("D_A"));
    CHECK(loaded.defs.changed_music("MAP01", 3).empty());
    CHECK(loaded.defs.changed_music("MAP02", 3) == Name("D_A"));
    CHECK(loaded.says("line 3, column 3: there is no song \"D_GONE\""));
}

TEST_CASE("a semicolon starts a comment in MUSINFO") {
    const Loaded loaded({doom2(), {lump("D_A"), lump("MUSINFO", "; songs\nMAP01 ; first map\n1 D_A;loud\n")}});
    CHECK(loaded.defs.changed_music("MAP01", 1) == Name("D_A"));
    CHECK(loaded.problems().empty());
}

TEST_CASE("COMPLVL names a level, and vanilla follows the IWAD or GAMEVERS") {
    using rules::Compatibility;
    const auto level = [](const Lumps& lumps) {
        Loaded loaded({ultimate_doom(), lumps});
        return read_complvl(loaded.archive, loaded.defs.edition, loaded.diagnostics);
    };
    CHECK(level({lump("COMPLVL", "MBF21\r\n")}) == Compatibility::Mbf21);
    CHECK(level({lump("COMPLVL", "vanilla")}) == Compatibility::Ultimate);
    CHECK(level({lump("COMPLVL", "vanilla"), lump("GAMEVERS", "1.9")}) == Compatibility::Doom19);
    CHECK(!level({lump("COMPLVL", "zdoom")}));
}

TEST_CASE("OPTIONS counts from MBF on") {
    using rules::Compatibility;
    Loaded loaded(
        {doom2(), {lump("OPTIONS", "; note\ncomp_reservedlineflag 0\nMonkeys 1\nplayer_helpers 9\ndog_jumping\n")}});
    rules::Options expected = rules::default_options(Compatibility::Mbf21);
    expected.comp[rules::Comp::ReservedLineFlag] = false;
    expected.monkeys = true;
    expected.dogs = 3;
    CHECK(read_options(loaded.archive, {}, Compatibility::Mbf21, loaded.diagnostics) == expected);
    CHECK(loaded.says("line 5: dog_jumping needs a number"));
    CHECK(!read_options(loaded.archive, {}, Compatibility::Boom, loaded.diagnostics).monkeys);
}

}  // namespace
}  // namespace gehenna::defs
