#pragma once

#include <string>
#include <string_view>

#include "demo/observation.hpp"

namespace gehenna::demo {

/// The first line of a trace, with the version of the format.
inline constexpr std::string_view trace_header = "trace 1";

/// Writes the format that docs/traces.md describes.
class TraceWriter {
public:
    /// Appends the records of the step just taken; the first call begins with the header.
    void record(const game::Game& game, std::string& out);

private:
    Observation last_, now_;
    bool started_ = false;
};

}  // namespace gehenna::demo
