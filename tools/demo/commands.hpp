#pragma once

#include "options/arguments.hpp"

namespace gehenna::demotool {

/// The table of gehenna-demo's command line.
const options::Program& program();

// Each returns the exit status, or throws `Refusal`.
int bless(const options::Arguments& arguments, Diagnostics& diagnostics);
int verify(const options::Arguments& arguments, Diagnostics& diagnostics);
int diff(const options::Arguments& arguments, Diagnostics& diagnostics);
int info(const options::Arguments& arguments, Diagnostics& diagnostics);
int route(const options::Arguments& arguments, Diagnostics& diagnostics);
int solve(const options::Arguments& arguments, Diagnostics& diagnostics);
int video(const options::Arguments& arguments, Diagnostics& diagnostics);

}  // namespace gehenna::demotool
