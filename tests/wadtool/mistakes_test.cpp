#include <nlohmann/json.hpp>

#include "mod_folder.hpp"

// Each test plants one mistake in a map that is sound without it. Every map is checked in Doom's format, as UDMF, and
// translated to action specials.

namespace gehenna::wadtool {
namespace {

namespace thing {
constexpr int landing = 14, red_card = 13, blue_card = 5, imp = 3001, cyberdemon = 16, mancubus = 67, arch_vile = 64,
              keen = 72, pillar = 30, soulsphere = 2013, shotgun = 2001, rocket_launcher = 2003, berserk = 2023,
              shell_box = 2049;
}
namespace special {
constexpr int door = 1, red_door = 28, blue_door = 26, exit = 11, secret_exit = 51, walk_exit = 52, open_door = 103,
              walk_open_door = 2, walk_close_door = 3, shoot_open_door = 46, lift = 62, lift_once = 21,
              lower_floor = 23, raise_to_next = 18, stairs = 7, teleport = 97, teleport_once = 39,
              monster_teleport = 126, monster_teleport_once = 125, line_teleport = 244, conveyor = 252,
              scrolling_wall = 48, secret = 9, slime = 5;
}

struct Planted : ModFolder {
    MapSketch sketch;

    /// The start, in a room whose east wall is at x = 256.
    Planted() {
        sketch.room({0, 0}, {256, 256});
        sketch.player({64, 64});
    }

    /// A last room, with the exit on its east wall.
    SectorId exit_room(int west, const test::Room& room = {}) {
        const SectorId id = sketch.room({west, 0}, {west + 256, 256}, room);
        sketch.trigger({west + 256, 128}, special::exit);
        return id;
    }
    /// Between the first room and an exit room.
    SectorId door_to_exit(int number, int tag = 0) {
        const SectorId door = sketch.door({256, 64}, {272, 192}, number, {.tag = tag});
        exit_room(272);
        return door;
    }
    /// A room that nothing joins, with an imp behind a teleporter to the first room. It hears by sharing that sector.
    map::Document::Thing& closet(int teleporter) {
        exit_room(256, {.tag = 5});
        sketch.thing(thing::landing, {400, 128});
        sketch.room({0, 512}, {256, 640});
        sketch.tripwire({128, 632}, {128, 520}, teleporter, 5);
        return sketch.thing(thing::imp, {64, 576});
    }
    void join_closet() {
        const int closet = static_cast<int>(sketch.document.sectors.size()) - 1;
        for (map::Document::Side& side : sketch.document.sides) side.sector = side.sector == closet ? 0 : side.sector;
    }

