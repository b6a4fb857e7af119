#include "ui/menu/game_shelves.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "gfx/emblem.hpp"
#include "ui/draw/big_font.hpp"
#include "ui/draw/big_text.hpp"
#include "ui/draw/text_writer.hpp"
#include "ui/menu/page.hpp"
#include "ui/menu/sheet.hpp"
#include "ui/menu/thumbnail.hpp"

namespace gehenna::ui {
namespace {

constexpr int shelf_heading_height = 13, caption_height = 22;
constexpr int least_caption_width = 96, least_cards_shown = 3;

/// The emblem and the program's name, in the middle of a band at the top. Returns the band's bottom on the canvas.
int draw_masthead(gfx::Canvas& canvas, const Art& art) {
    constexpr std::string_view name = "Gehenna";
    constexpr int letter_height = 15, gap = 4;
    const Painter painter{canvas, art, Sheet::layout_on(canvas)};
    const gfx::PictureFont font = own_big_font(art.graphics().palette(), {255, 0, 0});
    const int scale = painter.layout.frame().height / design_height;
    // The emblem has finer pixels than the letters, where the canvas allows.
    const int dot = (2 * scale + 1) / 3, side = gfx::emblem_size * dot;
    const int bottom = std::max(side, (letter_height + 2 * gap) * scale) + (scale - 1) * gap;
    canvas.fill({0, 0, canvas.width(), bottom}, art.pixel(Ink::Black));
    canvas.fill({0, bottom - scale, canvas.width(), scale}, art.pixel(Ink::DarkRed));

    const Point corner{(canvas.width() - side - (gap + big_text_width(font, name)) * scale) / 2, (bottom - side) / 2};
    const gfx::ColourMatcher matcher(art.graphics().palette());
    for (int x = 0; x < gfx::emblem_size; ++x) {
        for (int y = 0; y < gfx::emblem_size; ++y) {
            if (const std::optional<gfx::Colour> colour = gfx::emblem_at(x, y))
                canvas.fill({corner.x + x * dot, corner.y + y * dot, dot, dot}, matcher.nearest(*colour));
        }
    }
    const Layout beside = painter.layout.from({corner.x + side, (bottom - letter_height * scale) / 2});
    draw_big_text({canvas, art, beside}, font, name, {gap, 0});
    return bottom;
}

}  // namespace

GameShelves::GameShelves(const Art& art, std::vector<Shelf> shelves, int chosen) : art_(&art), chosen_(chosen) {
    for (Shelf& shelf : shelves) {
        const int first = static_cast<int>(places_.size());
        for (Card& card : shelf.cards) places_.push_back({std::move(card), static_cast<int>(shelves_.size())});
        shelves_.push_back({std::move(shelf.heading), first, static_cast<int>(places_.size()), first});
    }
}

void GameShelves::set_picture(int card, scene::Thumbnail picture) {
    places_[card].picture = std::move(picture);
    places_[card].fitted = {};
}

bool GameShelves::handle(const Input& input) {
    if (const auto* pointer = std::get_if<Pointer>(&input)) return point(*pointer);
    const Row& shelf = shelves_[places_[chosen_].shelf];
    const auto* wheel = std::get_if<Wheel>(&input);
    choose(std::clamp(chosen_ + (wheel ? -wheel->notches : sideways(input)), shelf.first, shelf.end - 1));
    if (is_press(input, Button::Home)) choose(shelf.first);
    if (is_press(input, Button::End)) choose(shelf.end - 1);
    if (is_press(input, Button::Up)) change_shelf(-1);
    if (is_press(input, Button::Down) || is_press(input, Button::Complete)) change_shelf(1);
    return is_press(input, Button::Confirm);
}

void GameShelves::choose(int card) {
    if (std::exchange(chosen_, card) != card) problem_.clear();
}

/// With one shelf, Up and Down go along it.
void GameShelves::change_shelf(int step) {
    const int count = static_cast<int>(shelves_.size());
    const Row& from = shelves_[places_[chosen_].shelf];
    const Row& to = shelves_[(places_[chosen_].shelf + step + count) % count];
    const int across = count == 1 ? chosen_ + step : to.first_shown + chosen_ - from.first_shown;
    choose(std::clamp(across, to.first, to.end - 1));
}

bool GameShelves::point(const Pointer& pointer) {
    const Point at = layout_.to_design({pointer.x, pointer.y});
    const auto under = std::find_if(places_.begin(), places_.end(), [at](const Place& place) {
        const gfx::Rect area = place.area;
        return gfx::Rect{area.x, area.y, area.width, area.height + caption_height}.contains(at.x, at.y);
    });
    if (under == places_.end()) return false;
    choose(static_cast<int>(under - places_.begin()));
    return pointer.action == Pointer::Action::Press;
}

void GameShelves::draw(gfx::Canvas& canvas) {
    layout_ = Sheet::fine_layout_on(canvas);
    const Painter painter{canvas, *art_, layout_};
    const gfx::Rect all = layout_.visible();
    draw_backdrop(painter);
    const int top = layout_.to_design({0, draw_masthead(canvas, *art_)}).y;
    const int footer_height = all.height / 9;
    const int height = (all.height - footer_height - top) / static_cast<int>(shelves_.size());
    int y = top;
    for (Row& shelf : shelves_) {
        draw_shelf(painter, shelf, {0, y, all.width, height});
        y += height;
    }
    draw_footer(painter, {0, all.height - footer_height, all.width, footer_height});
}

void GameShelves::draw_backdrop(const Painter& painter) const {
    const gfx::Rect all = painter.canvas.bounds();
    const int covering = std::max(all.height, static_cast<int>(all.width * 0.75 / layout_.pixel_shape()));
    painter.canvas.fill(all, art_->pixel(Ink::Black));
    stretch_thumbnail(painter.canvas, places_[chosen_].picture, {0, (all.height - covering) / 2, all.width, covering});
    painter.shade(Shade::Deep);
}

void GameShelves::draw_shelf(const Painter& painter, Row& shelf, gfx::Rect room) {
    const int gap = room.width / 40, margin = room.height / 16;
    const int usable = room.width - 2 * gap;
    const double shape = 4.0 / 3 * layout_.pixel_shape();
    const int tallest = room.height - shelf_heading_height - caption_height - margin;
    const int width = std::max(1, std::min(static_cast<int>(tallest * shape), usable / least_cards_shown - gap));
    const int height = static_cast<int>(width / shape);
    const int pitch = std::max(width + gap, least_caption_width);

    const int shown = std::clamp(usable / pitch, 1, shelf.end - shelf.first);
    if (chosen_ >= shelf.first && chosen_ < shelf.end)
        shelf.first_shown = std::clamp(shelf.first_shown, chosen_ - shown + 1, chosen_);
    shelf.first_shown = std::min(shelf.first_shown, shelf.end - shown);

    const int left = (room.width - shown * pitch) / 2;
    const int top = room.y + (room.height - height - caption_height + shelf_heading_height + margin) / 2;
    painter.text(shortened(*art_, shelf.heading, usable), {room.width / 2, top - shelf_heading_height + 1},
                 {Ink::White, Align::Centre});
    for (int card = shelf.first; card < shelf.end; ++card) {
        const int column = card - shelf.first_shown;
        const bool is_shown = column >= 0 && column < shown;
        places_[card].area = {left + column * pitch + (pitch - width) / 2, top, is_shown ? width : 0, height};
        if (is_shown) draw_card(painter, places_[card], pitch - 2, card == chosen_);
    }
    constexpr int sign_length = 5;
    if (shelf.first_shown > shelf.first) draw_arrow(painter, {left - gap, top + height / 2}, -1, sign_length);
    if (shelf.first_shown + shown < shelf.end)
        draw_arrow(painter, {room.width - left + gap, top + height / 2}, 1, sign_length);
}

void GameShelves::draw_card(const Painter& painter, Place& place, int caption_width, bool is_chosen) {
    const gfx::Rect area = place.area;
    const gfx::Rect on_canvas = layout_.to_canvas(area);
    if (place.fitted.width != on_canvas.width || place.fitted.height != on_canvas.height)
        place.fitted = resized(place.picture, on_canvas.width, on_canvas.height, art_->graphics().palette());
    painter.fill(grown(area, is_chosen ? 2 : 1), is_chosen ? Ink::Gold : Ink::DarkGrey);
    painter.fill(area, Ink::Black);
    stretch_thumbnail(painter.canvas, place.fitted, on_canvas);

    const Point caption{area.x + area.width / 2, area.bottom() + 4};
    painter.text(shortened(*art_, place.card.name, caption_width), caption,
                 {is_chosen ? Ink::Gold : Ink::Own, Align::Centre});
    painter.text(shortened(*art_, place.card.subtitle, caption_width), {caption.x, caption.y + Painter::line_height},
                 {is_chosen ? Ink::White : Ink::Grey, Align::Centre});
}

/// Paths and problems are in the built-in font, which can spell any file's name.
void GameShelves::draw_footer(const Painter& painter, gfx::Rect footer) const {
    painter.fill(footer, Ink::Black);
    painter.fill({0, footer.y, footer.width, 1}, Ink::DarkRed);
    const int keys_y = footer.bottom() - footer.height / 4 - 4;
    painter.text("Enter: play   Esc: quit   Or drop a WAD here", {footer.width / 2, keys_y},
                 {Ink::Grey, Align::Centre});

    const TextWriter writer{painter.canvas, *art_};
    const gfx::Rect line = layout_.to_canvas({0, footer.y + 1, footer.width, keys_y - footer.y - 1});
    const std::string files = writer.font.ending_within(places_[chosen_].card.files, line.width - writer.font.width());
    writer.write(files,
                 {(line.width - writer.font.width_of(files)) / 2, line.y + (line.height - writer.font.height()) / 2},
                 Ink::White);
    if (problem_.empty()) return;
    constexpr int columns = 100;
    writer.note(std::array{InkedLine{"This game cannot be started", Ink::Coral}, InkedLine{problem_}}, columns,
                {0, 0, line.width, line.y}, Align::Centre, Align::End);
}

}  // namespace gehenna::ui
