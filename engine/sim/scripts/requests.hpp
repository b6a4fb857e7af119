#pragma once

#include "acs/host.hpp"
#include "sim/level.hpp"

// The ACS_ specials and functions, which start and stop scripts in this level or a later one.

namespace gehenna::sim {

/// Runs any special on behalf of a script. Only ACS_ExecuteWithResult gives more than 0 or 1.
int run_special_for_script(Level& level, const defs::SpecialCall& special, const acs::Call& call);

/// Carries out what earlier levels asked of this one's scripts.
void run_deferred_requests(Level& level, acs::Machine& machine);

}  // namespace gehenna::sim
