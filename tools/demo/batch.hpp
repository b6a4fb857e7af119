#pragma once

#include <functional>
#include <string_view>

#include "options/arguments.hpp"

namespace gehenna::demotool {

/// Calls `job(index)` for each index below `count` on the threads that -threads allows, with a progress bar if standard
/// error is a terminal. `job` must not throw.
void run_batch(const options::Arguments& arguments, std::string_view verb, int count,
               const std::function<void(int)>& job);

}  // namespace gehenna::demotool
