#include "reach/heights.hpp"

#include <deque>
#include <unordered_map>

namespace gehenna::reach {
namespace {

using defs::Direction;
using defs::Goal;
using defs::Surface;

constexpr int height_limit = 32768;
constexpr Range any_height{-height_limit, height_limit};

Range exactly(int height) {
    return {height, height};
}
Range lower_of(Range a, Range b) {
    return {std::min(a.low, b.low), std::min(a.high, b.high)};
}
Range higher_of(Range a, Range b) {
    return {std::max(a.low, b.low), std::max(a.high, b.high)};
}

/// Doom looks for the highest neighbour from some height up, and Boom from the very bottom.
constexpr int doom_least_highest_floor = -500;
Range or_at_least(Range highest, int least) {
    return {highest.low, std::max(highest.high, least)};
}

/// In the order in which a sector's moves are worked out, which is the one that takes it furthest.
enum class GoalKind : std::uint8_t { Fixed, Next, Relative, OtherPlane, Count };

GoalKind kind_of(const Move& move) {
    if (move.goal == Goal::NextFloor || move.goal == Goal::NextCeiling) return GoalKind::Next;
    if (move.goal == Goal::Here) return GoalKind::Relative;
    return move.goal == Goal::OwnFloor || move.goal == Goal::OwnCeiling ? GoalKind::OtherPlane : GoalKind::Fixed;
}

}  // namespace

Heights::Heights(const map::Map& map, const Specials& specials) : map_(&map), specials_(&specials) {
    for (const map::Sector& sector : map.sectors)
        start_.add({exactly(sector.floor.to_int()), exactly(sector.ceiling.to_int())});
    now_ = start_;
    active_.resize(specials.size());
}

Range Heights::opening(const map::Line& line) const {
    const SectorHeights &front = now_[line.front], &back = now_[line.back];
    return {std::max(front.floor.low, back.floor.low), std::min(front.ceiling.high, back.ceiling.high)};
}

bool Heights::is_open(const map::Line& line) const {
    return line.back != SectorId::None && opening(line).low < opening(line).high;
}

void Heights::for_each_neighbour(SectorId id, auto visit) const {
    for (const LineId line : map_->sectors[id].lines) {
        const SectorId other = other_side(map_->lines[line], id);
        if (other != SectorId::None && other != id) visit(now_[other]);
    }
}

/// From a sector's highest, if it goes up, and else from its lowest.
Range Heights::next_around(const Move& move, Range own, bool repeats) const {
    const int way = static_cast<int>(move.direction);
    const int from = way > 0 ? own.high : -own.low;
    int furthest = from;
    std::optional<int> nearest_for_sure;
    for_each_neighbour(move.sector, [&](const SectorHeights& other) {
        const Range plane = move.goal == Goal::NextFloor ? other.floor : other.ceiling;
        const auto [near, far] = way > 0 ? plane : Range{-plane.high, -plane.low};
        furthest = std::max(furthest, far);
        if (near > from && !repeats) nearest_for_sure = std::min(nearest_for_sure.value_or(far), far);
    });
    return exactly(way * nearest_for_sure.value_or(furthest));
}

Range Heights::goal_of(const Move& move, const SectorHeights& own) const {
    const auto around = [&](Range SectorHeights::*plane, auto choose) {
        std::optional<Range> chosen;
        for_each_neighbour(move.sector, [&](const SectorHeights& other) {
            chosen = choose(chosen.value_or(other.*plane), other.*plane);
        });
        // With no neighbour, engines differ.
        return chosen.value_or(any_height);
    };
    Range goal = own[move.surface];
    switch (move.goal) {
    case Goal::Absolute: goal = {}; break;
    case Goal::OwnFloor: goal = own.floor; break;
    case Goal::OwnCeiling: goal = own.ceiling; break;
    case Goal::TriggerFloor: goal = now_[move.model].floor; break;
    case Goal::LowestFloor: goal = lower_of(around(&SectorHeights::floor, lower_of), own.floor); break;
    case Goal::HighestFloor:
        goal = or_at_least(around(&SectorHeights::floor, higher_of), doom_least_highest_floor);
        break;
    case Goal::AboveHighestFloor:
        // Two of these side by side must not take each other up and up.
        goal = around(&SectorHeights::floor, higher_of);
        return {std::min(goal.low + move.offset, std::max(goal.low, own.floor.high)),
                std::min(goal.high + move.offset, std::max(goal.high, own.floor.high))};
    case Goal::LowestCeiling: goal = around(&SectorHeights::ceiling, lower_of); break;
    case Goal::LowestCeilingOrOwn:
    case Goal::LowestCeilingIfBelowOwn: goal = lower_of(around(&SectorHeights::ceiling, lower_of), own.ceiling); break;
    case Goal::HighestCeiling: goal = or_at_least(around(&SectorHeights::ceiling, higher_of), 0); break;
    case Goal::NextFloor:
    case Goal::NextCeiling: goal = next_around(move, goal, false); break;
    default: break;
    }
    return {std::clamp(goal.low + move.offset, -height_limit, height_limit),
            std::clamp(goal.high + move.offset, -height_limit, height_limit)};
}

SectorHeights Heights::with_moves(SectorId id) const {
    SectorHeights heights = start_[id];
    int floor_moves = 0;
    bool has_relative = false;
    for (const auto& [special, move] : specials_->moves(id)) {
        if (!has(special)) continue;
        floor_moves += move->surface == Surface::Floor ? 1 : 0;
        has_relative |= kind_of(*move) == GoalKind::Relative;
    }
    for (const GoalKind kind : every<GoalKind>) {
        for (const auto& [special, move] : specials_->moves(id)) {
            if (!has(special) || kind_of(*move) != kind) continue;
            const bool adds_up = (*specials_)[special].repeats() && !move->returns && !move->cycles;
            // A floor may go by a ceiling that is worked out after it.
            SectorHeights own = heights;
            if (move->surface == Surface::Floor) own.ceiling.add(now_[id].ceiling);
            Range goal = goal_of(*move, own);
            if (kind == GoalKind::Next && (adds_up || has_relative))
                goal.add(next_around(*move, own[move->surface], true));
            if (kind == GoalKind::Relative && adds_up && move->offset != 0)
                goal.add(exactly(move->offset > 0 ? height_limit : -height_limit));
            heights[move->surface].add(goal);
            heights.crushes |= move->crushes;
            if (move->surface != Surface::Floor) continue;
            // A floor that is sent down to a height above it jumps there.
            const bool may_jump_up = kind != GoalKind::Next && kind != GoalKind::Relative &&
                                     move->goal != Goal::LowestFloor &&
                                     (floor_moves > 1 || adds_up || goal.high > start_[id].floor.high);
            heights.rises |= move->direction == Direction::Up || move->returns || move->cycles || may_jump_up;
        }
    }
    heights.ceiling.add(now_[id].ceiling);
    heights.floor.high = std::min(heights.floor.high, std::max(heights.ceiling.high, start_[id].floor.high));
    heights.floor.add(now_[id].floor);
    heights.rises |= now_[id].rises;
    heights.crushes |= now_[id].crushes;
    return heights;
}

std::vector<SectorId> Heights::add(SpecialId id) {
    // Sectors that keep moving each other can go anywhere.
    constexpr int most_changes = 64;
    active_[id] = true;
    std::deque<SectorId> pending;
    for (const Move& move : (*specials_)[id].moves) pending.push_back(move.sector);
    std::vector<SectorId> changed;
    std::unordered_map<SectorId, int> changes;
    for (; !pending.empty(); pending.pop_front()) {
        const SectorId sector = pending.front();
        const SectorHeights heights = with_moves(sector);
        if (heights == now_[sector]) continue;
        const int count = ++changes[sector];
        now_[sector] = count < most_changes ? heights : SectorHeights{any_height, any_height, true, heights.crushes};
        if (count == 1) changed.push_back(sector);
        pending.push_back(sector);
        pending.insert(pending.end(), specials_->followers(sector).begin(), specials_->followers(sector).end());
    }
    return changed;
}

std::vector<Range> Heights::ends_of(const std::vector<Move>& moves) const {
    // A flight's steps and an elevator's ceiling go by where another floor ends.
    std::unordered_map<SectorId, Range> floors;
    std::vector<Range> ends;
    for (const Move& move : moves) {
        const bool follows = move.goal == Goal::TriggerFloor || move.goal == Goal::OwnFloor;
        const auto led_by =
            follows ? floors.find(move.goal == Goal::OwnFloor ? move.sector : move.model) : floors.end();
        ends.push_back(led_by == floors.end()
                           ? goal_of(move, now_[move.sector])
                           : Range{led_by->second.low + move.offset, led_by->second.high + move.offset});
        if (move.surface == Surface::Floor) floors[move.sector] = ends.back();
    }
    return ends;
}

void Heights::finish(SpecialId id) {
    const std::vector<Move>& moves = (*specials_)[id].moves;
    const std::vector<Range> ends = ends_of(moves);
    for (std::size_t i = 0; i < moves.size(); ++i) {
        const Move& move = moves[i];
        now_[move.sector][move.surface] = start_[move.sector][move.surface] = ends[i];
        if (move.surface == Surface::Floor) now_[move.sector].rises = false;
        for (const MoveOf& other : specials_->moves(move.sector)) active_[other.special] = false;
    }
}

}  // namespace gehenna::reach
