#pragma once

#include <functional>

#include "core/diagnostics.hpp"

namespace gehenna::system {

inline constexpr int exit_done = 0;
inline constexpr int exit_difference = 1;  ///< A check found one.
inline constexpr int exit_refused = 2;     ///< Bad usage or input.

/// One line on standard error: "warning: a.wad: MAP01: what; remedy".
void print_problem(const Problem& problem);
/// Prints the problems that have not been printed yet. A flood of them is cut short.
void print_problems(Diagnostics& diagnostics);

/// The body of `main`. Returns what `program` does; if that throws, prints why and returns `exit_refused`.
/// Either way it prints the problems that remain, and reports a failure to write standard output.
int run_program(const std::function<int(Diagnostics&)>& program);

}  // namespace gehenna::system
