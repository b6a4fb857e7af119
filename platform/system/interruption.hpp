#pragma once

namespace gehenna::system {

/// While one lives, Ctrl-C or a request to end is held back, so that the program can clear up. It takes effect when
/// this is destroyed. There may be only one at a time.
class Interruption {
public:
    Interruption();
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;
    ~Interruption();

    static bool is_pending();
};

}  // namespace gehenna::system
