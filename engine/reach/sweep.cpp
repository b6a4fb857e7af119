#include "reach/sweep.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <random>
#include <tuple>

namespace gehenna::reach {
namespace {

/// Quicker than the library's, for numbers of a map's size.
int round_down(double value) {
    constexpr int bias = 1 << 20;
    return static_cast<int>(value + bias) - bias;
}

/// Where a shape begins or ends on the present row.
struct Edge {
    int x = 0;
    int shape = 0;
    bool begins = false;

    bool operator<(const Edge& other) const { return x < other.x; }
};

/// A shape that points up or to the right, and the columns that it covers on the present row.
struct SweptShape : Shape {
    double slope = 0;
    int end_row = 0;
    int left = 0, end = 0;

    explicit SweptShape(const Shape& shape) : Shape(shape), end_row(last_row() + 1) {
        if (std::tie(to.y, to.x) < std::tie(from.y, from.x)) {
            std::swap(from, to);
            if (part != Part::Whole) part = part == Part::Front ? Part::Back : Part::Front;
        }
        if (to.y != from.y) slope = (to.x - from.x) / (to.y - from.y);
    }

    double x_at(double y) const { return from.x + (y - from.y) * slope; }

    void move_to(int row) {
        const bool level = to.y == from.y;
        const double low = level ? from.x : x_at(std::max(row - radius, from.y));
        const double high = level ? to.x : x_at(std::min(row + radius, to.y));
        left = round_down(std::min(low, high) - radius) + 1;
        end = -round_down(-std::max(low, high) - radius);
        if (part == Part::Whole) return;
        const double front_begins = level ? (row < from.y ? left : end) : x_at(row) + 1;
        (part == Part::Front ? left : end) = round_down(std::clamp<double>(front_begins, left, end));
    }
};

}  // namespace

/// Gives each run of equal labels a piece, which it shares with such runs on the row before. Pieces that turn out to
/// meet are joined, and what is left at the end are the areas.
class Sweeper {
public:
    Sweeper(Sweep& sweep, int label_count) : sweep_(sweep), depths_(label_count + 1), hashes_(label_count + 1) {
        std::generate(hashes_.begin(), hashes_.end(), std::mt19937_64());  // NOLINT(cert-msc*): the same each time
    }

    void run(std::vector<Shape> shapes) {
        std::stable_sort(shapes.begin(), shapes.end(),
                         [](const Shape& a, const Shape& b) { return a.first_row() < b.first_row(); });
        shapes_ = {shapes.begin(), shapes.end()};
        sweep_.first_row_ = shapes.empty() ? 0 : shapes.front().first_row();
        for (y_ = sweep_.first_row_; begun_ < shapes_.size() || !edges_.empty(); ++y_) {
            sweep_.row_starts_.push_back(sweep_.runs_.size());
            move_edges();
            scan_row();
        }
        sweep_.row_starts_.push_back(sweep_.runs_.size());
        number_areas();
        merge_borders();
    }

private:
    struct Span {
        int left = 0, right = 0;
        std::uint64_t hash = 0;
        int piece = 0;
    };
    struct Piece {
        int joined_to = 0;
        Sweep::Area area;
        int widest = 0;
        IdRange<int> labels;
    };

    void move_edges() {
        std::erase_if(edges_, [&](const Edge& edge) { return shapes_[edge.shape].end_row <= y_; });
        const auto old_count = std::ssize(edges_);
        for (; begun_ < shapes_.size() && shapes_[begun_].first_row() <= y_; ++begun_) {
            for (const bool begins : {true, false}) edges_.push_back({0, static_cast<int>(begun_), begins});
        }
        for (const Edge& edge : edges_) {
            if (edge.begins) shapes_[edge.shape].move_to(y_);
        }
        for (Edge& edge : edges_) edge.x = edge.begins ? shapes_[edge.shape].left : shapes_[edge.shape].end;

        // Few of the old edges pass each other from one row to the next.
        const auto fresh = edges_.begin() + old_count;
        for (auto edge = edges_.begin(); (edge = std::is_sorted_until(edge, fresh)) != fresh;)
            std::rotate(std::upper_bound(edges_.begin(), edge, *edge), edge, edge + 1);
        std::sort(fresh, edges_.end());
        std::inplace_merge(edges_.begin(), fresh, edges_.end());
    }

    void cover(int label, int change) {
        int& depth = depths_[label + 1];
        const bool was_covered = depth != 0;
        depth += change;
        if (was_covered == (depth != 0) || label == Shape::wall) return;
        hash_ ^= hashes_[label];
        if (was_covered) {
            *std::find(present_.begin(), present_.end(), label) = present_.back();
            present_.pop_back();
        } else {
            present_.push_back(label);
        }
    }

