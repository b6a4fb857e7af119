#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <numbers>
#include <set>

#include "check/topics.hpp"
#include "check/viewpoint.hpp"
#include "core/words.hpp"
#include "map/nodes/divider.hpp"

namespace gehenna::check {
namespace {

using map::SidePart;
using reach::Range;

constexpr int eye_height = 41;
constexpr Range any_eyes{-reach::Room::endless, reach::Room::endless};
constexpr EnumArray<SidePart, std::string_view> part_names{{"upper", "middle", "lower"}};

/// Walking round a closed sector leaves each vertex as often as it arrives there.
std::optional<Vec2> loose_end_of(const map::Map& map, SectorId id) {
    std::map<std::pair<Fixed, Fixed>, int> balance;
    for (const LineId line_id : map.sectors[id].lines) {
        const map::Line& line = map.lines[line_id];
        const int way = (line.front == id ? 1 : 0) - (line.back == id ? 1 : 0);
        balance[{line.ray.from.x, line.ray.from.y}] += way;
        balance[{line.ray.to().x, line.ray.to().y}] -= way;
    }
    for (const auto& [vertex, count] : balance) {
        if (count != 0) return Vec2{vertex.first, vertex.second};
    }
    return std::nullopt;
}

/// Lifts are left out: side by side, they all go down to the same lowest floor.
bool goes_by_neighbours(defs::Goal goal) {
    using enum defs::Goal;
    return goal == HighestFloor || goal == AboveHighestFloor || goal == LowestCeiling || goal == LowestCeilingOrOwn ||
           goal == LowestCeilingIfBelowOwn || goal == HighestCeiling;
}

/// One of the three parts of one side of a line.
struct Wall {
    LineId line{};
    bool back = false;
    SidePart part{};
    SideId side{};
    SectorId near{}, far{};

    auto operator<=>(const Wall&) const = default;
};

/// The heights of the sectors at one time: the start, or when a special has just moved some.
struct Moment {
    /// As floor and ceiling.
    std::map<SectorId, Range> moved;
    LineId cause = LineId::None;
};

class WallChecker {
public:
    WallChecker(const Checker& checker, const Exploration& anyone, Diagnostics& found)
        : checker_(checker),
          anyone_(anyone),
          survey_(anyone.survey()),
          analysis_(survey_.analysis),
          map_(analysis_.map),
          found_(found),
          views_(survey_, anyone.heights()) {
        faked_.resize(map_.sectors.size());
        for (const auto& [id, special] : map_.line_specials.entries) {
            if (!special.gives(defs::action::Property::DeepWater)) continue;
            for (const SectorId sector : analysis_.tagged(special.tag)) faked_[sector] = true;
        }
        arrival_.resize(survey_.plan.size(), never);
        for (std::size_t count = 0; const Exploration::Arrival& arrival : anyone.arrivals())
            arrival_[arrival.area] = count++;
        moved_for_good_.resize(map_.sectors.size(), never);
        for (const Exploration::Event& event : anyone.events()) {
            for (const reach::Move& move : survey_.specials[event.special].moves) {
                if (!move.returns && !move.cycles)
                    moved_for_good_[move.sector] = std::min(moved_for_good_[move.sector], event.arrivals);
            }
        }
    }

    void run() {
        for (const LineId id : map_.lines.ids()) check_line(id, {});
        const reach::Heights start(map_, survey_.specials);
        for (const Exploration::Event& event : anyone_.events()) {
            const reach::Special& special = survey_.specials[event.special];
            if (special.source == reach::Special::Source::Time) continue;
            const Moment moment = moment_after(special, start);
            for (const auto& entry : moment.moved) {
                for (const LineId id : map_.sectors[entry.first].lines) check_line(id, moment);
            }
        }
    }

private:
    static constexpr std::size_t never = std::numeric_limits<std::size_t>::max();

