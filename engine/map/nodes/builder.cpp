#include <algorithm>
#include <limits>

#include "map/limits.hpp"
#include "map/nodes/divider.hpp"
#include "map/nodes/nodes.hpp"

// Divides the sides of all lines until each set is convex. A set tries a fixed number of its own lines as the
// divider, so the work is n log n. A large set also tries cuts along the axes, which keep the tree shallow where no
// line would, as around a round pillar.

namespace gehenna::map {
namespace {

constexpr std::size_t candidates_tried = 48;
constexpr int split_cost = 12;  ///< In pieces of imbalance.
constexpr int diagonal_cost = 4;
/// Far more than any real map takes; lines that all cross each other would take for ever.
constexpr std::int64_t steps_per_line = 20'000;
constexpr std::int64_t most_steps = 4'000'000'000;

/// A stretch of one side of a line.
struct Piece {
    Spot from, to;
    LineId line = LineId::None;
    bool back = false;
};
using Pieces = std::vector<Piece>;

enum class Lies : std::uint8_t { InFront, Behind, Across };

/// A piece along the divider goes to the side that it faces.
Lies classify(const Divider& divider, const Piece& piece) {
    const double from = divider.offset_of(piece.from);
    const double to = divider.offset_of(piece.to);
    if (from * to < 0) return Lies::Across;
    const double lean = from + to != 0 ? from + to : divider.progress_of(piece.to) - divider.progress_of(piece.from);
    return lean > 0 ? Lies::InFront : Lies::Behind;
}

/// Play reads only the whole units of a partition's direction, so a long one is the more exact.
Ray to_partition(const Divider& divider) {
    constexpr int length_bits = 14;
    int bits = 0;
    std::frexp(std::max(std::abs(divider.delta.x), std::abs(divider.delta.y)), &bits);
    const double scale = std::ldexp(1.0, length_bits - bits);
    return {vec2_of(divider.from), vec2_of(Spot{divider.delta.x * scale, divider.delta.y * scale})};
}

class NodeBuilder {
public:
    explicit NodeBuilder(const Map& map)
        : map_(map), steps_left_(std::min(steps_per_line * (map.lines.size() + 5000), most_steps)) {}

    Bsp build() {
        Pieces pieces;
        for (const LineId id : map_.lines.ids()) {
            const Line& line = map_.lines[id];
            const Spot from = spot_of(line.ray.from);
            const Spot to = spot_of(line.ray.to());
            if (length(to - from) < Divider::tolerance) continue;
            pieces.push_back({from, to, id, false});
            if (line.back_side != SideId::None) pieces.push_back({to, from, id, true});
        }
        if (pieces.empty()) throw Refusal(map_.place, "none of its lines has any length");
        piece_count_ = pieces.size();
        tried_.resize(map_.lines.size());
        bsp_.root = divide(std::move(pieces), 0).branch;
        return std::move(bsp_);
    }

private:
    struct Subtree {
        Branch branch;
        Box box;
    };

    struct Choice {
        Divider divider;
        int cost = std::numeric_limits<int>::max();

        bool found() const { return cost != std::numeric_limits<int>::max(); }
    };

    [[noreturn]] void give_up() const {
        throw Refusal(map_.place, "its lines are too tangled to build nodes for", "remove lines that cross or overlap");
    }

    Divider divider_along(const Piece& piece) const {
        const Ray& ray = map_.lines[piece.line].ray;
        const Spot from = spot_of(ray.from);
        const Spot to = spot_of(ray.to());
        return piece.back ? Divider::through(to, from) : Divider::through(from, to);
    }

    /// Takes `divider` if it beats `best`, and leaves at least `fewest` pieces whole on each side.
    void weigh(const Divider& divider, const Pieces& pieces, int fewest, Choice& best) {
        steps_left_ -= static_cast<std::int64_t>(pieces.size());
        if (steps_left_ < 0) give_up();
        int cost = divider.is_diagonal() ? diagonal_cost : 0;
        int in_front = 0, behind = 0, across = 0;
        for (const Piece& piece : pieces) {
            const Lies lies = classify(divider, piece);
            in_front += lies == Lies::InFront;
            behind += lies == Lies::Behind;
            if (lies != Lies::Across) continue;
            ++across;
            cost += split_cost;
            if (cost >= best.cost) return;
        }
        cost += std::abs(in_front - behind);
        const int lesser = std::min(in_front, behind);
        if (lesser >= fewest && lesser + across > 0 && cost < best.cost) best = {divider, cost};
    }

    void weigh_lines(const Pieces& pieces, std::size_t stride, Choice& best) {
        for (std::size_t i = 0; i < pieces.size(); i += stride) {
            if (std::exchange(tried_[pieces[i].line], round_) == round_) continue;
            weigh(divider_along(pieces[i]), pieces, 0, best);
            if (stride == 1 && pieces.size() > 2 * candidates_tried && best.found()) return;
        }
    }

