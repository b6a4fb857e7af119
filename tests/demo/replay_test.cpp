#include <doctest/doctest.h>
#include <zlib.h>

#include <future>
#include <ostream>

#include "demo/trace.hpp"
#include "support/generated_demos.hpp"

namespace gehenna::test {
namespace {

/// Plays a demo and sums up its trace. A copy carries on from the same tic.
struct TracedRun {
    const Replay* replay;
    Diagnostics diagnostics;
    game::Game game{replay->content, replay->setup, diagnostics};
    demo::TraceWriter writer;
    uLong digest = 0;

    TracedRun& play_to(std::size_t last_tic) {
        std::string text;
        for (std::size_t tic = game.tic(); tic < last_tic; ++tic) {
            game.step(replay->tics[tic], diagnostics);
            text.clear();
            writer.record(game, text);
            if (const std::size_t comment = text.find("\n#"); comment != std::string::npos) {
                text.erase(comment, text.find('\n', comment + 1) - comment);
            }
            digest = crc32_z(digest, as_bytes(text).data(), text.size());
        }
        return *this;
    }
    uLong finish() { return play_to(replay->tics.size()).digest; }
};

}  // namespace

TEST_CASE("a demo of each compatibility level plays as it does in other engines") {
    for (const GeneratedDemo& demo : generated_demos) {
        CAPTURE(demo.name);
        const Replay replay = load_replay(demo);
        CHECK(TracedRun{&replay}.finish() == demo.digest);
    }
}

TEST_CASE("a snapshot resumed equals a run never stopped, whatever its original did meanwhile") {
    for (const GeneratedDemo& demo : generated_demos) {
        CAPTURE(demo.name);
        const Replay replay = load_replay(demo);
        TracedRun run{&replay};
        for (std::size_t tic = 0; tic < replay.tics.size(); tic += 397) {
            const game::Game snapshot = run.play_to(tic).game;
            for (int stray = 0; stray < 40; ++stray) {
                run.game.step({scene::Command{.forward = 50, .turn = 512, .buttons = scene::Command::attack}},
                              run.diagnostics);
            }
            run.game = snapshot;
        }
        CHECK(run.finish() == demo.digest);
    }
}

TEST_CASE("games run at once on their own threads, sharing content or not") {
    const GeneratedDemo& old = generated_demos[2];
    const GeneratedDemo& modern = generated_demos[7];
    const Replay shared = load_replay(old), apart = load_replay(modern);
    const auto start = [](const Replay& replay) {
        return std::async(std::launch::async, [&replay] { return TracedRun{&replay}.finish(); });
    };
    std::array runs{start(shared), start(shared), start(apart)};
    CHECK(runs[0].get() == old.digest);
    CHECK(runs[1].get() == old.digest);
    CHECK(runs[2].get() == modern.digest);
}

}  // namespace gehenna::test
