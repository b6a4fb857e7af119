#include <fmt/format.h>

#include "core/splitting.hpp"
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

/// What --assert asks for.
struct AssertOption {
    Goals goals;
    bool those_that_hold = false;
};

std::optional<AssertOption> read_assert_option(const options::Arguments& arguments) {
    const std::optional<std::string> text = arguments.text("--assert");
    if (!text) return std::nullopt;
    if (*text == "none" || *text == "auto") return AssertOption{.those_that_hold = *text == "auto"};
    AssertOption option;
    for (std::string_view rest = *text; option.goals.empty() || !rest.empty();) {
        const std::optional<Goal> goal = goal_named(take_until(rest, ','));
        if (!goal) arguments.refuse("--assert", "auto, none, or some of exits,survives,kills,secrets");
        option.goals.add(*goal);
    }
    return option;
}

/// Those of the option, or else of the old baseline. Throws `Refusal` if one does not hold.
Goals assertions_for(const Outcome& outcome, const std::optional<AssertOption>& option, const Summary& old) {
    Goals goals = option ? option->goals : old.asserted();
    for (const Goal goal : every<Goal>) {
        const std::string missed = outcome.shortfall(goal, option ? std::span<const Exit>() : old.exits);
        if (missed.empty() && option && option->those_that_hold) goals.add(goal);
        if (missed.empty() || !goals.has(goal)) continue;
        throw Refusal({}, fmt::format("the assertion \"{}\" does not hold: {}", goal_names[goal], missed),
                      option ? "" : "to accept that, name the assertions to keep with --assert, or --assert none");
    }
    return goals;
}

void warn_of_losses(const Outcome& outcome, const Summary& old, const Place& place, Diagnostics& diagnostics) {
    for (const auto& [goal, was_met] :
         {std::pair(Goal::Exits, !old.exits.empty()), {Goal::Survives, old.standards.survives}}) {
        const std::string missed = outcome.shortfall(goal, old.exits);
        if (was_met && !missed.empty())
            diagnostics.warn(place, missed, "blessing it all the same; it may need recording again");
    }
}

/// Completes a baseline that names its files.
Outcome play_into(Baseline& baseline, const LoadedDemo& loaded_demo, Diagnostics& diagnostics) {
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
    Outcome outcome = playback.outcome();
    baseline.summary.exits = outcome.exits;
    baseline.summary.standards = {.totals = outcome.totals, .survives = outcome.first_death.empty()};
    baseline.history = history.finish();
    baseline.set_inputs(read_inputs(*loaded_demo.content, loaded_demo.chosen.setup, maps));
    return outcome;
}

std::string outcome_in_words(const std::vector<Exit>& exits) {
    if (exits.empty()) return "reaches no exit";
    if (exits.size() == 1) return fmt::format("exits {} at {}", exits[0].map.view(), exact_time(exits[0].tics));
    return fmt::format("exits {}, the last {}", counted(exits.size(), "level"), exits.back().map.view());
}

/// A baseline that cannot be read may be replaced if the command line names the files.
std::optional<Summary> old_summary(const DemoCase& demo_case, const DemoLoader& loader, Diagnostics& diagnostics) {
    if (!system::is_present(demo_case.baseline)) return std::nullopt;
    try {
        return read_baseline(demo_case.baseline).summary;
    } catch (const Refusal& refusal) {
        if (!loader.names_files()) throw;
        diagnostics.warn(refusal.problem().place, refusal.problem().what,
                         "replacing it, with any assertions that it had");
        return std::nullopt;
    }
}

/// Returns the line to print.
std::string bless_one(const DemoCase& demo_case, DemoLoader& loader, const std::optional<AssertOption>& asserting,
                      Diagnostics& diagnostics) {
    const std::optional<Summary> old = old_summary(demo_case, loader, diagnostics);
    const LoadedDemo loaded_demo = loader.open(demo_case, old && !loader.names_files() ? &*old : nullptr, diagnostics);
    Baseline baseline{.summary = loader.summarise_files(loaded_demo, folder_of(demo_case.baseline))};
    const Outcome outcome = play_into(baseline, loaded_demo, diagnostics);
    const Goals asserted = assertions_for(outcome, asserting, old.value_or(Summary{}));
    baseline.summary.standards.asserted = asserted.bits;
    if (old) warn_of_losses(outcome, *old, {demo_case.demo.string()}, diagnostics);

    const Bytes bytes = write_baseline(baseline);
    system::write_file(demo_case.baseline, bytes);
    return printable(fmt::format(
        "{}: {} long on {}, {}; {} KB{}", demo_case.baseline.string(), exact_time(baseline.summary.tics),
        loaded_demo.files.iwad.filename().string(), outcome_in_words(outcome.exits), (bytes.size() + 999) / 1000,
        asserted.empty() ? "" : fmt::format("; asserts {}", fmt::join(names_of(asserted), ", "))));
}

}  // namespace

int bless(const options::Arguments& arguments, Diagnostics& diagnostics) {
    const std::vector<DemoCase> cases = find_cases(arguments.bare, ZipsInFolders::All);
    const std::optional<AssertOption> asserting = read_assert_option(arguments);
    DemoLoader loader(arguments);
    std::vector<std::string> lines(cases.size());
    std::vector<Diagnostics> problems(cases.size());
    run_batch(arguments, "Blessing", static_cast<int>(cases.size()), [&](int index) {
        try {
            lines[index] = bless_one(cases[index], loader, asserting, problems[index]);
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
