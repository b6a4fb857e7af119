#include "ui/screens/melt.hpp"

#include <cmath>

#include "ui/draw/layout.hpp"

namespace gehenna::ui {
namespace {

constexpr int longest_delay = 15;
constexpr int strip_width = 2;

/// How far a strip has run, in the design's rows: its speed doubles for four tics, and then holds.
double melted_rows(double tics) {
    constexpr double starting_tics = 4, starting_rows = 15, rows_a_tic = 8;
    if (tics <= 0) return 0;
    return tics < starting_tics ? std::exp2(tics) - 1 : starting_rows + (tics - starting_tics) * rows_a_tic;
}

}  // namespace

void Melt::start(const gfx::Canvas& old_screen) {
    old_screen_ = old_screen;
    tics_ = 0;
    delays_.resize(std::max(1, Layout(old_screen).visible_width() / strip_width));
    int delay = random_.below(longest_delay + 1);
    for (int& strip : delays_) strip = delay = std::clamp(delay + random_.below(3) - 1, 0, longest_delay);
}

void Melt::advance(double tics) {
    tics_ += tics;
    if (melted_rows(tics_ - longest_delay) >= design_height) delays_.clear();
}

void Melt::draw(gfx::Canvas& canvas) const {
    if (canvas.bounds() != old_screen_.bounds()) return;
    const int strips = static_cast<int>(delays_.size());
    for (int strip = 0; strip < strips; ++strip) {
        const int left = canvas.width() * strip / strips;
        const int right = canvas.width() * (strip + 1) / strips;
        const int drop = static_cast<int>(melted_rows(tics_ - delays_[strip]) * canvas.height() / design_height);
        if (drop < canvas.height())
            canvas.copy(old_screen_, {left, 0, right - left, canvas.height() - drop}, left, drop);
    }
}

}  // namespace gehenna::ui
