#include "ui/overlays/seek_bar.hpp"

#include <fmt/core.h>

#include "core/words.hpp"
#include "ui/draw/text_writer.hpp"
#include "ui/hud/window.hpp"

namespace gehenna::ui {
namespace {

/// A line of text above the track.
struct SeekBarPlan {
    gfx::Rect panel, track;
    Point text;

    explicit SeekBarPlan(const gfx::Canvas& canvas) {
        const Font font = Font::for_canvas(canvas);
        const gfx::Rect room = above_status_bar(Layout(canvas));
        const int unit = font.height() / 4;
        const int height = font.height() + 7 * unit;
        panel = {0, room.bottom() - height, room.width, height};
        text = {font.width(), panel.y + unit};
        track = {text.x, panel.bottom() - 4 * unit, std::max(1, room.width - 2 * text.x), 2 * unit};
    }

    int x_of(int tic, int length) const {
        return track.x + static_cast<int>(std::int64_t{track.width} * std::clamp(tic, 0, length) / length);
    }
};

}  // namespace

int seek_bar_top(const gfx::Canvas& canvas) {
    return SeekBarPlan(canvas).panel.y;
}

gfx::Rect draw_seek_bar(gfx::Canvas& canvas, const Art& art, const Playback& playback) {
    const TextWriter writer{canvas, art};
    const SeekBarPlan plan(canvas);
    const gfx::Rect track = plan.track;
    const int length = std::max(1, playback.length);
    const int unit = track.height / 2;
    const int reached = plan.x_of(playback.tic, length);

    writer.darken(plan.panel);
    writer.fill(track, Ink::DarkGrey);
    writer.fill({track.x, track.y, reached - track.x, track.height}, Ink::Red);
    for (const int start : playback.level_starts) {
        writer.fill({plan.x_of(start, length), track.y, (unit + 1) / 2, track.height}, Ink::Gold);
    }
    writer.fill({reached - unit / 2, track.y - unit, unit, track.height + 2 * unit}, Ink::White);

    const int gap = 2 * writer.font.width();
    Point at = plan.text;
    at.x = gap + writer.write(clock_time(playback.tic) + " / " + clock_time(playback.length), at, Ink::White);
    const std::string pace =
        playback.paused ? fmt::format("paused at tic {}", playback.tic) : fmt::format("{:g}×", playback.speed);
    at.x = gap + writer.write(pace, at, Ink::Gold);
    at.x = std::max(at.x, track.right() - writer.font.width_of(playback.caption));
    writer.write(playback.caption, at, Ink::Grey);
    return plan.panel;
}

std::optional<int> tic_on_seek_bar(const gfx::Canvas& canvas, int length, const Pointer& pointer) {
    const SeekBarPlan plan(canvas);
    if (pointer.action != Pointer::Action::Drag && !plan.panel.contains(pointer.x, pointer.y)) return std::nullopt;
    const int along = std::clamp(pointer.x - plan.track.x, 0, plan.track.width);
    return static_cast<int>(std::int64_t{length} * along / plan.track.width);
}

}  // namespace gehenna::ui
