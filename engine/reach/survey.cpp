#include "reach/survey.hpp"

#include <algorithm>
#include <map>
#include <numbers>

#include "map/nodes/divider.hpp"
#include "reach/doubt.hpp"
#include "reach/rays.hpp"

namespace gehenna::reach {
namespace {

using defs::LineOption;
using defs::Trigger;

/// Finds the areas from which lines can be used, by casting rays out from them.
class SwitchFinder {
public:
    explicit SwitchFinder(const Survey& survey) : survey_(survey), map_(survey.analysis.map), rays_(map_) {}

    std::vector<std::pair<AreaId, Switch>> find() {
        for (const SpecialId id : survey_.specials.ids()) {
            const Special& special = survey_.specials[id];
            if (special.line == LineId::None) continue;
            const defs::Triggers triggers = special.triggers();
            const bool pushed = triggers.has(defs::push_triggers);
            if (pushed || triggers.has({Trigger::PlayerUse, Trigger::MonsterUse})) search_side({id, false});
            if ((pushed || triggers.has(Trigger::PlayerUseBack)) && !special.does.is(LineOption::FrontOnly))
                search_side({id, true});
        }
        for (const map::Polyobject& polyobject : map_.polyobjects.all) add_polyobject(polyobject);

        std::vector<std::pair<AreaId, Switch>> all;
        for (const auto& [area, switches] : found_) {
            for (const Switch& one : switches) all.emplace_back(area, one);
        }
        return all;
    }

private:
    static constexpr double use_range = 64;

    void add(AreaId area, const Switch& found) {
        std::vector<Switch>& switches = found_[area];
        if (std::find(switches.begin(), switches.end(), found) == switches.end()) switches.push_back(found);
    }

    /// Its lines are not where they are drawn, and may move.
    void add_polyobject(const map::Polyobject& polyobject) {
        constexpr int around_start = 256;
        for (const LineId line : polyobject.lines) {
            if (survey_.specials.on(line) == SpecialId::None) continue;
            for (const AreaId area : survey_.plan.areas_in(Bounds::around(polyobject.start, around_start)))
                add(area, {survey_.specials.on(line)});
        }
    }

    /// One behind bars or a slot gets four times as many rays each way.
    void search_side(const Switch& side) {
        constexpr int spacing = 12, headings = 12, finer = 4;
        if (map_.lines[survey_.specials[side.special].line].ray.delta && search_fan(side, spacing, headings))
            search_fan(side, spacing / finer, headings * finer);
    }

    /// Returns whether anything stands straight before the line.
    bool search_fan(const Switch& side, int spacing, int headings) {
        constexpr int most_points = 64;
        const auto line = map::Divider::along(map_.lines[survey_.specials[side.special].line].ray);
        const int gaps = std::min(static_cast<int>(length(line.delta) / spacing) + 1, most_points);
        const double margin = std::min(0.25 / length(line.delta), 0.5);
        bool is_screened = false;
        for (int point = 0; point <= gaps; ++point) {
            const Spot from = line.from + line.delta * std::clamp(1.0 * point / gaps, margin, 1 - margin);
            for (int turn = 1; turn < headings; ++turn) {
                const double radians = std::numbers::pi * (1.0 * turn / headings + (side.from_behind ? 0.5 : -0.5));
                const bool finds_floor = search_ray(side, from, turned(line.normal, radians));
                is_screened |= !finds_floor && 2 * turn == headings && point > 0 && point < gaps;
            }
        }
        return is_screened;
    }

    /// Returns whether it met any area.
    bool search_ray(Switch side, Spot from, Spot heading) {
        constexpr int stride = 4;
        std::span<const RayCaster::Crossing> ahead = rays_.cast(from, heading, use_range);
        AreaId last = AreaId::None;
        for (int distance = stride; distance <= use_range; distance += stride) {
            for (; !ahead.empty() && ahead.front().distance < distance; ahead = ahead.subspan(1)) {
                const LineId between = ahead.front().line;
                if (takes_use(between)) return last != AreaId::None;
                if (is_shut(map_.lines[between])) side.shut_lines.push_back(between);
            }
            const AreaId area = survey_.plan.area_at(vec2_of(from + heading * distance + Spot{0.5, 0.5}));
            if (area != AreaId::None && area != std::exchange(last, area)) add(area, side);
        }
        return last != AreaId::None;
    }

