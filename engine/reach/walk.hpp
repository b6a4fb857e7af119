#pragma once

#include <deque>
#include <limits>
#include <optional>
#include <vector>

#include "reach/heights.hpp"
#include "reach/survey.hpp"

namespace gehenna::reach {

inline constexpr int highest_step = 24;

enum class Walker : std::uint8_t { Player, Doll, Monster, FlyingMonster, Count };

/// The heights of an area, which are those of the sectors that it touches.
struct Room {
    static constexpr int endless = 1 << 20;

    Range floor{-endless, -endless};
    int ceiling = endless;  ///< At its highest.

    void add(const SectorHeights& sector) {
        floor = {std::max(floor.low, sector.floor.low), std::max(floor.high, sector.floor.high)};
        ceiling = std::min(ceiling, sector.ceiling.high);
    }
};

Room room_in(const Floorplan& plan, const Heights& heights, AreaId area);

/// The areas that one kind of walker has got to, how high it can stand in each, and the links still to be tried.
/// Monsters are taken for a player's width, which none of Doom's is below.
class Walk {
public:
    struct Step {
        const Link* link = nullptr;
        int z = 0;
    };

    /// `heights` must outlive it. Whenever those change, call `reconsider`.
    Walk(const Survey& survey, const Heights& heights, Walker walker, Flags<Skill> skills);

    Walker walker() const { return walker_; }
    int body_height() const { return body_height_; }
    bool has(AreaId area) const { return area != AreaId::None && z_[area] != nowhere; }
    int z(AreaId area) const { return z_[area]; }
    int highest() const { return highest_; }
    /// In the order of arrival.
    const std::vector<AreaId>& areas() const { return areas_; }
    Room room(AreaId area) const { return room_in(plan_, heights_, area); }
    bool is_shut(AreaId area) const;

    /// How high one who stands at `z` can then stand beyond the link, if it can be passed.
    std::optional<int> z_beyond(const Link& link, int z) const;
    /// The next step that leads somewhere new or higher, or that crosses a walk-over line.
    std::optional<Step> next_step();
    /// Returns whether the area is new.
    bool enter(AreaId area, int z);
    void retry(const Link& link) { pending_.push_back(&link); }
    void reconsider(SectorId sector);
    /// For a walker who can leave the ground: it gets up steps that are this much higher.
    void set_leap(int height);
    /// Hands over the links that only a step has barred so far. `keep_step` gives one back.
    std::vector<const Link*> take_steps_too_high();
    void keep_step(const Link& link) { too_high_.push_back(&link); }
    /// Also sets how tall it is from now on.
    void clear(int body_height);

private:
    static constexpr int nowhere = std::numeric_limits<int>::min();

    const Floorplan& plan_;
    const Heights& heights_;
    Walker walker_;
    Flags<Skill> skills_;
    int body_height_;
    int leap_ = 0;

    Table<AreaId, int> z_;
    int highest_ = nowhere;
    std::vector<AreaId> areas_;
    std::deque<const Link*> pending_;
    std::vector<const Link*> too_high_;
};

}  // namespace gehenna::reach
