#include <cmath>

#include "sim/play.hpp"
#include "sim/polyobjects/movers.hpp"
#include "thing_specials.hpp"

namespace gehenna::test {
namespace {

constexpr int anchor = 9300, pushing = 9301, crushing = 9302, hurting = 9303;
constexpr int start_line = 1, explicit_line = 5;

struct PolyobjectPlan : ThingPlan {
    /// A slab 16 thick and 128 long from south to north, drawn in a room of its own. Returns its first line, which is
    /// its west face.
    LineId slab(int number, Spot start, int kind = pushing, int mirror = 0) {
        const Spot home{1024 + 256 * number, 0};
        const int sector = index_of(room({home.x - 96, -96}, {home.x + 96, 96}));
        const LineId first{static_cast<int>(document.lines.size())};
        const int corner = static_cast<int>(document.vertices.size());
        for (const Spot offset : {Spot{-8, 64}, {-8, -64}, {8, -64}, {8, 64}})
            document.vertices.push_back({.x = double(home.x + offset.x), .y = double(offset.y)});
        for (int i = 0; i < 4; ++i) {
            document.lines.push_back({corner + i, corner + (i + 1) % 4, static_cast<int>(document.sides.size()), -1,
                                      map::LineFlag::Blocking});
            document.sides.push_back({.textures = {{"-", Room().wall, "-"}}, .sector = sector});
        }
        (*this)[first].special = start_line;
        (*this)[first].args = {number, mirror};
        thing(anchor, home, number);
        thing(kind, start, number);
        return first;
    }
};

LineId line_after(LineId line, int count) {
    return LineId{index_of(line) + count};
}

Spot position_of(const Play& play, int number) {
    const Vec2 position = sim::find_polyobject(play.level(), number)->placement.position;
    return {static_cast<int>(std::lround(position.x.to_double())),
            static_cast<int>(std::lround(position.y.to_double()))};
}

Angle turn_of(const Play& play, int number) {
    return sim::find_polyobject(play.level(), number)->placement.angle;
}

int tics_until_still(Play& play, int number) {
    return play.until([&] { return !sim::is_polyobject_moving(play.level(), number); });
}

bool warns(const Play& play, std::string_view words) {
    return report(play.diagnostics).find(words) != std::string::npos;
}

}  // namespace

TEST_CASE("a polyobject is a wall at its start spot, to walkers, shots and use") {
    PolyobjectPlan plan;
    const LineId face = plan.slab(1, {200, 0});
    SUBCASE("with a start line") {}
    SUBCASE("with explicit lines") {
        for (int i = 0; i < 4; ++i) {
            plan[line_after(face, i)].special = explicit_line;
            plan[line_after(face, i)].args = {1, 4 - i};
        }
    }
    Play play(plan);
    CHECK(report(play.diagnostics).empty());
    CHECK(play.level().lines[face].special == 0);
    CHECK(x_of(play.shoot().the(ThingType::Puff)) == about(188));
    CHECK(x_of(play.run(3_seconds, walk).body()) == about(176));
    CHECK(play.until_heard(SoundId::NoWay, press) == 1);
}

TEST_CASE("a polyobject hides the player from a monster until it moves away") {
    PolyobjectPlan plan;
    // Sight within one subsector is never blocked, so the two stand in different sectors.
    plan.room({400, -100}, {600, 100});
    plan.slab(1, {200, 0});
    plan.with(thing::imp, {500, 0}, west);
    const LineId move = plan.special("Polyobj_Move", {1, 64, byte_north, 128});
    Play play(plan);
    CHECK_FALSE(play.run(1_seconds).is_awake(thing::imp));
    CHECK(use_line(play, move).run(1_seconds).is_awake(thing::imp));
}

TEST_CASE("Polyobj_Move and its kin slide a polyobject, and its mirror the other way") {
    PolyobjectPlan plan;
    plan.slab(1, {200, 0}, pushing, 2);
    plan.slab(2, {500, 0});
    plan.with_id(thing::map_spot, {200, 100}, 5);
    for (const auto& [name, args] : {std::pair<const char*, defs::Args>{"Polyobj_Move", {1, 24, byte_north, 100}},
                                     {"Polyobj_MoveTo", {1, 24, 200, 100}},
                                     {"Polyobj_MoveToSpot", {1, 24, 5}}}) {
        Play play = play_special(plan, name, args);
        CHECK(tics_until_still(play, 1) == 34);
        CHECK(position_of(play, 1) == Spot{200, 100});
        CHECK(position_of(play, 2) == Spot{500, -100});
    }
    CHECK(position_of(play_special(plan, "Polyobj_MoveTimes8", {1, 64, byte_east, 10}).run(20), 1) == Spot{280, 0});
}

TEST_CASE("a moving polyobject takes no other special, but for those that override or stop it") {
    PolyobjectPlan plan;
    plan.slab(1, {200, 0});
    const LineId eastward = plan.special("Polyobj_Move", {1, 8, byte_east, 100});
    const LineId northward = plan.special("Polyobj_Move", {1, 8, byte_north, 100});
    const LineId also_northward = plan.special("Polyobj_OR_Move", {1, 8, byte_north, 100});
    const LineId stop = plan.special("Polyobj_Stop", {1});
    Play play(plan);
    CHECK(position_of(use_line(use_line(play, eastward), northward).run(10), 1) == Spot{210, 0});
    CHECK(position_of(use_line(play, also_northward).run(10), 1) == Spot{220, 10});
    // Only the last movement stops.
    CHECK(position_of(use_line(play, stop).run(10), 1) == Spot{230, 10});
}

TEST_CASE("Polyobj_RotateLeft turns a polyobject about its start spot, and the scene has its lines there") {
    PolyobjectPlan plan;
    const LineId face = plan.slab(1, {200, 0});
    Play play = play_special(plan, "Polyobj_RotateLeft", {1, 16, 64});
    CHECK(tics_until_still(play, 1) == 32);
    scene::World world;
    sim::describe(play.level(), world);
    REQUIRE(world.polyobjects.size() == 1);
    CHECK(world.polyobjects[0].angle == 90_degrees);
    const scene::Polyobject::Line& line = world.polyobjects[0].lines.at(0);
    CHECK(line.id == face);
    CHECK(line.from.x.to_double() == about(136));
    CHECK(line.to.x.to_double() == about(264));
    CHECK(line.to.y.to_double() == about(-8));

    Play endless = play_special(plan, "Polyobj_RotateRight", {1, 16, 255});
    CHECK(turn_of(endless.run(128 + 32), 1) == 270_degrees);
    CHECK(sim::is_polyobject_moving(endless.level(), 1));
}

TEST_CASE("a polyobject that has rotated with a mirror stays busy, as in dsda-doom") {
    PolyobjectPlan plan;
    plan.slab(1, {200, 0}, pushing, 2);
    plan.slab(2, {500, 0});
    const LineId turn = plan.special("Polyobj_RotateLeft", {1, 16, 64});
    const LineId overriding_turn = plan.special("Polyobj_OR_RotateLeft", {1, 16, 64});
    Play play(plan);
    CHECK(turn_of(use_line(play, turn).run(40), 2) == 270_degrees);
    CHECK(turn_of(use_line(play, turn).run(40), 1) == 90_degrees);
    CHECK(turn_of(use_line(play, overriding_turn).run(40), 1) == 180_degrees);
}

TEST_CASE("a polyobject door opens, waits and closes") {
    PolyobjectPlan plan;
    plan.slab(1, {200, 0});
    Play sliding = play_special(plan, "Polyobj_DoorSlide", {1, 32, byte_north, 128, 50});
    CHECK(position_of(sliding.run(32 + 50), 1) == Spot{200, 128});
    CHECK(tics_until_still(sliding, 1) == 32);
    CHECK(position_of(sliding, 1) == Spot{200, 0});

    Play swinging = play_special(plan, "Polyobj_DoorSwing", {1, 16, 64, 50});
    CHECK(turn_of(swinging.run(32 + 50), 1) == 90_degrees);
    CHECK(tics_until_still(swinging, 1) == 32);
    CHECK(turn_of(swinging, 1) == 0_degrees);
}

TEST_CASE("a closing door that meets something opens again, unless it crushes") {
    for (const int kind : {pushing, crushing}) {
        PolyobjectPlan plan;
        plan.slab(1, {200, 0}, kind);
        Play play = play_special(plan, "Polyobj_DoorSlide", {1, 32, byte_north, 128, 10});
        play.run(32).move_to({200, 0});
        REQUIRE(play.until([&] { return y_of(play.body()) < 0; }) != Play::never);
        const int blocked_at = position_of(play, 1).y;
        CHECK((position_of(play.run(10), 1).y > blocked_at) == (kind == pushing));
    }
}

TEST_CASE("a polyobject pushes the player, and by its start spot hurts at a touch or against a wall") {
    for (const int kind : {pushing, crushing, hurting}) {
        PolyobjectPlan plan;
        plan.with_tough_player();
        plan.slab(1, {100, 0}, kind);
        Play play = play_special(plan, "Polyobj_MoveTimes8", {1, 16, byte_west, 44});
        REQUIRE(play.until([&] { return x_of(play.body()) < -100; }) != Play::never);
        CHECK((play.player().health < 10'000) == (kind == hurting));
        CHECK(play.next_wound(play.body()) == (kind == pushing ? 0 : 3));
        CHECK(position_of(play, 1).x > x_of(play.body()));
    }
}

TEST_CASE("a malformed polyobject is named, and the map plays on") {
    PolyobjectPlan plan;
    const LineId face = plan.slab(1, {200, 0}, pushing, 2);
    const LineId other_face = plan.slab(2, {500, 0});
    std::vector<map::Document::Thing>& things = plan.document.things;
    std::string message;
    SUBCASE("an open loop") {
        plan.document.lines.erase(plan.document.lines.begin() + index_of(face) + 2);
        message = "polyobject 1 is not a closed loop";
    }
    SUBCASE("no lines") {
        plan[face].special = 0;
        message = "polyobject 1 has no Polyobj_StartLine";
    }
    SUBCASE("no anchor") {
        things.erase(things.begin() + 1);
        message = "polyobject 1 has no anchor";
    }
    SUBCASE("no start spot") {
        things.erase(things.begin() + 2);
        message = "polyobject 1 has no start spot";
    }
    SUBCASE("two start spots") {
        plan.thing(pushing, {300, 0}, 1);
        message = "polyobject 1 has a second start spot";
    }
    SUBCASE("a missing mirror") {
        plan[other_face].args[1] = 9;
        message = "polyobject 2 has the mirror 9, which does not exist";
    }
    SUBCASE("a mirror cycle") {
        plan[other_face].args[1] = 1;
        message = "polyobject 1 has mirrors that lead back to itself";
    }
    const LineId move_other = plan.special("Polyobj_OR_Move", {2, 64, byte_north, 64});
    Play play = play_special(plan, "Polyobj_OR_Move", {1, 64, byte_east, 64});
    INFO(report(play.diagnostics));
    CHECK(warns(play, message));
    CHECK(position_of(use_line(play, move_other).run(20), 2).y == 64);
}

}  // namespace gehenna::test