    /// It leaves out a move whose end depends on what else has moved.
    Moment moment_after(const reach::Special& special, const reach::Heights& start) const {
        Moment moment{.cause = special.line};
        const std::vector<Range> ends = start.ends_of(special.moves),
                                 later_ends = anyone_.heights().ends_of(special.moves);
        for (std::size_t i = 0; i < ends.size(); ++i) {
            const reach::Move& move = special.moves[i];
            const bool is_uncertain = ends[i].low != ends[i].high ||
                                      (goes_by_neighbours(move.goal) && later_ends[i].low != later_ends[i].high);
            if (is_uncertain || depends_on_others(move, special)) continue;
            const reach::SectorHeights& was = start[move.sector];
            Range& planes = moment.moved.try_emplace(move.sector, Range{was.floor.low, was.ceiling.low}).first->second;
            (move.surface == defs::Surface::Floor ? planes.low : planes.high) = ends[i].low;
        }
        return moment;
    }

    bool depends_on_others(const reach::Move& move, const reach::Special& special) const {
        const std::span<const reach::MoveOf> moves = survey_.specials.moves(move.sector);
        return std::any_of(moves.begin(), moves.end(), [&](const reach::MoveOf& other) {
            const reach::Special& by = survey_.specials[other.special];
            return anyone_.progress().done[other.special] && by.lasts() && &by != &special &&
                   (other.move->surface != move.surface || other.move->goal != move.goal ||
                    other.move->offset != move.offset);
        });
    }

    /// From its bottom to its top. A sector that may have moved some other time is taken where it hides the most.
    Range extent_of(const Wall& wall, const Moment& moment) const {
        const auto planes_of = [&](SectorId id, bool is_near) {
            if (const auto moved = moment.moved.find(id); moved != moment.moved.end()) return moved->second;
            const map::Sector& sector = map_.sectors[id];
            const reach::SectorHeights& ever = anyone_.heights()[id];
            if (moment.moved.empty()) return Range{sector.floor.to_int(), sector.ceiling.to_int()};
            return is_near ? Range{ever.floor.high, ever.ceiling.low} : Range{ever.floor.low, ever.ceiling.high};
        };
        const Range near = planes_of(wall.near, true);
        if (wall.far == SectorId::None) return wall.part == SidePart::Middle ? near : Range{};
        const Range far = planes_of(wall.far, false);
        const auto both_sky = [&](FlatId map::Sector::*flat) {
            return is_sky(map_.sectors[wall.near].*flat) && is_sky(map_.sectors[wall.far].*flat);
        };
        if (wall.part == SidePart::Upper && !both_sky(&map::Sector::ceiling_flat))
            return {std::max(far.high, near.low), near.high};
        if (wall.part == SidePart::Lower && !both_sky(&map::Sector::floor_flat))
            return {near.low, std::min(far.low, near.high)};
        return {};
    }

    bool is_sky(FlatId flat) const {
        const defs::Definitions& defs = analysis_.content.defs;
        return flat == defs.textures.sky_flat || defs.skies.by_flat.find(flat) != nullptr;
    }

    Wall wall_of(LineId id, bool back, SidePart part) const {
        const map::Line& line = map_.lines[id];
        return back ? Wall{id, back, part, line.back_side, line.back, line.front}
                    : Wall{id, back, part, line.front_side, line.front, line.back};
    }

    void check_line(LineId id, const Moment& moment) {
        const map::Line& line = map_.lines[id];
        if (!line.ray.delta || faked_[line.front] || (line.back != SectorId::None && faked_[line.back])) return;
        for (const bool back : {false, true}) {
            for (const SidePart part : every<SidePart>) {
                const Wall wall = wall_of(id, back, part);
                if (wall.side == SideId::None || !(checker_.target.dos || lacks_texture(wall))) continue;
                const Range extent = extent_of(wall, moment);
                if (extent.low >= extent.high || !judged_.emplace(wall, extent.low, extent.high).second ||
                    reported_.contains(wall))
                    continue;
                lacks_texture(wall) ? check_bare(wall, extent, moment) : check_tiling(wall, extent, moment);
            }
        }
    }

    void report(Rule rule, const Wall& wall, const Moment& moment, Vec2 viewpoint, std::string_view fault,
                std::string remedy = {}) {
        const std::string when = moment.moved.empty() ? ""
                                 : moment.cause == LineId::None
                                     ? " once a sector has moved"
                                     : fmt::format(" once linedef {} has moved a sector", index_of(moment.cause));
        reported_.insert(wall);
        found_.add(problem(rule, analysis_.place(wall.line),
                           fmt::format("its {} side has {}, as can be seen from {}{}", wall.back ? "back" : "front",
                                       fault, spot_name(viewpoint), when),
                           std::move(remedy)));
    }

