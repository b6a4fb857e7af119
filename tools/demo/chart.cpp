#include "demo/chart.hpp"

#include <fmt/core.h>

#include <cmath>
#include <numbers>

#include "gfx/png.hpp"
#include "ui/draw/smooth_lines.hpp"
#include "ui/draw/type.hpp"

namespace gehenna::demo {
namespace {

using ui::Spot;

enum class Pen : std::uint8_t {
    Step,
    Wall,
    Text,
    Player1,
    Player2,
    Player3,
    Player4,
    Baseline,
    Death,
    Divergence,
    Count
};

constexpr gfx::Colour paper{18, 20, 24};
constexpr EnumArray<Pen, gfx::Colour> pen_colours{{{{62, 68, 78},
                                                    {150, 156, 166},
                                                    {240, 240, 240},
                                                    {70, 220, 110},
                                                    {170, 140, 255},
                                                    {230, 150, 80},
                                                    {255, 130, 190},
                                                    {70, 150, 255},
                                                    {255, 70, 70},
                                                    {255, 220, 60}}}};
constexpr int shades = 25;

/// A ramp from the paper to each pen, so that the edges of lines have colours to blend to.
gfx::Palette chart_palette() {
    gfx::Palette palette;
    palette.fill(paper);
    for (const Pen pen : every<Pen>) {
        for (int shade = 1; shade <= shades; ++shade) {
            const auto mix = [&](int from, int to) {
                return static_cast<std::uint8_t>(from + (to - from) * shade / shades);
            };
            const gfx::Colour ink = pen_colours[pen];
            palette[index_of(pen) * shades + shade] = {mix(paper.red, ink.red), mix(paper.green, ink.green),
                                                       mix(paper.blue, ink.blue)};
        }
    }
    return palette;
}

gfx::Pixel pixel_of(Pen pen) {
    return static_cast<gfx::Pixel>((index_of(pen) + 1) * shades);
}

enum class Mark : std::uint8_t { Dash, Ring, Cross, Diamond };

class Chart {
public:
    Chart(const Box& extent, launch::Size size, int caption_lines)
        : canvas_(size.width, size.height), type_(type_for(size)) {
        const int margin = type_.height();
        const int top = margin * (caption_lines + 1);
        const double room_x = size.width - 2 * margin;
        const double room_y = size.height - top - 3 * margin;
        const double width = std::max(extent.right.to_double() - extent.left.to_double(), 1.0);
        const double height = std::max(extent.top.to_double() - extent.bottom.to_double(), 1.0);
        scale_ = std::min(room_x / width, room_y / height);
        origin_ = {margin + (room_x - width * scale_) / 2 - extent.left.to_double() * scale_,
                   top + (room_y - height * scale_) / 2 + extent.top.to_double() * scale_};
        key_x_ = margin;
    }

    static ui::Type type_for(launch::Size size) {
        const int width = std::max(5, size.width / 160);
        return ui::Type::for_cell(width, width * 2);
    }

    Spot spot(Vec2 position) const { return origin_ + Spot{position.x.to_double(), -position.y.to_double()} * scale_; }

    void line(Spot from, Spot to, int weight, Pen pen) {
        constexpr int width_at_weight_1 = 1600;
        lines_.draw(canvas_, canvas_.bounds(), from, to, weight * std::max(1, canvas_.width() / width_at_weight_1),
                    pixel_of(pen));
    }

    void path(const std::vector<Vec2>& points, Pen pen) {
        constexpr Fixed longest_stride = 64_units;
        for (std::size_t i = 1; i < points.size(); ++i) {
            const Spot from = spot(points[i - 1]);
            const Spot to = spot(points[i]);
            if (rough_length((points[i] >> 2) - (points[i - 1] >> 2)) > longest_stride >> 2) {
                dotted(from, to, pen);
            } else if (points[i] != points[i - 1]) {
                line(from, to, 2, pen);
            }
        }
    }