    void scan_row() {
        std::swap(spans_, spans_below_);
        spans_.clear();
        first_below_ = 0;
        for (std::size_t i = 0; i < edges_.size(); ++i) {
            const auto [x, shape, begins] = edges_[i];
            cover(shapes_[shape].label, begins ? 1 : -1);
            cover(shapes_[shape].second_label, begins ? 1 : -1);
            const bool is_last = i + 1 == edges_.size();
            if (!is_last && edges_[i + 1].x == x) continue;
            const int piece = is_last || depths_[Shape::wall + 1] != 0 ? -1 : add_span(x, edges_[i + 1].x - 1);
            if (sweep_.runs_.size() == sweep_.row_starts_.back() || sweep_.runs_.back().area != AreaId{piece})
                sweep_.runs_.push_back({x, AreaId{piece}});
        }
    }

    /// Returns its piece. Points that touch at a corner are neighbours.
    int add_span(int left, int right) {
        while (first_below_ < spans_below_.size() && spans_below_[first_below_].right < left - 1) ++first_below_;
        std::size_t end = first_below_;
        while (end < spans_below_.size() && spans_below_[end].left <= right + 1) ++end;
        const auto below = std::span(spans_below_).subspan(first_below_, end - first_below_);
        const Span* beside = !spans_.empty() && spans_.back().right == left - 1 ? &spans_.back() : nullptr;

        int piece = beside && beside->hash == hash_ ? beside->piece : -1;
        for (const Span& other : below) {
            if (other.hash != hash_ || other.piece == piece) continue;
            piece = piece < 0 ? other.piece : join(piece, other.piece);
        }
        if (piece < 0) piece = add_piece(left);
        grow(pieces_[piece], left, right);
        if (beside && beside->hash != hash_) add_border(piece, beside->piece, left, left);
        for (const Span& other : below) {
            if (other.hash != hash_)
                add_border(piece, other.piece, std::max(left, other.left - 1), std::min(right, other.right + 1));
        }
        spans_.push_back({left, right, hash_, piece});
        return piece;
    }

    int add_piece(int x) {
        const int piece = static_cast<int>(pieces_.size());
        pieces_.push_back({.joined_to = piece,
                           .area = {.bounds = {x, x, y_, y_}},
                           .labels = {static_cast<int>(piece_labels_.size()), static_cast<int>(present_.size())}});
        piece_labels_.insert(piece_labels_.end(), present_.begin(), present_.end());
        return piece;
    }

    void grow(Piece& piece, int left, int right) const {
        const Bounds span{left, right, y_, y_};
        const int width = right - left + 1;
        piece.area.bounds.add(span);
        piece.area.size += width;
        if (width <= piece.widest) return;
        piece.widest = width;
        piece.area.spot = span.centre();
    }

    int root_of(int piece) {
        while (pieces_[piece].joined_to != piece)
            piece = pieces_[piece].joined_to = pieces_[pieces_[piece].joined_to].joined_to;
        return piece;
    }

    /// The earlier piece stands for both.
    int join(int a, int b) {
        const auto [first, second] = std::minmax({root_of(a), root_of(b)});
        return pieces_[second].joined_to = first;
    }

    static auto tile_of(const Border& border) {
        return std::tuple(border.a, border.b, border.bounds.bottom >> Border::tile_shift,
                          border.bounds.left >> Border::tile_shift);
    }

    void add_border(int piece, int other, int left, int right) {
        constexpr int tile_mask = Border::longest - 1;
        std::vector<Border>& borders = sweep_.borders;
        for (; left <= right; left = (left | tile_mask) + 1) {
            const Border border{AreaId{std::min(piece, other)},
                                AreaId{std::max(piece, other)},
                                {left, std::min(right, left | tile_mask), y_, y_}};
            const unsigned mixed = index_of(border.a) * 61U + index_of(border.b) * 1021U + (left >> Border::tile_shift);
            std::size_t& recent = recent_borders_[mixed % recent_borders_.size()];
            if (recent < borders.size() && tile_of(borders[recent]) == tile_of(border)) {
                borders[recent].bounds.add(border.bounds);
            } else {
                recent = borders.size();
                borders.push_back(border);
            }
        }
    }