    bool lacks_texture(const Wall& wall) const {
        const std::string_view name = analysis_.document.sides[index_of(wall.side)].textures[wall.part].view();
        return name.empty() || name == "-";
    }

    /// Where the flat beyond a bare step is in view, Doom draws that down over the gap. So a step is a hall of mirrors
    /// only from where its flat cannot be seen, and else shows only if that flat differs from the one beside it.
    void check_bare(const Wall& wall, Range extent, const Moment& moment) {
        constexpr int least_noticed = 8;
        Range eyes = any_eyes;
        if (wall.part != SidePart::Middle) {
            const bool lower = wall.part == SidePart::Lower;
            const auto flat = lower ? &map::Sector::floor_flat : &map::Sector::ceiling_flat;
            const map::Sector &near = map_.sectors[wall.near], &far = map_.sectors[wall.far];
            if ((!lower && is_sky(far.*flat)) || lacks_textures_all_round(wall.near, wall.part) ||
                lacks_textures_all_round(wall.far, wall.part))
                return;
            if (near.*flat == far.*flat || extent.high - extent.low < least_noticed)
                (lower ? eyes.high : eyes.low) = lower ? extent.high : extent.low;
        }
        if (const std::optional<Vec2> spot = viewpoint_of(wall, extent, eyes, moment))
            report(Rule::BareWall, wall, moment, *spot, fmt::format("no {} texture", part_names[wall.part]));
    }

    /// DOS Doom repeats every texture after 128 rows, and reads on past the end of a shorter one.
    void check_tiling(const Wall& wall, Range extent, const Moment& moment) {
        constexpr int period = 128;
        const TextureId id = map_.sides[wall.side].textures[wall.part];
        const defs::Texture& texture = analysis_.content.defs.textures.walls[id];
        if (id == TextureId::None || texture.patches.empty()) return;
        const int first_row = first_row_of(wall, extent, texture.height, moment) & (period - 1);
        const bool is_short = texture.height < period && first_row + extent.high - extent.low > texture.height;
        const bool has_holes = checker_.graphics.texture(id).hole != gfx::Picture::no_holes;
        if (!is_short && !has_holes) return;
        const std::optional<Vec2> spot = viewpoint_of(wall, extent, any_eyes, moment);
        if (!spot) return;
        report(Rule::TuttiFrutti, wall, moment, *spot,
               is_short ? fmt::format("{}, of {} rows, on a wall that shows rows {} to {}", texture.name.view(),
                                      texture.height, first_row, first_row + extent.high - extent.low - 1)
                        : fmt::format("{}, which has holes, on a solid wall", texture.name.view()),
               "DOS Doom draws tutti-frutti");
    }

    int first_row_of(const Wall& wall, Range extent, int height, const Moment& moment) const {
        const defs::LineFlags flags = map_.lines[wall.line].flags;
        const int offset = map_.sides[wall.side].offset.y.to_int();
        if (wall.part == SidePart::Lower) {
            const int ceiling =
                extent_of({.part = SidePart::Middle, .near = wall.near, .far = SectorId::None}, moment).high;
            return offset + (flags.has(map::LineFlag::LowerUnpegged) ? ceiling - extent.high : 0);
        }
        const bool stands_on_bottom = wall.part == SidePart::Upper ? !flags.has(map::LineFlag::UpperUnpegged)
                                                                   : flags.has(map::LineFlag::LowerUnpegged);
        return offset + (stands_on_bottom ? height - (extent.high - extent.low) : 0);
    }

