#pragma once

#include <string>

#include "rules/compatibility.hpp"

namespace gehenna::rules {

/// A compatibility level resolved into named behaviours, so that play never asks which level it is.
struct Rules {
#define GROUP(title)
#define RULE(name, levels, meaning) bool name = false;
#define OPTIONAL_RULE(name, levels, decider, meaning) bool name = false;
#define DSDA_RULE(name, release, meaning) bool name = false;
#include "rules/rule_list.inc"
#undef DSDA_RULE
#undef OPTIONAL_RULE
#undef RULE
#undef GROUP

    /// With those that the level does not know switched off.
    Options options;
};

Rules resolve(Compatibility level, const Options& options);

/// The rules as Markdown tables.
std::string rule_tables();

}  // namespace gehenna::rules
