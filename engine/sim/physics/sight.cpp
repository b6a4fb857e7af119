#include "sim/physics/sight.hpp"

#include "sim/physics/blockmap.hpp"
#include "sim/physics/sides.hpp"
#include "sim/physics/trace.hpp"

namespace gehenna::sim {
namespace {

enum class SightSide : std::uint8_t { Front, Back, On };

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
          mistakes_x_for_y_(level.rules.sight_mistakes_x_for_y) {}

    bool clear_through(map::Branch branch) {
        const map::Bsp& bsp = level_.map->bsp;
        while (!branch.is_subsector()) {
            const map::Node& node = bsp.nodes[branch.node()];
            const SightSide start =
                side(ray_.from, node.partition) == SightSide::Back ? SightSide::Back : SightSide::Front;
            int half = index_of(start);
            if (side(end_, node.partition) != start) {
                if (!clear_through(node.children[half])) return false;
                half ^= 1;
            }
            branch = node.children[half];
        }
        for (const SegId seg : bsp.subsectors[branch.subsector()].segs) {
            if (!clear_past(level_.layout->sight_segs[seg])) return false;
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
    /// In whole units, and unlike the other side tests it can answer "on".
    SightSide side(Vec2 point, const Ray& line) const {
        const auto [from, delta] = line;
        if (!delta.x || !delta.y) {
            const bool on = !delta.x ? point.x == from.x : (mistakes_x_for_y_ ? point.x : point.y) == from.y;
            return on ? SightSide::On : static_cast<SightSide>(behind_line(point, line));
        }
        const Vec2 offset = point - from;
        const int left = delta.y.to_int() * offset.x.to_int();
        const int right = offset.y.to_int() * delta.x.to_int();
        return static_cast<SightSide>(int{right > left} + 2 * int{right == left});
    }

    bool clear_past(const Layout::SightSeg& seg) {
        const bool seen = !first_visit(level_, seg.line);
        if (side(seg.ray.from, ray_) == side(seg.ray.to(), ray_) || seen) return true;
        if (side(ray_.from, seg.ray) == side(end_, seg.ray)) return true;
        if (level_.rules.sight_skips_distant_lines && !bounds_.touches(level_.line(seg.line).box)) return true;
        if (seg.back == SectorId::None) return false;

        const scene::Sector& front = level_.sectors[seg.front];
        const scene::Sector& back = level_.sectors[seg.back];
        if (front.floor.height == back.floor.height && front.ceiling.height == back.ceiling.height) return true;
        if (std::max(front.floor.height, back.floor.height) >= std::min(front.ceiling.height, back.ceiling.height))
            return false;
        return narrow(seg.front, seg.back, intercept(ray_, seg.ray, level_.rules.precise_intercepts));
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
    Fixed top_, bottom_;  ///< The window, as heights above the eye at the target.
    bool mistakes_x_for_y_;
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
    if (level.layout->rejects(looker.sector, target.sector)) return false;
    if (water_hides(level, looker, target) || water_hides(level, target, looker)) return false;
    if (level.rules.sight_within_subsector && looker.subsector == target.subsector) return true;
    new_stamp(level);
    SightLine line(level, looker, target);
    return level.rules.sight_walks_blockmap ? line.clear_through_blockmap() : line.clear_through(level.map->bsp.root);
}

bool within_field(const Actor& looker, const Actor& target, Angle field) {
    return angle_to(looker, target) - (looker.angle - field / 2) <= field / 2 * 2;
}

}  // namespace gehenna::sim
