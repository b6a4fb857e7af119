#pragma once

#include "demo/verdict.hpp"

namespace gehenna::demotool {

/// The verdicts of one run of verify.
struct Report {
    std::vector<Verdict> verdicts;

    int count(Verdict::Status status) const;
    int errors() const { return count(Verdict::Status::Error); }
    int failures() const;
};

/// "same", "drift", "changed" or "error".
std::string_view name_of(Verdict::Status status);

std::string as_plain_text(const Report& report);
std::string as_junit(const Report& report);
std::string as_json(const Report& report);

/// An indented line for each moment.
std::string as_plain_text(const Divergence& divergence);
std::string as_json(const Divergence& divergence);

}  // namespace gehenna::demotool
