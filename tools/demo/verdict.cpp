#include "demo/verdict.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <functional>

#include "core/text.hpp"
#include "core/words.hpp"
#include "demo/playback.hpp"
#include "demo/totals.hpp"

namespace gehenna::demotool {
namespace {

/// The first way in which the levels left differ; empty if none.
std::string changed_outcome(const std::vector<Exit>& expected, const std::vector<Exit>& found) {
    for (std::size_t i = 0; i < std::max(expected.size(), found.size()); ++i) {
        if (i == found.size()) return lost_exit_in_words(expected[i]);
        const Exit& now = found[i];
        const std::string_view map = now.map.view();
        if (i == expected.size()) return fmt::format("{} now exits, at {}", map, exact_time(now.tics));
        const Exit& was = expected[i];
        if (now.map != was.map) return fmt::format("{} is played in place of {}", map, was.map.view());
        if (now.secret != was.secret)
            return fmt::format("{} is now left by its {} exit", map, now.secret ? "secret" : "normal");
        if (now.tics != was.tics)
            return fmt::format("{} exits at {}, not {}", map, exact_time(now.tics), exact_time(was.tics));
    }
    return {};
}

std::string drift_in_words(const std::vector<Exit>& expected, const std::vector<Exit>& found) {
    if (found.empty()) return "play differs; it reaches no exit, as before";
    const auto [was, now] = std::mismatch(expected.begin(), expected.end(), found.begin());
    if (was == expected.end()) return "play differs, but the exits and times are the same";
    return fmt::format("play differs, with the same exits and times; {} kills/items/secrets {}/{}/{} → {}/{}/{}",
                       was->map.view(), was->kills, was->items, was->secrets, now->kills, now->items, now->secrets);
}

void add_changed_files(std::vector<Edit>& edits, const Summary& before, const Summary& after) {
    const auto compare = [&](const std::vector<NeededFile>& old, const std::vector<NeededFile>& now, Edit::Kind kind) {
        for (std::size_t i = 0; i < std::max(old.size(), now.size()); ++i) {
            if (i >= now.size()) {
                edits.push_back({kind, old[i].path + " is no longer loaded"});
            } else if (i >= old.size()) {
                edits.push_back({kind, now[i].path + " is loaded too"});
            } else if (old[i].fingerprint != now[i].fingerprint) {
                edits.push_back({kind, old[i].path + (old[i].path == now[i].path ? " changed" : " → " + now[i].path)});
            }
        }
    };
    compare({before.demo}, {after.demo}, Edit::Kind::Rule);
    compare({before.iwad}, {after.iwad}, Edit::Kind::File);
    compare(before.files, after.files, Edit::Kind::File);
    compare(before.patches, after.patches, Edit::Kind::File);
}

std::string shift_in_words(const RandomShift& shift) {
    const auto more_or_fewer = [](int count, std::string_view noun) {
        return counted(std::abs(count), fmt::format("{} {}", count > 0 ? "more" : "fewer", noun));
    };
    const bool by_things = shift.more_things * shift.more_draws > 0;
    return printable(fmt::format("{} {}, which shifts every random number from its start", shift.map.view(),
                                 by_things ? "has " + more_or_fewer(shift.more_things, "thing")
                                           : "draws " + more_or_fewer(shift.more_draws, "number") + " as it loads"));
}

/// Fills in the edits, and with any replays to spend, their cause.
void explain(Verdict& verdict, const LoadedDemo& loaded_demo, const Baseline& baseline, const DemoLoader& loader,
             int replays) {
    const Inputs before = baseline.inputs();
    std::vector<Name> names;
    names.reserve(before.maps.size());
    for (const MapInputs& map : before.maps) names.push_back(map.name);
    const Inputs after = read_inputs(*loaded_demo.content, loaded_demo.chosen.setup, names);
    const std::vector<PairedMap> maps = pair_maps(before, after);

    std::vector<Edit>& edits = verdict.edits;
    edits = find_edits(before, after, maps, loaded_demo.content->defs);
    add_changed_files(edits, baseline.summary, loader.summarise_files(loaded_demo, folder_of(baseline.place.file)));
    sort_by_nearness(edits, verdict.divergence, after);
    for (Edit& edit : edits) edit.text = printable(edit.text);

    // With demo insurance, each use of random numbers has a sequence of its own.
    if (verdict.divergence.random_shift && !loaded_demo.chosen.setup.options.demo_insurance)
        verdict.random_shift = shift_in_words(*verdict.divergence.random_shift);
    if (replays > 0 && verdict.divergence.players_part_at) {
        Trials trials(loaded_demo, baseline, maps, verdict.divergence);
        verdict.cause = find_cause(edits, trials, replays);
    }
}

bool passes(const Verdict& verdict, PassLevel level) {
    if (!std::all_of(verdict.assertions.begin(), verdict.assertions.end(), std::mem_fn(&Assertion::holds)))
        return false;
    switch (level) {
    case PassLevel::Same: return verdict.status == Verdict::Status::Same;
    case PassLevel::Players: return verdict.players_unchanged;
    case PassLevel::Outcome: return verdict.status != Verdict::Status::Changed;
    default: return true;
    }
}

/// Sets the status and its message.
void judge(Verdict& verdict, const std::optional<Problem>& early_stop) {
    verdict.message = early_stop ? "the game stops: " + describe(*early_stop)
                                 : changed_outcome(verdict.expected_exits, verdict.exits);
    verdict.players_unchanged = verdict.message.empty() && !verdict.divergence.players_part_at;
    for (const Assertion& assertion : verdict.assertions) {
        if (verdict.message.empty()) verdict.message = assertion.shortfall;
    }
    verdict.status = verdict.message.empty() ? Verdict::Status::Drift : Verdict::Status::Changed;
    if (verdict.status == Verdict::Status::Changed) return;

    if (verdict.divergence.first || verdict.exits != verdict.expected_exits) {
        verdict.message = drift_in_words(verdict.expected_exits, verdict.exits);
        if (verdict.players_unchanged) verdict.message += "; the players' run is unchanged";
    } else if (!verdict.changed_totals.empty()) {
        verdict.message = "play is the same, but " + verdict.changed_totals.front();
    } else {
        verdict.status = Verdict::Status::Same;
    }
}

}  // namespace

Verdict compare_with_baseline(const LoadedDemo& loaded_demo, const Baseline& baseline, const DemoLoader& loader,
                              Strictness strictness) {
    const Summary& blessed = baseline.summary;
    if (strictness.level == PassLevel::Assertions && blessed.asserted().empty())
        throw Refusal({}, "its baseline has no assertions", "bless it with --assert");

    Diagnostics ignored;
    Playback playback(loaded_demo, ignored);
    HistoryReader history(baseline.history, baseline.place);
    Comparison comparison;
    for (bool more = true; more && !comparison.settled();) {
        const Observation* found = playback.next();
        comparison.compare(history.next(), found, {loaded_demo.content->defs, playback.game().map().get()});
        more = found != nullptr;
    }
    while (playback.step()) continue;

    const Outcome outcome = playback.outcome();
    Verdict verdict{.tics = playback.game().tic(),
                    .expected_exits = blessed.exits,
                    .exits = outcome.exits,
                    .expected_totals = blessed_totals(baseline, outcome.totals, *loaded_demo.content),
                    .totals = outcome.totals,
                    .divergence = comparison.divergence()};
    verdict.changed_totals = changes_in_totals(verdict.expected_totals, verdict.totals);
    for (const Goal goal : every<Goal>) {
        if (blessed.asserted().has(goal))
            verdict.assertions.push_back({goal, printable(outcome.shortfall(goal, blessed.exits))});
    }
    judge(verdict, verdict.tics < blessed.tics ? playback.stopped_by() : std::nullopt);
    verdict.message = printable(verdict.message);
    verdict.passed = passes(verdict, strictness.level);
    if (verdict.status != Verdict::Status::Same)
        explain(verdict, loaded_demo, baseline, loader, verdict.passed ? 0 : strictness.replays);
    return verdict;
}

}  // namespace gehenna::demotool
