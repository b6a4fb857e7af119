#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/diagnostics.hpp"
#include "core/table.hpp"

// An error stops a player from finishing, or stops the engine asked for from loading. A warning is seen or felt in
// play. A note may well be meant.

namespace gehenna::check {

enum class Rule : std::uint8_t {
#define RULE(name, id, severity, summary) name,
#include "check/rule_list.inc"
#undef RULE
    Count,
};

struct RuleInfo {
    std::string_view id;  ///< Users keep these in scripts and files, so one never changes.
    Severity severity;    ///< The usual one.
    std::string_view summary;
};

const RuleInfo& info(Rule rule);
std::optional<Rule> rule_with_id(std::string_view id);

/// A problem of the rule's usual severity.
Problem problem(Rule rule, Place place, std::string what, std::string remedy = {});
/// The same problem at another severity.
Problem as(Severity severity, Problem problem);

/// For a loader's problem that names no rule, the one for its lump.
Rule rule_of(const Problem& problem);

/// Equal for a problem and the same one in a later version of its files. Editing a map renumbers its linedefs and
/// things, and releases reword messages, so where there is a position it counts in place of both.
std::string identity_of(const Problem& problem);

/// "exit-unreachable, exit-needs-trick, ..."
std::string rule_ids();
/// The rules as a Markdown table.
std::string rule_table();

}  // namespace gehenna::check
