#include "ui/hud/hud.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "core/time.hpp"
#include "defs/screens/screens.hpp"

namespace gehenna::ui {
namespace {

// data/screens/hud.json has the status bar, a bar for each `HudMode`, and then these.
constexpr int first_mode_bar = 1;
constexpr int blank_bar = first_mode_bar + index_of(HudMode::Count);
constexpr int readouts_bar = blank_bar + 1;

BarSet own_bars(const Art& art) {
    Diagnostics none;
    return {defs::stock_status_bars(art.defs(), none), art};
}

BarSet wads_bars(const Art& art) {
    const std::optional<defs::StatusBars>& definitions = art.defs().screens->status_bars;
    if (!definitions) return {};
    BarSet set(*definitions, art);
    // By custom the last is blank, which is the screen size after all the HUDs.
    if (set.bars.size() > 1 && set.bars.back().children.empty()) set.bars.pop_back();
    return set;
}

bool shows_readouts(const HudState& state) {
    using enum defs::Component;
    constexpr auto optional = std::to_array({Stats, Time, Coordinates, Minimap, Carousel});
    return state.automap != defs::AutomapMode::Hidden ||
           std::any_of(optional.begin(), optional.end(), [&](defs::Component it) { return is_on(it, state); });
}

}  // namespace

Hud::Hud(const Art& art) : own_(own_bars(art)), wads_(wads_bars(art)) {
    stamps_.reserve(usual_stamps);
}

void Hud::reset() {
    face_ = {};
    choosing_weapon_tics_ = 0;
    strip_.forget();
}

void Hud::tick(const scene::Player& player) {
    face_.tick(player);
    choosing_weapon_tics_ = player.next_weapon != Weapon::None ? 1_seconds / 2 : std::max(0, choosing_weapon_tics_ - 1);
}

Hud::Choice Hud::choose(const Preferences& preferences, bool map_alone) const {
    const auto own = [this](int index) { return Choice{&own_, &own_.bars[index]}; };
    const int wads_huds = static_cast<int>(wads_.bars.size()) - 1;
    if (preferences.screen_size <= Preferences::screen_with_bar || map_alone) {
        return wads_.bars.empty() ? own(0) : Choice{&wads_, &wads_.bars.front()};
    }
    if (preferences.screen_size > Preferences::screen_with_hud) return own(blank_bar);
    if (preferences.wad_hud > 0 && wads_huds > 0)
        return {&wads_, &wads_.bars[std::min(preferences.wad_hud, wads_huds)]};
    return own(first_mode_bar + index_of(preferences.hud_mode));
}

std::string Hud::resize(Preferences& preferences, int step) const {
    // The stops are the sizes up to the status bar, the WAD's HUDs, the engine's, and the view alone.
    const int wads_huds = std::max(0, static_cast<int>(wads_.bars.size()) - 1);
    const int first_own = Preferences::screen_with_hud + wads_huds;
    const int last = first_own + index_of(HudMode::Count);

    int stop = preferences.screen_size;
    if (preferences.screen_size == Preferences::largest_screen) {
        stop = last;
    } else if (preferences.screen_size == Preferences::screen_with_hud) {
        const int wad_hud = std::min(preferences.wad_hud, wads_huds);
        stop = wad_hud > 0 ? Preferences::screen_with_bar + wad_hud : first_own + index_of(preferences.hud_mode);
    }
    stop = std::clamp(stop + step, Preferences::smallest_screen, last);

    preferences.screen_size = stop == last ? Preferences::largest_screen : std::min(stop, Preferences::screen_with_hud);
    if (preferences.screen_size != Preferences::screen_with_hud) return {};
    if (wads_huds > 0) preferences.wad_hud = stop < first_own ? stop - Preferences::screen_with_bar : 0;
    if (stop >= first_own) preferences.hud_mode = static_cast<HudMode>(stop - first_own);
    const std::string& name = choose(preferences, false).bar->name;
    return name.empty() ? fmt::format("The WAD's HUD {}", preferences.wad_hud) : "HUD: " + name;
}

gfx::Rect Hud::room(const Layout& layout, const Preferences& preferences, bool map_alone) const {
    const int top = design_height - choose(preferences, map_alone).bar->height;
    const Layout bar = layout.scaled(preferences.hud_scale).aligned(Align::Centre, Align::End);
    return {0, 0, layout.canvas().width, bar.to_canvas({0, top, 0, 0}).y};
}

bool Hud::shows_messages(const Preferences& preferences, bool map_alone) const {
    return choose(preferences, map_alone).bar->components.has(defs::Component::Message);
}

void Hud::draw(const Painter& painter, HudState state, Automap& automap, bool intact, std::optional<int> floor) {
    state.face = face_.picture();
    state.choosing_weapon = choosing_weapon_tics_ > 0;
    const bool map_alone = state.automap == defs::AutomapMode::Alone;
    const auto [set, bar] = choose(state.preferences, map_alone);
    const gfx::Rect canvas = painter.canvas.bounds();
    const Painter above = painter.within(room(painter.layout, state.preferences, map_alone));

    HudFrame frame = HudFrame::within(canvas, painter.layout, state.preferences);
    const Stamps& stamps = laid_out_.update(*set, *bar, state);
    const int bar_top = design_height - bar->height;
    if (!intact || bar->height == 0) strip_.forget();
    if (bar->height > 0) {
        frame.room.height = canvas.bottom() - frame.room.y;
        Painter strip = painter.within({0, above.clip.bottom(), canvas.width, canvas.height});
        const gfx::Flat* fill = bar->fill_flat.empty() ? nullptr : painter.art.graphics().find_flat(bar->fill_flat);
        if (fill) strip.border = fill;
        strip_.draw(strip, frame, bar_top, stamps);
    }
    stamps_.clear();
    std::copy_if(stamps.begin(), stamps.end(), std::back_inserter(stamps_),
                 [&](const Stamp& stamp) { return stamp.minimap || stamp.window.y < bar_top; });
    draw_over_view(above, frame, state, automap);

    state.placed = bar->components;
    if (!shows_readouts(state)) return;
    const int bottom = floor ? *floor : bar->height > 0 ? above.clip.bottom() : top_of_lower_left(*bar, frame);
    frame.room.height = bottom - frame.room.y;
    lay_out(own_, own_.bars[readouts_bar], state, stamps_);
    draw_over_view(above, frame, state, automap);
}

void Hud::draw_over_view(const Painter& painter, const HudFrame& frame, const HudState& state, Automap& automap) {
    using enum defs::element::Minimap::Background;
    for (const Stamp& stamp : stamps_) {
        draw_stamp(painter, frame, stamp);
        if (!stamp.minimap) continue;
        const Layout layout = frame.at(stamp.anchor);
        const Painter inset{painter.canvas, painter.art, layout, layout.to_canvas(stamp.area)};
        const Painter shown = inset.within(painter.canvas.bounds());
        if (stamp.minimap->background == Dark) shown.shade(Shade::Light);
        if (stamp.minimap->background == Black) shown.fill(stamp.area, Ink::Black);
        automap.draw_minimap(shown, state.game, state.preferences, stamp.minimap->zoom);
        if (shown.clip.bottom() > painter.clip.bottom()) strip_.forget();
    }
}

/// The highest row of the canvas that a full-screen HUD has reached in its lower left corner. It never comes back
/// down, so that the readouts above it stand still.
int Hud::top_of_lower_left(const defs::StatusBar& bar, const HudFrame& frame) {
    if (std::exchange(measured_bar_, &bar) != &bar) measured_top_ = design_height;
    for (const Stamp& stamp : stamps_) {
        const bool lower_left = stamp.anchor.down == Align::End && stamp.window.x < design_width / 2;
        if (lower_left) measured_top_ = std::min(measured_top_, stamp.window.y);
    }
    return frame.at({}).to_canvas({0, measured_top_, 0, 0}).y;
}

}  // namespace gehenna::ui
