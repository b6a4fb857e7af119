#pragma once

#include "demo/edits.hpp"
#include "demo/loader.hpp"

namespace gehenna::demotool {

/// How a demo fared against its baseline.
struct Verdict {
    enum class Status : std::uint8_t {
        Same,
        Drift,    ///< Play differs, but leaves the same levels by the same exits at the same times.
        Changed,  ///< The outcome differs.
        Error,    ///< It could not be checked.
    };

    std::string demo;
    Status status = Status::Error;
    std::string message;  ///< "MAP01 no longer exits (it did at 0:12.34)"
    int tics = 0;
    double seconds = 0;  ///< That checking took.
    std::vector<Exit> expected_exits, exits;
    Divergence divergence;
    std::vector<Edit> edits;  ///< Nearest the divergence first.
};

/// Plays the demo to its end. Throws `Refusal`.
Verdict compare_with_baseline(const LoadedDemo& loaded_demo, const Baseline& baseline, const DemoLoader& loader);

}  // namespace gehenna::demotool
