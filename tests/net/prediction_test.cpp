#include <doctest/doctest.h>

#include <algorithm>
#include <ostream>

#include "arena.hpp"
#include "core/time.hpp"

namespace gehenna::net {
namespace {

using scene::Command;

scene::Scene shown_on(const Computer& computer) {
    scene::Scene scene;
    computer.match->prediction().game().describe(scene);
    computer.match->prediction().retouch(scene);
    return scene;
}

TEST_CASE("with 150 ms of round trip, a player's own turn and step show in the tic of the key press") {
    SimulatedNetwork network;
    REQUIRE(start_game(network, 2, far, player_named(""), arena_content(0)));
    network.run(2 * second);
    Computer& computer = network.computers[1];
    const scene::Camera before = shown_on(computer).players[1].camera;
    const int pressed_at = computer.ticks;
    computer.player = [](const Computer&) { return Command{.forward = 50, .turn = 256}; };
    REQUIRE(network.run_until([&] { return computer.ticks > pressed_at; }));

    const scene::Camera after = shown_on(computer).players[1].camera;
    CHECK(after.position.x > before.position.x);
    CHECK(after.angle == before.angle + Angle::wrap(256 << 16));
    CHECK(computer.match->lead() >= 5);
    CHECK(body_in(*computer.game, 1).position == before.position);
}

TEST_CASE("a shot is heard as soon as with no network, and every shot once, however often the guesses are wrong") {
    SimulatedNetwork network;
    REQUIRE(start_game(network, 3, far_and_lossy));
    network.run(second);
    Computer& computer = network.computers[0];
    network.computers[1].player = fighter(1);
    network.computers[2].player = fighter(2);
    computer.events.clear();
    const int pressed_at = computer.ticks;
    computer.player = [](const Computer&) { return Command{.buttons = Command::attack}; };
    const int own_body = body_in(*computer.game, 0).number;
    const auto heard_own_shot = [&] {
        return std::any_of(computer.events.begin(), computer.events.end(), [&](const scene::Event& event) {
            const auto* started = std::get_if<scene::SoundStarted>(&event);
            return started != nullptr && started->sound == SoundId::Pistol && started->source.number == own_body;
        });
    };
    REQUIRE(network.run_until(heard_own_shot));
    constexpr int pistol_wind_up = 4;
    CHECK(computer.ticks - pressed_at == 1 + pistol_wind_up);

    network.run(5 * second);
    for (Computer& each : network.computers) each.player = [](const Computer&) { return Command{}; };
    network.run(2 * second);
    Diagnostics diagnostics;
    game::Game replayed(computer.content, computer.game->setup(), diagnostics);
    int shots = 0;
    for (const scene::Commands& commands : computer.demo.tics) {
        replayed.step(commands, diagnostics);
        shots += count_sounds(replayed.events(), SoundId::Pistol);
    }
    CHECK(shots > 15);
    CHECK(count_sounds(computer.events, SoundId::Pistol) == shots);
}

TEST_CASE("a player who was guessed wrongly drifts to the right place, and does not jump there") {
    SimulatedNetwork network;
    REQUIRE(start_game(network, 2, far, player_named(""), arena_content(0)));
    network.run(2 * second);
    const int from = network.computers[1].ticks;
    network.computers[1].player = [&](const Computer& runner) {
        return Command{.forward = static_cast<std::int8_t>(runner.ticks - from < 12 ? 50 : 0)};
    };
    struct Track {
        Fixed x, last_step, sharpest_change;
        void add(Fixed next) {
            const Fixed step = next - std::exchange(x, next);
            sharpest_change = std::max(sharpest_change, abs(step - std::exchange(last_step, step)));
        }
    };
    const Fixed start = body_in(*network.computers[0].game, 1).position.x;
    Track raw{start}, smoothed{start};
    network.computers[0].after_tic = [&](const Computer& watcher) {
        raw.add(body_in(watcher.match->prediction().game(), 1).position.x);
        smoothed.add(shown_on(watcher).players[1].camera.position.x);
    };
    network.run(4 * second);
    CHECK(raw.sharpest_change > 20_units);
    CHECK(smoothed.sharpest_change < raw.sharpest_change / 2);
    CHECK(smoothed.x == body_in(*network.computers[0].game, 1).position.x);
    CHECK(smoothed.x > start + 100_units);
}

TEST_CASE("the picture leaves a level only when the agreed game does, and never goes back") {
    SimulatedNetwork network;
    REQUIRE(start_game(network, 2, far_and_lossy));
    Computer& computer = network.computers[0];
    computer.player = fighter(1, 1_seconds);
    network.computers[1].player = fighter(2, 1_seconds);
    computer.after_tic = [](const Computer& watcher) {
        const game::State &shown = watcher.match->prediction().game().state(), &agreed = watcher.game->state();
        CHECK(shown.phase == agreed.phase);
        CHECK(shown.level_loads == agreed.level_loads);
    };
    CHECK(network.run_until([&] { return computer.game->state().level_loads == 2; }, 60 * second));
}

}  // namespace
}  // namespace gehenna::net
