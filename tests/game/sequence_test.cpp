#include <doctest/doctest.h>
#include <fmt/core.h>

#include <ostream>

#include "core/time.hpp"
#include "game/game.hpp"
#include "support/content_for_tests.hpp"
#include "support/json_lump.hpp"

namespace gehenna::test {
namespace {

using scene::Phase;

/// Every map of a game as one small room, whose four walls are exits: by switch or by walking, plain or secret.
class Journey {
public:
    enum Way : std::uint8_t { Switch, SecretSwitch, Walk, SecretWalk };

    explicit Journey(Name first_map, bool pistol_start = false)
        : Journey({.compatibility = rules::Compatibility::Ultimate, .map = first_map, .pistol_start = pistol_start},
                  {}) {}
    Journey(const game::Setup& setup, const WadSketch& lumps)
        : game_(rooms(setup.map.view().starts_with('E'), lumps), setup, diagnostics_) {
        run(1);
    }

    /// Takes an exit and presses on. Tells what was seen: "tally story MAP07", or "tally story end".
    std::string leave_by(Way way) {
        const int loads = scene.level_loads;
        game_.apply(scene::cheat::ActivateLine{LineId{way}}, 0);
        std::string seen;
        for (int tic = 0; tic < 120_seconds; ++tic) {
            run(1, {.buttons = tic % 2 == 0 ? std::uint8_t{} : scene::Command::use});
            if (scene.level_loads != loads) return seen + scene.map.text();
            const char* screen = scene.phase == Phase::Tally ? "tally " : scene.phase == Phase::Finale ? "story " : "";
            if (!seen.ends_with(screen)) seen += screen;
        }
        return seen + "end";
    }

    void run(int tics, scene::Command command = {}) {
        for (int tic = 0; tic < tics; ++tic) game_.step({command}, diagnostics_);
        game_.describe(scene);
    }
    game::Game& game() { return game_; }

    scene::Scene scene;

private:
    static std::shared_ptr<const game::Content> rooms(bool in_episodes, WadSketch pwad) {
        MapSketch sketch;
        sketch.room({0, 0}, {256, 256});
        sketch.player({128, 128});
        const std::array exits{11, 51, 52, 124};
        for (std::size_t wall = 0; wall < exits.size(); ++wall) sketch.document.lines[wall].special = exits[wall];
        for (int i = 0; i < (in_episodes ? 36 : 32); ++i) {
            sketch.document.name =
                in_episodes ? fmt::format("E{}M{}", i / 9 + 1, i % 9 + 1) : fmt::format("MAP{:02}", i + 1);
            pwad.map(sketch);
        }
        return content_of(in_episodes ? Iwad::Freedoom1 : Iwad::Tiny, pwad);
    }

