#include "ui/hud/bar_strip.hpp"

#include <algorithm>

namespace gehenna::ui {
namespace {

constexpr std::size_t most_changes = 32;

gfx::Rect enclosing(gfx::Rect a, gfx::Rect b) {
    const int x = std::min(a.x, b.x);
    const int y = std::min(a.y, b.y);
    return {x, y, std::max(a.right(), b.right()) - x, std::max(a.bottom(), b.bottom()) - y};
}

gfx::Rect on_canvas(const Stamp& stamp, const HudFrame& frame) {
    return frame.at(stamp.anchor).to_canvas(stamp.window);
}

bool hides(const Stamp& stamp, const HudFrame& frame, gfx::Rect area) {
    return stamp.picture && stamp.picture->hole == gfx::Picture::no_holes && !stamp.blend.translucency &&
           on_canvas(stamp, frame).contains(area);
}

/// The border's flat and top edge.
void draw_bar_backdrop(const Painter& painter, const HudFrame& frame, int top) {
    const Painter bar{painter.canvas, painter.art, frame.at({}), painter.clip};
    bar.tile(painter.border);
    const gfx::Picture& edge = bar.art.picture("BRDR_B");
    if (edge.width == 0) return;
    const int overhang = (bar.layout.visible_width() - design_width) / 2 + 1;
    for (int x = -overhang; x < design_width + overhang; x += edge.width) bar.picture(edge, {x, top});
}

/// Draws what lies within the painter's clip.
void draw_bar_part(const Painter& painter, const HudFrame& frame, int top, const Stamps& stamps) {
    if (painter.clip.empty()) return;
    if (stamps.empty() || !hides(stamps.front(), frame, painter.clip)) draw_bar_backdrop(painter, frame, top);
    for (const Stamp& stamp : stamps) draw_stamp(painter, frame, stamp);
}

}  // namespace

void draw_stamp(const Painter& painter, const HudFrame& frame, const Stamp& stamp) {
    const Layout layout = frame.at(stamp.anchor);
    const gfx::Rect clip = intersection(painter.clip, layout.to_canvas(stamp.window));
    if (clip.empty() || !stamp.picture) return;
    Painter{painter.canvas, painter.art, layout, clip}.stretch(*stamp.picture, stamp.area, stamp.blend);
}

void BarStrip::draw(const Painter& painter, const HudFrame& frame, int top, const Stamps& stamps) {
    drawn_.reserve(usual_stamps);
    changes_.reserve(2 * most_changes);
    const bool kept = clip_ == painter.clip && frame_ == frame && border_ == painter.border;
    is_unchanged_ = kept && stamps == drawn_;
    if (is_unchanged_) return;
    if (kept && find_changes(stamps)) {
        for (const gfx::Rect area : changes_) draw_bar_part(painter.within(area), frame, top, stamps);
    } else {
        draw_bar_part(painter, frame, top, stamps);
    }
    clip_ = painter.clip;
    frame_ = frame;
    border_ = painter.border;
    drawn_ = stamps;
}

// Walks both lists in step. Where they differ, a look ahead tells a stamp that came from one that went.
bool BarStrip::find_changes(const Stamps& stamps) {
    constexpr std::ptrdiff_t look_ahead = 8;
    changes_.clear();
    auto old = drawn_.cbegin();
    for (const Stamp& stamp : stamps) {
        const auto limit = old + std::min(look_ahead, drawn_.cend() - old);
        if (const auto same = std::find(old, limit, stamp); same == limit) {
            note_change(stamp);
        } else {
            while (old != same) note_change(*old++);
            ++old;
        }
        if (changes_.size() > most_changes) return false;
    }
    for (; old != drawn_.cend() && changes_.size() <= most_changes; ++old) note_change(*old);
    return changes_.size() <= most_changes;
}

/// Joins areas that touch.
void BarStrip::note_change(const Stamp& stamp) {
    const gfx::Rect area = intersection(on_canvas(stamp, frame_), clip_);
    if (area.empty()) return;
    const auto touching = std::find_if(changes_.begin(), changes_.end(), [area](gfx::Rect other) {
        return !intersection(grown(area, 1), other).empty();
    });
    if (touching == changes_.end()) {
        changes_.push_back(area);
    } else {
        *touching = enclosing(*touching, area);
    }
}

}  // namespace gehenna::ui
