#pragma once

#include <string>

// The standard streams, as each system has them. For this folder's sources.

namespace gehenna::system {

/// While one lives, the standard streams lead somewhere if they can, and carry bytes unchanged.
class Console {
public:
    Console();
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;
    ~Console();

    /// For a program's last words. Shows them in a window, if standard error leads nowhere.
    static void alert(const std::string& message);
    /// Whether standard error is a terminal, which takes colours and can be overwritten.
    static bool is_interactive();
};

}  // namespace gehenna::system
