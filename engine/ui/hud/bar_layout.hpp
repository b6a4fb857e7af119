#pragma once

#include <utility>
#include <vector>

#include "ui/hud/bar_set.hpp"

namespace gehenna::ui {

/// A bar shows no more pictures and letters than this at once.
inline constexpr std::size_t most_stamps = 4096;

/// Replaces `stamps` with the pictures that one of the set's bars shows now, from back to front.
void lay_out(const BarSet& set, const defs::StatusBar& bar, const HudState& state, Stamps& stamps);

/// A bar that is laid out again only when something that it shows has changed.
class LaidOutBar {
public:
    LaidOutBar() { stamps_.reserve(usual_stamps); }

    const Stamps& update(const BarSet& set, const defs::StatusBar& bar, const HudState& state);

private:
    bool is_current(const BarSet& set, const defs::StatusBar& bar, const HudState& state);

    Stamps stamps_;
    const defs::StatusBar* bar_ = nullptr;
    Name face_;
    int viewer_ = 0;
    std::vector<std::pair<int, Ink>> values_;  ///< Of the bar's readings.
};

}  // namespace gehenna::ui
