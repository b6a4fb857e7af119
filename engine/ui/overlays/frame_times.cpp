#include "ui/overlays/frame_times.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "ui/draw/text_writer.hpp"

namespace gehenna::ui {

void FrameTimes::add(double milliseconds) {
    times_[next_] = static_cast<float>(milliseconds);
    next_ = (next_ + 1) % frames_kept;
    count_ = std::min(count_ + 1, frames_kept);
}

double FrameTimes::mean() const {
    return std::accumulate(times_.begin(), times_.end(), 0.0) / std::max(1, count_);
}

double FrameTimes::ninety_ninth() const {
    if (count_ == 0) return 0;
    std::array<float, frames_kept> ranked = times_;
    const int rank = (count_ * 99 + 99) / 100 - 1;
    std::nth_element(ranked.begin(), ranked.begin() + rank, ranked.begin() + count_);
    return ranked[rank];
}

gfx::Rect FrameTimes::draw(gfx::Canvas& canvas, const Art& art) const {
    // Short enough that no line of text needs the heap.
    constexpr int columns = 14;
    constexpr int text_lines = 4, graph_lines = 2;
    const TextWriter writer{canvas, art};
    const int pitch = writer.pitch();
    const gfx::Rect area = writer.panel(
        canvas.bounds(), {columns * writer.font.width(), (text_lines + graph_lines) * pitch}, Align::End, Align::Start);
    const double usual = mean();
    const double slow = ninety_ninth();
    writer.write(fmt::format("{:.0f} fps", usual > 0 ? 1000 / usual : 0), {area.x, area.y}, Ink::Gold);
    writer.write(fmt::format("mean{:7.2f} ms", usual), {area.x, area.y + pitch}, Ink::White);
    writer.write(fmt::format("99%{:8.2f} ms", slow), {area.x, area.y + 2 * pitch}, Ink::White);
    writer.write(fmt::format("{}x{}", canvas.width(), canvas.height()), {area.x, area.y + 3 * pitch}, Ink::Grey);

    // The newest frame is on the right. A hitch, at twice the mean, is red.
    const double tallest = std::max({2 * usual, slow, 0.01});
    const int bar_width = std::max(1, writer.font.width() / 8);
    for (int age = 1; age <= std::min(count_, area.width / bar_width); ++age) {
        const double time = times_[(next_ - age + frames_kept) % frames_kept];
        const int height = std::max(1, static_cast<int>(std::min(time / tallest, 1.0) * graph_lines * pitch));
        writer.fill({area.right() - age * bar_width, area.bottom() - height, bar_width, height},
                    time > 2 * usual ? Ink::Red : Ink::Green);
    }
    return grown(area, writer.padding());
}

}  // namespace gehenna::ui
