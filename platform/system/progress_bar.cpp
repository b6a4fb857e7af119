#include "system/progress_bar.hpp"

#include <fmt/core.h>

#include <cstdint>

#include "system/console.hpp"

namespace gehenna::system {

ProgressBar::ProgressBar(std::string_view verb, int total)
    : verb_(verb), total_(total), visible_(total > 1 && Console::is_interactive()) {
    show(0);
}

ProgressBar::~ProgressBar() {
    if (visible_) std::fputs("\r\x1B[K", stderr);
}

void ProgressBar::show(int done) {
    constexpr int width = 30;
    if (!visible_) return;
    const auto permille = static_cast<int>(std::int64_t{done} * 1000 / total_);
    if (permille == shown_permille_) return;
    shown_permille_ = permille;
    fmt::print(stderr, "\r{} [{:<{}}] {}/{}", verb_, std::string(permille * width / 1000, '#'), width, done, total_);
}

}  // namespace gehenna::system
