#pragma once

#include <span>

#include "reach/exploration.hpp"

namespace gehenna::reach {

/// What stops a player from getting any further toward some place.
struct Obstacle {
    enum class Kind : std::uint8_t {
        None,
        Low,   ///< `sector` leaves an opening of only `size`.
        Step,  ///< Up to `sector`, by `size`.
        Fence,
        Thing,
        Teleporter,  ///< `special` takes the player away.
        Special,     ///< `special` would lead on, and cannot be set off.
        Narrow,      ///< The way from `sector` over `line`.
        NoWay,
    };

    Kind kind = Kind::None;
    SectorId sector = SectorId::None;
    LineId line = LineId::None;
    ThingId thing = ThingId::None;
    SpecialId special = SpecialId::None;
    int size = 0;
    AreaId from = AreaId::None;  ///< Where the player is stopped.

    bool is_same_as(const Obstacle& other) const;
};

/// For each area that an exploration did not get to, the way there that a mapper most likely meant: doors are likelier
/// than walls to be in the way, and low steps than high ones.
class Obstacles {
public:
    explicit Obstacles(const Exploration& explored);

    /// The first on the likeliest way to any of `areas`, which lie in `sector`.
    Obstacle on_way_to(std::span<const AreaId> areas, SectorId sector) const;

private:
    struct Way {
        int cost = std::numeric_limits<int>::max();
        const Link* first_barred = nullptr;
        SpecialId first_teleporter = SpecialId::None;  ///< In place of a link.
    };

    Obstacle obstacle_on(const Link& link) const;
    int cost_of(const Link& link) const;
    LineId line_between(const Link& link, SectorId sector) const;
    Obstacle narrow_way_to(SectorId sector) const;

    const Exploration& explored_;
    const Survey& survey_;
    Table<AreaId, Way> ways_;
};

}  // namespace gehenna::reach
