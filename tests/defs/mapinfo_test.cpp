#include <doctest/doctest.h>

#include <string>

#include "loaded.hpp"

namespace gehenna::defs {
namespace {

/// Three maps, two songs, and `text`.
Loaded with_mapinfo(const std::string& text, const Lumps& more = {lump("DSDAPREF", "use_mapinfo")}) {
    Lumps lumps{lump("MAP02"), lump("LAST"), lump("D_A"), lump("D_B"), lump("MAPINFO", text)};
    lumps.insert(lumps.end(), more.begin(), more.end());
    return Loaded({doom2(), lumps});
}

TEST_CASE("MAPINFO is read if DSDAPREF asks, or else outside demos for maps in Hexen's format or UDMF") {
    const std::string text = R"(map MAP01 "Mine" { })";
    CHECK(with_mapinfo(text).defs.mapinfo.use == MapInfo::Use::Always);
    CHECK(with_mapinfo(text, {lump("TEXTMAP")}).defs.mapinfo.use == MapInfo::Use::OutsideDemos);
    CHECK(with_mapinfo(text, {lump("BEHAVIOR")}).defs.level("MAP01").name == "Mine");
    CHECK(with_mapinfo(text, {lump("BEHAVIOR")}).defs.level("MAP01", false).name != "Mine");
    CHECK(with_mapinfo(text, {lump("DSDAPREF", "use_mapinfo 0")}).defs.level("MAP01").name != "Mine");
    CHECK(with_mapinfo(text, {lump("TEXTMAP"), lump("ZMAPINFO", R"(map MAP01 "Z" {})")}).defs.level("MAP01").name ==
          "Z");
}

TEST_CASE("skies scroll and are doubled, and a map that is given by number has Hexen's speeds") {
    const std::string picture("\1\0\1\0", 4);
    const Lumps skies{lump("TEXTMAP"), lump("TX_START", ""), lump("HILLS", picture), lump("CLOUDS", picture),
                      lump("TX_END", "")};
    for (const char* text : {R"(map MAP01 "A" { Sky1 = "HILLS", 0.5 Sky2 = "CLOUDS", -2 DoubleSky })",
                             "map 1 \"A\"\nsky1 HILLS 128\nsky2 CLOUDS -512\ndoublesky"}) {
        const Loaded loaded = with_mapinfo(text, skies);
        CHECK(loaded.problems() == "");
        const LevelInfo level = loaded.defs.level("MAP01");
        CHECK(level.sky == Name("HILLS"));
        CHECK(level.sky_speed == 1_units / 2);
        CHECK(level.second_sky == Name("CLOUDS"));
        CHECK(level.second_sky_speed == -2_units);
        CHECK(level.double_sky);
    }
}

TEST_CASE("a map means the same in MAPINFO's new syntax and in its old") {
    for (const char* text :
         {R"(defaultmap { AllowJump Passover } adddefaultmap { NoPassover }
                                map MAP01 "Gate" { LevelNum = 7 Next = "MAP02" SecretNext = EndPic, "END" Cluster = 3
                                    Music = "music/d_a.ogg" Par = 45 Gravity = 400 AirControl = 0.5 Author = "Me"
                                    TitlePatch = "TITLE", 1 NoIntermission EvenLighting }
                                cluster 3 { ExitText = "One", "Two" Flat = "FLAT" Music = "D_B" })",
          "defaultmap\nallowjump ; a comment\n\nmap 1 \"Gate\"\nlevelnum 7\nnext 2\nsecretnext endpic END\n"
          "cluster 3\nmusic D_A\npar 45\ngravity 400.0\naircontrol .5\nauthor \"Me\"\ntitlepatch TITLE 1\n"
          "nointermission\nevenlighting\n\nclusterdef 3\nflat FLAT\nmusic D_B\nexittext\n\"One\nTwo\""}) {
        const Loaded loaded = with_mapinfo(text, {lump("TEXTMAP")});
        CHECK(loaded.problems() == "");
        const LevelInfo level = loaded.defs.level("MAP01");
        CHECK(level.title == "MAP01: Gate");
        CHECK(loaded.defs.numbered_map({1, 7}) == Name("MAP01"));
        CHECK((level.next == Name("MAP02") && !level.ending));
        CHECK(level.secret_ending == Ending{.picture = "END"});
        CHECK((level.music == Name("D_A") && level.par_seconds == 45 && level.shows_par));
        CHECK((level.gravity == 1_units / 2 && level.air_control == 1_units / 2));
        CHECK((level.author == "Me" && level.hides_author && level.name_picture == Name("TITLE")));
        CHECK((level.allows_jumping && !level.things_pass_over && level.skips_tally && level.even_lighting));
        const Story* story = loaded.defs.mapinfo.story_between(level, "MAP02");
        REQUIRE(story != nullptr);
        CHECK((story->text == "One\nTwo" && story->backdrop == Name("FLAT") && story->music == Name("D_B")));
    }
}

TEST_CASE("a map with no Next ends in the cast, and EndGame describes an ending") {
    const Definitions defs = with_mapinfo(R"(map MAP01 "a" { } map MAP02 "b" { Next = EndGame3 }
        map LAST "c" { Next = EndGame { HScroll = "RIGHT", "LEFT" Music = "D_A", 0 } })")
                                 .defs;
    CHECK(defs.level("MAP01").secret_ending == Ending{Ending::Kind::Cast});
    CHECK(defs.level("MAP02").ending == Ending{Ending::Kind::Bunny});
    CHECK(defs.level("LAST").ending == Ending{.kind = Ending::Kind::Bunny,
                                              .picture = "RIGHT",
                                              .second_picture = "LEFT",
                                              .music = "D_A",
                                              .music_loops = false});
}

TEST_CASE("a levelnum belongs to the last map that claims it") {
    const Definitions defs = with_mapinfo(R"(map MAP01 "a" { } map LAST "b" { LevelNum = 1 })").defs;
    CHECK(defs.numbered_map({1, 1}) == Name("LAST"));
    CHECK(defs.level("MAP01").levelnum == 0);
}

TEST_CASE("skills and episodes replace those of the same id, or are added") {
    const Definitions defs = with_mapinfo(R"(skill hard { Name = "Tough" SpawnFilter = 2 MustConfirm = "Sure?" }
        skill extra { SpawnFilter = Easy AmmoFactor = 0.2 DefaultSkill Key = "X" }
        episode MAP01 { Name = "One" } episode LAST { Name = "Two" PicName = "M_TWO" })")
                                 .defs;
    REQUIRE(defs.skills.size() == 6);
    CHECK((defs.skills[3].name == "Tough" && defs.skills[3].confirmation == "Sure?"));
    CHECK((defs.skills[5].spawn_filter == Skill::Easy && defs.skills[5].key == 'x'));
    CHECK(scaled(15, defs.skills[5].ammo_factor) == 3);
    CHECK(index_of(defs.default_skill()) == 5);
    REQUIRE(defs.episodes.size() == 2);
    CHECK(defs.episodes[1].first_map == Name("LAST"));
    CHECK(with_mapinfo("clearskills skill one { }").defs.default_skill() == Skill::Baby);
}

TEST_CASE("a mistake in MAPINFO is named by line and column, and the rest applies") {
    const Loaded loaded = with_mapinfo(
        "gameinfo { a = { } }\nmap MAP01 \"a\" {\n Par = soon\n Next = \"NOWHERE\"\n Lightning\n"
        " SpecialAction = \"Fatso\", \"Dance\"\n Author = \"A\"\nmap MAP02 \"b\" { Gravity = }\ninclude \"MAPINFO\"");
    for (const char* words :
         {"1.wad: MAPINFO: line 3, column 8: expected a whole number", "line 4, column 9: there is no map \"NOWHERE\"",
          R"m("gameinfo" (line 1), "Lightning" (line 5))m", "there is no special \"Dance\"",
          "line 2, column 1: this \"map\" has no closing brace", "a value is missing after \"Gravity\"",
          "more than 32 lumps are included"}) {
        CHECK_MESSAGE(loaded.says(words), loaded.problems());
    }
    CHECK(loaded.defs.level("MAP01").author == "A");
    CHECK(loaded.defs.level("MAP02").gravity == 1_units);
}

TEST_CASE("SNDINFO names sounds, and describes ambient ones") {
    const Loaded loaded({doom2(),
                         {lump("WIND"), lump("SNDINFO",
                                             "$ambient 1 gust point 2.0 continuous 0.5\n$alias gust air/wind\n"
                                             "Air/Wind = WIND ; a comment\n$random any {\n air/wind gust\n}\n"
                                             "$ambient 2 doors/dr1_open random 1 2.5\n$ambient 3 gust often 1\n"
                                             "$ambient 4 none world periodic 2 1\nlost GONE\n$limit gust 2")}});
    const Definitions& defs = loaded.defs;
    const SoundId wind = defs.logical_sound("AIR/wind");
    CHECK((defs.sounds[wind].lump == Name("WIND") && defs.sounds[wind].is_whole_name));
    CHECK(defs.logical_sound("any") == wind);
    const AmbientSound gust = defs.ambient_sounds.at(1), door = defs.ambient_sounds.at(2);
    CHECK((gust.sound == wind && gust.loops() && gust.attenuation == 2 && gust.volume == 0.5F));
    CHECK((door.sound == SoundId::DoorOpen && door.least_tics == 35 && door.most_tics == 87 && door.attenuation == 0));
    for (const char* words :
         {"SNDINFO: line 8, column 1: expected \"$ambient", "line 9, column 12: no sound is called \"none\"",
          "line 10, column 6: there is no lump \"GONE\"", "\"$limit\" (line 11)"}) {
        CHECK_MESSAGE(loaded.says(words), loaded.problems());
    }
    for (const auto& named : defs.sound_by_logical_name) CHECK_MESSAGE(defs.sounds.has(named.second), named.first);
}

}  // namespace
}  // namespace gehenna::defs
