#pragma once

#include <vector>

#include "ui/line_editor.hpp"
#include "ui/menu/options.hpp"

namespace gehenna::ui {

/// Where the labels and the columns of a form's page lie across a sheet, and how its rows are drawn.
class FormRows {
public:
    static constexpr int row_height = 12;

    FormRows() = default;
    FormRows(const Art& art, const OptionPage& page, gfx::Rect body);

    /// Where the values begin.
    int value_x() const { return columns_.front().left; }
    bool on_slider(int x) const;
    /// What a slider would be with its knob at `x`. It may be out of range.
    int slider_value(const option::Slider& slider, int x) const;

    void draw_headings(const Painter& painter, const OptionPage& page, int y) const;
    void draw(const Painter& painter, const OptionRow& row, int y, bool chosen) const;
    // These two draw the chosen row while it waits for the player.
    void draw_typing(const Painter& painter, const OptionRow& row, int y, const LineEditor& editor, int tic) const;
    void draw_prompt(const Painter& painter, const OptionRow& row, int y, std::string_view prompt) const;

private:
    struct Span {
        int left = 0, right = 0;
        Align align = Align::Start;
    };

    /// Returns where the words begin.
    static int write(const Painter& painter, std::string_view words, Span span, int y, Ink ink);
    Span labels() const;
    Span values() const { return {value_x(), body_.right()}; }
    void draw_value(const Painter& painter, const OptionRow::Control& control, int y, bool chosen) const;
    void draw_slider(const Painter& painter, const option::Slider& slider, int y, Ink ink) const;
    void draw_choice(const Painter& painter, std::string_view name, int y, Ink ink, bool chosen) const;
    void draw_cells(const Painter& painter, std::span<const InkedLine> cells, int y) const;

    gfx::Rect body_;
    std::vector<Span> columns_{1};
};

}  // namespace gehenna::ui
