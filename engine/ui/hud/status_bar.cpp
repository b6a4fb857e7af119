#include "ui/hud/status_bar.hpp"

#include <algorithm>
#include <cstdlib>

#include "ui/draw/numbered.hpp"

namespace gehenna::ui {
namespace {

constexpr int bar_top = 168;
constexpr int bar_numbers_top = 171;
constexpr Point face_place{143, bar_top};
constexpr EnumArray<Ammo, int, doom_ammo_count> ammo_rows{{173, 179, 191, 185}};
constexpr int key_colours = 3;

using Stamps = std::vector<StatusBar::Stamp>;

BarPictures::Series find_series(const Art& art, std::string_view name) {
    BarPictures::Series series{};
    for (int digit = 0; digit < std::ssize(series); ++digit) series[digit] = &art.picture(numbered(name, digit));
    return series;
}

/// Lists the pictures that make up a bar.
struct BarComposer {
    const Art& art;
    const BarPictures& pictures;
    Stamps& stamps;

    void add(const gfx::Picture* picture, Point at) const { stamps.push_back({picture, at}); }

    /// Ends at `right`. Every digit is as wide as the zero.
    void number(int value, int digits, const BarPictures::Series& font, Point right) const {
        const int pitch = font[0]->width;
        const int largest = digits == 2 ? 99 : 999;
        int rest = std::abs(std::clamp(value, -largest / 10, largest));
        do {
            right.x -= pitch;
            add(font[rest % 10], right);
            rest /= 10;
        } while (rest > 0);
        if (value < 0) add(pictures.minus, {right.x - 8, right.y});
    }

    void percentage(int value, int x) const {
        add(pictures.percent, {x, bar_numbers_top});
        number(value, 3, pictures.tall_digits, {x, bar_numbers_top});
    }

    void background() const {
        // Wide bars come with all sorts of offsets, and all are meant to be centred.
        const gfx::Picture& bar = *pictures.bar;
        add(&bar, {bar.width > design_width ? (design_width - bar.width) / 2 + bar.left : 0, bar_top});
    }

    void arms(const scene::Player& player) const {
        add(pictures.arms, {104, bar_top});
        for (int slot = 0; slot < 6; ++slot) {
            const bool owned = player.weapons[static_cast<Weapon>(slot + 1)];
            add((owned ? pictures.yellow_digits : pictures.grey_digits)[slot + 2],
                {111 + slot % 3 * 12, 172 + slot / 3 * 10});
        }
    }

    void keys(const scene::Player& player) const {
        for (int colour = 0; colour < key_colours; ++colour) {
            const int key = player.keys.items[colour + key_colours] ? colour + key_colours : colour;
            if (player.keys.items[key]) add(pictures.keys[key], {239, bar_numbers_top + 10 * colour});
        }
    }

    void ammunition(const scene::Player& player) const {
        for (const Ammo ammo : IdRange<Ammo>{0, doom_ammo_count}) {
            number(player.ammo[ammo], 3, pictures.yellow_digits, {288, ammo_rows[ammo]});
            number(player.capacity[ammo], 3, pictures.yellow_digits, {314, ammo_rows[ammo]});
        }
        const Ammo loaded = ammo_in_use(art.defs(), player);
        if (loaded != Ammo::None) number(player.ammo[loaded], 3, pictures.tall_digits, {44, bar_numbers_top});
    }

