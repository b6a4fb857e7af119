#pragma once

#include "demo/cause.hpp"
#include "demo/loader.hpp"

namespace gehenna::demotool {

/// What must be unchanged for a demo to pass, from the most to the least. Its assertions must always hold.
enum class PassLevel : std::uint8_t { Same, Players, Outcome, Assertions, Count };
inline constexpr EnumArray<PassLevel, std::string_view> pass_level_names{{"same", "players", "outcome", "assertions"}};

struct Strictness {
    PassLevel level = PassLevel::Same;
    int replays = 200;  ///< The most to spend on finding why one demo failed.
};

struct Assertion {
    Goal goal;
    std::string shortfall;

    bool holds() const { return shortfall.empty(); }
};

/// How a demo fared against its baseline.
struct Verdict {
    enum class Status : std::uint8_t {
        Same,
        Drift,  ///< Play or a level's totals differ, but the same levels are left by the same exits at the same times.
        Changed,  ///< The outcome differs, or an assertion does not hold.
        Error,    ///< It could not be checked.
    };

    std::string demo;
    Status status = Status::Error;
    bool passed = false;
    bool players_unchanged = false;
    std::string message;  ///< "MAP01 no longer exits (it did at 0:12.34)"
    int tics = 0;
    double seconds = 0;  ///< That checking took.
    std::vector<Exit> expected_exits, exits;
    std::vector<LevelTotals> expected_totals, totals;
    std::vector<std::string> changed_totals;
    std::vector<Assertion> assertions;
    Divergence divergence;
    std::string random_shift;  ///< In words; empty if there is none.
    std::optional<Cause> cause;
    std::vector<Edit> edits;  ///< Those of the cause, then the nearest to the divergence first.
};

/// Plays the demo to its end. Throws `Refusal`.
Verdict compare_with_baseline(const LoadedDemo& loaded_demo, const Baseline& baseline, const DemoLoader& loader,
                              Strictness strictness);

}  // namespace gehenna::demotool
