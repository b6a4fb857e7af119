#pragma once

#include "launch/arguments.hpp"

namespace gehenna::demotool {

/// The table of gehenna-demo's command line.
const launch::Program& program();

// Each returns the exit status, or throws `Refusal`.
int bless(const launch::Arguments& arguments, Diagnostics& diagnostics);
int verify(const launch::Arguments& arguments, Diagnostics& diagnostics);
int diff(const launch::Arguments& arguments, Diagnostics& diagnostics);
int info(const launch::Arguments& arguments, Diagnostics& diagnostics);
int route(const launch::Arguments& arguments, Diagnostics& diagnostics);
int video(const launch::Arguments& arguments, Diagnostics& diagnostics);

}  // namespace gehenna::demotool