    /// The use key stops at a wall, and at the first line that still has a special.
    bool takes_use(LineId id) const {
        const map::Line& line = map_.lines[id];
        const defs::LineSpecial& special = map_.line_specials[id];
        const bool is_spent_in_time = special.is(LineOption::SpentAtStart) ||
                                      (!special.is(LineOption::Repeats) && !special.triggers.has(Trigger::LevelStart));
        return line.back == SectorId::None ||
               (line.special != 0 && !is_spent_in_time && !line.flags.has(map::LineFlag::PassesUse));
    }

    bool is_shut(const map::Line& line) const {
        const map::Sector &front = map_.sectors[line.front], &back = map_.sectors[line.back];
        return line.special == 0 && std::min(front.ceiling, back.ceiling) <= std::max(front.floor, back.floor);
    }

    const Survey& survey_;
    const map::Map& map_;
    RayCaster rays_;
    std::map<AreaId, std::vector<Switch>> found_;
};

}  // namespace

Survey::Survey(const MapAnalysis& analysed)
    : analysis(analysed),
      plan(analysed),
      specials(analysed),
      doubt(plan.size() == 0 || !specials.complete() ? "too many lines or moving sectors" : find_doubt(analysed)) {
    const std::vector<std::pair<AreaId, Switch>> found = SwitchFinder(*this).find();
    switches = {plan.size(), found};

    std::vector<std::pair<SpecialId, AreaId>> by_special;
    by_special.reserve(found.size());
    for (const auto& [area, one] : found) by_special.emplace_back(one.special, area);
    for (const SpecialId id : specials.ids()) {
        const Special& special = specials[id];
        if (special.line == LineId::None || !special.triggers().has(defs::cross_triggers)) continue;
        for (const AreaId area : plan.areas_touching(special.line)) {
            const std::span<const LineSide> sides = plan.sides(area);
            if (std::count(sides.begin(), sides.end(), LineSide{special.line, false}) > 0)
                by_special.emplace_back(id, area);
        }
    }
    approaches = {specials.size(), by_special};
}

std::vector<ThingId> Survey::landings(const Special& teleporter, Flags<Skill> skills) const {
    const auto* teleport = teleporter.does.as<defs::action::Teleport>();
    if (!teleport || tags_lines(teleporter.does)) return {};
    const auto is_there = [&](ThingId id) { return single_player_skills(analysis[id]).has(skills); };
    std::vector<ThingId> found;
    if (teleport->destination != 0) {
        const auto named = analysis.things_by_id.find(teleport->destination);
        if (named != analysis.things_by_id.end())
            std::copy_if(named->second.begin(), named->second.end(), std::back_inserter(found), is_there);
        return found;
    }
    // The first that a skill has in those sectors is the one that it uses.
    for (const SectorId sector : analysis.tagged(teleporter.does.tag)) {
        const auto [first, end] = analysis.landings.equal_range(sector);
        for (auto landing = first; landing != end; ++landing) {
            if (is_there(landing->second)) found.push_back(landing->second);
            skills.remove(single_player_skills(analysis[landing->second]));
        }
    }
    return found;
}

std::vector<AreaId> Survey::destinations(const Special& teleporter, Flags<Skill> skills) const {
    const auto* teleport = teleporter.does.as<defs::action::Teleport>();
    std::vector<AreaId> areas;
    if (!teleport) return areas;
    if (teleport->kind == defs::action::Teleport::Kind::ToThing) {
        for (const ThingId landing : landings(teleporter, skills)) {
            for (const AreaId area : plan.areas_for(analysis[landing].position)) areas.push_back(area);
        }
        return areas;
    }
    for (const LineId line : analysis.lines_with_id(teleporter.does.tag)) {
        if (line == teleporter.line || analysis.map.lines[line].back == SectorId::None) continue;
        return {plan.areas_touching(line).begin(), plan.areas_touching(line).end()};
    }
    return areas;
}

}  // namespace gehenna::reach
