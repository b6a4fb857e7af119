#pragma once

#include <algorithm>
#include <map>
#include <vector>

#include "sim/level.hpp"

namespace gehenna::solve {

enum class FootingId : std::int32_t { Open };

inline constexpr float far_height = 1e6;

constexpr float to_float(Fixed value) {
    return static_cast<float>(value.to_double());
}

/// The sectors that a player's box overlaps, or that a jump or a shot passes through. Those that never move are boiled
/// down to a floor and a ceiling.
struct Footing {
    float floor = -far_height, ceiling = far_height;
    std::vector<SectorId> movers;  ///< In rising order.

    void add_mover(SectorId sector) {
        const auto at = std::lower_bound(movers.begin(), movers.end(), sector);
        if (at == movers.end() || *at != sector) movers.insert(at, sector);
    }
    void add(const Footing& other) {
        floor = std::max(floor, other.floor);
        ceiling = std::min(ceiling, other.ceiling);
        for (const SectorId sector : other.movers) add_mover(sector);
    }

    bool operator==(const Footing&) const = default;
    bool operator<(const Footing& other) const {
        return std::tie(floor, ceiling, movers) < std::tie(other.floor, other.ceiling, other.movers);
    }
};

/// A map's footings, each once.
class Footings {
public:
    struct Mobility {
        bool may_move = false;
        bool floor_moves = false;      ///< For certain, when some line is set off.
        float floor = 0, ceiling = 0;  ///< At the start.
    };

    /// `level` is at its start.
    explicit Footings(const sim::Level& level);

    void add_sector(Footing& footing, SectorId sector) const;
    FootingId intern(const Footing& footing);

    const Footing& operator[](FootingId id) const { return all_[id]; }
    int size() const { return all_.size(); }
    Mobility mobility(SectorId sector) const { return sectors_[sector].mobility; }
    /// Those that have the sector among their movers.
    const std::vector<FootingId>& with(SectorId sector) const { return sectors_[sector].footings; }

private:
    struct Sector {
        Mobility mobility;
        std::vector<FootingId> footings;
    };

    Table<SectorId, Sector> sectors_;
    Table<FootingId, Footing> all_;
    std::map<Footing, FootingId> ids_;
};

}  // namespace gehenna::solve
