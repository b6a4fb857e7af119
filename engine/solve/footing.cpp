#include "solve/footing.hpp"

#include "solve/sandbox.hpp"

namespace gehenna::solve {

Footings::Footings(const sim::Level& level) {
    for (const SectorId id : level.sectors.ids()) {
        // Any tag may be named by a script, a boss or a code pointer.
        const bool may_move = level.map().sectors[id].tag != 0 || is_busy(level, id);
        sectors_.add(
            {{.may_move = may_move, .floor = to_float(level.floor(id)), .ceiling = to_float(level.ceiling(id))}});
    }
    Sandbox sandbox;
    sandbox.reset(level);
    for (const auto& [line, special] : level.map().line_specials.entries) {
        for (const PlaneMove& move : sandbox.set_off(line).moves) {
            Mobility& mobility = sectors_[move.sector].mobility;
            mobility.may_move = true;
            mobility.floor_moves |= move.surface == defs::Surface::Floor;
        }
    }
    intern({});
}

void Footings::add_sector(Footing& footing, SectorId sector) const {
    if (sectors_[sector].mobility.may_move) return footing.add_mover(sector);
    footing.floor = std::max(footing.floor, sectors_[sector].mobility.floor);
    footing.ceiling = std::min(footing.ceiling, sectors_[sector].mobility.ceiling);
}

FootingId Footings::intern(const Footing& footing) {
    const auto [entry, is_new] = ids_.try_emplace(footing, FootingId{all_.size()});
    if (is_new) {
        all_.add(footing);
        for (const SectorId sector : footing.movers) sectors_[sector].footings.push_back(entry->second);
    }
    return entry->second;
}

}  // namespace gehenna::solve
