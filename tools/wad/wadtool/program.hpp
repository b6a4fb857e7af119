#pragma once

#include <string>

#include "options/arguments.hpp"

namespace gehenna::wadtool {

struct Result {
    std::string output;  ///< For standard output.
    int status = 0;
};

const options::Program& program();

// These throw `Refusal`.
Result run(const options::Arguments& arguments, Diagnostics& diagnostics);

Result run_list(const options::Arguments& arguments, Diagnostics& diagnostics);
Result run_extract(const options::Arguments& arguments, Diagnostics& diagnostics);
Result run_check(const options::Arguments& arguments, Diagnostics& diagnostics);
Result run_map(const options::Arguments& arguments, Diagnostics& diagnostics);
Result run_convert(const options::Arguments& arguments, Diagnostics& diagnostics);
Result run_nodes(const options::Arguments& arguments, Diagnostics& diagnostics);

}  // namespace gehenna::wadtool
