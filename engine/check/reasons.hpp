#pragma once

#include <optional>
#include <string>

#include "reach/obstacles.hpp"

namespace gehenna::check {

/// Says in words why an exploration did not get somewhere, following one cause to the next.
class Reasons {
public:
    struct Reason {
        Place place;       ///< Of the first thing in the way.
        std::string text;  ///< "the door of sector 3 stays shut, as linedef 12 needs a red key, which lies beyond it"
    };

    explicit Reasons(const reach::Exploration& explored);

    /// For `areas`, which lie in `sector`. Nothing if one of them was reached.
    std::optional<Reason> against_reaching(std::span<const reach::AreaId> areas, SectorId sector);
    /// For a special that was not set off.
    Reason against(reach::SpecialId id);

private:
    reach::Obstacle obstacle_before(std::span<const reach::AreaId> areas, SectorId sector);
    Place place_of(const reach::Obstacle& obstacle) const;
    std::string describe(const reach::Obstacle& obstacle);
    std::string why_unmoved(SectorId sector);
    std::string why_not_done(reach::SpecialId id);
    std::string why_locked(defs::Lock lock);
    std::string why_out_of_reach(std::span<const reach::AreaId> areas, SectorId sector);
    std::string why_out_of_reach(reach::ThingId thing);
    bool is_approached(reach::SpecialId id) const;

    const reach::Exploration& explored_;
    const reach::Survey& survey_;
    const reach::MapAnalysis& analysis_;
    std::optional<reach::Obstacles> obstacles_;  ///< Worked out when first needed.
    std::vector<reach::Obstacle> told_;          ///< Those of the present reason so far.
};

/// "a red key", "all six keys".
std::string_view name_of(defs::Lock lock);
std::string_view name_of(Key key);

}  // namespace gehenna::check
