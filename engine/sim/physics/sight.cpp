#include "sim/physics/sight.hpp"

#include "sim/physics/blockmap.hpp"
#include "sim/physics/sides.hpp"
#include "sim/physics/trace.hpp"

namespace gehenna::sim {
namespace {

enum class SightSide : std::uint8_t { Front, Back, On };

/// Positive behind `line` and negative in front, in whole units.
std::int64_t lean(Vec2 point, Ray line) {
    const Vec2 offset = point - line.from;
    return std::int64_t{offset.y.to_int()} * line.delta.x.to_int() -
           std::int64_t{line.delta.y.to_int()} * offset.x.to_int();
}

/// Which sides of `line` two points are on. It works in whole units, and unlike the other side tests can answer "on".
[[gnu::always_inline]] inline std::array<SightSide, 2> sight_sides(Vec2 a, Vec2 b, Ray line, bool mistakes_x_for_y) {
    const auto answer = [](bool on, bool back) { return static_cast<SightSide>(on ? 2 : int{back}); };
    const auto both = [&](auto side) { return std::array{side(a), side(b)}; };
    const Vec2 from = line.from;
    const Vec2 delta = line.delta;
    if (!delta.x) {
        return both([&](Vec2 point) {
            return answer(point.x == from.x, (delta.y.raw != 0) & ((point.x < from.x) == (delta.y.raw > 0)));
        });
    }
    if (!delta.y) {
        return both([&](Vec2 point) {
            return answer((mistakes_x_for_y ? point.x : point.y) == from.y, (point.y <= from.y) == (delta.x.raw < 0));
        });
    }
    return both([&](Vec2 point) { return answer(lean(point, line) == 0, lean(point, line) > 0); });
}

/// Whether sight may leave lines unstamped. A move that is waiting would notice, and so would a polyobject's lines,
/// which are met both where they were drawn and where they are.
bool may_skip_lines(const Level& level) {
    return level.work.probe_depth == 0 && !level.has_polyobjects();
}

/// A line of sight, whose vertical window narrows at each opening.
class SightLine {
public:
    SightLine(Level& level, const Actor& looker, const Actor& target)
        : level_(level),
          ray_{looker.position, target.position - looker.position},
          end_(target.position),
          bounds_(Box::between(looker.position, target.position)),
          eye_(looker.top() - (looker.height >> 2)),
          top_(target.top() - eye_),
          bottom_(target.z - eye_),
          lowest_(std::min(eye_, target.z)),
          highest_(std::max(eye_, target.top())),
          mistakes_x_for_y_(level.rules().sight_mistakes_x_for_y),
          may_skip_(may_skip_lines(level) && ray_.delta.x && ray_.delta.y) {
        new_stamp(level);
    }

    /// Visits the subsectors along the line, nearest first. Returns the one that blocks it, or None.
    SubsectorId first_obstacle(map::Branch branch) {
        while (!branch.is_subsector()) {
            const map::Node& node = level_.map().bsp.nodes[branch.node()];
            const auto [near, splits] = fork_at(node);
            if (splits) {
                if (may_skip_ && passes_beside(level_.index().node_line_bounds[branch.node()]))
                    return SubsectorId::None;
                if (const SubsectorId found = first_obstacle(node.children[near]); found != SubsectorId::None)
                    return found;
            }
            branch = node.children[splits ? near ^ 1 : near];
        }
        return clear_across(branch.subsector()) ? SubsectorId::None : branch.subsector();
    }

    /// Whether `first_obstacle` would come to `subsector`, and it would block the line all by itself.
    bool is_blocked_by(SubsectorId subsector) {
        if (clear_across(subsector)) return false;
        const MapIndex& index = level_.index();
        for (MapIndex::Parent parent = index.subsector_parents[subsector]; parent.node >= 0;
             parent = index.node_parents[parent.node]) {
            const auto [near, splits] = fork_at(level_.map().bsp.nodes[parent.node]);
            if (!splits && near != parent.half) return false;
        }
        return true;
    }

    bool clear_through_blockmap() {
        if (!find_intercepts(level_, ray_.from, end_, Seek::LinesUntilWall)) return false;
        return all_intercepts(level_, [this](const Intercept& met) {
            const map::Line& line = level_.line(met.line);
            const Opening& opening = measure_opening(level_, line);
            return line.back != SectorId::None && opening.range.raw > 0 && narrow(line.front, line.back, met.along);
        });
    }

private:
    std::array<SightSide, 2> sides_of_ends(const Ray& line) const {
        return sight_sides(ray_.from, end_, line, mistakes_x_for_y_);
    }

    /// Whether `sight_sides` puts all of `box` on one side, so that no line within it can be crossed. Doom's walk
    /// would go on to every subsector in the bounding box of a slanting line of sight.
    bool passes_beside(const Box& box) const {
        const Vec2 from = ray_.from;
        const bool wraps = box.right - from.x < box.left - from.x || box.top - from.y < box.bottom - from.y;
        const bool rises = (ray_.delta.x.raw ^ ray_.delta.y.raw) >= 0;
        const std::int64_t one_corner = lean({rises ? box.left : box.right, box.top}, ray_);
        const std::int64_t other_corner = lean({rises ? box.right : box.left, box.bottom}, ray_);
        return !wraps && (std::min(one_corner, other_corner) > 0 || std::max(one_corner, other_corner) < 0);
    }

