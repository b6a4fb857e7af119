#pragma once

#include <string_view>

namespace gehenna::system {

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

}  // namespace gehenna::system
