#include "demo/verdict.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "core/words.hpp"
#include "demo/playback.hpp"

namespace gehenna::demotool {
namespace {

/// The first way in which the levels left differ; empty if none.
std::string changed_outcome(const std::vector<Exit>& expected, const std::vector<Exit>& found) {
    for (std::size_t i = 0; i < std::max(expected.size(), found.size()); ++i) {
        if (i == found.size()) {
            return fmt::format("{} no longer exits (it did at {})", expected[i].map.view(),
                               exact_time(expected[i].tics));
        }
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

std::vector<Edit> edits_since(const Baseline& baseline, const LoadedDemo& loaded_demo, const DemoLoader& loader,
                              const Divergence& divergence) {
    const Inputs before = baseline.inputs();
    std::vector<Name> maps;
    maps.reserve(before.maps.size());
    for (const MapInputs& map : before.maps) maps.push_back(map.name);
    const Inputs after = read_inputs(*loaded_demo.content, loaded_demo.chosen.setup, maps);

    std::vector<Edit> edits = find_edits(before, after, loaded_demo.content->defs);
    add_changed_files(edits, baseline.summary, loader.summarise_files(loaded_demo, folder_of(baseline.place.file)));
    sort_by_nearness(edits, divergence, after);
    for (Edit& edit : edits) edit.text = printable(edit.text);
    return edits;
}

}  // namespace

Verdict compare_with_baseline(const LoadedDemo& loaded_demo, const Baseline& baseline, const DemoLoader& loader) {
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

    Verdict verdict{.status = Verdict::Status::Same,
                    .tics = playback.game().tic(),
                    .expected_exits = baseline.summary.exits,
                    .exits = exits_of(playback.game()),
                    .divergence = comparison.divergence()};
    verdict.message = changed_outcome(verdict.expected_exits, verdict.exits);
    if (const auto& stop = playback.stopped_by(); stop && verdict.tics < baseline.summary.tics) {
        verdict.message = "the game stops: " + describe(*stop);
    }
    if (!verdict.message.empty()) {
        verdict.status = Verdict::Status::Changed;
    } else if (verdict.divergence.first || verdict.exits != verdict.expected_exits) {
        verdict.status = Verdict::Status::Drift;
        verdict.message = drift_in_words(verdict.expected_exits, verdict.exits);
    } else {
        return verdict;
    }
    verdict.message = printable(verdict.message);
    verdict.edits = edits_since(baseline, loaded_demo, loader, verdict.divergence);
    return verdict;
}

}  // namespace gehenna::demotool
