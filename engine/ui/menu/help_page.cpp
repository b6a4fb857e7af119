#include <utility>

#include "ui/draw/text_writer.hpp"
#include "ui/menu/pages.hpp"

namespace gehenna::ui {
namespace {

/// Under a title, and above a line of advice.
constexpr std::size_t keys_a_list = 22;

/// The keys of one page of options, as they are bound now, or as many of them as fit in a column.
struct KeyList {
    std::string_view title;
    std::vector<std::pair<std::string_view, std::string>> rows;
};

std::vector<KeyList> key_lists(const MenuHost& host) {
    std::vector<KeyList> lists;
    for (const OptionPage& page : host.options) {
        KeyList list{page.title};
        for (const OptionRow& row : page.rows) {
            const auto* binding = std::get_if<option::Binding>(&row.control);
            if (!binding) continue;
            if (list.rows.size() == keys_a_list) lists.push_back(std::exchange(list, {page.title}));
            list.rows.emplace_back(row.label, binding->get());
        }
        if (!list.rows.empty()) lists.push_back(std::move(list));
    }
    return lists;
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
    HelpPage(std::vector<KeyList> lists, std::vector<Name> pictures)
        : lists_(std::move(lists)), pictures_(std::move(pictures)) {}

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
        const std::span rest = std::span(lists_).subspan(shown_ * lists_a_sheet);
        draw_sheet({painter.canvas, painter.art}, painter.clip, rest.first(std::min(rest.size(), lists_a_sheet)));
    }

private:
    static constexpr std::size_t lists_a_sheet = 2;

    int key_sheets() const { return static_cast<int>((lists_.size() + lists_a_sheet - 1) / lists_a_sheet); }

    static void draw_sheet(const TextWriter& writer, gfx::Rect room, std::span<const KeyList> lists) {
        constexpr int label_columns = 17, widest_list = 42, rows = keys_a_list + 2;
        const int letter = writer.font.width();
        const int columns = std::min(widest_list, (room.width / letter - 1) / 2);
        const gfx::Rect area =
            writer.panel(room, {2 * columns * letter, rows * writer.pitch()}, Align::Centre, Align::Centre);
        for (int x = area.x; const KeyList& list : lists) {
            writer.write(list.title, {x, area.y}, Ink::Gold);
            for (int y = area.y; const auto& [label, keys] : list.rows) {
                y += writer.pitch();
                writer.write(label.substr(0, label_columns - 1), {x, y}, Ink::Grey);
                writer.write(keys_within(keys, columns - label_columns - 1), {x + label_columns * letter, y},
                             Ink::White);
            }
            x += columns * letter;
        }
        writer.write("Enter shows more. Keys can be changed in Options.",
                     {area.x, area.y + area.height - writer.pitch()}, Ink::Gold);
    }

    std::vector<KeyList> lists_;
    std::vector<Name> pictures_;
    int shown_ = 0;
};

}  // namespace

std::unique_ptr<Page> help_page(const Art& art, const MenuHost& host) {
    const defs::Edition edition = art.defs().edition;
    std::vector<Name> pictures{has_episodes(edition) ? "HELP1" : "HELP"};
    if (edition < defs::Edition::Ultimate) pictures.emplace_back("HELP2");
    std::erase_if(pictures, [&art](Name picture) { return !art.has(picture); });
    std::vector<KeyList> lists = key_lists(host);
    if (lists.empty() && pictures.empty()) return notice_page("This game has no help page.");
    return std::make_unique<HelpPage>(std::move(lists), std::move(pictures));
}

}  // namespace gehenna::ui
