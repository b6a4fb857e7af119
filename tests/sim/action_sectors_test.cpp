#include <set>

#include "action_specials.hpp"

namespace gehenna::test {
namespace {

using Levels = std::set<int>;

Levels levels_seen(Play play, int tics = 300) {
    Levels levels;
    for (int tic = 0; tic < tics; ++tic) levels.insert(play.run(1).light());
    return levels;
}

Play standing_in(int type, map::Extras fields = {}) {
    Plan plan = hall({.special = type, .tag = target_tag}, 2000);
    plan[first_sector].extras = std::move(fields);
    return Play(in_udmf(plan));
}

/// In the 64 tics after the first.
int health_lost(Play play) {
    const int before = play.player().health;
    return before - play.run(64).player().health;
}

}  // namespace

TEST_CASE("light specials set a level at once") {
    CHECK(use_special("Light_RaiseByValue", {1, 20}).light() == 212);
    CHECK(use_special("Light_ChangeToValue", {1, 20}).light() == 20);
    CHECK(use_special("Light_MinNeighbor", {1}).light() == 64);
    CHECK(use_special("Light_MaxNeighbor", {1}).light() == 224);
}

TEST_CASE("light specials fade, glow, flicker and strobe between their arguments") {
    CHECK(levels_seen(use_special("Light_Fade", {1, 152, 4})) == Levels{152, 162, 172, 182});
    CHECK(levels_seen(use_special("Light_Glow", {1, 100, 140, 2})) == Levels{100, 120, 140});
    CHECK(levels_seen(use_special("Light_Flicker", {1, 200, 50}).run(100)) == Levels{50, 200});
    CHECK(levels_seen(use_special("Light_Strobe", {1, 200, 50, 3, 7})) == Levels{50, 200});
    CHECK(levels_seen(use_special("Light_StrobeDoom", {1, 3, 7})) == Levels{64, 192});
}

TEST_CASE("a light has one effect at a time, until Light_Stop") {
    constexpr int strobe_fast = 66;
    Plan plan = tagged_room({.special = strobe_fast});
    const LineId glow = add_remote(plan, "Light_Glow", {1, 100, 140, 2});
    const LineId stop = add_remote(plan, "Light_Stop", {1});
    Play play(in_udmf(plan));
    CHECK(levels_seen(set_off_line(play, glow)) == Levels{64, 192});
    CHECK(levels_seen(set_off_line(play, stop)).size() == 1);
    CHECK(levels_seen(set_off_line(play, glow).run(1)) == Levels{100, 120, 140});
}

TEST_CASE("a light sequence's pulse reaches its sectors by turns") {
    Plan plan = trigger_room();
    for (int i = 0; i < 4; ++i)
        plan.room({1000 + 64 * i, 0}, {1064 + 64 * i, 64},
                  {.light = i == 0 ? 100 : 0, .special = i == 0 ? 2 : 4 - i % 2});
    Play play(in_udmf(plan));
    for (const int sector : {4, 3, 2}) {
        CHECK(play.until([&] { return play.light(SectorId{sector}) == 228; }) == (sector == 4 ? 14 : 16));
        CHECK(play.light(SectorId{sector - 1}) == 100);
    }
}

TEST_CASE("sector types and fields hurt and heal") {
    CHECK(health_lost(standing_in(71)) == 10);
    CHECK(health_lost(standing_in(80)) == 40);
    CHECK(health_lost(standing_in(2 << 8)) == 20);
    CHECK(health_lost(standing_in(80, {{"damageamount", "1"}, {"damageinterval", "4"}})) == 16);
    CHECK(health_lost(standing_in(71).give(thing::radiation_suit)) == 0);
    CHECK(health_lost(standing_in(83).give(thing::radiation_suit)) == 16);
    CHECK(standing_in(115).player().health == 0);

    Plan plan = hall({.special = 80, .tag = target_tag});
    const LineId heal = add_remote(plan, "Sector_SetDamage", {target_tag, -3});
    Play play(in_udmf(plan));
    CHECK(health_lost(set_off_line(play, heal)) == -6);
}

TEST_CASE("a hazard hurts only once it has built up") {
    Play play = standing_in(116);
    CHECK(play.run(180).player().health == 100);
    CHECK(health_lost(play.run(20)) == 10);
}

TEST_CASE("the secret bit counts once") {
    Play play = standing_in(1 << 10);
    CHECK(play.level().totals.secrets == 1);
    CHECK(play.run(5).player().score.secrets == 1);
}

TEST_CASE("sector types carry the player, and wind only one who moves") {
    constexpr int scroll_north = 201, carry_west = 240, wind_north = 45;
    CHECK(y_of(standing_in(scroll_north).run(35).body()) > 20);
    CHECK(x_of(standing_in(carry_west).run(35).body()) < -20);
    CHECK(y_of(standing_in(wind_north).run(35).body()) == 0);
    CHECK(y_of(standing_in(wind_north).run(35, walk).body()) > 50);
}

TEST_CASE("a sector's fields scroll and thrust only the groups that they name") {
    const auto scrolled = [](const char* mode) {
        return standing_in(0, {{"xscrollfloor", "2.0"}, {"scrollfloormode", mode}}).run(99);
    };
    CHECK(x_of(scrolled("4").body()) > 150);
    CHECK(x_of(scrolled("11").body()) == 0);
    CHECK(scrolled("1").level().sectors[first_sector].floor.scroll.x == -200_units);
    const auto thrust = [](const char* location) {
        return x_of(
            standing_in(0, {{"xthrust", "0.5"}, {"thrustgroup", "2"}, {"thrustlocation", location}}).run(35).body());
    };
    CHECK(thrust("1") > 100);
    CHECK(thrust("2") == 0);
}

TEST_CASE("friction comes from a field, a type or a line") {
    const auto kept_speed = [](Play play) {
        const Fixed before = play.run(10, sprint).body().velocity.x;
        return (play.run(1).body().velocity.x / before).to_double();
    };
    CHECK(kept_speed(standing_in(0)) == about(0.906));
    CHECK(kept_speed(standing_in(0, {{"frictionfactor", "0.95"}})) == about(0.95));
    CHECK(kept_speed(standing_in(79)) == about(0.973));
    Plan plan = hall({.special = 1 << 11, .tag = target_tag});
    add_remote(plan, "Sector_SetFriction", {target_tag, 200});
    CHECK(kept_speed(Play(in_udmf(plan))) == about(1));
}

TEST_CASE("lines start conveyors and currents with the level, and are then spent") {
    for (const auto& [name, args] : {std::pair("Scroll_Floor", defs::Args{target_tag, 0, 1, 128, 192}),
                                     {"Sector_SetCurrent", {target_tag, 32, 64}}}) {
        Plan plan = hall({.special = 1 << 12, .tag = target_tag});
        const LineId line = add_remote(plan, name, args);
        Play play(in_udmf(plan));
        CHECK(play.level().lines[line].special == 0);
        CHECK(y_of(play.run(35).body()) > 30);
    }
}

TEST_CASE("specials set a sector's gravity, flags and flats") {
    CHECK(use_special("Sector_SetGravity", {1, 0, 50}).level().sector_play[second_sector].gravity == 1_units / 2);
    CHECK(use_special("Sector_SetFloorPanning", {1, 3, 50, 7}).level().sectors[second_sector].floor.scroll ==
          Vec2{7_units / 2, 7_units});
    CHECK(use_special("Sector_SetCeilingScale", {1, 2, 0, 4}).level().styles.sectors[second_sector].ceiling.scale ==
          Vec2{1_units / 2, 1_units / 4});
    CHECK(use_special("Sector_SetRotation", {1, 90}).level().styles.sectors[second_sector].floor.rotation ==
          90_degrees);

    Plan plan = tagged_room({.ceiling = 0});
    const LineId silence = add_remote(plan, "Sector_ChangeFlags", {target_tag, 1});
    const LineId open = add_remote(plan, "Door_Open", {target_tag, 16});
    Play play(in_udmf(plan));
    CHECK(set_off_line(set_off_line(play, silence), open).run(5).ceiling() > 0);
    CHECK(play.heard(SoundId::DoorOpen) == 0);
}

}  // namespace gehenna::test
