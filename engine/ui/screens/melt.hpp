#pragma once

#include <vector>

#include "gfx/canvas.hpp"
#include "ui/random.hpp"

namespace gehenna::ui {

/// The wipe between screens: the old one runs down in strips.
class Melt {
public:
    void start(const gfx::Canvas& old_screen);
    bool running() const { return !delays_.empty(); }
    /// Any part of a tic, so that it is smooth at any frame rate.
    void advance(double tics);
    /// Lays what is left of the old screen over the new one.
    void draw(gfx::Canvas& canvas) const;

private:
    gfx::Canvas old_screen_;
    std::vector<int> delays_;  ///< In tics, for each strip.
    double tics_ = 0;
    Random random_;
};

}  // namespace gehenna::ui