    /// The errors and warnings, as "rule: what; remedy" on a line each.
    std::string problems_of(const Result& result) const {
        std::string text;
        const nlohmann::json report = nlohmann::json::parse(result.output);
        for (const nlohmann::json& problem : report["problems"]) {
            if (problem["severity"] == "note") continue;
            text +=
                problem.value("rule", "") + ": " + problem.value("what", "") + "; " + problem["remedy"].dump() + '\n';
        }
        return text;
    }
    std::vector<std::string> in_each_format() {
        std::vector<std::string> said{problems_of(run("check", WadSketch().udmf(sketch), {"--json"})),
                                      problems_of(run("check", WadSketch().map(sketch), {"--json"}))};
        run("convert", WadSketch().map(sketch), {"--to", "dsda", "-o", path("b.wad")});
        said.push_back(problems_of(run_words({"check", path("b.wad"), "--json", "-iwad", iwad})));
        return said;
    }
    void is_sound() {
        for (const std::string& said : in_each_format()) CHECK(said == "");
    }
    /// The map has that problem, and no other that stops a player.
    void has(const std::string& rule, const std::string& words = "") {
        for (const std::string& said : in_each_format()) {
            CHECK(said == Mentions{rule + ": "});
            CHECK(said == Mentions{words});
            if (rule != "exit-unreachable") CHECK_FALSE(test::mentions(said, "exit-unreachable"));
        }
    }
    void is_unfinishable(const std::string& words) { has("exit-unreachable", words); }
};

TEST_CASE_FIXTURE(Planted, "a key must lie before its door, on every skill, in single player") {
    door_to_exit(special::red_door);
    map::Document::Thing& key = sketch.thing(thing::red_card, {128, 128});
    is_sound();
    SUBCASE("behind it") {
        key.x = 400;
        is_unfinishable("needs a red key, which is thing 1 at (400, 128) and lies beyond it");
    }
    SUBCASE("on some skills") {
        key.skills = {Skill::Hard, Skill::Nightmare};
        is_unfinishable("cannot be found in single player on skills 1, 2, 3");
    }
    SUBCASE("in multiplayer") {
        key.options.add(map::ThingOption::NotSingle);
        is_unfinishable("cannot be found in single player");
    }
    SUBCASE("of another colour") {
        key.type = thing::blue_card;
        is_unfinishable("needs a red key");
    }
}

TEST_CASE_FIXTURE(Planted, "two keys may not lock each other in") {
    door_to_exit(special::red_door);
    sketch.door({64, 256}, {192, 272}, special::blue_door);
    sketch.room({0, 272}, {256, 528});
    sketch.thing(thing::red_card, {128, 400});
    sketch.thing(thing::blue_card, {400, 128});
    is_unfinishable("needs a blue key, which is thing 2 at (400, 128) and lies beyond sector 1");
}

TEST_CASE_FIXTURE(Planted, "a key on a pedestal is taken if a player's head is level with it") {
    door_to_exit(special::red_door);
    const SectorId pedestal = sketch.room({96, 160}, {160, 224}, {.floor = 56});
    sketch.thing(thing::red_card, {128, 192});
    is_sound();
    sketch[pedestal].floor = 64;
    is_unfinishable("the step up to sector 3 is 64 units");
}

TEST_CASE_FIXTURE(Planted, "a player climbs 24 units, under a ceiling of 56") {
    const SectorId step = exit_room(256, {.floor = 24, .ceiling = 80});
    is_sound();
    sketch[step].ceiling = 79;
    is_unfinishable("the opening into sector 1 is 55 units high");
    sketch[step].ceiling = 128;
    sketch[step].floor = 25;
    is_unfinishable("the step up to sector 1 is 25 units");
}

TEST_CASE_FIXTURE(Planted, "a player is 32 units wide") {
    int width = 0;
    SUBCASE("and slips through as much") {
        width = 32;
    }
    SUBCASE("and no less") {
        width = 31;
    }
    sketch.room({256, 101}, {320, 101 + width});
    exit_room(320);
    width == 32 ? is_sound() : is_unfinishable("narrower than a player");
}

TEST_CASE_FIXTURE(Planted, "a decoration or an impassable line may bar a corridor") {
    sketch.room({256, 96}, {384, 160});
    exit_room(384);
    SUBCASE("a pillar") {
        sketch.thing(thing::pillar, {320, 128}).skills = {Skill::Hard, Skill::Nightmare};
        is_unfinishable("is in the way on skills 4, 5");
    }
    SUBCASE("a line") {
        sketch[sketch.line_at({384, 128})].flags.add(map::LineFlag::Blocking);
        is_unfinishable("is impassable");
    }
}

TEST_CASE_FIXTURE(Planted, "a running jump clears a gap, and a longer one from a height") {
    const auto chasm = [&](int width, int landing) {
        sketch.room({256, 0}, {256 + width, 256}, {.floor = -256, .special = special::slime});
        exit_room(256 + width, {.floor = landing});
    };
    SUBCASE("with strafing") {
        chasm(176, 0);
        is_sound();
    }
    SUBCASE("only with strafe50") {
        chasm(192, 0);
        has("exit-needs-trick");
    }
    SUBCASE("too far") {
        chasm(224, 0);
        is_unfinishable("the step up to sector 2 is 256 units");
    }
    SUBCASE("too far without a rocket") {
        chasm(224, 0);
        sketch.thing(thing::rocket_launcher, {128, 128});
        has("exit-needs-trick");
    }
    SUBCASE("downhill") {
        chasm(256, -64);
        is_sound();
    }
}

TEST_CASE_FIXTURE(Planted, "an arch-vile can throw a player up a step") {
    exit_room(256, {.floor = 64, .ceiling = 192});
    sketch.thing(thing::arch_vile, {128, 200});
    has("exit-needs-trick", "the step up to sector 1 is 64 units");
}

TEST_CASE_FIXTURE(Planted, "a door needs a line that faces the player, and room to open") {
    door_to_exit(special::door);
    is_sound();
    SUBCASE("backwards") {
        sketch.flip(sketch.line_at({256, 128}));
        is_unfinishable("sector 1 is shut");
    }
    SUBCASE("beside a low ceiling") {
        sketch[SectorId{2}].ceiling = 56;
        is_unfinishable("is 52 units high, where a player needs 56, even once linedef");
    }
}

TEST_CASE_FIXTURE(Planted, "a remote door needs its switch to be reached, and to have its tag") {
    door_to_exit(0, 7);
    SUBCASE("before it") {
        sketch.trigger({0, 128}, special::open_door, 7);
        is_sound();
    }
    SUBCASE("shot at") {
        sketch.trigger({0, 128}, special::shoot_open_door, 7);
        is_sound();
    }
    SUBCASE("behind it") {
        sketch.trigger({400, 0}, special::open_door, 7);
        is_unfinishable("which sets it off, lies beyond it");
    }
    SUBCASE("with another tag") {
        sketch.trigger({0, 128}, special::open_door, 8);
        is_unfinishable("sector 1 is shut, and nothing moves it");
    }
}

TEST_CASE_FIXTURE(Planted, "a switch is used from 64 units, and not through another special") {
    int depth = 0;
    SUBCASE("in a shallow niche") {
        depth = 40;
    }
    SUBCASE("in a deep one") {
        depth = 56;
    }
    sketch.room({256, 96}, {256 + depth, 160}, {.floor = 48, .ceiling = 80});
    sketch.trigger({256 + depth, 128}, special::exit);
    if (depth == 56) return is_unfinishable("the opening into sector 1");
    is_sound();
    sketch.trigger({256, 128}, special::scrolling_wall);
    CHECK(problems_of(run("check", WadSketch().map(sketch), {"--json"})) == Mentions{"exit-unreachable"});
}

TEST_CASE_FIXTURE(Planted, "a switch can be used through a slot") {
    sketch.room({256, 130}, {288, 135});
    sketch.room({288, 96}, {296, 160});
    sketch.trigger({296, 128}, special::exit);
    is_sound();
}

TEST_CASE_FIXTURE(Planted, "teleporting onto the boss brain ends the level") {
    constexpr int boss_brain = 88;
    sketch.tripwire({128, 192}, {128, 128}, special::teleport, 5);
    sketch.room({512, 0}, {536, 24}, {.tag = 5});
    for (const int type : {thing::landing, boss_brain}) sketch.thing(type, {524, 12});
    for (const std::string& said : in_each_format()) CHECK_FALSE(test::mentions(said, "exit-unreachable"));
}

TEST_CASE_FIXTURE(Planted, "an exit line against a wall cannot be crossed") {
    int x = 0;
    SUBCASE("with room behind it") {
        x = 224;
    }
    SUBCASE("with none") {
        x = 248;
    }
    sketch.tripwire({x, 192}, {x, 64}, special::walk_exit);
    x == 224 ? is_sound() : is_unfinishable("cannot be crossed");
}

TEST_CASE_FIXTURE(Planted, "a lift carries a player up, and a floor that only lowers does not") {
    sketch[SectorId{0}].ceiling = 256;
    sketch.room({256, 64}, {320, 192}, {.floor = 128, .ceiling = 256, .tag = 3});
    exit_room(320, {.floor = 128, .ceiling = 256});
    sketch.trigger({256, 128}, special::lift, 3);
    is_sound();
    sketch.trigger({256, 128}, special::lift_once, 3);
    has("trap", "works only once");
    sketch.trigger({256, 128}, special::lower_floor, 3);
    is_unfinishable("the step up to sector 2");
}

TEST_CASE_FIXTURE(Planted, "a floor that is raised once goes only to the next height") {
    sketch[SectorId{0}].ceiling = 256;
    sketch.room({256, 0}, {320, 256}, {.ceiling = 256, .tag = 3});
    exit_room(320, {.floor = 96, .ceiling = 256});
    sketch.trigger({288, 0}, special::raise_to_next, 3);
    has("trap", "once it has moved sector 1");
    sketch.room({256, 256}, {320, 272}, {.floor = 32, .ceiling = 256});
    is_unfinishable("is 64 units");
}

TEST_CASE_FIXTURE(Planted, "stairs stop at a step with another flat") {
    for (int step = 0; step < 6; ++step)
        sketch.room({256 + 32 * step, 0}, {288 + 32 * step, 256}, {.tag = step == 0 ? 4 : 0});
    exit_room(448, {.floor = 56, .ceiling = 192, .floor_flat = "CEIL3_5"});
    sketch.trigger({0, 128}, special::stairs, 4);
    is_sound();
    sketch[SectorId{3}].floor_flat = "CEIL3_5";
    is_unfinishable("the step up to sector 7 is 56 units");
}

TEST_CASE_FIXTURE(Planted, "a teleporter needs a destination on each skill, and a player to cross it from the front") {
    sketch.room({256, 96}, {320, 160});
    exit_room(512, {.tag = 5});
    const LineId pad = sketch.trigger({256, 128}, special::teleport, 5);
    map::Document::Thing& landing = sketch.thing(thing::landing, {640, 128});
    is_sound();
    SUBCASE("on some skills") {
        landing.skills = Skill::Medium;
        is_unfinishable("has no destination on skills 1, 2, 4, 5");
    }
    SUBCASE("for monsters only") {
        sketch[pad].special = special::monster_teleport;
        is_unfinishable("no way leads there");
    }
    SUBCASE("on a pad that is too high") {
        sketch[SectorId{1}].floor = 32;
        is_unfinishable("the step up to sector 1");
    }
}

TEST_CASE_FIXTURE(Planted, "Boom's teleporters lead to a line") {
    exit_room(512);
    sketch.tripwire({128, 192}, {128, 128}, special::line_teleport, 6);
    const LineId far_end = sketch.tripwire({640, 128}, {640, 192}, 0, 6);
    CHECK(problems_of(run("check", WadSketch().map(sketch), {"--json"})) == "");
    sketch[far_end].id = sketch[far_end].args[0] = 7;
    CHECK(problems_of(run("check", WadSketch().map(sketch), {"--json"})) == Mentions{"exit-unreachable"});
}

TEST_CASE_FIXTURE(Planted, "a voodoo doll sets lines off if a conveyor carries it") {
    door_to_exit(0, 7);
    sketch.room({0, 512}, {64, 768}, {.tag = 8});
    sketch.tripwire({8, 640}, {56, 640}, special::walk_open_door, 7);
    sketch.player({32, 544});
    sketch.player({64, 64});
    sketch.document.things.erase(sketch.document.things.begin());
    const LineId belt = sketch.trigger({0, 600}, special::conveyor, 8);
    is_sound();
    sketch[belt].special = 0;
    is_unfinishable("sector 1 is shut");
}

TEST_CASE_FIXTURE(Planted, "the last of a boss opens the way, if each skill has one and all can be killed") {
    sketch.room({256, 64}, {272, 192}, {.floor = 128, .tag = 666});
    exit_room(272);
    sketch.thing(thing::berserk, {64, 128});
    SUBCASE("a mancubus in MAP07") {
        sketch.document.name = "MAP07";
        map::Document::Thing& boss = sketch.thing(thing::mancubus, {160, 160});
        is_sound();
        boss.skills = Skill::Medium;
        is_unfinishable("the death of the last mancubus, and there is none on skills 1, 2, 4, 5");
    }
    SUBCASE("a mancubus elsewhere") {
        sketch.thing(thing::mancubus, {160, 160});
        is_unfinishable("nothing moves it");
    }
    SUBCASE("Commander Keen") {
        sketch[SectorId{1}].floor = sketch[SectorId{1}].ceiling = 0;
        sketch.thing(thing::keen, {160, 160});
        is_sound();
        sketch.room({0, 512}, {128, 640});
        sketch.thing(thing::keen, {64, 576});
        is_unfinishable("one is sealed off");
    }
}

TEST_CASE_FIXTURE(Planted, "a monster may open a door for the player") {
    door_to_exit(special::door);
    sketch.trigger({256, 128}, 0);
    sketch.room({256, 224}, {272, 232}, {.floor = 64, .ceiling = 96});
    is_unfinishable("sector 1 is shut");
    sketch.thing(thing::imp, {400, 128});
    is_sound();
}

TEST_CASE_FIXTURE(Planted, "a secret exit that cannot be reached is a warning") {
    exit_room(256);
    sketch.document.name = "MAP15";
    sketch.room({0, 512}, {128, 640});
    sketch.trigger({0, 576}, special::secret_exit);
    has("second-exit", "the secret exit");
}

TEST_CASE_FIXTURE(Planted, "a pit is a trap, unless it kills or has a way out") {
    exit_room(256);
    const SectorId pit = sketch.room({0, 256}, {256, 512}, {.floor = -128});
    has("trap", "a player who comes here from sector 0");
    SUBCASE("slime") {
        sketch[pit].special = special::slime;
        is_sound();
    }
    SUBCASE("a lift") {
        sketch.room({256, 256}, {320, 320}, {.tag = 3});
        sketch.trigger({128, 0}, special::lift, 3);
        has("trap");
        sketch.trigger({256, 288}, special::lift, 3);
        is_sound();
    }
}

TEST_CASE_FIXTURE(Planted, "a door that opens from one side only shuts a player in") {
    exit_room(256);
    sketch.door({64, 256}, {192, 272});
    sketch.room({0, 272}, {256, 528});
    is_sound();
    sketch.trigger({128, 272}, 0);
    has("trap", "from sector 2");
}

TEST_CASE_FIXTURE(Planted, "a drop with no way back is a trap while a key lies above it") {
    sketch.room({256, 0}, {512, 256}, {.floor = -64});
    sketch.door({512, 64}, {528, 192}, special::red_door, {.floor = -64});
    exit_room(528, {.floor = -64});
    map::Document::Thing& key = sketch.thing(thing::red_card, {64, 200});
    has("trap", "without the red card");
    key.x = 400;
    is_sound();
}

TEST_CASE_FIXTURE(Planted, "a door that closes for good may shut a player out") {
    sketch.room({256, 64}, {272, 192}, {.tag = 7});
    exit_room(272);
    sketch.tripwire({64, 160}, {16, 160}, special::walk_close_door, 7);
    has("trap", "once it has moved sector 1");
    sketch.trigger({128, 0}, special::open_door, 7);
    is_sound();
}

TEST_CASE_FIXTURE(Planted, "a teleporter that works once strands a player who comes back") {
    sketch.tripwire({128, 192}, {128, 128}, special::teleport_once, 5);
    exit_room(512, {.tag = 5});
    sketch.thing(thing::landing, {640, 64});
    is_sound();
    sketch[SectorId{0}].tag = 6;
    sketch.thing(thing::landing, {200, 64});
    sketch.tripwire({640, 192}, {640, 128}, special::teleport, 6);
    has("trap", "works only once");
}

TEST_CASE_FIXTURE(Planted, "a secret must be stood in") {
    exit_room(256);
    SUBCASE("an alcove") {
        sketch.room({64, 256}, {128, 320}, {.special = special::secret});
        is_sound();
    }
    SUBCASE("too shallow") {
        sketch.room({64, 256}, {128, 264}, {.special = special::secret});
        has("secret-unreachable", "too small");
    }
    SUBCASE("a narrow ditch") {
        sketch.room({128, 128}, {152, 200}, {.floor = -8, .special = special::secret});
        has("secret-unreachable", "too small");
    }
    SUBCASE("a teleporter's pad") {
        sketch.room({64, 256}, {128, 320}, {.special = special::secret});
        sketch[SectorId{1}].tag = 5;
        sketch.thing(thing::landing, {400, 128});
        sketch.trigger({96, 256}, special::teleport, 5);
        has("secret-unreachable", "teleports the player away first");
    }
}

TEST_CASE_FIXTURE(Planted, "an item that counts must be touched") {
    exit_room(256);
    sketch.room({64, 256}, {192, 384}, {.floor = 32, .ceiling = 64});
    map::Document::Thing& item = sketch.thing(thing::soulsphere, {128, 272});
    is_sound();
    item.y = 360;
    has("item-unreachable", "the soulsphere cannot be picked up");
    item.type = thing::shotgun;
    is_sound();
}

TEST_CASE_FIXTURE(Planted, "a monster that is seen can be shot") {
    exit_room(256);
    const SectorId window = sketch.room({64, 256}, {192, 272}, {.floor = 32, .ceiling = 64});
    sketch.room({0, 272}, {256, 528});
    sketch.thing(thing::imp, {128, 400});
    is_sound();
    sketch[window].ceiling = 32;
    has("monster-unreachable", "no door or teleporter lets it out");
}

TEST_CASE_FIXTURE(Planted, "a closet's monsters must hear, and have a way out each") {
    SUBCASE("no sound") {
        closet(special::monster_teleport);
        has("monster-unreachable", "no sound gets to its closet");
        join_closet();
        is_sound();
    }
    SUBCASE("deaf") {
        closet(special::monster_teleport).options.add(map::ThingOption::Ambush);
        join_closet();
        has("monster-unreachable", "flagged deaf");
    }
    SUBCASE("a line that blocks monsters") {
        closet(special::monster_teleport);
        sketch[sketch.line_at({128, 576})].flags.add(map::LineFlag::BlocksMonsters);
        join_closet();
        has("monster-unreachable", "no door or teleporter lets it out");
    }
    SUBCASE("two, and a teleporter that works once") {
        closet(special::monster_teleport_once);
        join_closet();
        is_sound();
        sketch.thing(thing::imp, {200, 576});
        has("monster-unreachable", "more monsters than those");
    }
}

TEST_CASE_FIXTURE(Planted, "the ammunition must be enough for the monsters, or there must be a berserk pack") {
    exit_room(256);
    sketch.thing(thing::cyberdemon, {400, 128});
    has("ammo-short", "500 damage with every shot on target, and they have 4000 health");
    SUBCASE("shells count once there is a shotgun") {
        for (int box = 0; box < 3; ++box) sketch.thing(thing::shell_box, {128, 128});
        has("ammo-short");
        sketch.thing(thing::shotgun, {128, 128});
    }
    SUBCASE("fists") {
        sketch.thing(thing::berserk, {128, 128});
    }
    is_sound();
}

TEST_CASE_FIXTURE(Planted, "starts may not overlap, and a thing needs a skill") {
    exit_room(256);
    sketch.thing(2, {96, 64});
    is_sound();
    sketch.thing(3, {120, 64});
    has("starts-overlap", "players 2, 3");
    sketch.thing(thing::shotgun, {128, 128}).skills = {};
    has("thing-on-no-skill");
}

TEST_CASE_FIXTURE(Planted, "a wall may be left bare by a lift") {
    sketch[SectorId{0}].ceiling = 256;
    sketch.room({256, 64}, {320, 192}, {.floor = 64, .ceiling = 256, .tag = 3});
    exit_room(320, {.floor = 64, .ceiling = 256});
    sketch.trigger({256, 128}, special::lift, 3);
    sketch.back(sketch.line_at({320, 128})).textures[map::SidePart::Lower] = "-";
    is_sound();
    sketch.front(sketch.line_at({320, 128})).textures[map::SidePart::Lower] = "-";
    has("bare-wall", "has moved a sector");
}

TEST_CASE_FIXTURE(Planted, "a low bare step shows only if its flat differs") {
    const SectorId step = exit_room(256, {.floor = 16});
    sketch.front(sketch.line_at({256, 128})).textures[map::SidePart::Lower] = "-";
    is_sound();
    sketch[step].floor_flat = "CEIL3_5";
    has("bare-wall", "no lower texture");
}

TEST_CASE_FIXTURE(Planted, "no wall is seen from inside a sector that stays shut") {
    exit_room(256);
    sketch.door({64, 256}, {192, 272}, 0);
    sketch.room({0, 272}, {256, 528});
    for (const test::Spot wall : {test::Spot{64, 264}, {0, 400}})
        sketch.front(sketch.line_at(wall)).textures[map::SidePart::Middle] = "-";
    is_sound();
}

}  // namespace
}  // namespace gehenna::wadtool
