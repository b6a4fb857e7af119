#pragma once

#include <functional>
#include <string_view>

#include "launch/arguments.hpp"

namespace gehenna::demo {

/// Calls `job(index)` for each index below `count` on the threads that -threads allows, with a progress bar if standard
/// error is a terminal. `job` must not throw.
void run_batch(const launch::Arguments& arguments, std::string_view verb, int count,
               const std::function<void(int)>& job);

/// A bar on standard error, if that is a terminal. It is wiped when destroyed.
class ProgressBar {
public:
    ProgressBar(std::string_view verb, int total);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    void show(int done);

private:
    std::string_view verb_;
    int total_;
    bool visible_;
    int shown_permille_ = -1;
};

/// What -threads asks for; 0 is one for each core.
int threads_asked(const launch::Arguments& arguments);

}  // namespace gehenna::demo