    void compose(const GameView& game, Name face) const {
        const scene::Player& player = game.player();
        background();
        if (game.scene.mode == scene::Mode::Deathmatch) {
            number(scene::frag_total(player.frags, game.viewer), 2, pictures.tall_digits, {138, bar_numbers_top});
        } else {
            arms(player);
        }
        if (game.scene.mode != scene::Mode::Single) add(pictures.uniforms[game.viewer], face_place);
        add(&art.picture(face), face_place);
        percentage(player.health, 90);
        percentage(player.armor, 221);
        keys(player);
        ammunition(player);
    }
};

gfx::Rect enclosing(gfx::Rect a, gfx::Rect b) {
    const int x = std::min(a.x, b.x);
    const int y = std::min(a.y, b.y);
    return {x, y, std::max(a.right(), b.right()) - x, std::max(a.bottom(), b.bottom()) - y};
}

/// Adds the places of the stamps that `others` lacks, joining those that touch.
void add_differences(std::vector<gfx::Rect>& areas, const Stamps& stamps, const Stamps& others) {
    for (const StatusBar::Stamp& stamp : stamps) {
        if (std::find(others.begin(), others.end(), stamp) != others.end()) continue;
        const gfx::Rect area = area_of(*stamp.picture, stamp.at);
        const auto touching = std::find_if(areas.begin(), areas.end(), [area](gfx::Rect other) {
            return !intersection(grown(area, 1), other).empty();
        });
        if (touching == areas.end()) {
            areas.push_back(area);
        } else {
            *touching = enclosing(*touching, area);
        }
    }
}

/// The border's flat and top edge, wherever the bar's own picture leaves a gap.
void draw_bar_sides(const Painter& painter) {
    painter.tile(painter.border);
    const gfx::Picture& edge = painter.art.picture("BRDR_B");
    if (edge.width == 0) return;
    const int overhang = (painter.layout.visible_width() - design_width) / 2 + 1;
    for (int x = -overhang; x < design_width + overhang; x += edge.width) painter.picture(edge, {x, bar_top});
}

/// Draws what lies within the painter's clip.
void draw_stamps(const Painter& painter, const Stamps& stamps) {
    const auto& [bar, at] = stamps.front();
    const bool bar_covers = intersection(painter.clip, painter.layout.to_canvas(area_of(*bar, at))) == painter.clip;
    if (!bar_covers || bar->hole != gfx::Picture::no_holes) draw_bar_sides(painter);
    for (const StatusBar::Stamp& stamp : stamps) painter.picture(*stamp.picture, stamp.at);
}

}  // namespace

gfx::Rect status_bar_area(const Layout& layout) {
    const gfx::Rect bar = layout.aligned(Align::Centre, Align::End).to_canvas({0, bar_top, 0, design_height - bar_top});
    return {0, bar.y, layout.canvas().width, bar.height};
}

Ammo ammo_in_use(const defs::Definitions& defs, const scene::Player& player) {
    return defs.weapons.has(player.weapon) ? defs.weapons[player.weapon].ammo : Ammo::None;
}

BarPictures BarPictures::find(const Art& art) {
    return {.bar = &art.picture("STBAR"),
            .arms = &art.picture("STARMS"),
            .minus = &art.picture("STTMINUS"),
            .percent = &art.picture("STTPRCNT"),
            .tall_digits = find_series(art, "STTNUM"),
            .yellow_digits = find_series(art, "STYSNUM"),
            .grey_digits = find_series(art, "STGNUM"),
            .keys = find_series(art, "STKEYS"),
            .uniforms = find_series(art, "STFB")};
}

void StatusBar::draw(const Painter& painter, const GameView& game, bool intact) {
    constexpr std::size_t most_stamps = 64;
    wanted_.clear();
    wanted_.reserve(most_stamps);
    stale_.reserve(most_stamps);
    if (!pictures_.bar) pictures_ = BarPictures::find(painter.art);
    BarComposer{painter.art, pictures_, wanted_}.compose(game, face_.picture());

    const Painter strip = painter.aligned(Align::Centre, Align::End).within(status_bar_area(painter.layout));
    if (!intact || drawn_.empty() || drawn_layout_ != painter.layout) {
        draw_stamps(strip, wanted_);
    } else if (wanted_ != drawn_) {
        stale_.clear();
        add_differences(stale_, wanted_, drawn_);
        add_differences(stale_, drawn_, wanted_);
        for (const gfx::Rect area : stale_) draw_stamps(strip.within(strip.layout.to_canvas(area)), wanted_);
    }
    std::swap(drawn_, wanted_);
    drawn_layout_ = painter.layout;
}

}  // namespace gehenna::ui
