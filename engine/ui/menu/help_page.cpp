#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <utility>

#include "ui/menu/pages.hpp"
#include "ui/menu/sheet.hpp"

namespace gehenna::ui {
namespace {

/// An action and what is bound to it. With nothing bound, a heading; with no label either, a gap.
struct KeyRow {
    std::string label, keys;

    bool is_heading() const { return keys.empty() && !label.empty(); }
};

/// Adds those of the page's actions that have something bound on that device, under a heading.
void add_key_rows(std::vector<KeyRow>& rows, const OptionPage& page, std::string option::Keys::*device,
                  const std::string& heading) {
    bool headed = false;
    for (const OptionRow& row : page.rows) {
        const auto* binding = std::get_if<option::Binding>(&row.control);
        std::string keys = binding ? binding->get().*device : "";
        if (keys.empty()) continue;
        if (!std::exchange(headed, true)) rows.push_back({heading});
        rows.push_back({row.label, std::move(keys)});
    }
}

std::vector<KeyRow> key_rows(const MenuHost& host) {
    std::vector<KeyRow> keyboard, gamepad;
    for (const Form& form : host.options) {
        for (const OptionPage& page : form.pages) {
            add_key_rows(keyboard, page, &option::Keys::keyboard, page.title);
            add_key_rows(gamepad, page, &option::Keys::gamepad, page.title + ": gamepad");
        }
    }
    keyboard.insert(keyboard.end(), gamepad.begin(), gamepad.end());
    return keyboard;
}

/// Adds the gaps that columns of that height need: one above a heading, or the rest of the column if its group would
/// not fit there.
std::vector<KeyRow> in_columns(const std::vector<KeyRow>& rows, std::size_t height) {
    std::vector<KeyRow> spaced;
    for (auto group = rows.begin(); group != rows.end();) {
        const auto end = std::find_if(group + 1, rows.end(), std::mem_fn(&KeyRow::is_heading));
        const std::size_t length = end - group, room = height - spaced.size() % height;
        if (room < height) spaced.resize(spaced.size() + (length < room ? 1 : room));
        spaced.insert(spaced.end(), group, end);
        group = end;
    }
    return spaced;
}

/// The player's own keys, and then the game's pictures, which show the keys of its day.
class HelpPage final : public Page {
public:
    HelpPage(std::vector<KeyRow> rows, std::vector<Name> pictures)
        : rows_(std::move(rows)), pictures_(std::move(pictures)), key_sheets_(rows_.empty() ? 0 : 1) {}

    Reaction handle(const Input& input) override {
        const int step = means_go_on(input) ? 1 : sideways(input);
        if (step == 0 || shown_ + step < 0) return {};
        if (shown_ + step >= sheets()) return dismissal();
        shown_ += step;
        return {menu_sound::pick};
    }

    void draw(const Painter& classic, int /*tic*/) override {
        if (shown_ >= key_sheets_) return classic.page(pictures_[shown_ - key_sheets_]);
        const Painter painter{classic.canvas, classic.art, Sheet::layout_on(classic.canvas)};
        const Sheet sheet(painter.layout, Sheet::Tabbed::No);
        sheet.draw_frame(painter, {}, "Help");
        draw_keys(classic, painter.layout.to_canvas({0, sheet.body.y, sheet.header.width, sheet.body.height}));
        sheet.draw_footer(painter, "Change these under Options, Keys.",
                          fmt::format("Page {} of {}   Enter: next   Esc: back", shown_ + 1, sheets()));
    }

private:
    int sheets() const { return key_sheets_ + static_cast<int>(pictures_.size()); }

    void draw_keys(const Painter& classic, gfx::Rect on_canvas) {
        constexpr int narrowest_column = 208, widest_column = 250, most_columns = 3, gutter = 14;
        const Painter painter{classic.canvas, classic.art, Sheet::fine_layout_on(classic.canvas)};
        const int top = painter.layout.to_design({0, on_canvas.y}).y + 2;
        const int bottom = painter.layout.to_design({0, on_canvas.bottom()}).y;
        const int room = painter.layout.visible().width;
        const int height = std::max(1, (bottom - top) / Painter::line_height);
        const int columns = std::clamp(room / narrowest_column, 1, most_columns);
        const int width = std::min(room / columns, widest_column);

        const std::vector<KeyRow> rows = in_columns(rows_, height);
        const int count = static_cast<int>(rows.size()), on_a_sheet = columns * height;
        key_sheets_ = (count + on_a_sheet - 1) / on_a_sheet;
        shown_ = std::min(shown_, key_sheets_ - 1);
        for (int place = 0; place < std::min(on_a_sheet, count - shown_ * on_a_sheet); ++place) {
            const int x = (room - columns * width + gutter) / 2 + place / height * width;
            draw_key_row(painter, rows[shown_ * on_a_sheet + place], {x, top + place % height * Painter::line_height},
                         width - gutter);
        }
    }

    static void draw_key_row(const Painter& painter, const KeyRow& row, Point at, int width) {
        constexpr int gap = 4;
        if (row.label.empty()) return;
        const int end = painter.text(row.label, at, {row.is_heading() ? Ink::Gold : Ink::Own}) + gap;
        const std::string keys = shortened(painter.art, row.keys, at.x + width - end);
        const int start = at.x + width - text_width(painter.art, keys);
        painter.fill({end, at.y + 6, start - gap - end, 1}, row.is_heading() ? Ink::Gold : Ink::Shadow);
        painter.text(keys, {start, at.y}, {Ink::White});
    }

    std::vector<KeyRow> rows_;
    std::vector<Name> pictures_;
    int key_sheets_;  ///< As last drawn.
    int shown_ = 0;
};

}  // namespace

std::unique_ptr<Page> help_page(const Art& art, const MenuHost& host) {
    const defs::Edition edition = art.defs().edition;
    std::vector<Name> pictures{has_episodes(edition) ? "HELP1" : "HELP"};
    if (edition < defs::Edition::Ultimate) pictures.emplace_back("HELP2");
    std::erase_if(pictures, [&art](Name picture) { return !art.has(picture); });
    std::vector<KeyRow> rows = key_rows(host);
    if (rows.empty() && pictures.empty()) return notice_page("This game has no help page.");
    return std::make_unique<HelpPage>(std::move(rows), std::move(pictures));
}

}  // namespace gehenna::ui
