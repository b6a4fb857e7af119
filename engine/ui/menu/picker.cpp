#include "ui/menu/picker.hpp"

#include "core/utf8.hpp"
#include "ui/draw/font.hpp"

namespace gehenna::ui {
namespace {

// Of `text_mode_palette`.
constexpr gfx::Pixel dos_black = 0, dos_red = 4, dos_grey = 7, dos_yellow = 14, dos_white = 15;

/// A path is told by its end.
std::string last_characters(std::string_view text, int count) {
    int excess = count_characters(text) - count;
    if (excess <= 0) return std::string(text);
    for (; excess >= 0 && !text.empty(); --excess) take_character(text);
    return "…" + std::string(text);
}

}  // namespace

Picker::Picker(std::string heading, std::vector<Entry> entries)
    : heading_(std::move(heading)), entries_(std::move(entries)), cursor_(std::vector(entries_.size(), true)) {}

std::optional<int> Picker::handle(const Input& input) {
    return cursor_.handle(input) == Cursor::Effect::Picked ? std::optional(cursor_.row()) : std::nullopt;
}

void Picker::draw(gfx::Canvas& canvas) {
    const Font font = Font::for_canvas(canvas);
    const int gap = font.height() / 2;
    const int row_height = 2 * (font.height() + gap);
    gfx::Rect room = grown(Layout(canvas).frame(), -font.height());
    const std::vector<std::string_view> heading = font.wrap(heading_, room.width);
    const int needed = static_cast<int>(heading.size() + 2) * (font.height() + gap) + cursor_.size() * row_height;
    if (needed < room.height) room = {room.x, room.y + (room.height - needed) / 2, room.width, needed};
    canvas.fill(canvas.bounds(), dos_black);

    int y = room.y;
    for (const std::string_view line : heading) {
        font.write(canvas, line, {room.x, y}, dos_yellow);
        y += font.height() + gap / 2;
    }
    const int foot = room.bottom() - font.height();
    font.write(canvas, entries_.empty() ? "Escape quits." : "Enter plays; Escape quits.", {room.x, foot}, dos_grey);

    const gfx::Rect list{room.x, y + gap, room.width - 2 * gap, foot - y - 2 * gap};
    cursor_.place(list, row_height);
    canvas.fill(cursor_.thumb({room.right() - gap, list.y, gap, list.height}), dos_grey);
    for (int row = cursor_.first_shown(); row < cursor_.end_shown(); ++row) {
        const gfx::Rect area = cursor_.area_of(row);
        if (row == cursor_.row()) canvas.fill(area, dos_red);
        const gfx::Rect inner = grown(area, -gap);
        font.write(canvas, entries_[row].name, {inner.x, inner.y}, dos_white);
        font.write(canvas, last_characters(entries_[row].detail, inner.width / font.width()),
                   {inner.x, inner.y + font.height()}, dos_grey);
    }
}

}  // namespace gehenna::ui
