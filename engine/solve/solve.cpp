#include "solve/solve.hpp"

#include "core/workers.hpp"
#include "game/state.hpp"
#include "solve/search.hpp"

namespace gehenna::solve {

Result solve(const game::Game& game, int threads, const std::function<bool(int)>& goes_on) {
    const sim::Level& start = game.state().level;
    const Graph graph(start);
    Result result;
    std::mutex mutex;
    std::atomic<bool> over = false;
    Workers(threads).run(threads, [&](int seed, int thread) {
        Search search(graph, start, seed);
        bool exited = false;
        while (!over && !exited && goes_on(thread)) exited = search.step();
        over = true;
        const std::lock_guard lock(mutex);
        if (exited && !result.commands) result.commands = search.commands();
        if (search.furthest().places >= result.furthest.places) result.furthest = search.furthest();
    });
    return result;
}

}  // namespace gehenna::solve
