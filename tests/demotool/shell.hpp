#pragma once

#include <cstdio>
#include <filesystem>
#include <string>

#include "support/scratch.hpp"

#ifndef _WIN32
#include <sys/wait.h>
#endif

namespace gehenna::test {

struct Run {
    int status = -1;
    std::string output;  ///< With standard error.
};

/// Gives a line to the system's shell. Only double quotes mean the same to all.
inline Run run_in(const std::filesystem::path& folder, const std::string& line) {
    Run result;
    std::FILE* pipe =
        popen(((is_windows ? "cd /d \"" : "cd \"") + folder.string() + "\" && " + line + " 2>&1").c_str(), "r");
    for (int c = std::fgetc(pipe); c != EOF; c = std::fgetc(pipe)) result.output += static_cast<char>(c);
    const int status = pclose(pipe);
#ifdef _WIN32
    result.status = status;
#else
    if (WIFEXITED(status)) result.status = WEXITSTATUS(status);
#endif
    return result;
}

}  // namespace gehenna::test
