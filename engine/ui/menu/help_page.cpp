#include <utility>

#include "ui/draw/text_writer.hpp"
#include "ui/menu/pages.hpp"

namespace gehenna::ui {
namespace {

constexpr std::size_t rows_a_column = 23;
constexpr std::size_t rows_a_sheet = 2 * rows_a_column;

/// An action with the keys that are bound to it now; or the title of a page of options, which has no keys.
struct KeyRow {
    std::string_view label;
    std::optional<std::string> keys;
};

std::vector<KeyRow> key_rows(const MenuHost& host) {
    std::vector<KeyRow> rows;
    for (const OptionPage& page : host.options) {
        bool titled = false;
        for (const OptionRow& row : page.rows) {
            const auto* binding = std::get_if<option::Binding>(&row.control);
            if (!binding) continue;
            if (!std::exchange(titled, true)) rows.push_back({page.title});
            rows.push_back({row.label, binding->get()});
        }
    }
    return rows;
}

/// As many whole names of "W, Up" as fit, and at least one.
std::string_view keys_within(std::string_view keys, std::size_t columns) {
    return keys.size() <= columns
               ? keys
               : keys.substr(0, std::min(keys.rfind(',', columns), std::max(keys.find(','), columns)));
}

/// The player's own keys, and then the game's pictures, which show the keys of its day.
class HelpPage final : public Page {
public:
    HelpPage(std::vector<KeyRow> rows, std::vector<Name> pictures)
        : rows_(std::move(rows)), pictures_(std::move(pictures)) {}

    Reaction handle(const Input& input) override {
        const int step = means_go_on(input) ? 1 : sideways(input);
        if (step == 0 || shown_ + step < 0) return {};
        if (shown_ + step == key_sheets() + std::ssize(pictures_)) return dismissal();
        shown_ += step;
        return {menu_sound::pick};
    }

    void draw(const Painter& painter, int /*tic*/) const override {
        if (shown_ >= key_sheets()) return painter.page(pictures_[shown_ - key_sheets()]);
        painter.shade(Shade::Deep);
        const std::span rest = std::span(rows_).subspan(shown_ * rows_a_sheet);
        draw_sheet({painter.canvas, painter.art}, painter.clip, rest.first(std::min(rest.size(), rows_a_sheet)));
    }

private:
    int key_sheets() const { return static_cast<int>((rows_.size() + rows_a_sheet - 1) / rows_a_sheet); }

    static void draw_sheet(const TextWriter& writer, gfx::Rect room, std::span<const KeyRow> rows) {
        constexpr int label_letters = 17, widest_column = 42, height = rows_a_column;
        const int letter = writer.font.width();
        const int letters = std::min(widest_column, (room.width / letter - 1) / 2);
        const gfx::Rect area =
            writer.panel(room, {2 * letters * letter, (height + 1) * writer.pitch()}, Align::Centre, Align::Centre);
        for (int row = 0; row < std::ssize(rows); ++row) {
            const auto& [label, keys] = rows[row];
            const Point at{area.x + row / height * letters * letter, area.y + row % height * writer.pitch()};
            writer.write(label.substr(0, label_letters - 1), at, keys ? Ink::Grey : Ink::Gold);
            if (keys)
                writer.write(keys_within(*keys, letters - label_letters - 1), {at.x + label_letters * letter, at.y},
                             Ink::White);
        }
        writer.write("Enter shows more. Keys can be changed in Options.", {area.x, area.bottom() - writer.pitch()},
                     Ink::Gold);
    }

    std::vector<KeyRow> rows_;
    std::vector<Name> pictures_;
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
