#include "ui/hud/bar_layout.hpp"

#include <algorithm>
#include <charconv>
#include <optional>

#include "core/utf8.hpp"
#include "ui/draw/numbered.hpp"
#include "ui/hud/components.hpp"

namespace gehenna::ui {
namespace {

namespace element = defs::element;
using defs::Alignment;
using defs::BarElement;

/// How far left of and above its point something of that size starts.
Point lead_of(Flags<Alignment> alignment, Point size) {
    const auto along = [&](Alignment middle, Alignment end, int length) {
        return alignment.has(middle) ? length / 2 : alignment.has(end) ? length : 0;
    };
    return {along(Alignment::Centre, Alignment::Right, size.x), along(Alignment::Middle, Alignment::Bottom, size.y)};
}

/// Each third of the screen keeps to its own edge, or to the middle.
Align edge_for_row(int y) {
    return y < design_height / 3 ? Align::Start : y < design_height * 2 / 3 ? Align::Centre : Align::End;
}

/// Turns elements into stamps. Each `add` returns the lower right corner of what it added, which lists go by.
class BarLayout {
public:
    /// What an element takes from its parent.
    struct Placing {
        Point at;
        Align across = Align::Centre;
        std::optional<Align> down;  ///< Settled by the first element that is no canvas, so that groups stay whole.
        Ink ink = Ink::Own;         ///< A number's colour by amount, which a percent sign beside it shares.
    };

    BarLayout(const BarSet& set, const HudState& state, Stamps& stamps) : set_(set), state_(state), stamps_(stamps) {}

    std::optional<Point> add(const BarElement& element, Placing placing) {
        for (const defs::BarCondition& condition : element.conditions) {
            if (!holds(condition, state_, set_.pictures)) return std::nullopt;
        }
        placing.at = {placing.at.x + element.x, placing.at.y + element.y};
        if (element.alignment.has(Alignment::ToRightEdge)) placing.across = Align::End;
        if (element.alignment.has(Alignment::ToLeftEdge)) placing.across = Align::Start;
        if (!placing.down && !std::holds_alternative<element::Canvas>(element.kind)) {
            placing.down = edge_for_row(placing.at.y);
        }

        Point corner = std::visit([&](const auto& kind) { return add(kind, element, placing); }, element.kind);
        if (std::holds_alternative<element::List>(element.kind)) return corner;
        for (const BarElement& child : element.children) {
            const Point end = add(child, placing).value_or(corner);
            corner = {std::max(corner.x, end.x), std::max(corner.y, end.y)};
        }
        return corner;
    }

private:
    static Point add(element::Canvas /*canvas*/, const BarElement& /*element*/, const Placing& placing) {
        return placing.at;
    }

    Point add(const element::Graphic& graphic, const BarElement& element, const Placing& placing) {
        const int time = graphic.frames.size() > 1 ? state_.game.scene.world.tic % graphic.frames.back().end : 0;
        const auto frame = std::partition_point(graphic.frames.begin(), graphic.frames.end(),
                                                [time](element::Graphic::Frame it) { return it.end <= time; });
        return add_picture(*set_.pictures[frame->picture], graphic.crop, element, placing);
    }

    Point add(const element::Face& face, const BarElement& element, const Placing& placing) {
        return add_picture(state_.art.picture(state_.face), face.crop, element, placing);
    }

    Point add(const element::FaceBackground& background, const BarElement& element, const Placing& placing) {
        const defs::Translation& colours = state_.art.defs().translations.of_player(state_.game.viewer);
        const std::size_t first = stamps_.size();
        const Point end =
            add_picture(state_.art.picture(colours.status_bar.picture), background.crop, element, placing);
        if (colours.status_bar.translated && stamps_.size() > first) stamps_.back().blend.recolouring = &colours.table;
        return end;
    }

    Point add(const element::Number& number, const BarElement& element, Placing& placing) {
        const HudFont& font = set_.fonts[number.font];
        int largest = 0;
        for (int digit = 0; digit < number.longest; ++digit) largest = largest * 10 + 9;
        const int least = font.glyph('-') ? -largest / 10 : 0;
        const int value = std::clamp(read(number.reading, state_, set_.pictures), least, largest);

        std::array<char, 12> letters{};
        char* end = std::to_chars(letters.begin(), letters.end(), value).ptr;
        if (number.percent && font.glyph('%')) *end++ = '%';
        if (state_.preferences.hud_colours) placing.ink = ink_for(number.reading, state_);
        const std::size_t first = stamps_.size();
        const Point corner = add_text(std::array{InkedText::Piece{{letters.data(), end}}}, font, element, placing);

        // Doom puts a minus sign this far before the digits, and fonts' offsets allow for that.
        constexpr int minus_advance = 8;
        if (value < 0 && font.pitch > minus_advance) move(first, first + 1, {font.pitch - minus_advance, 0});
        return corner;
    }

