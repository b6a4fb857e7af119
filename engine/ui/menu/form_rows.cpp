#include "ui/menu/form_rows.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/overloaded.hpp"
#include "ui/menu/page.hpp"
#include "ui/menu/sheet.hpp"

namespace gehenna::ui {
namespace {

constexpr int text_drop = 2;  ///< From the top of a row to that of its letters.
constexpr int column_gap = 8;
constexpr int slider_length = 72;

bool is_button(const OptionRow& row) {
    const auto* action = std::get_if<option::Action>(&row.control);
    return action && action->cells.empty();
}

/// A little right of the middle, or as near that as the longest label allows.
int value_column(const Art& art, const OptionPage& page, gfx::Rect body) {
    constexpr int least_for_values = 116;
    int widest = 0;
    for (const OptionRow& row : page.rows) {
        if (!is_button(row)) widest = std::max(widest, text_width(art, row.label) + 2 * column_gap);
    }
    const int usual = body.width / 2;
    return body.x + std::min(std::max(usual, widest), body.width - least_for_values);
}

}  // namespace

FormRows::FormRows(const Art& art, const OptionPage& page, gfx::Rect body) : body_(body) {
    if (page.columns.empty()) {
        columns_ = {{value_column(art, page, body), body.right()}};
        return;
    }
    columns_.resize(page.columns.size());
    int right = body.right();
    for (std::size_t index = page.columns.size(); index-- > 0;) {
        const Column& column = page.columns[index];
        columns_[index] = {right - column.width * body.width / Sheet::narrowest, right, column.align};
        right = columns_[index].left;
    }
}

bool FormRows::on_slider(int x) const {
    return x >= value_x() - column_gap && x < value_x() + slider_length + column_gap;
}

int FormRows::slider_value(const option::Slider& slider, int x) const {
    const double share = static_cast<double>(x - value_x()) / slider_length;
    const auto steps = std::lround((slider.min + share * (slider.max - slider.min)) / std::max(1, slider.step));
    return static_cast<int>(steps) * slider.step;
}

int FormRows::write(const Painter& painter, std::string_view words, Span span, int y, Ink ink) {
    const int room = span.right - span.left;
    const std::string shown = shortened(painter.art, words, room);
    const int left = span.left + lead(span.align, room - text_width(painter.art, shown));
    painter.text(shown, {left, y + text_drop}, {ink});
    return left;
}

FormRows::Span FormRows::labels() const {
    return {body_.x, value_x() - column_gap / 2};
}

void FormRows::draw_headings(const Painter& painter, const OptionPage& page, int y) const {
    std::vector<InkedLine> headings;
    headings.reserve(page.columns.size());
    for (const Column& column : page.columns) headings.push_back({column.heading, Ink::Grey});
    draw_cells(painter, headings, y);
}

void FormRows::draw(const Painter& painter, const OptionRow& row, int y, bool chosen) const {
    const Span whole{body_.x, body_.right()};
    if (std::holds_alternative<option::Heading>(row.control)) {
        write(painter, row.label, whole, y, Ink::Gold);
        const int end = body_.x + text_width(painter.art, row.label) + (row.label.empty() ? 0 : column_gap / 2);
        return painter.fill({end, y + row_height / 2 - 1, body_.right() - end, 1}, Ink::Shadow);
    }
    if (chosen) draw_highlight(painter, {body_.x, y, body_.width, row_height - 1});
    write(painter, row.label, is_button(row) ? whole : labels(), y, chosen ? Ink::Gold : Ink::Own);
    draw_value(painter, row.control, y, chosen);
}

void FormRows::draw_typing(const Painter& painter, const OptionRow& row, int y, const LineEditor& editor,
                           int tic) const {
    draw_prompt(painter, row, y, {});
    draw_editor(painter, editor, {value_x(), y + text_drop}, body_.right() - value_x(), tic);
}

void FormRows::draw_prompt(const Painter& painter, const OptionRow& row, int y, std::string_view prompt) const {
    draw_highlight(painter, {body_.x, y, body_.width, row_height - 1});
    write(painter, row.label, labels(), y, Ink::Gold);
    write(painter, prompt, values(), y, Ink::Green);
}

void FormRows::draw_value(const Painter& painter, const OptionRow::Control& control, int y, bool chosen) const {
    const auto cell = [](const std::string& words) {
        return words.empty() ? InkedLine{"-", Ink::DarkGrey} : InkedLine{words};
    };
    std::visit(
        Overloaded{
            [&](const option::Toggle& toggle) {
                const bool on = toggle.get();
                draw_choice(painter, on ? "On" : "Off", y, on ? Ink::Green : Ink::Grey, chosen);
            },
            [&](const option::Slider& slider) { draw_slider(painter, slider, y, chosen ? Ink::Gold : Ink::Red); },
            [&](const option::Choice& choice) {
                const auto now = static_cast<std::size_t>(choice.get());
                draw_choice(painter, now < choice.names.size() ? choice.names[now] : "Custom", y, Ink::White, chosen);
            },
            [&](const option::Text& text) { draw_cells(painter, std::array{cell(text.get())}, y); },
            [&](const option::Binding& binding) {
                const option::Keys keys = binding.get();
                draw_cells(painter, std::array{cell(keys.keyboard), cell(keys.gamepad)}, y);
            },
            [&](const option::Action& action) { draw_cells(painter, action.cells, y); },
            [](const option::Heading&) {},
        },
        control);
}

void FormRows::draw_slider(const Painter& painter, const option::Slider& slider, int y, Ink ink) const {
    const int above_least = std::clamp(slider.get(), slider.min, slider.max) - slider.min;
    const int along = above_least * slider_length / std::max(1, slider.max - slider.min);
    const int middle = y + row_height / 2 - 1;
    painter.fill({value_x(), middle - 1, slider_length, 3}, Ink::DarkGrey);
    painter.fill({value_x(), middle - 1, along, 3}, ink);
    painter.fill({value_x() + along - 1, middle - 3, 3, 7}, Ink::White);
    write(painter, fmt::format("{}{}", static_cast<double>(slider.get()) / slider.parts, slider.unit),
          {value_x() + slider_length + 6, body_.right()}, y, Ink::White);
}

void FormRows::draw_choice(const Painter& painter, std::string_view name, int y, Ink ink, bool chosen) const {
    constexpr int arrow_reach = 6;
    const Span span{value_x(), body_.right() - arrow_reach};
    write(painter, name, span, y, ink);
    if (!chosen) return;
    const int middle = y + row_height / 2 - 1;
    const int end = std::min(span.left + text_width(painter.art, name), span.right);
    constexpr int arrow_length = 3;
    draw_arrow(painter, {span.left - arrow_reach, middle}, -1, arrow_length);
    draw_arrow(painter, {end + arrow_reach - 1, middle}, 1, arrow_length);
}

void FormRows::draw_cells(const Painter& painter, std::span<const InkedLine> cells, int y) const {
    // From the right, as each cell may use the room that the next one leaves.
    int limit = body_.right();
    for (std::size_t index = std::min(cells.size(), columns_.size()); index-- > 0;) {
        const Span column = columns_[index];
        const Span span = column.align == Align::Start ? Span{column.left, limit}
                          : column.align == Align::End ? Span{labels().right, std::min(column.right, limit), Align::End}
                                                       : column;
        limit = write(painter, cells[index].text, span, y, cells[index].ink) - column_gap / 2;
    }
}

}  // namespace gehenna::ui
