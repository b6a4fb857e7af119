#include "check/monsters.hpp"

#include <algorithm>
#include <map>
#include <numbers>
#include <set>

#include "check/topics.hpp"
#include "check/viewpoint.hpp"

namespace gehenna::check {
namespace {

using defs::ThingFlag;
using reach::Hearing;
using reach::SpecialId;
using reach::Walk;
using reach::Walker;

class MonsterJudge {
public:
    explicit MonsterJudge(const Exploration& explored)
        : explored_(explored),
          survey_(explored.survey()),
          analysis_(survey_.analysis),
          plan_(survey_.plan),
          hearing_(reach::spread_noise(analysis_.map, explored.heights(), explored.sectors_reached())),
          danger_(reach::spread_noise(analysis_.map, explored.heights(), explored.sectors_in_danger())),
          views_(survey_, explored.heights()),
          walker_(survey_, explored.heights(), Walker::Monster, explored.skills()),
          flier_(survey_, explored.heights(), Walker::FlyingMonster, explored.skills()) {}

    std::optional<Unkillable> judge(ThingId id) {
        const map::Thing& thing = analysis_[id];
        const SectorId sector = analysis_.map.sector_at(thing.position);
        const std::vector<AreaId> areas = plan_.areas_for(thing.position);
        // Specials can do anything to a thing with an id.
        if (analysis_.definition_of(thing)->flags.has(ThingFlag::NoClip) ||
            analysis_.map.properties.things[index_of(id)].id != 0 || is_deadly(sector) || is_disturbed(sector) ||
            std::any_of(areas.begin(), areas.end(), [&](AreaId area) { return is_exposed(area); })) {
            return std::nullopt;
        }
        const std::optional<Unkillable> why = areas.empty() ? Unkillable::ShutIn : why_it_stays(thing, sector, areas);
        return why && !is_seen(thing.position) ? why : std::nullopt;
    }

private:
    struct WaysOut {
        bool for_any_number = false;
        std::set<SpecialId> single_use;  ///< Teleporters.
        bool is_pushed = false;          ///< It need not wake.
    };

    std::optional<Unkillable> why_it_stays(const map::Thing& thing, SectorId sector, const std::vector<AreaId>& areas) {
        const defs::Thing& definition = *analysis_.definition_of(thing);
        const WaysOut& ways =
            ways_out(definition.flags.has(ThingFlag::Floats) ? flier_ : walker_, areas, definition.height.to_int());
        if (!ways.for_any_number && ways.single_use.empty()) return Unkillable::ShutIn;
        if (!ways.is_pushed && hearing_[sector] > Hearing::Muffled) return Unkillable::NeverHears;
        if (!ways.is_pushed && thing.options.has(map::ThingOption::Ambush)) return Unkillable::Deaf;
        const auto claim = [&](SpecialId teleporter) { return used_up_.insert(teleporter).second; };
        if (ways.for_any_number || std::any_of(ways.single_use.begin(), ways.single_use.end(), claim))
            return std::nullopt;
        return Unkillable::LeftBehind;
    }

    bool is_deadly(SectorId id) const {
        return explored_.heights()[id].crushes ||
               analysis_.map.sectors[id].type.special.is(defs::SectorFlag::KillsMonsters);
    }
    bool touches(AreaId area, auto matches) const {
        return std::any_of(plan_.sectors(area).begin(), plan_.sectors(area).end(), matches);
    }
    bool is_exposed(AreaId area) const {
        return explored_.player().has(area) || touches(area, [&](SectorId id) { return is_deadly(id); });
    }

    /// Mappers wake a closet that no sound gets to by crushing barrels in it, or by teleporting something into it.
    bool is_disturbed(SectorId id) const {
        return hearing_[id] == Hearing::Sealed && danger_[id] != Hearing::Sealed && !analysis_.pushes[id];
    }