    Point add(const element::String& string, const BarElement& element, const Placing& placing) {
        const std::array pieces{InkedText::Piece{text_of(string, state_.level)}};
        return add_text(pieces, set_.fonts[string.font], element, placing);
    }

    Point add(const element::Readout& readout, const BarElement& element, const Placing& placing) {
        if (!is_on(readout.component, state_)) return placing.at;
        InkedText text;
        write_component(text, readout, state_);
        return add_text(text.pieces(), set_.fonts[readout.font], element, placing);
    }

    Point add(const element::List& list, const BarElement& element, const Placing& placing) {
        const std::size_t first = stamps_.size();
        const auto along = list.horizontal ? &Point::x : &Point::y;
        const auto across = list.horizontal ? &Point::y : &Point::x;
        Point size;
        int next = 0;
        for (const BarElement& child : element.children) {
            const std::size_t childs_first = stamps_.size();
            const Point end = add(child, placing).value_or(Point{});
            if (stamps_.size() == childs_first) continue;
            const Point child_size{std::max(0, end.x - placing.at.x - child.x),
                                   std::max(0, end.y - placing.at.y - child.y)};
            Point shift;
            shift.*along = next;
            shift.*across = -(lead_of(element.alignment, child_size).*across);
            move(childs_first, stamps_.size(), shift);
            size.*along = next + child_size.*along;
            size.*across = std::max(size.*across, child_size.*across);
            next = size.*along + list.spacing;
        }
        Point shift;
        shift.*along = -(lead_of(element.alignment, size).*along);
        move(first, stamps_.size(), shift);
        return corner_of(aligned_box(size, element, placing));
    }

    /// The weapons that the player has, by slot, with the chosen one in the middle of the screen.
    Point add(element::Carousel /*carousel*/, const BarElement& element, Placing placing) {
        constexpr int pitch = 64;
        if (!is_on(defs::Component::Carousel, state_)) return placing.at;
        const scene::Player& player = state_.game.player();
        const Weapon chosen = player.next_weapon != Weapon::None ? player.next_weapon : player.weapon;
        const auto& weapons = state_.art.defs().weapons;
        const std::size_t first = stamps_.size();
        int chosen_x = placing.at.x = 0;
        for (int key = 1; key <= weapon_slots; ++key) {
            for (const Weapon weapon : IdRange<Weapon>{0, weapons.size()}) {
                if (!player.weapons[weapon] || weapons[weapon].choice.slot != key % weapon_slots) continue;
                if (weapon == chosen) chosen_x = placing.at.x;
                const Name icon = numbered(weapons[weapon].icon.view(), weapon == chosen ? 1 : 0);
                add_picture(state_.art.picture(icon), {}, element, placing);
                placing.at.x += pitch;
            }
        }
        move(first, stamps_.size(), {design_width / 2 - chosen_x, 0});
        return {0, placing.at.y};
    }

    Point add(const element::Minimap& minimap, const BarElement& element, const Placing& placing) {
        if (!is_on(defs::Component::Minimap, state_)) return placing.at;
        const gfx::Rect box = aligned_box({minimap.width, minimap.height}, element, placing);
        push({.minimap = &minimap, .area = box, .window = box}, placing);
        return corner_of(box);
    }

    Point add_picture(const gfx::Picture& picture, element::Crop crop, const BarElement& element,
                      const Placing& placing) {
        const Point size{crop.width > 0 ? crop.width : picture.width, crop.height > 0 ? crop.height : picture.height};
        const gfx::Rect box = aligned_box(size, element, placing);
        const Point offset = offset_of(picture, element.alignment);
        gfx::Rect window{box.x - offset.x, box.y - offset.y, size.x, size.y};
        if (crop.from_centre) {
            // The part keeps its place in a picture that is centred on the element.
            if (element.alignment.has(Alignment::Centre)) window.x = placing.at.x + crop.left;
            if (crop.left != 0 || crop.width > 0) crop.left += picture.width / 2;
            if (crop.top != 0) crop.top += picture.height / 2;
        }
        const gfx::Rect area{window.x - crop.left, window.y - crop.top, picture.width, picture.height};
        push({&picture, nullptr, area, intersection(window, area), blend_of(element, placing.ink)}, placing);
        return corner_of(box);
    }