    /// A spot from which a player with eyes between those heights sees the wall's middle, if a fan of rays finds one.
    std::optional<Vec2> viewpoint_of(const Wall& wall, Range extent, Range eyes, const Moment& moment) {
        constexpr int steps_each_way = 7;
        constexpr double steepest_in_view = 0.5;
        // The inside of a monster closet's wall is gone before a player can get behind it.
        const std::size_t until =
            !moment.moved.empty()
                ? never
                : std::min(moved_for_good_[wall.near], wall.far == SectorId::None ? never : moved_for_good_[wall.far]);
        const auto eyes_in = [&](AreaId area) -> std::optional<Range> {
            if (arrival_[area] >= until) return std::nullopt;
            const std::optional<Range> floor = floor_of(area, wall, moment);
            if (!floor) return std::nullopt;
            const Range possible{std::max(floor->low + eye_height, eyes.low),
                                 std::min(floor->high + eye_height, eyes.high)};
            return possible.low <= possible.high ? std::optional(possible) : std::nullopt;
        };
        const map::Line& line = map_.lines[wall.line];
        const ViewFinder::Target target{toward(spot_of(line.ray.from), spot_of(line.ray.to()), 0.5),
                                        (extent.low + extent.high) / 2.0, steepest_in_view, eyes_in};
        const Spot facing = map::Divider::along(line.ray).normal * (wall.back ? -1 : 1);
        // Straight out first, and then to each side in turn.
        for (int step = 0; step <= steps_each_way; step = step > 0 ? -step : 1 - step) {
            if (const auto spot =
                    views_.viewpoint_along(target, turned(facing, step * std::numbers::pi / (2 * steps_each_way + 2))))
                return spot;
        }
        // The track of a door shows to whoever goes through.
        const std::span<const AreaId> areas = survey_.plan.areas_touching(wall.near);
        const bool is_track =
            wall.far == SectorId::None && map_.sectors[wall.near].ceiling <= map_.sectors[wall.near].floor;
        const auto passer =
            std::find_if(areas.begin(), areas.end(), [&](AreaId area) { return arrival_[area] != never; });
        return is_track && passer != areas.end() ? std::optional(survey_.plan[*passer].spot) : std::nullopt;
    }

    /// Nothing if the wall's own sectors then leave a player no room there.
    std::optional<Range> floor_of(AreaId area, const Wall& wall, const Moment& moment) const {
        reach::Room room;
        for (const SectorId id : survey_.plan.sectors(area)) {
            reach::SectorHeights heights = anyone_.heights()[id];
            if (id == wall.near || id == wall.far || moment.moved.contains(id)) {
                const Range planes = extent_of({.part = SidePart::Middle, .near = id, .far = SectorId::None}, moment);
                heights = {{planes.low, planes.low}, {planes.high, planes.high}};
            }
            room.add(heights);
        }
        return room.ceiling - room.floor.low >= anyone_.player().body_height() ? std::optional(room.floor)
                                                                               : std::nullopt;
    }

    /// Mappers leave every step round a sector untextured to have the flat beside it flow over: deep water, unseen
    /// stairs.
    bool lacks_textures_all_round(SectorId id, SidePart part) {
        const auto [known, is_new] = all_round_.try_emplace({id, part});
        if (!is_new) return known->second;
        int missing = 0;
        for (const LineId line : map_.sectors[id].lines) {
            if (map_.lines[line].back == SectorId::None) continue;
            for (const bool back : {false, true}) {
                const Wall wall = wall_of(line, back, part);
                const Range extent = extent_of(wall, {});
                if (extent.low >= extent.high) continue;
                if (!lacks_texture(wall)) return false;
                ++missing;
            }
        }
        constexpr int fewest_to_surround = 3;
        return known->second = missing >= fewest_to_surround;
    }

    const Checker& checker_;
    const Exploration& anyone_;
    const Survey& survey_;
    const MapAnalysis& analysis_;
    const map::Map& map_;
    Diagnostics& found_;
    ViewFinder views_;
    reach::SectorMarks faked_;  ///< By Boom's deep water.
    // In arrivals so far.
    Table<AreaId, std::size_t> arrival_;
    Table<SectorId, std::size_t> moved_for_good_;
    std::set<std::tuple<Wall, int, int>> judged_;
    std::set<Wall> reported_;
    std::map<std::pair<SectorId, SidePart>, bool> all_round_;
};

}  // namespace

void check_walls(const Checker& checker, const Exploration& anyone, Diagnostics& found) {
    const MapAnalysis& analysis = anyone.survey().analysis;
    for (const SectorId id : analysis.map.sectors.ids()) {
        if (const auto end = loose_end_of(analysis.map, id))
            found.add(problem(Rule::SectorUnclosed, analysis.place(id, *end), "is not closed here"));
    }
    WallChecker(checker, anyone, found).run();
}

}  // namespace gehenna::check