    void number_areas() {
        std::vector<AreaId> area_of(pieces_.size());
        std::vector<std::pair<AreaId, int>> labels;
        for (int index = 0; index < std::ssize(pieces_); ++index) {
            const Piece& piece = pieces_[index];
            if (root_of(index) == index) {
                area_of[index] = sweep_.areas.add(piece.area);
                for (const int label : piece.labels) labels.emplace_back(area_of[index], piece_labels_[label]);
            } else {
                Sweep::Area& area = sweep_.areas[area_of[index] = area_of[root_of(index)]];
                area.bounds.add(piece.area.bounds);
                area.size += piece.area.size;
            }
        }
        sweep_.labels = {sweep_.areas.size(), labels};
        for (Sweep::Run& run : sweep_.runs_) {
            if (run.area != AreaId::None) run.area = area_of[index_of(run.area)];
        }
        for (Border& border : sweep_.borders)
            std::tie(border.a, border.b) = std::minmax({area_of[index_of(border.a)], area_of[index_of(border.b)]});
        for (const AreaId id : sweep_.areas.ids()) {
            Sweep::Area& area = sweep_.areas[id];
            if (sweep_.area_at(area.bounds.centre()) == id) area.spot = area.bounds.centre();
        }
    }

    void merge_borders() {
        std::vector<Border> parts = std::exchange(sweep_.borders, {});
        std::sort(parts.begin(), parts.end(), [](const Border& a, const Border& b) { return tile_of(a) < tile_of(b); });
        for (const Border& part : parts) {
            if (!sweep_.borders.empty() && tile_of(sweep_.borders.back()) == tile_of(part)) {
                sweep_.borders.back().bounds.add(part.bounds);
            } else {
                sweep_.borders.push_back(part);
            }
        }
    }

    Sweep& sweep_;
    std::vector<SweptShape> shapes_;  ///< By first row.
    std::size_t begun_ = 0;
    int y_ = 0;
    std::vector<Edge> edges_;

    // At the present point of the row.
    std::vector<int> depths_;  ///< How many shapes with each label cover it, after the count for walls.
    std::vector<std::uint64_t> hashes_;
    std::uint64_t hash_ = 0;
    std::vector<int> present_;

    std::vector<Span> spans_, spans_below_;
    std::size_t first_below_ = 0;
    std::vector<Piece> pieces_;
    std::vector<int> piece_labels_;
    std::array<std::size_t, 1 << 14> recent_borders_{};  ///< Most of a row's borders carry on from the row before.
};

Bounds Bounds::around(Vec2 centre, int radius) {
    const int x = centre.x.to_int(), y = centre.y.to_int();
    return {x - radius, x + radius, y - radius, y + radius};
}

void Bounds::add(const Bounds& other) {
    *this = {std::min(left, other.left), std::max(right, other.right), std::min(bottom, other.bottom),
             std::max(top, other.top)};
}

double distance_between(const Bounds& a, const Bounds& b) {
    return length({1.0 * std::max({a.left - b.right, b.left - a.right, 0}),
                   1.0 * std::max({a.bottom - b.top, b.bottom - a.top, 0})});
}

int Shape::first_row() const {
    return round_down(std::min(from.y, to.y) - radius) + 1;
}

int Shape::last_row() const {
    return -round_down(-std::max(from.y, to.y) - radius) - 1;
}

Sweep::Sweep(std::vector<Shape> shapes, int label_count) {
    Sweeper(*this, label_count).run(std::move(shapes));
}

std::span<const Sweep::Run> Sweep::row(int y) const {
    const int index = y - first_row_;
    if (index < 0 || index + 1 >= std::ssize(row_starts_)) return {};
    return {runs_.data() + row_starts_[index], runs_.data() + row_starts_[index + 1]};
}

namespace {

auto first_run_after(std::span<const Sweep::Run> runs, int x) {
    return std::partition_point(runs.begin(), runs.end(), [&](const Sweep::Run& run) { return run.left <= x; });
}

}  // namespace

AreaId Sweep::area_at(Vec2 point) const {
    const std::span<const Run> runs = row(point.y.to_int());
    const auto next = first_run_after(runs, point.x.to_int());
    return next == runs.begin() ? AreaId::None : next[-1].area;
}

std::vector<AreaId> Sweep::areas_in(const Bounds& bounds) const {
    std::vector<AreaId> found;
    for (int y = bounds.bottom; y <= bounds.top; ++y) {
        const std::span<const Run> runs = row(y);
        auto run = first_run_after(runs, bounds.left);
        for (run -= run == runs.begin() ? 0 : 1; run != runs.end() && run->left <= bounds.right; ++run) {
            if (run->area != AreaId::None) found.push_back(run->area);
        }
    }
    std::sort(found.begin(), found.end());
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

}  // namespace gehenna::reach
