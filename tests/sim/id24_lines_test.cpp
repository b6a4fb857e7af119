#include "play.hpp"
#include "sim/play.hpp"

namespace gehenna::test {
namespace {

/// The order in which ID24 numbers each family of lines.
enum Id24Trigger : std::uint8_t { WalkOnce, WalkOften, SwitchOnce, SwitchOften, GunOnce, GunOften, Id24Triggers };

struct LineAhead {
    Plan plan = two_rooms({.tag = 1}).under(Compatibility::Id24);
    LineId line;

    LineAhead(int special, Name upper, Name lower, int tag = 1)
        : line(plan.tripwire({40, -64}, {40, 64}, special, tag)) {
        plan.flip(line);
        plan.front(line).textures[map::SidePart::Upper] = upper;
        plan.front(line).textures[map::SidePart::Lower] = lower;
        const Bytes colormap(std::size_t{34} * 256);
        plan.more_lumps.lump("C_START").lump("REDMAP", colormap).lump("BLUEMAP", colormap).lump("C_END");
        plan.more_lumps.text("D_FRONT", "?").text("D_BACK", "?");
    }
};

void set_off_by(Play& play, int trigger) {
    if (trigger <= WalkOften) play.until([&] { return x_of(play.body()) > 48; }, walk);
    if (trigger == SwitchOnce || trigger == SwitchOften) play.use();
    if (trigger >= GunOnce) play.shoot();
}

void cross_back(Play& play) {
    play.until([&] { return x_of(play.body()) < 32; }, {.forward = -25});
}

Name tint_of(const Play& play) {
    return play.level().styles.sectors[second_sector].tint;
}

}  // namespace

TEST_CASE("lines 2048 to 2056 offset and rotate the tagged sectors' floors, ceilings or both") {
    for (int special = 2048; special <= 2056; ++special) {
        CAPTURE(special);
        Plan plan = two_rooms({.tag = 1}).under(Compatibility::Id24);
        plan.tripwire({-100, 100}, {-70, 130}, special, 1);
        const Play play(plan);
        const int planes = (special - 2048) % 3, how = (special - 2048) / 3;
        const Vec2 offset = how != 1 ? Vec2{-30_units, 30_units} : Vec2{};
        const Angle rotation = how != 0 ? -angle_of({30_units, 30_units}) : Angle{};
        const scene::Sector& sector = play.level().sectors[second_sector];
        const SectorStyle& style = play.level().styles.sectors[second_sector];
        CHECK(sector.floor.scroll == (planes != 1 ? offset : Vec2{}));
        CHECK(sector.ceiling.scroll == (planes != 0 ? offset : Vec2{}));
        CHECK(style.floor.rotation == (planes != 1 ? rotation : Angle{}));
        CHECK(style.ceiling.rotation == (planes != 0 ? rotation : Angle{}));
        CHECK(play.level().sectors[first_sector].floor.scroll == Vec2{});
    }
}

TEST_CASE("a music line plays the song that its upper texture names, looped or once") {
    for (const int first : {2057, 2063, 2087, 2093}) {
        for (int trigger = 0; trigger < Id24Triggers; ++trigger) {
            CAPTURE(first + trigger);
            const LineAhead ahead(first + trigger, "D_FRONT", "D_BACK", 0);
            Play play(ahead.plan);
            CHECK(sim::music_of(play.level()) == play.level().info().music);
            set_off_by(play, trigger);
            CHECK(sim::music_of(play.level()) == Name("D_FRONT"));
            CHECK(sim::music_loops(play.level()) == (first == 2057 || first == 2087));
            CHECK((play.level().lines[ahead.line].special != 0) == (trigger % 2 == 1));
            CHECK(!mentions(play.diagnostics, "D_"));
        }
    }
}

TEST_CASE("from behind, a music line plays its lower texture; with none, only the resetting kinds act") {
    const auto after_both_ways = [](int special, Name lower) {
        Play play(LineAhead(special, "D_FRONT", lower).plan);
        set_off_by(play, WalkOften);
        cross_back(play);
        return std::pair{sim::music_of(play.level()), sim::music_loops(play.level())};
    };
    CHECK(after_both_ways(2058, "D_BACK") == std::pair{Name("D_BACK"), true});
    CHECK(after_both_ways(2064, "-") == std::pair{Name("D_FRONT"), false});
    CHECK(after_both_ways(2064, "D_ABSENT") == std::pair{Name("D_FRONT"), false});
    CHECK(after_both_ways(2094, "-") == std::pair{Name("D_RUNNIN"), true});
}

TEST_CASE("lines 2069 to 2074 exit, and the next level is a pistol start") {
    for (int special = 2069; special <= 2074; ++special) {
        CAPTURE(special);
        LineAhead ahead(special, "-", "-", 0);
        ahead.plan.more_lumps.text("UMAPINFO", R"(map MAP01 { next = "MAP01" })");
        Play play(ahead.plan);
        play.give(thing::backpack).give(thing::blue_armor).give(thing::soulsphere).give(thing::chainsaw);
        play.run(1, {.buttons = Command::select(Weapon::Pistol)}).run(2_seconds);
        play.run(1, {.buttons = Command::select(Weapon::Pistol)}).run(2_seconds);
        set_off_by(play, (special - 2069) % 3 * 2);
        for (int press_count = 0; press_count < 100 && play.game.state().level_loads == 1; ++press_count)
            play.run(4).use();
        REQUIRE(play.game.state().level_loads == 2);
        CHECK(play.game.results()[0].secret_exit == (special >= 2072));
        CHECK(play.player().health == 100);
        CHECK(play.player().armor == 0);
        CHECK(!play.player().weapons[Weapon::Chainsaw]);
        CHECK(play.player().capacity[Ammo::Bullets] == 200);
    }
}

TEST_CASE("before ID24 its exits do nothing, and from Boom on the lines that are only seen or heard work") {
    Play exit(LineAhead(2070, "-", "-").plan.under(Compatibility::Mbf21));
    CHECK(exit.use().level().exit == sim::Exit::None);
    CHECK(tint_of(Play(LineAhead(2075, "REDMAP", "-").plan.under(Compatibility::Boom))) == Name("REDMAP"));
    CHECK(tint_of(Play(LineAhead(2075, "REDMAP", "-").plan.under(Compatibility::Doom19))).empty());
}

TEST_CASE("lines 2075 to 2081 tint the tagged sectors with the colormap that a texture names") {
    CHECK(tint_of(Play(LineAhead(2075, "REDMAP", "BLUEMAP").plan)) == Name("REDMAP"));
    for (int trigger = 0; trigger < Id24Triggers; ++trigger) {
        CAPTURE(trigger);
        const LineAhead ahead(2076 + trigger, "REDMAP", "BLUEMAP");
        Play play(ahead.plan);
        CHECK(tint_of(play).empty());
        set_off_by(play, trigger);
        CHECK(tint_of(play) == Name("REDMAP"));
        CHECK(play.level().styles.sectors[first_sector].tint.empty());
        CHECK((play.level().lines[ahead.line].special != 0) == (trigger % 2 == 1));
        CHECK(play.level().sides[play.level().line(ahead.line).front_side].upper == TextureId::None);
    }
    for (const auto& [lower, tint] : {std::pair<Name, Name>{"BLUEMAP", "BLUEMAP"}, {"-", ""}, {"STARTAN3", ""}}) {
        Play play(LineAhead(2077, "REDMAP", lower).plan);
        set_off_by(play, WalkOften);
        cross_back(play);
        CHECK(tint_of(play) == tint);
    }
}

TEST_CASE("lines 2082 to 2086 scroll both sides of a wall the same way through the world") {
    const auto offsets_after = [](int special, int tics) {
        Plan plan = two_rooms_with_door().under(Compatibility::Id24);
        const LineId wall = plan.tripwire({200, -64}, {200, 64}, special <= 2083 ? special : 0, 7);
        if (special > 2083) {
            const LineId control = plan.trigger({56, 256}, special, 7);
            plan.front(control).x_offset = 16;
            plan.front(control).y_offset = 8;
        }
        Play play(plan);
        play.use().run(tics - 2);
        const map::Line& line = play.level().line(wall);
        const Vec2 front = play.level().sides[line.front_side].offset;
        CHECK(play.level().sides[line.back_side].offset == Vec2{-front.x, front.y});
        return front;
    };
    CHECK(offsets_after(2082, 10) == Vec2{10_units, {}});
    CHECK(offsets_after(2083, 10) == Vec2{-10_units, {}});
    CHECK(offsets_after(2084, 10) == Vec2{-20_units, 10_units});
    // The door opens by 124 units, and then waits.
    CHECK(offsets_after(2085, 100) == Vec2{-248_units, 124_units});
    CHECK(offsets_after(2086, 101) - offsets_after(2086, 100) == Vec2{-248_units, 124_units});
}

}  // namespace gehenna::test
