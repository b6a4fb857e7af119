#pragma once

#include <chrono>
#include <utility>

namespace gehenna::frontend {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

class Stopwatch {
public:
    Seconds elapsed() const { return Clock::now() - start_; }
    /// The time since the last lap.
    Seconds lap() {
        const Clock::time_point now = Clock::now();
        return now - std::exchange(start_, now);
    }

private:
    Clock::time_point start_ = Clock::now();
};

}  // namespace gehenna::frontend
