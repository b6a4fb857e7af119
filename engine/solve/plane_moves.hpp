#pragma once

#include <vector>

#include "sim/level.hpp"

namespace gehenna::solve {

/// Where a floor or ceiling is yet to go.
struct PlaneMove {
    SectorId sector{};
    defs::Surface surface{};
    Fixed low, high;
    Fixed rest;    ///< Where it stops. One that never does counts as stopping where it is.
    int tics = 0;  ///< Until then, roughly.
    /// What it opens stays open: it is not a lift or door that goes back by itself.
    bool lasting = true;
    bool endless = false;
};

/// Adds those of `effect`, if it is a mover.
void add_moves(const sim::Level& level, const sim::Effect& effect, std::vector<PlaneMove>& moves);
std::vector<PlaneMove> moves_under_way(const sim::Level& level);

inline bool is_busy(const sim::Level& level, SectorId sector) {
    const sim::SectorPlay& play = level.sector_play[sector];
    return play.floor_mover != sim::EffectId::None || play.ceiling_mover != sim::EffectId::None;
}

}  // namespace gehenna::solve
