#include "sim/physics/trace.hpp"

#include "sim/overflows/overflows.hpp"
#include "sim/physics/blockmap.hpp"
#include "sim/physics/sides.hpp"

namespace gehenna::sim {
namespace {

constexpr int cell_shift = map::Blockmap::cell_shift;
constexpr int most_cells_traced = 64;

/// Gathers what one ray meets.
class InterceptFinder {
public:
    InterceptFinder(Level& level, const Ray& ray, Seek seek)
        : level_(level), ray_(ray), seek_(seek), short_(abs(ray.delta.x) <= 16_units && abs(ray.delta.y) <= 16_units) {
        level.work.intercepts.clear();
    }

    bool search_cell(int column, int row) {
        const auto line = [this](LineId id, const map::Line& found) { return add_line(id, found); };
        if (!all_lines_in_cell(level_, cell_at(level_, column, row), line)) return false;
        if (seek_ != Seek::LinesAndActors) return true;
        return all_actors_in_cell(level_, cell_at(level_, column, row),
                                  [this](Actor& actor) { return add_actor(actor); });
    }

private:
    bool add_line(LineId id, const map::Line& line) {
        // A short ray has too few bits to test a line's ends against.
        const bool crossed = short_
                                 ? behind_line(level_, ray_.from, line.ray) != behind_line(level_, ray_.to(), line.ray)
                                 : behind_ray(level_, line.ray.from, ray_) != behind_ray(level_, line.ray.to(), ray_);
        if (!crossed) return true;
        const Fixed along = intercept(ray_, line.ray, level_.rules().precise_intercepts);
        if (along.raw < 0) return true;
        if (seek_ == Seek::LinesUntilWall && along < 1_units && line.back == SectorId::None) return false;
        add({.along = along, .line = id});
        return true;
    }

    /// An actor counts as the diagonal of its box that lies most across the ray.
    bool add_actor(const Actor& actor) {
        const bool rising = (ray_.delta.x.raw ^ ray_.delta.y.raw) > 0;
        const Vec2 corner{actor.radius, rising ? -actor.radius : actor.radius};
        const Ray diagonal{actor.position - corner, corner * 2};
        if (behind_ray(level_, diagonal.from, ray_) == behind_ray(level_, diagonal.to(), ray_)) return true;
        const Fixed along = intercept(ray_, diagonal, level_.rules().precise_intercepts);
        if (along.raw >= 0) add({.along = along, .actor = actor.id});
        return true;
    }

    void add(const Intercept& found) {
        if (level_.rules().options.overflows.intercepts) overflow_intercepts(level_, count_++, found);
        if (found.along > 1_units) return;
        std::vector<Intercept>& sorted = level_.work.intercepts;
        auto after = sorted.end();
        while (after != sorted.begin() && found.along < after[-1].along) --after;
        sorted.insert(after, found);
    }

    Level& level_;
    Ray ray_;
    Seek seek_;
    bool short_;
    int count_ = 0;
};

/// A ray's progress along one axis of the grid.
struct GridAxis {
    int cell, last_cell, step;
    Fixed crossing;  ///< Where on the other axis, in cells, the ray next leaves `cell`.
    Fixed crossing_step;

    GridAxis(Fixed from, Fixed to, Fixed other_from, Fixed other_to)
        : cell(from.raw >> cell_shift), last_cell(to.raw >> cell_shift), step((last_cell > cell) - (last_cell < cell)) {
        constexpr int to_cells = cell_shift - Fixed::fraction_bits;
        const Fixed within{(from >> to_cells).raw & (Fixed::one - 1)};
        const Fixed to_edge = step > 0 ? 1_units - within : step < 0 ? within : 1_units;
        crossing_step = step == 0 ? 256_units : (other_to - other_from) / abs(to - from);
        crossing = (other_from >> to_cells) + to_edge * crossing_step;
    }

    void advance() {
        crossing += crossing_step;
        cell += step;
    }
};

Fixed off_cell_edge(Fixed value, Fixed origin) {
    return ((value - origin).raw & ((1 << cell_shift) - 1)) == 0 ? value + 1_units : value;
}

/// On a map over 32768 units across, the far cells are walked under negative numbers.
Fixed cell_edge(int cell) {
    return Fixed{cell << cell_shift};
}

}  // namespace

std::optional<Ray> find_intercepts(Level& level, Vec2 from, Vec2 to, Seek seek) {
    const Grid& grid = level.grid;
    const Vec2 origin = grid.origin;
    from = {off_cell_edge(from.x, origin.x), off_cell_edge(from.y, origin.y)};
    const Ray ray{from, to - from};
    const Vec2 start = from - origin;
    const Vec2 end = to - origin;
    GridAxis x(start.x, end.x, start.y, end.y);
    GridAxis y(start.y, end.y, start.x, end.x);

    new_stamp(level);
    InterceptFinder finder(level, ray, seek);
    // A ray through a corner sticks in one cell, and finds its actors again on each pass.
    for (int pass = 0; pass < most_cells_traced; ++pass) {
        const int column = grid.column_at(grid.origin.x + cell_edge(x.cell));
        if (!finder.search_cell(column, grid.row_at(grid.origin.y + cell_edge(y.cell)))) return std::nullopt;
        if (x.cell == x.last_cell && y.cell == y.last_cell) break;
        if (x.crossing.to_int() == y.cell) {
            x.advance();
        } else if (y.crossing.to_int() == x.cell) {
            y.advance();
        }
    }
    return ray;
}

}  // namespace gehenna::sim
