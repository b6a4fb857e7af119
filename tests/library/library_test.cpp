#include <doctest/doctest.h>

#include <cmath>
#include <future>
#include <set>

#include <gehenna/gehenna.hpp>

namespace gehenna::v1 {
namespace {

using doctest::Contains;

struct Freedoom {
    Content content{{.iwad = "freedoom2"}};
};

void run(Game& game, const Command& command, int tics) {
    while (tics-- > 0) game.step(command);
}

TEST_CASE_FIXTURE(Freedoom, "commands move, turn and arm the player") {
    CHECK(content.maps().size() == 32);
    Game game(content, {.map = "map02", .no_monsters = true});
    const Player before = game.players().at(0);
    game.step({.turn = 90});
    CHECK(game.players()[0].position.angle == std::fmod(before.position.angle + 90, 360));
    run(game, {.attack = true}, tics_per_second);
    CHECK(game.players()[0].ammo[0] < before.ammo[0]);
    run(game, {.forward = 25, .select = Weapon::Fist}, 2 * tics_per_second);
    CHECK(game.players()[0].position.x != before.position.x);
    CHECK(game.players()[0].weapon == Weapon::Fist);
    CHECK((game.map() == "MAP02" && game.tic() == 106 && game.totals().kills == 0));
}

TEST_CASE_FIXTURE(Freedoom, "a copy, a loaded save and a game on another thread all play on alike") {
    const Demo demo(content, "demo1");
    Game game(demo);
    while (game.tic() < 300) game.step(demo);
    const auto finish = [&](Game other) {
        while (other.step(demo)) continue;
        CHECK(other.tic() == demo.tics());
        return other.actors();
    };
    auto from_copy = std::async(std::launch::async, finish, game);
    auto from_save = std::async(std::launch::async, finish, Game::load(content, game.save()));
    const std::vector<Actor> unbroken = finish(Game(demo));
    CHECK(from_copy.get() == unbroken);
    CHECK(from_save.get() == unbroken);
    CHECK(game.actors() != unbroken);
}

TEST_CASE("demos of PrBoom and in dsda-doom's extended format play, and go on from a save") {
    for (const std::string name : {"prboom-2.3", "extended"}) {
        CAPTURE(name);
        const std::string stem = GEHENNA_FIXTURES "/demos/" + name;
        const Content content({.iwad = "freedoom2", .files = {stem + ".wad"}});
        const Demo demo(content, stem + ".lmp");
        Game game(demo);
        while (game.tic() < 200) REQUIRE(game.step(demo));
        const std::vector<Actor> halfway = game.actors();
        Game loaded = Game::load(content, game.save());
        while (game.tic() < 400) REQUIRE((game.step(demo) && loaded.step(demo)));
        CHECK(loaded.actors() == game.actors());
        CHECK(game.actors() != halfway);
    }
}

TEST_CASE_FIXTURE(Freedoom, "a picture depends on the game alone, not on threads or on what was drawn before") {
    const Game game(content, {.players = 2});
    std::vector<std::uint32_t> first(640 * 360), second(first), other(first);
    Renderer(content, {640, 360}).draw(game, first);
    Renderer threaded(content, {.width = 640, .height = 360, .threads = 3});
    threaded.draw(Game(content, {.map = "MAP05"}), second);
    threaded.draw(game, other, 1);
    threaded.draw(game, second);
    CHECK(std::set(first.begin(), first.end()).size() > 50);
    CHECK((first == second));
    CHECK((first != other));
}

TEST_CASE_FIXTURE(Freedoom, "what cannot be used throws an error that names it") {
    CHECK_THROWS_WITH_AS(Content({.files = {"absent.wad"}}), Contains("absent.wad"), Error);
    CHECK_THROWS_WITH_AS(Demo(content, "demo9"), Contains("demo9"), Error);
    CHECK_THROWS_WITH_AS(Game(content, {.map = "MAP77"}), Contains("MAP77"), Error);
    CHECK_THROWS_WITH_AS(Game(content, {.skill = 0}), Contains("skill"), Error);
    CHECK_THROWS_WITH_AS(Game(content, {.complevel = 18}), Contains("complevel"), Error);
    CHECK_THROWS_WITH_AS(Game::load(content, {}), Contains("not a Gehenna save"), Error);
    CHECK_THROWS_WITH_AS(Renderer(content, {.width = -1}), Contains("width"), Error);
    CHECK_THROWS_WITH_AS(Renderer(content).draw(Game(content), {}), Contains("pixels"), Error);
    CHECK_THROWS_WITH_AS(Game(content).step(std::vector<Command>(2)), Contains("more commands"), Error);
}

}  // namespace
}  // namespace gehenna::v1