    /// Cuts through ends of pieces near the middle, at whole units so that every node format can hold them.
    void weigh_axes(const Pieces& pieces, Choice& best) {
        std::vector<double> ends(pieces.size());
        for (const bool upright : {true, false}) {
            std::transform(pieces.begin(), pieces.end(), ends.begin(),
                           [&](const Piece& piece) { return upright ? piece.from.x : piece.from.y; });
            const auto middle = ends.begin() + static_cast<std::ptrdiff_t>(ends.size() / 2);
            std::nth_element(ends.begin(), middle, ends.end());
            const double at = std::round(*middle);
            const Divider divider = upright ? Divider::through({at, 0}, {at, 1}) : Divider::through({0, at}, {1, at});
            weigh(divider, pieces, static_cast<int>(pieces.size() / 8), best);
        }
    }

    /// Finds nothing only for a convex set.
    Choice choose_divider(const Pieces& pieces) {
        ++round_;
        Choice best;
        const std::size_t stride = std::max<std::size_t>(pieces.size() / candidates_tried, 1);
        weigh_lines(pieces, stride, best);
        if (stride > 1) weigh_axes(pieces, best);
        if (stride > 1 && !best.found()) weigh_lines(pieces, 1, best);
        return best;
    }

    std::array<Pieces, 2> split(const Pieces& pieces, const Divider& divider) {
        std::array<Pieces, 2> halves;
        for (const Piece& piece : pieces) {
            if (const Lies lies = classify(divider, piece); lies != Lies::Across) {
                halves[lies == Lies::Behind].push_back(piece);
                continue;
            }
            // Both sides of a line must be cut at the very same point, so work from its front.
            const Spot start = piece.back ? piece.to : piece.from;
            const Spot end = piece.back ? piece.from : piece.to;
            const Spot cut =
                toward(start, end, divider.offset_of(start) / (divider.offset_of(start) - divider.offset_of(end)));
            const bool starts_behind = divider.offset_of(piece.from) < 0;
            halves[starts_behind].push_back({piece.from, cut, piece.line, piece.back});
            halves[!starts_behind].push_back({cut, piece.to, piece.line, piece.back});
            if (++piece_count_ > max_segs) give_up();
        }
        return halves;
    }

    Subtree divide(Pieces pieces, int depth) {
        const Choice choice = choose_divider(pieces);
        if (!choice.found()) return add_subsector(pieces);
        if (depth == Bsp::max_depth) give_up();

        std::array<Pieces, 2> halves = split(std::exchange(pieces, {}), choice.divider);
        const Subtree front = divide(std::move(halves[0]), depth + 1);
        const Subtree back = divide(std::move(halves[1]), depth + 1);
        bsp_.nodes.push_back({to_partition(choice.divider), {front.branch, back.branch}});
        bsp_.bounds.push_back({front.box, back.box});
        return {Branch::to_node(static_cast<int>(bsp_.nodes.size()) - 1), enclosing(front.box, back.box)};
    }

    /// The first seg decides the sector. Where they disagree, as beside an unclosed or self-referencing sector,
    /// trust a line that has the sector on one side only, and then the longest.
    Subtree add_subsector(Pieces& pieces) {
        const auto trust = [&](const Piece& piece) {
            const Line& line = map_.lines[piece.line];
            return std::pair(line.front != line.back, length(piece.to - piece.from));
        };
        const auto first = std::max_element(pieces.begin(), pieces.end(),
                                            [&](const Piece& a, const Piece& b) { return trust(a) < trust(b); });
        std::iter_swap(pieces.begin(), first);

        const IdRange<SegId> segs{bsp_.segs.size(), static_cast<int>(pieces.size())};
        Box box = Box::between(vec2_of(pieces.front().from), vec2_of(pieces.front().to));
        for (const Piece& piece : pieces) {
            const Seg seg = make_seg(map_, vec2_of(piece.from), vec2_of(piece.to), piece.line, piece.back);
            box = enclosing(box, Box::between(seg.from, seg.to));
            bsp_.segs.add(seg);
        }
        return {Branch::to_subsector(bsp_.subsectors.add({segs, bsp_.segs[*segs.begin()].front})), box};
    }

    const Map& map_;
    Bsp bsp_;
    std::int64_t steps_left_;
    std::size_t piece_count_ = 0;
    int round_ = 0;
    Table<LineId, int> tried_;  ///< The last round in which each line was weighed.
};

}  // namespace

Bsp build_nodes(const Map& map) {
    return NodeBuilder(map).build();
}

}  // namespace gehenna::map
