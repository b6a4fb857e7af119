// Plays every map of a game with a simple bot, on all cores, and writes the last frame of the best run to best.ppm.
// Usage: many_games [IWAD [PWAD...]]

#include <algorithm>
#include <atomic>
#include <cstdio>
#include <fstream>
#include <future>
#include <random>
#include <thread>

#include <gehenna/gehenna.hpp>

namespace doom = gehenna::v1;

namespace {

int worth(const doom::Game& game) {
    const doom::Player player = game.players().front();
    return player.health + 20 * player.score.kills + 5 * player.score.items;
}

/// Tries each second several ways from a snapshot, and goes on from the one that turned out best.
doom::Game play(const doom::Content& content, const std::string& map) {
    constexpr int seconds = 20, tries = 4;
    std::mt19937 random(1);
    doom::Game game(content, {.map = map, .skill = 4});
    for (int second = 0; second < seconds; ++second) {
        const doom::Game before = game;
        for (int attempt = 0; attempt < tries; ++attempt) {
            doom::Game trial = before;
            doom::Command command{
                .forward = 50, .turn = static_cast<int>(random() % 9) - 4.0, .attack = attempt % 2 == 1};
            for (int tic = 0; tic < doom::tics_per_second; ++tic) {
                command.use = tic == 0;
                trial.step(command);
            }
            if (attempt == 0 || worth(trial) > worth(game)) game = std::move(trial);
        }
    }
    return game;
}

std::vector<std::optional<doom::Game>> play_all(const doom::Content& content) {
    const std::vector<std::string> maps = content.maps();
    std::vector<std::optional<doom::Game>> games(maps.size());
    std::atomic<std::size_t> next = 0;
    std::vector<std::future<void>> workers(std::max(1U, std::thread::hardware_concurrency()));
    for (std::future<void>& worker : workers) {
        worker = std::async(std::launch::async, [&] {
            for (std::size_t i = next++; i < maps.size(); i = next++) games[i] = play(content, maps[i]);
        });
    }
    for (std::future<void>& worker : workers) worker.get();
    return games;
}

void write_picture(const doom::Content& content, const doom::Game& game) {
    const doom::View view{.width = 960, .height = 540};
    std::vector<std::uint32_t> pixels(view.width * view.height);
    doom::Renderer(content, view).draw(game, pixels);
    std::ofstream file("best.ppm", std::ios::binary);
    file << "P6 " << view.width << ' ' << view.height << " 255\n";
    for (const std::uint32_t pixel : pixels) {
        for (const int shift : {16, 8, 0}) file.put(static_cast<char>(pixel >> shift));
    }
}

}  // namespace

int main(int argc, char** argv) try {
    doom::Files files;
    if (argc > 1) files = {.iwad = argv[1], .files = {argv + 2, argv + argc}};
    const doom::Content content(files);

    std::optional<doom::Game> best;
    for (const std::optional<doom::Game>& game : play_all(content)) {
        const doom::Player player = game->players().front();
        std::printf("%-8s %3d health, %3d of %3d kills\n", game->map().c_str(), player.health, player.score.kills,
                    game->totals().kills);
        if (!best || worth(*game) > worth(*best)) best = game;
    }
    if (best) write_picture(content, *best);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
