#include "ui/automap/map_drawer.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "ui/draw/numbered.hpp"

namespace gehenna::ui {

MapDrawer::MapDrawer(const Painter& painter, SmoothLines& pen, Spot centre, double scale, double turn)
    : painter_(painter),
      pen_(&pen),
      centre_(centre),
      scale_(scale),
      thickness_(std::max(1, painter.layout.frame().height / 500)) {
    const double across = scale * painter.layout.frame().width / design_width;
    const double down = -across / painter.layout.pixel_shape();
    const Spot east = heading_at(turn);
    east_ = {east.x * across, east.y * down};
    north_ = {-east.y * across, east.x * down};
}

Spot MapDrawer::project(Spot on_map) const {
    const gfx::Rect area = painter_.clip;
    const Spot offset = on_map - centre_;
    return Spot{area.x + area.width / 2.0, area.y + area.height / 2.0} + east_ * offset.x + north_ * offset.y;
}

void MapDrawer::stroke(Stroke on_map, Ink ink, int weight) const {
    pen_->draw(painter_.canvas, painter_.clip, project(on_map.from), project(on_map.to), thickness_ * weight,
               painter_.art.pixel(ink));
}

void MapDrawer::draw_grid(Vec2 origin) const {
    constexpr double closest_lines = 4;  // In the design's pixels.
    double spacing = 128;
    while (spacing * scale_ < closest_lines) spacing *= 2;
    const double reach = std::hypot(painter_.clip.width, painter_.clip.height) / std::hypot(east_.x, east_.y);
    const Spot offset = centre_ - spot_of(origin);
    const Spot crossing = centre_ - Spot{std::remainder(offset.x, spacing), std::remainder(offset.y, spacing)};
    const int count = static_cast<int>(reach / spacing) + 1;
    for (int i = -count; i <= count; ++i) {
        const double step = i * spacing;
        stroke({crossing + Spot{step, -reach}, crossing + Spot{step, reach}}, Ink::Shadow);
        stroke({crossing + Spot{-reach, step}, crossing + Spot{reach, step}}, Ink::Shadow);
    }
}

void MapDrawer::draw_lines(const GameView& game, const std::vector<bool>& seen, Revealed revealed,
                           const MapInks& inks) const {
    const bool cheating = revealed != Revealed::Seen;
    const bool has_computer_map = game.player().powers[Power::ComputerMap] != 0;
    const auto draw_line = [&](LineId id, Vec2 from, Vec2 to) {
        const defs::LineFlags flags = present_flags(game, id);
        if (flags.has(map::LineFlag::NeverMapped) && !cheating) return;
        std::optional<LineLook> look;
        if (cheating || seen[index_of(id)] || flags.has(map::LineFlag::Mapped)) {
            look = known_look(game, id, inks, cheating);
        } else if (has_computer_map || flags.has(map::LineFlag::Revealed)) {
            look = LineLook{inks.unseen};
        }
        if (look) stroke({spot_of(from), spot_of(to)}, look->ink, look->weight);
    };
    std::vector<bool> has_moved(game.map.lines.size());
    for (const scene::Polyobject& polyobject : game.scene.world.polyobjects) {
        for (const auto& [id, from, to] : polyobject.lines) {
            has_moved[index_of(id)] = true;
            draw_line(id, from, to);
        }
    }
    for (const LineId id : game.map.lines.ids()) {
        const Ray& ray = game.map.lines[id].ray;
        if (!has_moved[index_of(id)]) draw_line(id, ray.from, ray.to());
    }
}

void MapDrawer::draw_outline(const map::Map& map, SectorId sector) const {
    for (const LineId id : map.sectors[sector].lines) {
        const Ray& ray = map.lines[id].ray;
        stroke({spot_of(ray.from), spot_of(ray.to())}, Ink::Purple, 2);
    }
}

void MapDrawer::draw_shape(std::span<const Stroke> shape, Vec2 position, Angle angle, double size, Ink ink) const {
    const Spot ahead = turned({size, 0}, radians_of(angle));
    const auto place = [&](Spot spot) { return spot_of(position) + ahead * spot.x + Spot{-ahead.y, ahead.x} * spot.y; };
    for (const Stroke& part : shape) stroke({place(part.from), place(part.to)}, ink);
}

void MapDrawer::draw_things(const GameView& game) const {
    constexpr std::array<Stroke, 3> wedge{{{{1, 0}, {-0.6, 0.6}}, {{-0.6, 0.6}, {-0.6, -0.6}}, {{-0.6, -0.6}, {1, 0}}}};
    for (const scene::Actor& actor : game.scene.world.actors) {
        if (actor.number == game.player().camera.actor) continue;
        const Ink ink = actor.look.has(scene::Look::LiveMonster) ? Ink::Green
                        : actor.look.has(scene::Look::Item)      ? Ink::Blue
                                                                 : Ink::Grey;
        draw_shape(wedge, actor.position, actor.angle, 16, ink);
    }
}

void MapDrawer::draw_keys(const GameView& game, const std::vector<bool>& seen, Revealed revealed) const {
    constexpr std::array<Stroke, 7> key_shape{{{{-1, 0}, {-0.6, 0.45}},
                                               {{-0.6, 0.45}, {-0.2, 0}},
                                               {{-0.2, 0}, {-0.6, -0.45}},
                                               {{-0.6, -0.45}, {-1, 0}},
                                               {{-0.2, 0}, {1, 0}},
                                               {{1, 0}, {1, -0.45}},
                                               {{0.55, 0}, {0.55, -0.45}}}};
    constexpr double true_size = 20, least_size_shown = 5;
    const auto is_seen = [&](LineId line) { return seen[index_of(line)]; };
    for (const defs::Pickup& pickup : painter_.art.defs().pickups) {
        if (!pickup.key) continue;
        for (const scene::Actor& actor : game.scene.world.actors) {
            if (actor.pose.sprite != pickup.sprite) continue;
            const auto& lines = game.map.sectors[actor.sector].lines;
            if (revealed != Revealed::AllThings && std::none_of(lines.begin(), lines.end(), is_seen)) continue;
            draw_shape(key_shape, actor.position, {}, std::max(true_size, least_size_shown / scale_),
                       ink_of(*pickup.key));
        }
    }
}

void MapDrawer::draw_players(const GameView& game) const {
    constexpr std::array<Stroke, 5> arrow{{{{-0.7, 0}, {1, 0}},
                                           {{1, 0}, {0.4, 0.4}},
                                           {{1, 0}, {0.4, -0.4}},
                                           {{-0.7, 0}, {-1, 0.3}},
                                           {{-0.7, 0}, {-1, -0.3}}}};
    constexpr double true_size = 18, least_size_shown = 4;
    const double size = std::max(true_size, least_size_shown / scale_);
    const scene::Mode mode = game.scene.mode;
    for (int index = 0; index < max_players; ++index) {
        const bool is_viewer = index == game.viewer;
        if (!game.scene.players[index].present || (mode == scene::Mode::Deathmatch && !is_viewer)) continue;
        const scene::Camera& camera = is_viewer ? game.camera() : game.scene.players[index].camera;
        draw_shape(arrow, camera.position, camera.angle, size,
                   mode == scene::Mode::Single ? Ink::White : player_inks[index]);
    }
}

void MapDrawer::draw_marks(std::span<const Vec2> marks) const {
    constexpr int digit_pitch = 4;
    int number = 0;
    for (const Vec2 mark : marks) {
        ++number;
        const Spot spot = project(spot_of(mark));
        const Layout at_mark = painter_.layout.from({static_cast<int>(spot.x), static_cast<int>(spot.y)});
        const Painter painter{painter_.canvas, painter_.art, at_mark, painter_.clip};
        if (number >= 10) painter.picture(numbered("AMMNUM", number / 10), {-2 - digit_pitch, -2});
        painter.picture(numbered("AMMNUM", number % 10), {-2, -2});
    }
}

void MapDrawer::draw_centre() const {
    const double arm = 2 / scale_;
    stroke({centre_ - Spot{arm, 0}, centre_ + Spot{arm, 0}}, Ink::Grey);
    stroke({centre_ - Spot{0, arm}, centre_ + Spot{0, arm}}, Ink::Grey);
}

}  // namespace gehenna::ui
