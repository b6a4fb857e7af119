#pragma once

#include <map>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

#include "map/map.hpp"
#include "sim/footprints.hpp"

// The original kept these in globals. A nested call overwrites them under its caller, and demos record the result.

namespace gehenna::sim {

/// The move being tried, and what was found there.
struct Probe {
    ActorId actor = ActorId::None;
    bool picks_up = false;
    bool may_unstick = false;
    Vec2 position;
    Box box;
    Fixed floor, ceiling, ledge;
    LineId floor_line = LineId::None, ceiling_line = LineId::None, blocking_line = LineId::None;
    ActorId blocking_actor = ActorId::None;
    bool fits = false;  ///< At some height, so that a flyer can rise or sink to pass.
    bool fell = false;
    /// The first `special_count` are the special lines touched. They are consumed backwards.
    std::vector<LineId> specials;
    int special_count = 0;

    GEHENNA_FIELDS(actor, picks_up, may_unstick, position, box, floor, ceiling, ledge, floor_line, ceiling_line,
                   blocking_line, blocking_actor, fits, fell, specials, special_count)
};

/// The gap through the last line measured. A one-sided line only zeroes its range.
struct Opening {
    Fixed top, bottom, range, lower_floor;

    GEHENNA_FIELDS(top, bottom, range, lower_floor)
};

struct Attack {
    Fixed bullet_slope;
    ActorId aimed_at = ActorId::None;

    GEHENNA_FIELDS(bullet_slope, aimed_at)
};

struct Blast {
    ActorId spot = ActorId::None, source = ActorId::None;
    int damage = 0, reach = 0;

    /// `distance` is less than the reach.
    int damage_at(int distance) const {
        const int left = reach - distance;
        return damage == reach ? left : damage * left / reach + 1;
    }

    GEHENNA_FIELDS(spot, source, damage, reach)
};

/// A plane pressing on the things in its sector.
struct SectorChange {
    int damage = 0;
    bool blocked = false;

    GEHENNA_FIELDS(damage, blocked)
};

struct Scratch {
    Probe probe;
    Attack attack;
    Blast blast;
    SectorChange sector_change;

    GEHENNA_FIELDS(probe, attack, blast, sector_change)
};

/// Where a traced ray meets a line or an actor.
struct Intercept {
    Fixed along;  ///< 0 at the ray's start and 1 at its end.
    LineId line = LineId::None;
    ActorId actor = ActorId::None;
};

/// A sector that a noise is spreading out of.
struct NoiseSpread {
    int next_passage = 0, end_of_passages = 0;  ///< In `MapIndex::passages`.
    int sound_blocks = 0;
};

/// Working memory that means nothing between tics.
struct Workspace {
    std::uint32_t stamp = 0;  ///< One for movement, traces and sight, which lets them hide lines from each other.
    Table<LineId, std::uint32_t> line_stamps;
    Footprints footprints;
    Table<ActorId, SubsectorId>
        sight_obstacles;  ///< What last blocked each one's view: a hint, which changes no answer.
    Table<SectorId, std::uint64_t> noise_stamps;
    std::uint64_t noise_stamp = 0;
    std::vector<Intercept> intercepts;
    std::vector<NoiseSpread> noise_path;
    std::vector<ActorId> reachable;
    std::vector<bool> referenced;
    std::uint32_t touch_changes = 0;
    int probe_depth = 0;  ///< How many moves are waiting on what they ran into.
    int state_depth = 0, state_changes = 0;
    int special_depth = 0;  ///< How many things' specials are running, one within another.
    std::map<std::pair<int, std::int64_t>, ActorId> tids;  ///< By `tid` and `tid_order`.
    std::vector<map::Line> polyobject_lines;               ///< Where they now are, by `map::Polyobjects::line_slots`.
    Table<SubsectorId, int> polyobjects_in_subsector;
    std::unordered_set<std::string> script_warnings;  ///< Those already given.
};

}  // namespace gehenna::sim
