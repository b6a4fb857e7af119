#include <fmt/core.h>

#include <algorithm>
#include <chrono>

#include "core/splitting.hpp"
#include "core/text.hpp"
#include "demo/batch.hpp"
#include "demo/commands.hpp"
#include "demo/report.hpp"
#include "options/shared_options.hpp"
#include "system/files.hpp"
#include "system/paths.hpp"
#include "system/terminal.hpp"

namespace gehenna::demotool {
namespace {

/// "--shard 2/4" keeps every fourth, from the second.
std::vector<DemoCase> shard_of(const std::vector<DemoCase>& cases, const options::Arguments& arguments) {
    const std::string text = arguments.text("--shard").value_or("1/1");
    std::string_view rest = text;
    const int shard = parse_int(take_until(rest, '/')).value_or(0);
    const int shards = parse_int(rest).value_or(0);
    if (shard < 1 || shard > shards) arguments.refuse("--shard", "K/N, with K from 1 to N");
    std::vector<DemoCase> kept;
    for (std::size_t i = shard - 1; i < cases.size(); i += shards) kept.push_back(cases[i]);
    return kept;
}

Strictness read_strictness(const options::Arguments& arguments) {
    constexpr int most_replays = 1'000'000;
    Strictness strictness;
    strictness.replays = arguments.number("--replays", 0, most_replays).value_or(strictness.replays);
    if (arguments.has("--outcome-only")) strictness.level = PassLevel::Outcome;
    const std::optional<std::string> name = arguments.text("--pass");
    if (!name) return strictness;
    const auto level = std::find(pass_level_names.begin(), pass_level_names.end(), *name);
    if (level == pass_level_names.end()) arguments.refuse("--pass", "same, players, outcome or assertions");
    if (arguments.has("--outcome-only") && *name != "outcome")
        arguments.refuse("--pass", "outcome, with --outcome-only");
    strictness.level = static_cast<PassLevel>(level - pass_level_names.begin());
    return strictness;
}

std::vector<Summary> readable_summaries(const std::vector<DemoCase>& cases) {
    std::vector<Summary> summaries;
    for (const DemoCase& demo_case : cases) {
        try {
            summaries.push_back(read_baseline(demo_case.baseline).summary);
        } catch (const Refusal&) {
            continue;  // It is reported in its turn.
        }
    }
    return summaries;
}

Verdict verify_one(const DemoCase& demo_case, DemoLoader& loader, Strictness strictness) {
    const auto start = std::chrono::steady_clock::now();
    Verdict verdict;
    try {
        if (!system::is_present(demo_case.baseline)) {
            const bool is_demo = system::is_present(demo_case.demo) || loading::enclosing_zip(demo_case.demo);
            throw is_demo ? Refusal({}, "it has no baseline", "bless it first")
                          : Refusal({}, "there is no such demo or baseline");
        }
        const Baseline baseline = read_baseline(demo_case.baseline);
        Diagnostics ignored;
        verdict =
            compare_with_baseline(loader.open(demo_case, &baseline.summary, ignored), baseline, loader, strictness);
    } catch (const std::exception& failure) {
        verdict.message = printable(failure.what());
    }
    verdict.demo = printable(demo_case.demo.generic_string());
    verdict.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    return verdict;
}

}  // namespace

int verify(const options::Arguments& arguments, Diagnostics& /*diagnostics*/) {
    const std::vector<DemoCase> all = find_cases(arguments.bare, ZipsInFolders::Blessed);
    const std::vector<DemoCase> cases = shard_of(all, arguments);
    const Strictness strictness = read_strictness(arguments);
    DemoLoader loader(arguments);
    if (loader.names_files()) loader.match_names(readable_summaries(all));
    std::optional<system::OutputFile> junit;
    const std::optional<std::string> junit_path = options::output_path(arguments, "--junit");
    if (junit_path) junit.emplace(*junit_path);

    Report report{std::vector<Verdict>(cases.size())};
    run_batch(arguments, "Verifying", static_cast<int>(cases.size()),
              [&](int index) { report.verdicts[index] = verify_one(cases[index], loader, strictness); });

    if (!junit_path || !system::is_standard_output(*junit_path)) {
        fmt::print("{}", arguments.has("--json") ? as_json(report) : as_plain_text(report));
    }
    if (junit) {
        junit->write(as_junit(report));
        junit->commit();
    }
    return report.errors() > 0     ? system::exit_refused
           : report.failures() > 0 ? system::exit_difference
                                   : system::exit_done;
}

}  // namespace gehenna::demotool
