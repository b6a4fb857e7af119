#pragma once

#include "acs/instruction.hpp"
#include "acs/program.hpp"

namespace gehenna::acs {

/// Follows every path through every script and function, and warns of each that has damaged code or names a variable
/// or function that does not exist. Play does not rely on this: it stops such a script when it gets there.
void verify(const Program& program, Diagnostics& diagnostics);

/// Throws `Fault` unless the variable or array exists.
void check_variable(const Routine& routine, Scope scope, bool is_array, int number);

/// Throws `Fault` unless the function exists.
void check_function(const Module& module, int number);

}  // namespace gehenna::acs