    /// A monster that flies is looked for at several heights.
    bool is_seen(Vec2 position, Walker walker = Walker::Monster) {
        constexpr int headings = 360, chest = 40, flying_levels = 4;
        constexpr double steepest = 4;
        const SectorId sector = analysis_.map.sector_at(position);
        if (hearing_[sector] == Hearing::Sealed) return false;
        const Walk& player = explored_.player();
        const auto body_in = [&](AreaId area) {
            return player.has(area)
                       ? std::optional(reach::Range{player.room(area).floor.low, player.z(area) + player.body_height()})
                       : std::nullopt;
        };
        const reach::Range floor = explored_.heights()[sector].floor;
        std::set levels{floor.low, floor.high};
        const int headroom = explored_.heights()[sector].ceiling.high - floor.low - player.body_height();
        for (int level = 1; level <= flying_levels && walker == Walker::FlyingMonster; ++level)
            levels.insert(floor.low + headroom * level / flying_levels);
        for (const int z : levels) {
            const ViewFinder::Target target{spot_of(position), 1.0 * z + chest, steepest, body_in};
            for (int turn = 0; turn < headings; ++turn) {
                if (views_.viewpoint_along(target, heading_at(2 * std::numbers::pi * turn / headings))) return true;
            }
        }
        return false;
    }

    const WaysOut& ways_out(Walk& walk, const std::vector<AreaId>& starts, int height) {
        const auto [known, is_new] = ways_.try_emplace({walk.walker(), starts.front(), height});
        WaysOut& ways = known->second;
        if (!is_new) return ways;
        ways.is_pushed = touches(starts.front(), [&](SectorId id) { return analysis_.pushes[id]; });
        walk.clear(height);
        for (const AreaId area : starts) walk.enter(area, walk.room(area).floor.high);
        ways.for_any_number = roams_out(walk, ways.single_use) || is_seen_somewhere(walk);
        return ways;
    }

    bool roams_out(Walk& walk, std::set<SpecialId>& single_use) {
        bool is_out = false;
        const auto enter = [&](AreaId area, int z) { is_out |= walk.enter(area, z) && is_exposed(area); };
        const auto set_off = [&](SpecialId id, defs::Triggers how) {
            if (id == SpecialId::None || !survey_.specials[id].triggers().has(how)) return;
            for (const AreaId area : survey_.destinations(survey_.specials[id], explored_.skills())) {
                if (!survey_.specials[id].repeats()) {
                    single_use.insert(id);
                } else if (!walk.has(area)) {
                    enter(area, walk.room(area).floor.high);
                    is_out = is_out || is_seen(plan_[area].spot);
                }
            }
        };
        for (std::optional<Walk::Step> step; !is_out && (step = walk.next_step());) {
            plan_.for_each_crossed(*step->link, [&](reach::LineSide side) {
                if (!side.back) set_off(survey_.specials.on(side.line), defs::Trigger::MonsterCross);
            });
            for (const reach::Switch& use : survey_.switches[step->link->to])
                set_off(use.special, {defs::Trigger::MonsterUse, defs::Trigger::MonsterPush});
            enter(step->link->to, step->z);
        }
        return is_out;
    }

    bool is_seen_somewhere(const Walk& walk) {
        const std::vector<AreaId>& areas = walk.areas();
        constexpr std::size_t samples = 24;
        for (std::size_t i = 0; i < areas.size(); i += areas.size() / samples + 1) {
            if (is_seen(plan_[areas[i]].spot, walk.walker())) return true;
        }
        return false;
    }

    const Exploration& explored_;
    const Survey& survey_;
    const MapAnalysis& analysis_;
    const reach::Floorplan& plan_;
    Table<SectorId, Hearing> hearing_, danger_;
    ViewFinder views_;
    Walk walker_, flier_;
    std::map<std::tuple<Walker, AreaId, int>, WaysOut> ways_;
    std::set<SpecialId> used_up_;
};

}  // namespace

std::vector<std::pair<ThingId, Unkillable>> find_unkillable(const Exploration& explored) {
    const MapAnalysis& analysis = explored.survey().analysis;
    MonsterJudge judge(explored);
    std::vector<std::pair<ThingId, Unkillable>> found;
    for (const ThingId id : analysis.things()) {
        // One outside the map has been reported as that.
        if (!explored.is_present(id) || !analysis.is_monster(analysis[id]) ||
            !analysis.is_inside(analysis[id].position))
            continue;
        if (const std::optional<Unkillable> why = judge.judge(id)) found.emplace_back(id, *why);
    }
    return found;
}

}  // namespace gehenna::check
