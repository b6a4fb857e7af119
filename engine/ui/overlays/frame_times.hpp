#pragma once

#include <array>

#include "gfx/canvas.hpp"
#include "ui/art.hpp"

namespace gehenna::ui {

/// How long the latest frames took, in milliseconds.
class FrameTimes {
public:
    static constexpr int frames_kept = 500;

    void add(double milliseconds);
    double mean() const;
    /// The time that 99 in 100 of them were within.
    double ninety_ninth() const;

    /// The numbers, the canvas's size and a graph, in the top right corner. Returns what it covers.
    gfx::Rect draw(gfx::Canvas& canvas, const Art& art) const;

private:
    std::array<float, frames_kept> times_{};
    int count_ = 0;
    int next_ = 0;
};

}  // namespace gehenna::ui
