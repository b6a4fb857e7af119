#include <doctest/doctest.h>
#include <fmt/core.h>
#include <zlib.h>

#include <future>
#include <map>
#include <ostream>
#include <sstream>
#include <unordered_map>

#include "demo/trace.hpp"
#include "support/sync_cases.hpp"

namespace gehenna::test {
namespace {

/// One tic of a trace.
struct TracedTic {
    std::vector<std::string> records;
    std::string draws;  ///< The comment that gives the purpose of each random number.
};

std::vector<TracedTic> split_into_tics(const std::string& trace) {
    std::vector<TracedTic> tics;
    std::istringstream lines(trace);
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("trace ")) continue;
        if (line.starts_with("t ")) tics.emplace_back();
        if (line.starts_with('#')) {
            tics.back().draws = line;
        } else {
            tics.back().records.push_back(line);
        }
    }
    return tics;
}

/// A reference may give "x+-12" for the last value of `x` less 12, which compresses better.
void add_up_steps(std::vector<TracedTic>& tics) {
    std::unordered_map<std::string, std::int64_t> sums;
    for (TracedTic& tic : tics) {
        for (std::string& record : tic.records) {
            if (record.starts_with("level")) sums.clear();
            const std::string subject = record.substr(0, record.find(' ', 2));
            for (std::size_t plus = 0; (plus = record.find('+', plus)) != std::string::npos;) {
                const std::size_t name = record.rfind(' ', plus);
                std::size_t digits = 0;
                std::int64_t& sum = sums[subject + record.substr(name, plus - name)];
                sum += std::stoll(record.substr(plus + 1), &digits);
                record.replace(plus, 1 + digits, '=' + std::to_string(sum));
            }
        }
    }
}

std::vector<TracedTic> read_reference(const SyncCase& row) {
    const std::unique_ptr<gzFile_s, int (*)(gzFile)> file(gzopen(row.file(".trace.gz").c_str(), "rb"), gzclose);
    REQUIRE(file != nullptr);
    std::string trace, block(mebibyte, '\0');
    for (int size = 0; (size = gzread(file.get(), block.data(), block.size())) > 0;) trace.append(block, 0, size);
    std::vector<TracedTic> tics = split_into_tics(trace);
    add_up_steps(tics);
    return tics;
}

/// "actor 57", for the record "a 57 x=100".
std::string subject_of(const std::string& record) {
    static const std::map<std::string, std::string> kinds{{"p", "player"}, {"a", "actor"}, {"r", "actor"},
                                                          {"s", "sector"}, {"l", "line"},  {"o", "polyobject"}};
    std::string kind, number;
    std::istringstream(record) >> kind >> number;
    return kinds.contains(kind) ? kinds.at(kind) + ' ' + number : "the game";
}

/// Empty if they agree. A wrong count of draws is named only if nothing else is wrong, since it names no actor.
std::string first_difference(int tic, const TracedTic& expected, const TracedTic& found) {
    if (expected.records == found.records) return {};
    const std::vector<std::string>& want = expected.records;
    const std::vector<std::string>& have = found.records;
    auto at = std::mismatch(want.begin() + 1, want.end(), have.begin() + 1, have.end());
    if (at == std::pair{want.end(), have.end()}) at = {want.begin(), have.begin()};
    const std::string wanted = at.first == want.end() ? "" : *at.first;
    const std::string had = at.second == have.end() ? "" : *at.second;
    // If the subject of our record comes later in the reference, we left one out.
    const bool left_out = had.empty() || std::any_of(at.first, want.end(), [&](const std::string& later) {
                              return subject_of(later) == subject_of(had);
                          });
    return fmt::format("tic {}, {}\n  expected: {}\n  found:    {}\n  expected draws: {}\n  found draws:    {}", tic,
                       subject_of(left_out ? wanted : had), wanted, had, expected.draws, found.draws);
}

/// Plays a demo beside its reference trace.
class CheckedRun {
public:
    CheckedRun(const LoadedDemo& demo, const std::vector<TracedTic>& reference)
        : game(demo.played_to(0)), demo_(demo), reference_(reference) {}

    /// Returns the first difference, or nothing.
    std::string play_to(std::size_t last_tic) {
        for (std::size_t tic = game.tic(); tic < last_tic; ++tic) {
            std::string text;
            demo_.step(game);
            writer_.record(game, text);
            std::string difference = first_difference(game.tic(), reference_.at(tic), split_into_tics(text).at(0));
            if (!difference.empty()) return difference;
        }
        return {};
    }
    std::string finish() { return play_to(reference_.size()); }

    game::Game game;

private:
    const LoadedDemo& demo_;
    const std::vector<TracedTic>& reference_;
    demo::TraceWriter writer_;
};

}  // namespace

TEST_CASE("each demo plays as it does in other engines, tic by tic") {
    for (const SyncCase& row : sync_cases()) {
        SUBCASE(row.name.c_str()) {
            const std::vector<TracedTic> reference = read_reference(row);
            REQUIRE(std::ssize(reference) == row.tics);
            const std::string difference = CheckedRun(load_demo(row), reference).finish();
            CHECK_MESSAGE(difference.empty(), difference);
        }
    }
}

TEST_CASE("a desync is reported by its first tic and actor") {
    const SyncCase row = sync_case("boom");
    const LoadedDemo demo = load_demo(row);
    const std::vector<TracedTic> reference = read_reference(row);
    const auto report_after = [&](void (*edit)(std::vector<std::string> & records)) {
        std::vector<TracedTic> edited(reference.begin(), reference.begin() + 50);
        edit(edited[40].records);
        const std::string report = CheckedRun(demo, edited).finish();
        return report.substr(0, report.find('\n'));
    };
    const std::string second = "tic 41, " + subject_of(reference[40].records.at(2));
    CHECK(report_after([](auto& records) { records[2] += '1'; }) == second);
    CHECK(report_after([](auto& records) { records.erase(records.begin() + 2); }) == second);
    CHECK(report_after([](auto& records) { records.insert(records.begin() + 2, "a 999 x=1"); }) == "tic 41, actor 999");
    CHECK(report_after([](auto& records) { records[0] += '1'; }) == "tic 41, the game");
}

TEST_CASE("a snapshot resumed equals a run never stopped, whatever its original did meanwhile") {
    for (const SyncCase& row : sync_cases()) {
        CAPTURE(row.name);
        const LoadedDemo demo = load_demo(row);
        const std::vector<TracedTic> reference = read_reference(row);
        CheckedRun run(demo, reference);
        Diagnostics diagnostics;
        for (std::size_t tic = 0; tic < reference.size(); tic += 397) {
            REQUIRE(run.play_to(tic) == "");
            const game::Game snapshot = run.game;
            for (int stray = 0; stray < 40; ++stray) {
                run.game.step({scene::Command{.forward = 50, .turn = 512, .buttons = scene::Command::attack}},
                              diagnostics);
            }
            run.game = snapshot;
        }
        CHECK(run.finish() == "");
    }
}

TEST_CASE("games run at once on their own threads, sharing content or not") {
    const SyncCase old = sync_case("doom-1.9"), modern = sync_case("mbf21");
    const LoadedDemo shared = load_demo(old), apart = load_demo(modern);
    const auto start = [](const LoadedDemo& demo, const SyncCase& row) {
        return std::async(std::launch::async,
                          [&demo, reference = read_reference(row)] { return CheckedRun(demo, reference).finish(); });
    };
    std::array runs{start(shared, old), start(shared, old), start(apart, modern)};
    for (std::future<std::string>& run : runs) CHECK(run.get() == "");
}

}  // namespace gehenna::test
