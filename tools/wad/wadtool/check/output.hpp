#pragma once

#include <string>

#include "wadtool/check/findings.hpp"

// What `check` prints. docs/wad-tool.md describes it.

namespace gehenna::wadtool {

enum class ShowTotals : bool { No, Yes };

std::string findings_as_text(const Findings& findings, ShowTotals totals);
std::string findings_as_json(const Findings& findings);
/// SARIF 2.1.0, which code review tools read.
std::string findings_as_sarif(const Findings& findings);

}  // namespace gehenna::wadtool