    Diagnostics diagnostics_;
    game::Game game_;
};

}  // namespace

TEST_CASE("Doom II runs from MAP01 to MAP30, with a story after maps 6, 11 and 20, and the cast at the end") {
    Journey journey("MAP01");
    for (int map = 1; map < 30; ++map) {
        const bool has_story = map == 6 || map == 11 || map == 20;
        CHECK(journey.leave_by(map % 2 == 0 ? Journey::Switch : Journey::Walk) ==
              fmt::format("tally {}MAP{:02}", has_story ? "story " : "", map + 1));
    }
    CHECK(journey.leave_by(Journey::Switch) == "tally story end");
    CHECK(journey.scene.finale.stage == scene::Finale::Stage::Cast);
    CHECK(journey.game().results().size() == 30);
}

TEST_CASE("MAP15's secret exit leads to MAP31, whose own leads to MAP32, and both lead back to MAP16") {
    Journey journey("MAP15");
    CHECK(journey.leave_by(Journey::SecretSwitch) == "tally story MAP31");
    CHECK(journey.leave_by(Journey::SecretWalk) == "tally story MAP32");
    CHECK(journey.leave_by(Journey::Switch) == "tally MAP16");
    CHECK(journey.game().results()[0].secret_exit);
    CHECK(Journey("MAP31").leave_by(Journey::Switch) == "tally MAP16");
}

TEST_CASE("each episode's secret exit leads to its ninth map, and that back to where it left off") {
    for (const auto& [from, back] :
         {std::pair("E1M3", "E1M4"), std::pair("E2M5", "E2M6"), std::pair("E3M6", "E3M7"), std::pair("E4M2", "E4M3")}) {
        Journey journey(from);
        CHECK(journey.leave_by(Journey::SecretSwitch) == fmt::format("tally E{}M9", from[1]));
        CHECK(journey.leave_by(Journey::Switch) == fmt::format("tally {}", back));
    }
}

TEST_CASE("an episode ends after its eighth map with no tally: in a picture, or for the third in the bunny") {
    for (const Name last : {"E1M8", "E3M8"}) {
        Journey journey(last);
        CHECK(journey.leave_by(Journey::Switch) == "story end");
        CHECK(journey.scene.finale.stage ==
              (last == "E3M8" ? scene::Finale::Stage::Bunny : scene::Finale::Stage::Picture));
    }
}

TEST_CASE("a story after a map that UMAPINFO describes ends by itself, and Doom II's own waits for a key") {
    for (const auto level : {rules::Compatibility::Doom19, rules::Compatibility::Mbf21}) {
        for (const bool described : {false, true}) {
            Journey journey({.compatibility = level, .map = "MAP06"},
                            WadSketch().text("UMAPINFO", described ? R"(map MAP06 { intertext = "Hi" })" : ""));
            journey.game().apply(scene::cheat::ActivateLine{LineId{Journey::Switch}}, 0);
            for (int press = 0; press < 2; ++press) {
                journey.run(5);
                journey.run(1, {.buttons = scene::Command::use});
            }
            journey.run(1_seconds);
            REQUIRE(journey.scene.phase == Phase::Finale);
            journey.run(90_seconds);
            CHECK(journey.scene.phase == (described ? Phase::Level : Phase::Finale));
        }
    }
}

TEST_CASE("a secret exit ends the game too, unless UMAPINFO says where it leads") {
    const auto secretly_from = [](Name map, std::string_view keys) {
        const std::string entry = fmt::format("map {} {{ {} }}", map.view(), keys);
        return Journey({.map = map}, WadSketch().text("UMAPINFO", entry)).leave_by(Journey::SecretSwitch);
    };
    CHECK(secretly_from("MAP30", R"(levelname = "a")") == "tally story end");
    CHECK(secretly_from("MAP03", "endcast = true") == "tally story end");
    CHECK(secretly_from("MAP03", R"(endcast = true nextsecret = "MAP31")") == "tally MAP31");
}

TEST_CASE("MAPINFO tells a story between clusters only, and a game without it keeps Doom's order") {
    const WadSketch lumps = WadSketch().text("DSDAPREF", "use_mapinfo").text("MAPINFO", R"(
        map MAP01 "a" { Cluster = 1 Next = "MAP06" }
        map MAP06 "b" { Cluster = 1 Next = "MAP09" NoIntermission }
        map MAP09 "c" { Cluster = 1 Next = "MAP04" }
        map MAP04 "d" { Cluster = 2 Next = EndPic, "END" }
        cluster 1 { ExitText = "Leaving" } cluster 2 { EnterText = "Entering" ExitText = "Over" })");
    Journey journey({.map = "MAP01", .mapinfo = true}, lumps);
    CHECK(journey.leave_by(Journey::SecretSwitch) == "tally MAP06");
    CHECK(journey.leave_by(Journey::Switch) == "MAP09");
    CHECK(journey.leave_by(Journey::Switch) == "tally story MAP04");
    CHECK(journey.scene.finale.text == "Entering");
    CHECK(journey.leave_by(Journey::Switch) == "tally story end");
    CHECK((journey.scene.finale.text == "Over" && journey.scene.finale.backdrop == "END"));
    CHECK(Journey({.map = "MAP01"}, lumps).leave_by(Journey::Switch) == "tally MAP02");
}

TEST_CASE("as in dsda-doom, the tally lasts a tic longer before an ending with no story") {
    const auto tics_to_finale = [](std::string_view keys) {
        Journey journey({.map = "MAP01"},
                        WadSketch().text("UMAPINFO", fmt::format("map MAP01 {{ endcast = true {} }}", keys)));
        journey.game().apply(scene::cheat::ActivateLine{LineId{Journey::Switch}}, 0);
        int tics = 0;
        for (; journey.scene.phase != Phase::Finale && tics < 10_seconds; ++tics) {
            journey.run(1, {.buttons = tics % 2 == 0 ? std::uint8_t{} : scene::Command::use});
        }
        return tics;
    };
    CHECK(tics_to_finale("") == tics_to_finale(R"(intertext = "Hi")") + 1);
}

TEST_CASE("weapons and armor go on to the next level, unless each is a pistol start; keys and powers never do") {
    for (const bool pistol_start : {false, true}) {
        Journey journey("MAP01", pistol_start);
        journey.game().apply(scene::cheat::Arsenal{.with_keys = true}, 0);
        journey.game().apply(scene::cheat::TogglePower{Power::Berserk}, 0);
        journey.leave_by(Journey::Switch);
        const scene::Player& player = journey.scene.players[0];
        CHECK(player.weapons[Weapon::Bfg] == !pistol_start);
        CHECK(player.armor == (pistol_start ? 0 : 200));
        CHECK_FALSE(player.keys[Key::BlueCard]);
        CHECK(player.powers[Power::Berserk] == 0);
    }
}

TEST_CASE("the tally counts up to the level's time, and waits for a button") {
    Journey journey("MAP01");
    journey.run(7_seconds);
    journey.game().apply(scene::cheat::ActivateLine{LineId{Journey::Switch}}, 0);
    journey.run(60_seconds);
    CHECK(journey.scene.phase == Phase::Tally);
    CHECK(journey.scene.tally.seconds == 7);
    CHECK(journey.scene.tally.par_seconds == 30);
    CHECK(journey.scene.tally.next == "MAP02");
}

namespace {

/// MAP01 names a finale lump with this data.
WadSketch ending_in(std::string_view data, std::string_view more_keys = "") {
    return WadSketch()
        .text("UMAPINFO", fmt::format(R"(map MAP01 {{ endfinale = "END" {} }})", more_keys))
        .text("END", json_lump("finale", data))
        .lump("PAGE", solid_picture(8, 8, 1))
        .lump("D_END");
}

game::Setup first_map_at(rules::Compatibility level) {
    return {.compatibility = level, .map = "MAP01"};
}

}  // namespace

TEST_CASE("A finale lump changes the order of play only under ID24, so other engines' demos stay in step") {
    using enum rules::Compatibility;
    const std::string_view art = R"({"type": 0, "background": "PAGE", "music": "D_END"})";
    const std::string_view art_then_more = R"({"type": 0, "background": "PAGE", "donextmap": true})";
    CHECK(Journey(first_map_at(Mbf21), ending_in(art)).leave_by(Journey::Switch) == "tally MAP02");
    CHECK(Journey(first_map_at(Id24), ending_in(art, "nointermission = true")).leave_by(Journey::Switch) ==
          "story end");
    CHECK(Journey(first_map_at(Id24), ending_in(art_then_more)).leave_by(Journey::Switch) == "tally story MAP02");

    Journey replaced(first_map_at(Mbf21), ending_in(art, "endcast = true"));
    CHECK(replaced.leave_by(Journey::Switch) == "tally story end");
    CHECK(replaced.scene.finale.backdrop == Name("PAGE"));
    CHECK(replaced.scene.music == Name("D_END"));
}

TEST_CASE("Each of a finale lump's cast lives until it is shot, and the next level follows the last") {
    const std::string_view member = R"({"alertsound": 2, "aliveframes": [{"lump": "PAGE", "duration": 0.2}],
                                        "deathframes": [{"lump": "PAGE", "duration": 1}]})";
    const std::string data = fmt::format(
        R"({{"type": 2, "background": "PAGE", "donextmap": true, "castrollcall": {{"castanims": [{0}, {0}]}}}})",
        member);
    Journey journey(first_map_at(rules::Compatibility::Id24), ending_in(data, "nointermission = true"));
    journey.game().apply(scene::cheat::ActivateLine{LineId{Journey::Switch}}, 0);
    journey.run(1);
    CHECK(std::get<scene::SoundStarted>(journey.game().events().back()).sound == SoundId::Shotgun);
    for (const int enters : {0, 42}) {
        journey.run(10_seconds);
        CHECK(journey.scene.finale.stage == scene::Finale::Stage::Cast);
        CHECK((journey.scene.finale.tic >= enters && journey.scene.finale.tic < enters + 7));
        journey.run(1, {.buttons = scene::Command::attack});
        CHECK(journey.scene.finale.tic == enters + 7);
    }
    journey.run(1_seconds + 1);
    CHECK(journey.scene.map == Name("MAP02"));
}

