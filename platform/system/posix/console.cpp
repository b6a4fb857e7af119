#include "system/console.hpp"

#include <unistd.h>

#include <csignal>
#include <cstdio>

namespace gehenna::system {

Console::Console() {
    // A write past the user's limit on file size should fail like one to a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
}

Console::~Console() {
    std::fflush(nullptr);
}

// A desktop keeps the standard error of what it starts, in its journal.
void Console::alert(const std::string& /*message*/) {}

bool Console::is_interactive() {
    return isatty(STDERR_FILENO) != 0;
}

}  // namespace gehenna::system
