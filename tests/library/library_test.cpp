#include <doctest/doctest.h>

#include <algorithm>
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

TEST_CASE_FIXTURE(Freedoom, "a small frame is a larger one, averaged down") {
    constexpr int side = 64, factor = 5;
    const Game game(content);
    std::vector<std::uint32_t> small(side * side), large(small.size() * factor * factor);
    Renderer(content, {side, side}).draw(game, small);
    Renderer(content, {side * factor, side * factor}).draw(game, large);
    CHECK(std::set(small.begin(), small.end()).size() > 50);
    for (const int shift : {0, 8, 16, 24}) {
        constexpr int x = 20, y = 58;
        std::uint32_t sum = 0;
        for (int i = 0; i < factor * factor; ++i)
            sum += large[(y * factor + i / factor) * side * factor + x * factor + i % factor] >> shift & 0xFF;
        CHECK((small[y * side + x] >> shift & 0xFF) == sum / (factor * factor));
    }
}

TEST_CASE_FIXTURE(Freedoom, "lines and sector shapes agree with each other, and with where the player stands") {
    const Game game(content);
    const std::vector<Line> lines = game.lines();
    const std::vector<SectorShape> shapes = game.sector_shapes();
    REQUIRE(shapes.size() == game.sectors().size());
    const Position start = game.players()[0].position;
    const int sector = game.sector_at({start.x, start.y});
    CHECK(game.sectors()[sector].floor == start.z);
    const SectorShape& shape = shapes[sector];
    CHECK((shape.south_west.x < start.x && start.x < shape.north_east.x));
    REQUIRE(shape.lines.size() >= 3);
    for (const int number : shape.lines) {
        const Line& line = lines.at(number);
        CHECK((line.front == sector || line.back == sector));
        CHECK((line.back != -1 || line.blocks_players));
        CHECK((line.from.y >= shape.south_west.y && line.to.y <= shape.north_east.y));
    }
    constexpr int exit_switch = 11;
    CHECK(std::any_of(lines.begin(), lines.end(), [](const Line& line) { return line.special == exit_switch; }));
}

TEST_CASE_FIXTURE(Freedoom, "a velocity is the next tic's move") {
    Game game(content, {.no_monsters = true});
    run(game, {.forward = 50, .strafe = 20}, 3);
    const std::vector<Actor> actors = game.actors();
    const Player player = game.players()[0];
    const auto body =
        std::find_if(actors.begin(), actors.end(), [&](const Actor& actor) { return actor.number == player.actor; });
    const Velocity velocity = game.velocities().at(body - actors.begin());
    CHECK(std::hypot(velocity.x, velocity.y) > 3);
    game.step(Command{});
    CHECK(game.players()[0].position.x == player.position.x + velocity.x);
    CHECK(game.players()[0].position.y == player.position.y + velocity.y);
}

TEST_CASE_FIXTURE(Freedoom, "walls block sight, between actors and between points") {
    const Game game(content, {.players = 2});
    const std::vector<Player> players = game.players();
    Sight sight(game);
    CHECK(sight.between(players[0].actor, players[1].actor));
    const auto at_eyes = [](Position feet) { return Position{feet.x, feet.y, feet.z + 41}; };
    CHECK(sight.between(at_eyes(players[0].position), at_eyes(players[1].position)));
    const std::vector<Actor> actors = game.actors();
    const auto is_hidden = [&](const Actor& actor) {
        return !sight.between(players[0].actor, actor.number) &&
               !sight.between(at_eyes(players[0].position), at_eyes(actor.position));
    };
    CHECK(std::count_if(actors.begin(), actors.end(), is_hidden) > std::ssize(actors) / 2);
    CHECK_THROWS_WITH_AS(sight.between(1, 99999), Contains("99999"), Error);
}

TEST_CASE_FIXTURE(Freedoom, "a demo's commands play as the demo does") {
    const Demo demo(content, "demo1");
    Game by_demo(demo), by_commands(demo);
    while (by_demo.tic() < 600 && by_demo.step(demo)) by_commands.step(demo.commands(by_commands.tic()));
    CHECK(by_commands.actors() == by_demo.actors());
    CHECK_THROWS_WITH_AS(demo.commands(demo.tics()), Contains("tic"), Error);
}

TEST_CASE_FIXTURE(Freedoom, "a recording goes back with its snapshots, and plays back to the same game") {
    for (const int complevel : {2, 21}) {
        CAPTURE(complevel);
        Game game = Game::recording(content, {.map = "MAP02", .skill = 4, .complevel = complevel, .seed = 7});
        run(game, {.forward = 50, .turn = 1, .attack = true}, 300);
        const Game snapshot = game;
        run(game, {.strafe = 40}, 300);
        game = snapshot;
        run(game, {.forward = 25, .turn = -2.3, .use = true, .select = Weapon::Fist}, 50);

        const Demo demo = Demo::from_bytes(content, game.demo());
        CHECK(demo.tics() == 350);
        CHECK(demo.commands(349).at(0).select == Weapon::Fist);
        Game replay(demo);
        while (replay.step(demo)) continue;
        CHECK(replay.actors() == game.actors());
        CHECK(replay.players() == game.players());
    }
    CHECK_THROWS_WITH_AS(Game(content).demo(), Contains("recording"), Error);
}

TEST_CASE_FIXTURE(Freedoom, "what cannot be used throws an error that names it") {
    CHECK_THROWS_WITH_AS(Content({.files = {"absent.wad"}}), Contains("absent.wad"), Error);
    CHECK_THROWS_WITH_AS(Demo(content, "demo9"), Contains("demo9"), Error);
    CHECK_THROWS_WITH_AS(Game(content, {.map = "MAP77"}), Contains("MAP77"), Error);
    CHECK_THROWS_WITH_AS(Game(content, {.skill = 0}), Contains("skill"), Error);
    CHECK_THROWS_WITH_AS(Game(content, {.complevel = 18}), Contains("complevel"), Error);
    CHECK_THROWS_WITH_AS(Game::load(content, {}), Contains("not a Gehenna save"), Error);
    CHECK_THROWS_WITH_AS(Renderer(content, {.width = -1}), Contains("width"), Error);
    CHECK_THROWS_WITH_AS(Renderer(content, {64, 63}), Contains("height"), Error);
    CHECK_THROWS_WITH_AS(Game(content).sector_at({NAN, 0}), Contains("position"), Error);
    CHECK_THROWS_WITH_AS(Demo::from_bytes(content, {}), Contains("demo"), Error);
    CHECK_THROWS_WITH_AS(Renderer(content).draw(Game(content), {}), Contains("pixels"), Error);
    CHECK_THROWS_WITH_AS(Game(content).step(std::vector<Command>(2)), Contains("more commands"), Error);
}

}  // namespace
}  // namespace gehenna::v1
