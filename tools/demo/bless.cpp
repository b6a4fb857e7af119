#include <fmt/core.h>

#include "core/text.hpp"
#include "core/words.hpp"
#include "demo/batch.hpp"
#include "demo/commands.hpp"
#include "demo/loader.hpp"
#include "demo/playback.hpp"
#include "system/files.hpp"
#include "system/paths.hpp"
#include "system/terminal.hpp"

namespace gehenna::demotool {
namespace {

Baseline make_baseline(const LoadedDemo& loaded_demo, Summary files, Diagnostics& diagnostics) {
    Baseline baseline{.summary = std::move(files)};
    Playback playback(loaded_demo, diagnostics);
    HistoryWriter history;
    std::vector<Name> maps;
    while (const Observation* now = playback.next()) {
        history.add(*now);
        baseline.summary.tics = now->tic;
        if (now->level_loaded && std::count(maps.begin(), maps.end(), now->map) == 0) maps.push_back(now->map);
    }
    if (const auto& stop = playback.stopped_by()) {
        diagnostics.warn(loaded_demo.demo.place,
                         fmt::format("it stops after tic {} ({})", baseline.summary.tics, describe(*stop)),
                         "the baseline ends there");
    }
    loaded_demo.content->archive.report_unreadable(diagnostics);
    baseline.summary.exits = exits_of(playback.game());
    baseline.history = history.finish();
    baseline.set_inputs(read_inputs(*loaded_demo.content, loaded_demo.chosen.setup, maps));
    return baseline;
}

std::string outcome_in_words(const std::vector<Exit>& exits) {
    if (exits.empty()) return "reaches no exit";
    if (exits.size() == 1) return fmt::format("exits {} at {}", exits[0].map.view(), exact_time(exits[0].tics));
    return fmt::format("exits {}, the last {}", counted(exits.size(), "level"), exits.back().map.view());
}

/// Returns the line to print.
std::string bless_one(const DemoCase& demo_case, DemoLoader& loader, Diagnostics& diagnostics) {
    std::optional<Summary> old;
    if (!loader.names_files() && system::is_present(demo_case.baseline)) {
        old = read_baseline(demo_case.baseline).summary;
    }
    const LoadedDemo loaded_demo = loader.open(demo_case, old ? &*old : nullptr, diagnostics);
    const Baseline baseline =
        make_baseline(loaded_demo, loader.summarise_files(loaded_demo, folder_of(demo_case.baseline)), diagnostics);
    const Bytes bytes = write_baseline(baseline);
    system::write_file(demo_case.baseline, bytes);
    return printable(fmt::format("{}: {} long on {}, {}; {} KB", demo_case.baseline.string(),
                                 exact_time(baseline.summary.tics), loaded_demo.files.iwad.filename().string(),
                                 outcome_in_words(baseline.summary.exits), (bytes.size() + 999) / 1000));
}

}  // namespace

int bless(const options::Arguments& arguments, Diagnostics& diagnostics) {
    const std::vector<DemoCase> cases = find_cases(arguments.bare, ZipsInFolders::All);
    DemoLoader loader(arguments);
    std::vector<std::string> lines(cases.size());
    std::vector<Diagnostics> problems(cases.size());
    run_batch(arguments, "Blessing", static_cast<int>(cases.size()), [&](int index) {
        try {
            lines[index] = bless_one(cases[index], loader, problems[index]);
        } catch (const std::exception& failure) {
            problems[index].add({Severity::Error, {cases[index].demo.string()}, "not blessed", failure.what()});
        }
    });

    int status = system::exit_done;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        diagnostics.add_all(problems[i].take());
        system::print_problems(diagnostics);
        if (lines[i].empty()) {
            status = system::exit_refused;
        } else {
            fmt::print("{}\n", lines[i]);
        }
    }
    return status;
}

}  // namespace gehenna::demotool
