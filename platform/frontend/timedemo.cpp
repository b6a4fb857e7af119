#include "frontend/timedemo.hpp"

#include <fmt/core.h>

#include "demo/setup.hpp"
#include "frontend/files/reports.hpp"
#include "frontend/screens/timedemo_screen.hpp"
#include "options/shared_options.hpp"
#include "system/terminal.hpp"

namespace gehenna::frontend {
namespace {

/// A demo on its way through a game.
class DemoRun {
public:
    DemoRun(const options::GameOptions& options, const demo::Demo& demo, game::Game game, Diagnostics& diagnostics)
        : demo_(demo), game_(std::move(game)), reports_(options), diagnostics_(diagnostics) {}

    const game::Game& game() const { return game_; }

    /// Returns false at the demo's end.
    bool step() {
        if (game_.tic() == static_cast<int>(demo_.tics.size())) return false;
        game_.step(demo_.tics[game_.tic()], diagnostics_);
        reports_.note(game_);
        return true;
    }
    void finish() { reports_.finish(game_); }

private:
    const demo::Demo& demo_;
    game::Game game_;
    Reports reports_;
    Diagnostics& diagnostics_;
};

void screen(DemoRun& run, TimedemoScreen& screening) {
    bool more = run.step();
    if (more) screening.take(run.game());
    while (more && !screening.abandoned()) {
        screening.start_frame();
        more = run.step();
        if (more) screening.take(run.game());
        screening.finish_frame();
    }
}

std::string rate_of(int tics, Seconds time, const Histogram& frames) {
    const std::string played = fmt::format("Played {} tics in {:.3f} s", tics, time.count());
    if (frames.count() == 0) return fmt::format("{}: {:.0f} tics a second", played, tics / time.count());
    return fmt::format("{}: {:.1f} frames a second (mean {:.2f} ms, 99th percentile {:.2f} ms)", played,
                       frames.count() / frames.total().count(), frames.mean().count() * 1000,
                       frames.percentile(99).count() * 1000);
}

}  // namespace

bool is_batch(const options::GameOptions& options) {
    const bool hurried = options.playback != options::Playback::Normal || !options.shots.empty();
    return hurried || options.no_draw || options.headless;
}

void run_batch(const options::GameOptions& options, Diagnostics& diagnostics) {
    if (options.demo.empty()) throw Refusal({}, "-headless and -shots need a demo", "name one with -timedemo");
    if (!options.record.empty()) throw Refusal({}, "-record needs someone at the controls", "take over from -playdemo");
    std::FILE* const talk = system::is_standard_output(options.trace) ? stderr : stdout;
    loading::FileNames names = options.files;
    std::optional<demo::Demo> file = loading::load_demo_file(options.demo, diagnostics);
    if (file) loading::add_files_of_demo(names, *file, diagnostics);
    const auto content = loading::load_content(loading::find_files(names), diagnostics);
    const demo::Demo demo = file ? std::move(*file) : loading::load_demo_lump(options.demo, *content, diagnostics);
    const game::ChosenSetup chosen = demo::demo_setup(demo, *content, options.rules, diagnostics);
    DemoRun run(options, demo, game::Game(content, chosen.setup, diagnostics), diagnostics);
    system::print_problems(diagnostics);
    fmt::print(talk, "{}\n", game::describe(chosen));

    const int skipped = options::tics_skipped(options.skip_tics, static_cast<int>(demo.tics.size()));
    while (run.game().tic() < skipped && run.step()) continue;
    const int first_tic = run.game().tic();
    std::optional<TimedemoScreen> screening;
    if (!options.no_draw) screening.emplace(options, run.game(), diagnostics);
    const Stopwatch stopwatch;
    if (screening) {
        screen(run, *screening);
    } else {
        while (run.step()) continue;
    }
    const Seconds time = stopwatch.elapsed();
    run.finish();
    if (screening) screening->report();
    fmt::print(talk, "{}\n", rate_of(run.game().tic() - first_tic, time, screening ? screening->times() : Histogram{}));
}

}  // namespace gehenna::frontend
