#pragma once

#include <algorithm>
#include <climits>

#include "game/state.hpp"
#include "simulated_network.hpp"
#include "support/content_for_tests.hpp"

namespace gehenna::net {

/// One room with four starts, and as many for deathmatch. Any of its walls is the exit.
inline test::MapSketch arena(Name name, int imps) {
    constexpr int exit_switch = 11, deathmatch_start = 11, imp = 3001, shotgun = 2001;
    test::MapSketch sketch(name);
    sketch.room({0, 0}, {1024, 1024});
    for (auto& wall : sketch.document.lines) wall.special = exit_switch;
    for (int player = 0; player < max_players; ++player) {
        sketch.thing(player + 1, {256, 320 + 128 * player});
        sketch.thing(deathmatch_start, {320 + 128 * player, 256}, 90);
        sketch.thing(shotgun, {512, 320 + 128 * player});
    }
    for (int i = 0; i < imps; ++i) sketch.thing(imp, {896, 128 + 96 * i}, 180);
    return sketch;
}

inline test::WadSketch arenas(int imps = 6) {
    return test::WadSketch().map(arena("MAP01", imps)).map(arena("MAP02", imps)).map(arena("MAP03", imps));
}

inline std::shared_ptr<const game::Content> arena_content(int imps = 6) {
    return test::content_of(test::Iwad::Tiny, arenas(imps));
}

inline JoinRequest player_named(std::string name, int nodes = 0) {
    return {.name = std::move(name), .setup = {.map = "MAP01"}, .nodes = nodes};
}

/// 150 ms there and back.
inline constexpr Link far{.delay = 75};
inline constexpr Link far_and_lossy{.delay = 65, .jitter = 20, .loss_percent = 10, .duplicate_percent = 5};

/// Adds players named "A", "B" and so on, and runs until their game has begun. Returns whether it has.
inline bool start_game(SimulatedNetwork& network, int players, Link link, JoinRequest request = player_named(""),
                       const std::shared_ptr<const game::Content>& content = arena_content()) {
    request.nodes = players + static_cast<int>(network.computers.size());
    for (int player = 0; player < players; ++player) {
        request.name = std::string(1, static_cast<char>('A' + player));
        network.join(content, request, link);
    }
    return network.run_until([&] { return network.all_playing(); });
}

/// Runs, turns and shoots at random, changing its mind a few times a second. It presses use to respawn, and otherwise
/// only from `use_from` tics into a level.
inline auto fighter(unsigned seed, int use_from = INT_MAX) {
    return [random = std::mt19937(seed), command = scene::Command{}, use_from](const Computer& computer) mutable {
        const auto within = [&](int most) { return static_cast<int>(random() % (2 * most + 1)) - most; };
        if (random() % 8 == 0) {
            command = {.forward = static_cast<std::int8_t>(25 + 25 * within(1)),
                       .strafe = static_cast<std::int8_t>(40 * within(1)),
                       .buttons = static_cast<std::uint8_t>(random() % 2 * scene::Command::attack)};
        }
        scene::Command now = command;
        now.turn = static_cast<std::int16_t>(within(900));
        const game::State& state = computer.game->state();
        const bool dead = state.level.players()[state.setup.viewer].life == sim::Life::Dead;
        const bool uses = dead || state.phase != scene::Phase::Level || state.level.tic >= use_from;
        if (uses && computer.ticks % 4 == 0) now.buttons |= scene::Command::use;
        return now;
    };
}

inline int count_sounds(std::span<const scene::Event> events, SoundId sound) {
    return static_cast<int>(std::count_if(events.begin(), events.end(), [&](const scene::Event& event) {
        const auto* started = std::get_if<scene::SoundStarted>(&event);
        return started != nullptr && started->sound == sound;
    }));
}

inline const sim::Actor& body_in(const game::Game& game, int player) {
    const sim::Level& level = game.state().level;
    return level.actors[level.players()[player].body];
}

}  // namespace gehenna::net