    /// Aligns each line by itself, and all of them together from top to bottom.
    Point add_text(std::span<const InkedText::Piece> pieces, const HudFont& font, const BarElement& element,
                   const Placing& placing) {
        const std::size_t first = stamps_.size();
        std::size_t line_start = first;
        Point pen, size;
        const auto end_line = [&] {
            move(line_start, stamps_.size(), {placing.at.x - lead_of(element.alignment, pen).x, 0});
            size = {std::max(size.x, pen.x), pen.y + font.height};
            pen = {0, size.y};
            line_start = stamps_.size();
        };
        for (auto [text, ink] : pieces) {
            const Blend blend = blend_of(element, ink != Ink::Own ? ink : placing.ink);
            while (!text.empty() && stamps_.size() < most_stamps) {
                const char32_t character = take_character(text);
                if (character == '\n') {
                    end_line();
                    continue;
                }
                if (const gfx::Picture* glyph = font.glyph(character)) {
                    const Point offset = offset_of(*glyph, element.alignment);
                    const gfx::Rect area{pen.x - offset.x, pen.y - offset.y, glyph->width, glyph->height};
                    push({glyph, nullptr, area, area, blend}, placing);
                }
                pen.x += font.advance(character);
            }
        }
        end_line();
        const gfx::Rect box = aligned_box(size, element, placing);
        move(first, stamps_.size(), {0, box.y});
        return corner_of(box);
    }

    /// Centring goes by a picture's size alone, as wide bars come with all sorts of offsets.
    static Point offset_of(const gfx::Picture& picture, Flags<Alignment> alignment) {
        return {alignment.has({Alignment::NoLeftOffset, Alignment::Centre}) ? 0 : picture.left,
                alignment.has({Alignment::NoTopOffset, Alignment::Middle}) ? 0 : picture.top};
    }

    static gfx::Rect aligned_box(Point size, const BarElement& element, const Placing& placing) {
        const Point lead = lead_of(element.alignment, size);
        return {placing.at.x - lead.x, placing.at.y - lead.y, size.x, size.y};
    }

    static Point corner_of(gfx::Rect box) { return {box.right(), box.bottom()}; }

    Blend blend_of(const BarElement& element, Ink ink) const {
        Blend blend = blend_for(element.colouring, state_.art);
        if (ink != Ink::Own) blend.recolouring = state_.art.tint(ink);
        return blend;
    }

    void push(Stamp stamp, const Placing& placing) {
        stamp.anchor = {placing.across, placing.down.value_or(Align::End)};
        if (!stamp.window.empty() && stamps_.size() < most_stamps) stamps_.push_back(stamp);
    }

    /// The stamps from `first` up to `end`.
    void move(std::size_t first, std::size_t end, Point by) {
        for (std::size_t index = first; index < std::min(end, stamps_.size()); ++index) {
            for (gfx::Rect* rect : {&stamps_[index].area, &stamps_[index].window}) {
                rect->x += by.x;
                rect->y += by.y;
            }
        }
    }

    const BarSet& set_;
    const HudState& state_;
    Stamps& stamps_;
};

}  // namespace

void lay_out(const BarSet& set, const defs::StatusBar& bar, const HudState& state, Stamps& stamps) {
    stamps.clear();
    BarLayout layout(set, state, stamps);
    const int top = bar.full_screen ? 0 : design_height - bar.height;
    for (const BarElement& element : bar.children) layout.add(element, {.at = {0, top}});

    // Lists can carry a picture so far off that its place on the canvas would overflow.
    constexpr int reach = 1 << 14;
    std::erase_if(stamps, [](const Stamp& stamp) {
        return !gfx::Rect{-reach, -reach, 2 * reach, 2 * reach}.contains(stamp.window.x, stamp.window.y);
    });
    if (bar.full_screen) return;
    for (Stamp& stamp : stamps) {
        if (stamp.window.bottom() > top) stamp.anchor.down = Align::End;
    }
}

const Stamps& LaidOutBar::update(const BarSet& set, const defs::StatusBar& bar, const HudState& state) {
    if (!is_current(set, bar, state)) lay_out(set, bar, state, stamps_);
    return stamps_;
}

/// Also notes the present values, for the next call.
bool LaidOutBar::is_current(const BarSet& set, const defs::StatusBar& bar, const HudState& state) {
    bool same = std::exchange(bar_, &bar) == &bar;
    same &= std::exchange(face_, state.face) == state.face;
    same &= std::exchange(viewer_, state.game.viewer) == state.game.viewer;
    const auto& readings = set.readings[&bar - set.bars.data()];
    if (!readings) return false;

    values_.resize(readings->size());
    for (auto kept = values_.begin(); const defs::Reading reading : *readings) {
        const std::pair value{read(reading, state, set.pictures),
                              state.preferences.hud_colours ? ink_for(reading, state) : Ink::Own};
        same &= std::exchange(*kept++, value) == value;
    }
    return same;
}

}  // namespace gehenna::ui
