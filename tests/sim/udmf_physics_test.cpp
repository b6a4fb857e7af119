#include <fmt/core.h>

#include "triggers.hpp"

// The fields of UDMF's dsda namespace, and of MAPINFO, that act on movement, sight and shots.

namespace gehenna::test {
namespace {

Plan in_dsda_namespace(Plan plan) {
    plan.document.dialect = "dsda";
    plan.document.format = map::Format::Udmf;
    return plan.under(Compatibility::Mbf21);
}

/// Two rooms, with `field` set on the line between them.
Plan divided_by(const char* field) {
    Plan plan = in_dsda_namespace(two_rooms({}));
    plan[plan.line_at({64, 0})].extras.push_back({field, "true"});
    return plan;
}

Plan with_map_property(Plan plan, std::string_view property) {
    plan.more_lumps.text("DSDAPREF", "use_mapinfo").text("MAPINFO", fmt::format(R"(map MAP01 "a" {{ {} }})", property));
    plan.setup.mapinfo = true;
    return in_dsda_namespace(plan);
}

bool walks_through(Play play) {
    return x_of(play.run(1_seconds, walk).body()) > 64;
}

bool hits_barrel(Plan plan, int weapon) {
    Play play(plan.with_dummy({200, 0}));
    return play.wield(weapon).shoot().run(1_seconds).the(thing::barrel).health < 100000;
}

}  // namespace

TEST_CASE("a line can block just bullets, just missiles, or everything") {
    CHECK_FALSE(hits_barrel(divided_by("blockhitscan"), thing::chaingun));
    CHECK(hits_barrel(divided_by("blockhitscan"), thing::plasma_rifle));
    CHECK(hits_barrel(divided_by("blockprojectiles"), thing::chaingun));
    CHECK_FALSE(hits_barrel(divided_by("blockprojectiles"), thing::plasma_rifle));
    CHECK(walks_through(Play(divided_by("blockprojectiles"))));
    CHECK_FALSE(walks_through(Play(divided_by("blockeverything"))));
}

TEST_CASE("a line can block just sight, or just monsters that float") {
    CHECK_FALSE(Play(divided_by("blocksight").with(thing::imp, {200, 0})).run(1_seconds).is_awake(thing::imp));
    for (const int monster : {thing::demon, thing::cacodemon}) {
        Play play(divided_by("blockfloaters").with_tough_player().with(monster, {200, 0}));
        play.move_to({-200, 0});
        CHECK((play.until([&] { return x_of(play.the(monster)) < 64; }) != Play::never) == (monster == thing::demon));
    }
}

TEST_CASE("a railing stops a player who walks, and not one who jumps") {
    CHECK_FALSE(walks_through(Play(divided_by("jumpover"))));
    Play play(divided_by("jumpover"));
    CHECK(walks_through(play.run(10, walk).run(1, {.actions = Command::jump})));
}

TEST_CASE("a walkable middle texture is a step where it is low, and a ceiling where it is high") {
    const auto player_under = [](int top) {
        Plan plan = divided_by("midtex3d");
        map::Document::Side& side = plan.front(plan.line_at({64, 0}));
        side.textures[map::SidePart::Middle] = "STARTAN3";
        side.y_offset = top - 128;
        Play play(plan);
        play.until([&] { return x_of(play.body()) > 56; }, walk);
        return play;
    };
    CHECK(z_of(player_under(16).run(1).body()) == 16);
    CHECK(x_of(player_under(40).body()) <= 48);
    CHECK(x_of(player_under(200).body()) > 56);
}

TEST_CASE("a sector's gravity scales a fall, and a sector can forbid attacks") {
    Plan plan = in_dsda_namespace(hall({.ceiling = 512}));
    plan[first_sector].extras = {{"gravity", "0.5"}, {"noattack", "true"}};
    Play play(plan.with(thing::imp, {50, 0}));
    CHECK(z_of(play.run(16, {.actions = Command::jump}).body()) == 68);
    CHECK(play.next_wound(play.body()) == 0);
}

TEST_CASE("a line with health runs its special when bullets, or a blast on its group, have destroyed it") {
    constexpr int light_change_to_value = 112;
    Plan plan = in_dsda_namespace(hall({.tag = 1}, 300));
    for (const Spot spot : {Spot{300, 0}, Spot{-256, 0}}) {
        plan[plan.line_at(spot)].extras = {{"health", "100"}, {"healthgroup", "1"}, {"deathspecial", "true"}};
    }
    map::Document::Line& behind = plan[plan.line_at({-256, 0})];
    behind.special = light_change_to_value;
    behind.args = {1, 32};

    Play bullets(plan);
    CHECK(bullets.shoot().light(first_sector) == 192);
    CHECK(bullets.run(10_seconds, fire).light(first_sector) == 32);
    Play blast(plan.with(thing::barrel, {280, 0}).patched("Thing 31\nHit points = 1"));
    CHECK(blast.shoot().run(1_seconds).light(first_sector) == 32);
}

TEST_CASE("with MAPINFO's Passover, a player walks over a thing below and can stand on it") {
    const Plan plan = two_rooms({.floor = -60}).with(thing::barrel, {82, 0});
    CHECK_FALSE(walks_through(Play(with_map_property(plan, ""))));
    Play play(with_map_property(plan, "Passover"));
    play.move_to({0, 0}).until([&] { return x_of(play.body()) > 66; }, {.forward = 8});
    CHECK(z_of(play.run(1_seconds).body()) == -60 + 42);
}

TEST_CASE("with MAPINFO's ExplodeIn3D, a blast does not reach far above it") {
    const auto health_left = [](std::string_view property) {
        Plan plan = two_rooms({.floor = -200}).with(thing::barrel, {90, 0}).patched("Thing 31\nInitial frame = 808");
        plan.document.things[0].x = 64;
        return Play(with_map_property(plan, property)).run(1_seconds).player().health;
    };
    CHECK(health_left("") < 100);
    CHECK(health_left("ExplodeIn3D") == 100);
}

}  // namespace gehenna::test
