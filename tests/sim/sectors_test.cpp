#include "triggers.hpp"

namespace gehenna::test {

namespace {

/// For how many tics of eight seconds the target is at each light level.
std::map<int, int> light_levels(Play play) {
    std::map<int, int> tics;
    play.run(1_seconds);
    for (int tic = 0; tic < 280; ++tic) ++tics[play.run(1).light()];
    return tics;
}

int damage_in_64_tics(Play& play) {
    const int before = play.player().health;
    return before - play.run(64).player().health;
}

Plan teleporter(int special) {
    Plan plan = tagged_room({.floor = 16}).with(thing::landing, in_the_target, north);
    plan.tripwire({16, 250}, {16, -250}, special, target_tag);
    return plan;
}

}  // namespace

TEST_CASE("lines set a light to 35, to 255, or to the darkest or brightest around") {
    const auto becomes = [](int level) { return [level](Play& play) { CHECK(play.light() == level); }; };
    for_each(tagged_room(), {w1(35), wr(79), sr(139)}, becomes(35));
    for_each(tagged_room(), {w1(13), wr(81), sr(138)}, becomes(255));
    for_each(tagged_room(), {w1(104)}, becomes(64));
    for_each(tagged_room(), {w1(12), wr(80)}, becomes(224));
}

TEST_CASE("a strobe is bright for 5 tics, and as dark as its darkest neighbour for 15 or 35") {
    const std::map<int, int> fast{{64, 210}, {192, 70}}, slow{{64, 245}, {192, 35}};
    for (const int type : {2, 4, 13}) CHECK(light_levels(Play(tagged_room({.special = type}))) == fast);
    for (const int type : {3, 12}) CHECK(light_levels(Play(tagged_room({.special = type}))) == slow);
    CHECK(light_levels(set_off(tagged_room(), w1(17))) == slow);
}

TEST_CASE("other lights blink, glow in steps of 8, or flicker like fire in steps of 16") {
    const auto levels_of = [](int type) {
        std::vector<int> levels;
        for (const auto& entry : light_levels(Play(tagged_room({.light = 128, .special = type}))))
            levels.push_back(entry.first);
        return levels;
    };
    CHECK(levels_of(1) == std::vector{64, 128});
    CHECK(levels_of(8) == std::vector{72, 80, 88, 96, 104, 112, 120});
    CHECK(levels_of(17) == std::vector{80, 96, 112, 128});
}

TEST_CASE("a damaging floor hurts every 32 tics") {
    for (const auto& [type, damage] : {std::pair(7, 5), std::pair(5, 10), std::pair(16, 20), std::pair(4, 20)}) {
        Play play(hall({.special = type}));
        CHECK(damage_in_64_tics(play) == 2 * damage);
    }
}

TEST_CASE("a damaging floor spares a player in a suit, or one who is not touching it") {
    Play suited(hall({.special = 5}));
    CHECK(damage_in_64_tics(suited.give(thing::radiation_suit)) == 0);
    Play on_the_edge(two_rooms({.floor = -8, .special = 5}));
    CHECK(damage_in_64_tics(on_the_edge.move_to({70, 0})) == 0);
}

TEST_CASE("sector type 11 takes god mode away, and ends the level before the player can die") {
    Play play(hall({.special = 11}));
    play.cheat(scene::cheat::God{});
    CHECK(play.until([&] { return play.game.phase() == scene::Phase::Tally; }) != Play::never);
    CHECK(play.player().health == 1);
}

TEST_CASE("a secret counts once") {
    Play play(two_rooms({.special = 9}));
    CHECK(play.level().totals.secrets == 1);
    CHECK(play.player().score.secrets == 0);
    CHECK(play.run(2_seconds, walk).player().score.secrets == 1);
}

TEST_CASE("line 48 scrolls its wall a unit a tic") {
    Plan plan = trigger_room();
    const LineId wall = plan.trigger({48, 0}, 48);
    CHECK(Play(plan).run(9).level().sides[SideId{plan[wall].front}].offset.x == 10_units);
}

TEST_CASE("a teleporter sets a player down facing as the landing does, with fog at both ends, held for 18 tics") {
    for (const int special : {39, 97}) {
        Play play(teleporter(special));
        REQUIRE(play.until_heard(SoundId::Teleport, walk) != Play::never);
        CHECK(play.body().position == Vec2{1064_units, 64_units});
        CHECK(z_of(play.body()) == 16);
        CHECK(play.body().angle == 90_degrees);
        CHECK(play.spawned(ThingType::TeleportFog) == 2);
        CHECK(play.until([&] { return y_of(play.body()) > 64; }, walk) == 19);
    }
}

TEST_CASE("Final Doom's teleporters leave a player at the old height") {
    Plan plan = teleporter(97).under(Compatibility::Final);
    plan[second_sector].floor = -40;
    Play play(plan);
    play.until_heard(SoundId::Teleport, walk);
    CHECK(z_of(play.body()) == 0);
}

TEST_CASE("a teleporter does nothing from behind, and types 125 and 126 nothing to players") {
    Plan backwards = teleporter(97);
    backwards.flip(backwards.line_at({16, 0}));
    for (const Plan& plan : {backwards, teleporter(125), teleporter(126)}) {
        CHECK(Play(plan).run(1_seconds, walk).heard(SoundId::Teleport) == 0);
    }
}

TEST_CASE("monsters use teleporters") {
    for (const int special : {39, 97, 125, 126}) {
        Plan plan = tagged_room().with(thing::landing, in_the_target).with(thing::demon, {-200, 0}, east);
        plan.tripwire({-120, 250}, {-120, -250}, special, target_tag);
        Play play(plan);
        play.until_heard(SoundId::Teleport);
        CHECK(x_of(play.the(thing::demon)) == in_the_target.x);
    }
}

TEST_CASE("a player who teleports onto a monster kills it") {
    Play play(teleporter(97).with(thing::cyberdemon, in_the_target));
    play.until_heard(SoundId::Teleport, walk);
    CHECK(play.the(thing::cyberdemon).health <= 0);
}

}  // namespace gehenna::test
