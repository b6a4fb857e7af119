#pragma once

#include <array>
#include <span>

#include "core/spot.hpp"
#include "solve/footing.hpp"

namespace gehenna::solve {

enum class AreaId : std::int32_t { None = -1 };

/// Which side of a walk-over line the player's centre is on, while their box overlaps it.
struct LineSide {
    LineId line{};
    bool behind = false;

    bool operator==(const LineSide&) const = default;
};

/// What is true of a player wherever in an area they stand.
struct Surroundings {
    SectorId sector = SectorId::None;  ///< Under their centre. Only if it may hurt or end the level.
    ActorId barrel = ActorId::None;    ///< In the way until it is shot.
    std::vector<LineSide> sides;

    bool operator==(const Surroundings&) const = default;
};

/// A connected patch of places for the player's centre, within one tile, that are all alike.
struct Area : Surroundings {
    Spot centre;
    FootingId footing{};

    /// In all but its place.
    bool is_like(const Area& other) const { return footing == other.footing && Surroundings::operator==(other); }
};

/// Where two areas meet.
struct Border {
    AreaId from, to;
    Spot gate;  ///< Just inside `to`.
};

/// Wherever a player fits between the walls and obstacles, whatever the heights. It samples the map every few units.
class Areas {
public:
    static constexpr int pitch = 4;      ///< Between samples.
    static constexpr int tile_side = 8;  ///< In samples.

    /// Covers all that is connected to one of `seeds`.
    Areas(const sim::Level& level, Footings& footings, std::span<const Spot> seeds);

    const Area& operator[](AreaId id) const { return all_[id]; }
    IdRange<AreaId> ids() const { return all_.ids(); }
    int size() const { return all_.size(); }
    const std::vector<Border>& borders() const { return borders_; }

    /// None in a wall.
    AreaId at(Spot spot) const { return at(sample_at(spot)); }
    /// The area of the nearest sample, within `samples` of `spot`, that `accepts`.
    AreaId near(Spot spot, int samples, auto accepts) const {
        AreaId best = AreaId::None;
        double nearest = far_height;
        all_samples_near(spot, samples, [&](AreaId area, Spot sample) {
            const double distance = dot(sample - spot, sample - spot);
            if (distance >= nearest || !accepts(area)) return;
            best = area;
            nearest = distance;
        });
        return best;
    }
    /// Calls `visit(AreaId, Spot)` for each sample in a square that is not in a wall.
    void all_samples_near(Spot spot, int samples, auto visit) const {
        const Sample middle = sample_at(spot);
        for (int y = middle.y - samples; y <= middle.y + samples; ++y) {
            for (int x = middle.x - samples; x <= middle.x + samples; ++x) {
                if (const AreaId area = at(Sample{x, y}); area != AreaId::None) visit(area, place_of({x, y}));
            }
        }
    }

private:
    class Builder;
    struct Sample {
        int x, y;
    };
    struct Tile {
        static constexpr std::uint8_t wall = 255;

        int first_area = 0;
        std::array<std::uint8_t, std::size_t{tile_side} * tile_side> areas{};  ///< Counted from the first.
    };
    static constexpr int no_tile = -1;

    Sample sample_at(Spot spot) const {
        return {static_cast<int>((spot.x - origin_.x) / pitch), static_cast<int>((spot.y - origin_.y) / pitch)};
    }
    /// Walls tend to lie on multiples of the pitch, so a sample between them is never just touching one.
    Spot place_of(Sample sample) const { return origin_ + Spot{sample.x + 0.5, sample.y + 0.5} * pitch; }
    bool covers(Sample sample) const {
        return sample.x >= 0 && sample.y >= 0 && sample.x < columns_ * tile_side && sample.y < rows_ * tile_side;
    }
    int slot_of(Sample sample) const { return sample.y / tile_side * columns_ + sample.x / tile_side; }
    AreaId at(Sample sample) const {
        if (!covers(sample) || slots_[slot_of(sample)] == no_tile) return AreaId::None;
        const Tile& tile = tiles_[slots_[slot_of(sample)]];
        const int area = tile.areas[sample.y % tile_side * tile_side + sample.x % tile_side];
        return area == Tile::wall ? AreaId::None : AreaId{tile.first_area + area};
    }

    Spot origin_;
    int columns_ = 0, rows_ = 0;
    std::vector<int> slots_;  ///< Each tile's position in `tiles_`.
    std::vector<Tile> tiles_;
    Table<AreaId, Area> all_;
    std::vector<Border> borders_;
};

/// Calls `visit` with each walk-over line that a step between two areas crosses, and the side that it starts on.
void all_crossings(const Area& from, const Area& to, auto visit) {
    for (const LineSide& side : from.sides) {
        if (std::count(to.sides.begin(), to.sides.end(), LineSide{side.line, !side.behind}) != 0) visit(side);
    }
}

}  // namespace gehenna::solve