    /// The half that the line starts in, and whether it goes on into the other.
    /// A start on the partition counts as in front, and an end on it as across.
    std::pair<int, bool> fork_at(const map::Node& node) const {
        if (level_.rules().sight_takes_lxdoom_shortcuts) [[unlikely]] {
            const int near = behind_partition(ray_.from, node.partition) ? 1 : 0;
            return {near, behind_partition(end_, node.partition) != (near == 1)};
        }
        const auto [start, end] = sides_of_ends(node.partition);
        const int near = start == SightSide::Back ? 1 : 0;
        return {near, index_of(end) != near};
    }

    bool clear_across(SubsectorId id) {
        const map::Subsector& subsector = level_.map().bsp.subsectors[id];
        const Ray ray = ray_;
        const std::uint32_t stamp = level_.work.stamp;
        std::uint32_t* stamps = level_.work.line_stamps.items.data();
        for (const MapIndex::SightSeg& seg :
             std::span(level_.index().sight_segs.items).subspan(subsector.segs.first, subsector.segs.count)) {
            const std::uint32_t last_visit = std::exchange(stamps[index_of(seg.line)], stamp);
            const auto [first, second] = sight_sides(seg.ray.from, seg.ray.to(), ray, mistakes_x_for_y_);
            if (first != second && last_visit != stamp && !clear_past(seg)) return false;
        }
        return !level_.has_polyobjects() || clear_of_polyobjects_in(id);
    }

    bool clear_of_polyobjects_in(SubsectorId subsector) {
        if (level_.work.polyobjects_in_subsector[subsector] == 0) return true;
        const auto blocks = [this](LineId id) {
            const map::Line& line = level_.line(id);
            if (!first_visit(level_, id) || !bounds_.touches(line.box)) return false;
            const auto [first, second] = sight_sides(line.ray.from, line.ray.to(), ray_, mistakes_x_for_y_);
            const auto [start, end] = sides_of_ends(line.ray);
            return first != second && start != end;
        };
        for (const PolyobjectId id : level_.polyobjects.all.ids()) {
            const std::vector<LineId>& lines = level_.map().polyobjects.all[id].lines;
            if (level_.polyobjects.all[id].subsector == subsector && std::any_of(lines.begin(), lines.end(), blocks))
                return false;
        }
        return true;
    }

    /// For a seg whose line has an end on each side of the line of sight.
    bool clear_past(const MapIndex::SightSeg& seg) {
        const auto [start, end] = sides_of_ends(seg.ray);
        if (start == end) return true;
        if (level_.rules().sight_skips_distant_lines && !bounds_.touches(level_.index().lines[seg.line].box))
            return true;
        if (seg.back == SectorId::None) return false;
        using enum map::LineFlag;
        if (level_.has_action_specials() && level_.line_flags(seg.line).has({BlocksSight, BlocksEverything}))
            return false;

        const scene::Sector& front = level_.sectors[seg.front];
        const scene::Sector& back = level_.sectors[seg.back];
        if (front.floor.height == back.floor.height && front.ceiling.height == back.ceiling.height) return true;
        const Fixed bottom = std::max(front.floor.height, back.floor.height);
        const Fixed top = std::min(front.ceiling.height, back.ceiling.height);
        if (level_.rules().sight_takes_lxdoom_shortcuts) {
            if (bottom <= lowest_ && top >= highest_) return true;
            if (bottom > highest_ || top < lowest_) return false;
        }
        if (bottom >= top) return false;
        return narrow(seg.front, seg.back, intercept(ray_, seg.ray, level_.rules().precise_sight_intercepts));
    }

    bool narrow(SectorId front, SectorId back, Fixed along) {
        if (level_.floor(front) != level_.floor(back)) {
            bottom_ = std::max(bottom_, (std::max(level_.floor(front), level_.floor(back)) - eye_) / along);
        }
        if (level_.ceiling(front) != level_.ceiling(back)) {
            top_ = std::min(top_, (std::min(level_.ceiling(front), level_.ceiling(back)) - eye_) / along);
        }
        return top_ > bottom_;
    }

    Level& level_;
    Ray ray_;
    Vec2 end_;
    Box bounds_;
    Fixed eye_;
    Fixed top_, bottom_;      ///< The window, as heights above the eye at the target.
    Fixed lowest_, highest_;  ///< Of the eye and the target together.
    bool mistakes_x_for_y_;
    bool may_skip_;
};

/// Whether a false floor or ceiling in the sector of `inside` lies between the two.
bool water_hides(const Level& level, const Actor& inside, const Actor& other) {
    const LineId water = level.sectors[inside.sector].water_line;
    if (water == LineId::None) return false;
    const Fixed surface = level.floor(level.line(water).front);
    const Fixed roof = level.ceiling(level.line(water).front);
    return (inside.top() <= surface && other.z >= surface) || (inside.z >= roof && other.z + inside.height <= roof);
}

}  // namespace

bool can_see(Level& level, const Actor& looker, const Actor& target) {
    if (level.index().rejects(looker.sector, target.sector)) return false;
    if (water_hides(level, looker, target) || water_hides(level, target, looker)) return false;
    if (level.rules().sight_within_subsector && looker.subsector == target.subsector) return true;
    if (level.rules().sight_walks_blockmap) return SightLine(level, looker, target).clear_through_blockmap();

    // What hid the target last time usually still does.
    SubsectorId& obstacle = level.work.sight_obstacles[looker.id];
    if (obstacle != SubsectorId::None && may_skip_lines(level) &&
        SightLine(level, looker, target).is_blocked_by(obstacle))
        return false;
    obstacle = SightLine(level, looker, target).first_obstacle(level.map().bsp.root);
    return obstacle == SubsectorId::None;
}

bool within_field(const Actor& looker, const Actor& target, Angle field) {
    return angle_to(looker, target) - (looker.angle - field / 2) <= field / 2 * 2;
}

}  // namespace gehenna::sim
