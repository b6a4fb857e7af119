#include "reach/walk.hpp"

#include <algorithm>

namespace gehenna::reach {

Room room_in(const Floorplan& plan, const Heights& heights, AreaId area) {
    Room room;
    for (const SectorId id : plan.sectors(area)) room.add(heights[id]);
    return room;
}

Walk::Walk(const Survey& survey, const Heights& heights, Walker walker, Flags<Skill> skills)
    : plan_(survey.plan),
      heights_(heights),
      walker_(walker),
      skills_(skills),
      body_height_(std::max(survey.analysis.player().height.to_int(), 1)) {
    z_.resize(plan_.size(), nowhere);
}

bool Walk::is_shut(AreaId area) const {
    return (walker_ < Walker::Monster ? plan_[area].shut_to_players : plan_[area].shut_to_monsters).has_all(skills_);
}

std::optional<int> Walk::z_beyond(const Link& link, int z) const {
    const Room beyond = room(link.to);
    const int top = beyond.ceiling - body_height_;
    // One who starts in an obstacle may work free of it.
    if ((is_shut(link.to) && !is_shut(link.from)) || top < beyond.floor.low || top < room(link.from).floor.low)
        return std::nullopt;
    if (walker_ == Walker::FlyingMonster) return top;
    const int reach = z + highest_step + leap_;
    if (beyond.floor.low > reach) return std::nullopt;

    // A floor that only ever sinks can be boarded no higher than the walker already is.
    const std::span<const SectorId> before = plan_.sectors(link.from);
    int highest = beyond.floor.low;
    for (const SectorId id : plan_.sectors(link.to)) {
        const SectorHeights& sector = heights_[id];
        if (sector.floor.high <= highest) continue;
        const bool is_new = std::find(before.begin(), before.end(), id) == before.end();
        highest = std::max(highest, sector.rises ? sector.floor.high : std::min(sector.floor.high, is_new ? reach : z));
    }
    if (const SectorId other = plan_[link.to].other_floor; other != SectorId::None)
        highest = std::max(highest, std::min(heights_[other].floor.high, reach));
    return std::min(highest, top);
}

std::optional<Walk::Step> Walk::next_step() {
    while (!pending_.empty()) {
        const Link& link = *pending_.front();
        pending_.pop_front();
        bool crosses = false;
        plan_.for_each_crossed(link, [&](LineSide) { crosses = true; });
        if (!crosses && has(link.to) && z_[link.to] >= room(link.to).floor.high &&
            plan_[link.to].other_floor == SectorId::None)
            continue;
        if (const std::optional<int> z = z_beyond(link, z_[link.from])) {
            if (crosses || *z > z_[link.to]) return Step{&link, *z};
        } else if (walker_ == Walker::Player && z_beyond(link, room(link.to).floor.low)) {
            too_high_.push_back(&link);
        }
    }
    return std::nullopt;
}

bool Walk::enter(AreaId area, int z) {
    const bool is_new = !has(area);
    if (z <= z_[area]) return false;
    z_[area] = z;
    highest_ = std::max(highest_, z);
    if (is_new) areas_.push_back(area);
    for (const Link& link : plan_.links(area)) pending_.push_back(&link);
    return is_new;
}

void Walk::reconsider(SectorId sector) {
    if (areas_.empty()) return;
    for (const AreaId area : plan_.areas_touching(sector)) {
        if (has(area) && heights_[sector].rises)
            enter(area, std::min(heights_[sector].floor.high, room(area).ceiling - body_height_));
        for (const Link& link : plan_.links(area)) {
            if (has(area)) pending_.push_back(&link);
            if (has(link.to)) pending_.push_back(&plan_.way_back(link));
        }
    }
}

void Walk::set_leap(int height) {
    if (std::exchange(leap_, height) >= height) return;
    for (const Link* link : take_steps_too_high()) pending_.push_back(link);
}

std::vector<const Link*> Walk::take_steps_too_high() {
    std::sort(too_high_.begin(), too_high_.end());
    too_high_.erase(std::unique(too_high_.begin(), too_high_.end()), too_high_.end());
    return std::exchange(too_high_, {});
}

void Walk::clear(int body_height) {
    body_height_ = body_height;
    for (const AreaId area : areas_) z_[area] = nowhere;
    highest_ = nowhere;
    areas_.clear();
    pending_.clear();
    too_high_.clear();
}

}  // namespace gehenna::reach
