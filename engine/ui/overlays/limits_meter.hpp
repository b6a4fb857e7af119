#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gfx/canvas.hpp"
#include "ui/art.hpp"

namespace gehenna::ui {

/// How full DOS Doom's fixed tables would be, and the fullest they have been.
class LimitsMeter {
public:
    struct Reading {
        std::string_view name;  ///< "visplanes". It must outlive the meter.
        int used = 0;
        int limit = 1;
    };

    /// Give the same tables each time. Returns a warning for `Display::post` when one has just overflowed, or else
    /// an empty string.
    std::string update(std::span<const Reading> readings);
    /// Forgets the peaks, as for a new level.
    void reset() { gauges_.clear(); }

    /// In the lower right corner of the view.
    void draw(gfx::Canvas& canvas, const Art& art) const;

private:
    struct Gauge {
        Reading now;
        int peak = 0;
    };

    std::vector<Gauge> gauges_;
};

}  // namespace gehenna::ui