    void mark(Spot at, Mark mark, Pen pen) {
        const double radius = type_.height() * 0.45;
        if (mark == Mark::Dash) return line(at - Spot{radius, 0}, at + Spot{radius, 0}, 2, pen);
        if (mark == Mark::Cross) {
            line(at - Spot{radius, radius}, at + Spot{radius, radius}, 3, pen);
            return line(at - Spot{radius, -radius}, at + Spot{radius, -radius}, 3, pen);
        }
        const int sides = mark == Mark::Diamond ? 4 : 24;
        const auto corner = [&](int index) {
            const double angle = 2 * std::numbers::pi * index / sides;
            return at + Spot{std::cos(angle), std::sin(angle)} * radius;
        };
        for (int side = 0; side < sides; ++side) line(corner(side), corner(side + 1), 3, pen);
    }

    void caption(int row, std::string_view text, Pen pen) {
        type_.write(canvas_, text, {type_.height(), type_.height() / 2 + row * type_.height()}, pixel_of(pen));
    }

    void add_to_key(Mark shape, Pen pen, std::string_view meaning) {
        const int height = type_.height();
        const int y = canvas_.height() - 3 * height / 2;
        mark({key_x_ + height / 2.0, y + height / 2.0}, shape, pen);
        key_x_ = type_.write(canvas_, meaning, {key_x_ + 3 * height / 2, y}, pixel_of(Pen::Wall)) + height;
    }

    Bytes png() const { return gfx::encode_png(canvas_, palette_); }

private:
    /// For a teleport, or a return to the start.
    void dotted(Spot from, Spot to, Pen pen) {
        constexpr double spacing = 10;
        const int dots = static_cast<int>(std::min(std::hypot(to.x - from.x, to.y - from.y) / spacing, 1000.0)) + 1;
        const Spot stride = (to - from) * (1.0 / dots);
        for (int dot = 0; dot < dots; ++dot) line(from + stride * dot, from + stride * (dot + 0.3), 1, pen);
    }

    gfx::Canvas canvas_;
    ui::Type type_;
    gfx::Palette palette_ = chart_palette();
    ui::SmoothLines lines_{palette_};
    double scale_ = 1;
    Spot origin_;
    int key_x_ = 0;
};

}  // namespace

Bytes draw_chart(const map::Map& map, const Route& route, launch::Size size) {
    const ui::Type type = Chart::type_for(size);
    std::vector<std::string_view> note = type.wrap(route.note, size.width - 2 * type.height());
    note.resize(std::min<std::size_t>(note.size(), 3));
    Chart chart(map::extent_of(map), size, 1 + static_cast<int>(note.size()));
    chart.caption(0, route.title, Pen::Text);
    for (int row = 0; row < std::ssize(note); ++row) chart.caption(row + 1, note[row], Pen::Divergence);

    for (const map::Line& line : map.lines) {
        chart.line(chart.spot(line.ray.from), chart.spot(line.ray.to()), 1,
                   line.back == SectorId::None ? Pen::Wall : Pen::Step);
    }
    bool has_baseline = false;
    for (const std::vector<Vec2>& path : route.baseline_paths) {
        chart.path(path, Pen::Baseline);
        has_baseline = has_baseline || !path.empty();
    }
    for (int player = 0; player < max_players; ++player) {
        const std::vector<Vec2>& path = route.paths[player];
        if (path.empty()) continue;
        const auto pen = static_cast<Pen>(index_of(Pen::Player1) + player);
        chart.path(path, pen);
        chart.mark(chart.spot(path.front()), Mark::Ring, pen);
        chart.add_to_key(Mark::Ring, pen, fmt::format("player {}", player + 1));
    }
    if (has_baseline) chart.add_to_key(Mark::Dash, Pen::Baseline, "baseline");

    const auto add_marks = [&](std::span<const Vec2> positions, Mark mark, Pen pen, std::string_view meaning) {
        for (const Vec2 position : positions) chart.mark(chart.spot(position), mark, pen);
        if (!positions.empty()) chart.add_to_key(mark, pen, meaning);
    };
    add_marks(route.deaths, Mark::Cross, Pen::Death, "death");
    add_marks(route.exits, Mark::Diamond, Pen::Text, "exit");
    if (route.divergence) add_marks({&*route.divergence, 1}, Mark::Ring, Pen::Divergence, "divergence");
    return chart.png();
}

}  // namespace gehenna::demo
