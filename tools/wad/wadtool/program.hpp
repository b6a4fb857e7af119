#pragma once

#include <string>

#include "launch/arguments.hpp"

namespace gehenna::wadtool {

struct Result {
    std::string output;  ///< For standard output.
    int status = 0;
};

const launch::Program& program();

// These throw `Refusal`.
Result run(const launch::Arguments& arguments, Diagnostics& diagnostics);

Result run_list(const launch::Arguments& arguments, Diagnostics& diagnostics);
Result run_extract(const launch::Arguments& arguments, Diagnostics& diagnostics);
Result run_check(const launch::Arguments& arguments, Diagnostics& diagnostics);
Result run_map(const launch::Arguments& arguments, Diagnostics& diagnostics);
Result run_convert(const launch::Arguments& arguments, Diagnostics& diagnostics);
Result run_nodes(const launch::Arguments& arguments, Diagnostics& diagnostics);

}  // namespace gehenna::wadtool
