#include "demo/chart.hpp"

#include <fmt/core.h>

#include "core/utf8.hpp"
#include "ui/draw/wrapping.hpp"

namespace gehenna::demotool {
namespace {

using toolkit::Ink;
using toolkit::Label;

enum class Mark : std::uint8_t { Dash, Ring, Cross, Diamond };

/// Captions at the top, a key at the bottom, and the map between.
class RouteDrawer {
public:
    RouteDrawer(const Box& extent, options::Size size, const Route& route)
        : drawing_{size.width, size.height, std::max(1, size.width / 1200)} {
        add_caption(route.title, Ink::Wall, 1);
        add_caption(route.note, Ink::Yellow, 3);
        const double top = caption_y_ + row() / 2;
        const Spot room{size.width - 2 * row(), std::max(size.height - top - 3 * row(), 1.0)};
        project_ = toolkit::Projection::fit(extent, {row(), top}, room);
    }

    void add_wall(const map::Line& line) {
        add({project_(line.ray.from), project_(line.ray.to())}, line.back == SectorId::None ? Ink::Step : Ink::Faint,
            1);
    }

    void add_path(const std::vector<Vec2>& points, Ink ink) {
        constexpr double longest_stride = 64;
        for (std::size_t i = 1; i < points.size(); ++i) {
            const double stride = length(spot_of(points[i]) - spot_of(points[i - 1]));
            if (stride > longest_stride) {
                add_leap(project_(points[i - 1]), project_(points[i]), ink);
            } else if (stride > 0) {
                add({project_(points[i - 1]), project_(points[i])}, ink, 2);
            }
        }
    }

    /// And their entry in the key, if there are any.
    void add_marks(std::span<const Vec2> positions, Mark mark, Ink ink, std::string meaning) {
        for (const Vec2 position : positions) add_mark(project_(position), mark, ink);
        if (!positions.empty()) add_to_key(mark, ink, std::move(meaning));
    }

    void add_to_key(Mark mark, Ink ink, std::string meaning) {
        const Spot corner{key_x_, drawing_.height - 1.5 * row()};
        add_mark(corner + Spot{0.5, 0.5} * row(), mark, ink);
        key_x_ += 2.5 * row() + count_characters(meaning) * letter_width();
        drawing_.labels.push_back({corner + Spot{1.5 * row(), 0}, std::move(meaning), Ink::Step});
    }

    toolkit::Drawing finish() { return std::move(drawing_); }

private:
    double row() const { return Label::height * drawing_.text_scale; }
    int letter_width() const { return Label::letter_width * drawing_.text_scale; }

    void add(std::vector<Spot> points, Ink ink, int weight) {
        constexpr int width_at_weight_1 = 1600;
        drawing_.shapes.push_back({std::move(points), ink, weight * std::max(1, drawing_.width / width_at_weight_1)});
    }

    void add_caption(std::string_view text, Ink ink, int most_rows) {
        if (text.empty()) return;
        const int room = drawing_.width - static_cast<int>(2 * row());
        for (const std::string_view line : ui::wrap(text, room, [&](char32_t) { return letter_width(); })) {
            if (most_rows-- == 0) return;
            drawing_.labels.push_back({{row(), caption_y_}, std::string(line), ink});
            caption_y_ += row();
        }
    }

    void add_mark(Spot at, Mark mark, Ink ink) {
        const double radius = 0.45 * row();
        const auto stroke = [&](Spot reach) { add({at - reach, at + reach}, ink, 3); };
        switch (mark) {
        case Mark::Dash: return stroke({radius, 0});
        case Mark::Ring: return add(toolkit::ring(at, radius, 24), ink, 3);
        case Mark::Diamond: return add(toolkit::ring(at, radius, 4), ink, 3);
        case Mark::Cross: stroke({radius, radius}); return stroke({radius, -radius});
        }
    }

    /// A dotted line, for a teleport or a return to the start.
    void add_leap(Spot from, Spot to, Ink ink) {
        constexpr double spacing = 10;
        const int dots = static_cast<int>(std::min(length(to - from) / spacing, 1000.0)) + 1;
        for (int dot = 0; dot < dots; ++dot) {
            add({toward(from, to, 1.0 * dot / dots), toward(from, to, (dot + 0.3) / dots)}, ink, 1);
        }
    }

    toolkit::Drawing drawing_;
    toolkit::Projection project_;
    double caption_y_ = row() / 2;
    double key_x_ = row();
};

}  // namespace

toolkit::Drawing draw_chart(const map::Map& map, const Route& route, options::Size size) {
    RouteDrawer chart(map::extent_of(map), size, route);
    for (const map::Line& line : map.lines) chart.add_wall(line);
    for (const std::vector<Vec2>& path : route.baseline_paths) chart.add_path(path, Ink::Baseline);
    for (int player = 0; player < max_players; ++player) {
        const std::vector<Vec2>& path = route.paths[player];
        if (path.empty()) continue;
        const auto ink = static_cast<Ink>(index_of(Ink::Player1) + player);
        chart.add_path(path, ink);
        chart.add_marks(std::span(path).first(1), Mark::Ring, ink, fmt::format("player {}", player + 1));
    }
    if (route.baseline_paths != Paths{}) chart.add_to_key(Mark::Dash, Ink::Baseline, "baseline");
    chart.add_marks(route.deaths, Mark::Cross, Ink::Red, "death");
    chart.add_marks(route.exits, Mark::Diamond, Ink::Wall, "exit");
    if (route.divergence) chart.add_marks({&*route.divergence, 1}, Mark::Ring, Ink::Yellow, "divergence");
    return chart.finish();
}

}  // namespace gehenna::demotool
