#pragma once

#include "ui/hud/bar_set.hpp"

namespace gehenna::ui {

/// A bar shows no more pictures and letters than this at once.
inline constexpr std::size_t most_stamps = 4096;

/// Replaces `stamps` with the pictures that one of the set's bars shows now, from back to front.
void lay_out(const BarSet& set, const defs::StatusBar& bar, const HudState& state, Stamps& stamps);

}  // namespace gehenna::ui