TEST_CASE("Interlevel lumps bring their music, and lengthen Doom II's tally only under ID24") {
    const WadSketch wad = WadSketch()
                              .text("UMAPINFO", R"(map MAP01 { exitanim = "OUT" } map MAP02 { enteranim = "IN" })")
                              .text("OUT", json_lump("interlevel", R"({"backgroundimage": "PAGE", "music": "D_OUT"})"))
                              .text("IN", json_lump("interlevel", R"({"backgroundimage": "PAGE", "music": "D_IN"})"))
                              .lump("PAGE", solid_picture(8, 8, 1))
                              .lump("D_OUT")
                              .lump("D_IN");
    for (const auto level : {rules::Compatibility::Mbf21, rules::Compatibility::Id24}) {
        Journey journey(first_map_at(level), wad);
        journey.game().apply(scene::cheat::ActivateLine{LineId{Journey::Switch}}, 0);
        journey.run(20_seconds);
        CHECK((journey.scene.interlevel == Name("OUT") && journey.scene.music == Name("D_OUT")));
        CHECK(journey.scene.visited == std::vector<Name>{"MAP01"});
        journey.run(1, {.buttons = scene::Command::use});
        CHECK((journey.scene.interlevel == Name("IN") && journey.scene.music == Name("D_IN")));
        journey.run(1_seconds);
        CHECK((journey.scene.phase == Phase::Tally) == (level == rules::Compatibility::Id24));
    }
}

}  // namespace gehenna::test
