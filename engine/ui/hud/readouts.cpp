#include "ui/hud/readouts.hpp"

#include <fmt/core.h>

#include "core/words.hpp"
#include "ui/draw/numbered.hpp"
#include "ui/hud/status_bar.hpp"

namespace gehenna::ui {
namespace {

constexpr int hud_margin = 3;
constexpr int hud_top = design_height - hud_margin - 16;
constexpr int icon_width = 22;

/// Shrunk if need be, and stood in the middle of its place.
void draw_icon(const Painter& painter, SpriteId sprite, int x) {
    constexpr int height = 16;
    const gfx::Picture* icon = painter.art.graphics().sprite(sprite, 0).picture;
    if (!icon || icon->width == 0 || icon->height == 0) return;
    const double scale = std::min({1.0, double{icon_width} / icon->width, double{height} / icon->height});
    const int across = static_cast<int>(icon->width * scale);
    const int down = static_cast<int>(icon->height * scale);
    painter.stretch(*icon, {x + (icon_width - across) / 2, hud_top + (height - down) / 2, across, down});
}

void draw_big_number(const Painter& painter, int value, int x, Align align) {
    const int pitch = painter.art.picture("STTNUM0").width;
    const std::string digits = std::to_string(std::clamp(value, 0, 999));
    x -= lead(align, pitch * static_cast<int>(digits.size()));
    for (const char digit : digits) {
        painter.picture(numbered("STTNUM", digit - '0'), {x, hud_top});
        x += pitch;
    }
}

void draw_gauge(const Painter& painter, SpriteId icon, int value, int x) {
    draw_icon(painter, icon, x);
    draw_big_number(painter, value, x + icon_width + hud_margin, Align::Start);
}

/// Cards above skulls.
void draw_hud_keys(const Painter& painter, const scene::Player& player, int x) {
    for (const Key key : every<Key>) {
        const int index = index_of(key);
        if (player.keys[key]) painter.picture(numbered("STKEYS", index), {x + index % 3 * 9, hud_top + index / 3 * 9});
    }
}

/// Returns where the next one starts.
int draw_count(const Painter& painter, std::string_view label, int found, int total, Point at) {
    const int x = painter.text(label, at) + Art::space_width;
    const Ink ink = found >= total ? Ink::Gold : Ink::White;
    return painter.text(fmt::format("{}/{}", found, total), {x, at.y}, {ink}) + 2 * Art::space_width;
}

void draw_stats(const Painter& painter, const scene::Scene& scene, Point at) {
    scene::Score found;
    for (const scene::Player& player : scene.players) {
        if (player.present) found = found + player.score;
    }
    at.x = draw_count(painter, "K", found.kills, scene.totals.kills, at);
    at.x = draw_count(painter, "I", found.items, scene.totals.items, at);
    draw_count(painter, "S", found.secrets, scene.totals.secrets, at);
}

}  // namespace

void draw_corner_hud(const Painter& painter, const GameView& game) {
    const scene::Player& player = game.player();
    const Painter left = painter.aligned(Align::Start, Align::End);
    draw_gauge(left, player.powers[Power::Berserk] ? SpriteId::Berserk : SpriteId::Medikit, player.health, hud_margin);
    if (player.armor > 0) {
        draw_gauge(left, player.armor_class > 1 ? SpriteId::BlueArmor : SpriteId::GreenArmor, player.armor, 76);
    }

    const Painter right = painter.aligned(Align::End, Align::End);
    const int icon_x = design_width - hud_margin - icon_width;
    if (const Ammo ammo = ammo_in_use(painter.art.defs(), player); ammo != Ammo::None) {
        draw_icon(right, painter.art.defs().ammo[ammo].icon, icon_x);
        draw_big_number(right, player.ammo[ammo], icon_x - hud_margin, Align::End);
    }
    if (game.scene.mode == scene::Mode::Deathmatch) {
        right.text(fmt::format("Frags {}", scene::frag_total(player.frags, game.viewer)), {244, hud_top + 5},
                   {Ink::White, Align::End});
    } else {
        draw_hud_keys(right, player, 220);
    }
}

void draw_level_lines(const Painter& painter, const GameView& game, LevelLines lines, int bottom) {
    const Painter corner{painter.canvas, painter.art, painter.layout.from({0, bottom}), painter.clip};
    Point at{0, 0};
    const auto next_line = [&at] { return at = {at.x, at.y - Painter::line_height}; };
    if (!lines.title.empty()) corner.text(lines.title, next_line());
    if (lines.stats) draw_stats(corner, game.scene, next_line());
    if (lines.timer) corner.text(clock_time(game.scene.world.tic), next_line(), {Ink::Green});
}

void draw_crosshair(const Painter& painter, gfx::Rect view, Crosshair shape) {
    const int unit = std::max(1, painter.layout.frame().height / 360);
    const Point middle{view.x + view.width / 2 - unit / 2, view.y + view.height / 2 - unit / 2};
    const auto bar = [&](int x, int y, int width, int height) {
        painter.canvas.fill({middle.x + x * unit, middle.y + y * unit, width * unit, height * unit},
                            painter.art.pixel(Ink::Green));
    };
    switch (shape) {
    case Crosshair::None: break;
    case Crosshair::Dot: bar(0, 0, 1, 1); break;
    case Crosshair::Cross:
        for (const int start : {-4, 2}) {
            bar(start, 0, 3, 1);
            bar(0, start, 1, 3);
        }
        break;
    case Crosshair::Angle:
        bar(0, 0, 4, 1);
        bar(0, 0, 1, 4);
        break;
    }
}

}  // namespace gehenna::ui
