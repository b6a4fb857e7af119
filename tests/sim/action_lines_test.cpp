#include "action_specials.hpp"
#include "sim/play.hpp"

namespace gehenna::test {
namespace {

constexpr defs::Args darken{target_tag, 10};

/// The player stands before a wall, or with `crossable` before a free line, that darkens the target.
Plan darkening_line(std::initializer_list<const char*> flags, bool crossable) {
    Plan plan = tagged_room();
    const LineId line = crossable ? plan.tripwire({20, -64}, {20, 64}, 0) : plan.line_at({48, 0});
    if (crossable) plan.flip(line);
    add_special(plan, line, "Light_LowerByValue", darken, flags);
    return plan;
}

int uses_of(const Play& play) {
    return (192 - play.light()) / darken[1];
}

/// A demon walks to the player, across a line with this special and these flags.
bool demon_sets_off(std::string_view name, std::initializer_list<const char*> flags, std::string_view mapinfo = {}) {
    Plan plan = tagged_room().with(thing::demon, {-200, 0}, east).with_tough_player();
    const LineId line =
        add_special(plan, plan.tripwire({-100, -250}, {-100, 250}, 0), name, {target_tag, 16, 35}, flags);
    plan.more_lumps.text("MAPINFO", mapinfo);
    plan.setup.mapinfo = true;
    return Play(in_udmf(plan)).run(150).level().lines[line].special == 0;
}

}  // namespace

TEST_CASE("each activation flag answers to its own event alone") {
    for (const std::string_view flag :
         {"playercross", "anycross", "playeruse", "playerpush", "impact", "missilecross"}) {
        INFO(flag);
        const Plan wall = in_udmf(darkening_line({flag.data()}, false));
        const Plan wire = in_udmf(darkening_line({flag.data()}, true));
        CHECK(uses_of(Play(wall).use()) == (flag == "playeruse" ? 1 : 0));
        CHECK(uses_of(Play(wall).run(20, sprint)) == (flag == "playerpush" ? 1 : 0));
        CHECK(uses_of(Play(wall).shoot()) == (flag == "impact" ? 1 : 0));
        CHECK(uses_of(Play(wall).wield(thing::plasma_rifle).shoot().run(5)) == (flag == "impact" ? 1 : 0));
        CHECK(uses_of(Play(wire).run(6, sprint)) == (flag == "playercross" || flag == "anycross" ? 1 : 0));
        CHECK(uses_of(Play(wire).wield(thing::plasma_rifle).shoot().run(5)) == (flag == "missilecross" ? 1 : 0));
    }
}

TEST_CASE("a line works once unless it repeats, and from behind only if it says so") {
    CHECK(uses_of(Play(in_udmf(darkening_line({"playeruse"}, false))).use().run(1).use()) == 1);
    CHECK(uses_of(Play(in_udmf(darkening_line({"playeruse", "repeatspecial"}, false))).use().run(1).use()) == 2);
    const auto from_behind = [](std::initializer_list<const char*> flags, Command command) {
        Plan plan = tagged_room();
        add_special(plan, plan.tripwire({20, -64}, {20, 64}, 0), "Light_LowerByValue", darken, flags);
        return uses_of(Play(in_udmf(plan)).run(20, command));
    };
    CHECK(from_behind({"playeruse"}, press) == 0);
    CHECK(from_behind({"playeruseback"}, press) == 1);
    CHECK(from_behind({"playercross"}, sprint) == 1);
    CHECK(from_behind({"playercross", "firstsideonly"}, sprint) == 0);
}

TEST_CASE("monsters cross the lines that admit them, and Doom's doors and lifts unless MAPINFO is strict") {
    CHECK(demon_sets_off("Light_LowerByValue", {"monstercross"}));
    CHECK(demon_sets_off("Light_LowerByValue", {"playercross", "monsteractivate"}));
    CHECK_FALSE(demon_sets_off("Light_LowerByValue", {"playercross"}));
    CHECK(demon_sets_off("Plat_DownWaitUpStay", {"playercross"}));
    CHECK_FALSE(
        demon_sets_off("Plat_DownWaitUpStay", {"playercross"}, "map MAP01 \"Hall\" { StrictMonsterActivation }"));
}

TEST_CASE("a switch that checks its range cannot be used from below") {
    for (const int sill : {32, 96}) {
        Plan plan = hall({}, 48);
        plan.room({48, -256}, {64, 256}, {.floor = 0, .ceiling = sill, .tag = target_tag});
        add_switch(plan, "Light_LowerByValue", darken, {"playeruse", "checkswitchrange"});
        CHECK(uses_of(Play(in_udmf(plan)).use()) == (sill == 32 ? 1 : 0));
    }
}

TEST_CASE("a lock in an argument or in locknumber wants its key, and says so") {
    constexpr int red_card = 1, any_blue = 130;
    Play door = use_special("Door_LockedRaise", {target_tag, 32, 0, red_card}, tagged_room({.ceiling = 0}));
    CHECK(door.last_message() == "PD_REDC");
    CHECK(door.run(5).ceiling() == 0);
    CHECK(door.give(thing::red_card).use().ceiling() == 4);

    Plan plan = darkening_line({"playeruse"}, false);
    plan[plan.line_at({48, 0})].extras.push_back({"locknumber", std::to_string(any_blue)});
    Play locked(in_udmf(plan));
    CHECK(uses_of(locked.use()) == 0);
    CHECK(locked.last_message() == "PD_BLUEO");
    CHECK(uses_of(locked.give(thing::blue_skull).run(1).use()) == 1);
}

TEST_CASE("a tag reaches the sectors that have it among their further ids") {
    Plan plan = tagged_room();
    plan[SectorId{2}].extras.push_back({"moreids", "\"5 1\""});
    const Play play = use_special("Light_ChangeToValue", {target_tag, 7}, plan);
    CHECK(std::tuple(play.light(), play.light(SectorId{2}), play.light(SectorId{3})) == std::tuple(7, 7, 160));
}

TEST_CASE("Line_SetBlocking shuts and opens a line") {
    Plan plan = trigger_room();
    plan[plan.tripwire({20, -64}, {20, 64}, 0)].id = 9;
    const LineId shut = add_remote(plan, "Line_SetBlocking", {9, 1, 0});
    const LineId open = add_remote(plan, "Line_SetBlocking", {9, 0, 1});
    Play play(in_udmf(plan));
    CHECK(x_of(set_off_line(play, shut).run(30, walk).body()) <= 4);
    CHECK(x_of(set_off_line(play, open).run(30, walk).body()) > 20);
}

TEST_CASE("a line that repeats changes flags only once, as in dsda-doom") {
    Plan plan = trigger_room();
    const LineId gate = plan.tripwire({20, -64}, {20, 64}, 0);
    plan[gate].id = 9;
    const LineId shut = add_remote(plan, "Line_SetBlocking", {9, 1, 0});
    const LineId open = add_remote(plan, "Line_SetBlocking", {9, 0, 1});
    Play play(in_udmf(plan));
    const auto blocks_after = [&](LineId line) {
        return set_off_line(play, line).level().line_flags(gate).has(map::LineFlag::Blocking);
    };
    CHECK(blocks_after(shut));
    CHECK_FALSE(blocks_after(open));
    REQUIRE(play.level().lines[shut].special != 0);
    CHECK_FALSE(blocks_after(shut));
}

TEST_CASE("Line_SetBlocking makes a line block sound") {
    constexpr int blocks_sound = 1024;
    for (const bool blocks : {false, true}) {
        Plan plan = two_rooms({});
        plan.room({512, -256}, {640, 256});
        for (const int x : {64, 512}) plan[plan.line_at({x, 0})].id = 9;
        const LineId remote = add_remote(plan, "Line_SetBlocking", {9, blocks ? blocks_sound : 0, 0});
        Play play(in_udmf(plan));
        set_off_line(play, remote).run(1_seconds, fire);
        CHECK(play.level().sector_play[second_sector].heard == play.body().id);
        CHECK((play.level().sector_play[SectorId{2}].heard == ActorId::None) == blocks);
    }
}

TEST_CASE("a force field hurts and throws back until it is cleared") {
    Plan plan = two_rooms({.tag = target_tag});
    const LineId field = add_special(plan, plan.line_at({64, 0}), "ForceField", {}, {"playerpush", "repeatspecial"});
    plan[field].flags.add(map::LineFlag::Blocking);
    const LineId off = add_remote(plan, "ClearForceField", {target_tag});
    Play play(in_udmf(plan));
    CHECK(play.next_wound(play.body(), walk) % 16 == 0);
    CHECK(play.player().health < 100);
    CHECK(x_of(set_off_line(play, off).run(100, walk).body()) > 64);
}

TEST_CASE("specials scroll, offset and scale the parts of a wall") {
    Plan plan = trigger_room();
    const LineId wall = add_switch(plan, "Scroll_Texture_Left", {128}, {});
    plan[wall].id = 9;
    constexpr int upper = 1, middle = 2, lower = 4;
    const LineId scroll = add_remote(plan, "Scroll_Wall", {9, 0, (3_units).raw, 0, upper});
    const LineId offset = add_remote(plan, "Line_SetTextureOffset", {9, (5_units).raw, (32767_units).raw, 0, middle});
    const LineId scale = add_remote(plan, "Line_SetTextureScale", {9, (2_units).raw, 0, 0, lower});
    Play play(in_udmf(plan));
    for (const LineId line : {scroll, offset, scale}) set_off_line(play, line);
    play.run(9);
    const SideId side = play.level().line(wall).front_side;
    CHECK(play.level().sides[side].offset == Vec2{20_units, {}});
    const SideStyle& style = play.level().styles.sides[side];
    CHECK(style.upper.offset == Vec2{{}, 27_units});
    CHECK(style.middle.offset == Vec2{5_units, {}});
    CHECK(style.lower.scale == Vec2{2_units, 1_units});
}

TEST_CASE("shots vanish into a horizon") {
    Plan plan = trigger_room();
    add_switch(plan, "Line_Horizon", {}, {});
    Play play(in_udmf(plan));
    CHECK(play.shoot().spawned(ThingType::Puff) == 0);
    CHECK(play.wield(thing::rocket_launcher).shoot().run(20).player().health == 100);
}

TEST_CASE("exit specials end the level, and may name the next") {
    CHECK(use_special("Exit_Normal", {}).run(1).game.state().phase == scene::Phase::Tally);
    Plan plan = tagged_room();
    Plan later = hall();
    later.document.name = "MAP07";
    plan.more_lumps.map(later);
    Play play = use_special("Teleport_NewMap", {7}, plan);
    CHECK(play.run(1).game.state().next_map == "MAP07");
}

TEST_CASE("music specials change and stop the song") {
    Plan plan = trigger_room();
    plan.more_lumps.text("D_OTHER", "MUS");
    const LineId change = add_remote(plan, "Music_ChangeSong", {0, 0, 1});
    plan[change].extras.push_back({"arg0str", "\"d_other\""});
    const LineId stop = add_remote(plan, "Music_Stop", {});
    Play play(in_udmf(plan));
    CHECK(sim::music_of(set_off_line(play, change).level()) == "D_OTHER");
    CHECK(sim::music_of(set_off_line(play, stop).level()).empty());
}

}  // namespace gehenna::test
