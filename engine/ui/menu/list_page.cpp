#include "core/text.hpp"
#include "ui/menu/pages.hpp"

namespace gehenna::ui {
namespace {

class ListPage final : public Page {
public:
    explicit ListPage(List list)
        : list_(std::move(list)), cursor_(std::vector(list_.items.size(), true), list_.chosen) {
        constexpr int skull_room = 32;
        const Point first = list_.first_row;
        const int left = first.x - skull_room;
        cursor_.place({left, first.y, design_width - left, bottom - first.y}, row_height);
    }

    Reaction handle(const Input& input) override {
        if (const auto* typed = std::get_if<Typed>(&input)) return moving(go_to_key(typed->text));
        const Cursor::Effect effect = cursor_.handle(input);
        return effect == Cursor::Effect::Picked ? list_.items[cursor_.row()].choose() : moving(effect);
    }

    void draw(const Painter& painter, int tic) override {
        painter.shade(list_.shade);
        for (const ListTitle& title : list_.titles)
            draw_label(painter, title.picture, title.words, title.at, title.align);
        for (int row = cursor_.first_shown(); row < cursor_.end_shown(); ++row) {
            const Point at{list_.first_row.x, cursor_.area_of(row).y};
            const ListItem& item = list_.items[row];
            draw_label(painter, item.picture, item.words, at, Align::Start, item.ink);
            if (row == cursor_.row()) draw_skull(painter, at, tic);
        }
        draw_scroll_bar(painter, cursor_, {design_width - 6, list_.first_row.y, 2, bottom - list_.first_row.y});
    }

private:
    static constexpr int row_height = 16;
    static constexpr int bottom = 176;  ///< Doom's longest list, with one row more, ends here.

    Cursor::Effect go_to_key(std::string_view typed) {
        for (int step = 1; step <= cursor_.size(); ++step) {
            const int row = (cursor_.row() + step) % cursor_.size();
            const ListItem& item = list_.items[row];
            const std::string key = item.key != 0 ? std::string(1, item.key) : item.words.substr(0, 1);
            if (equal_ignoring_case(key, typed)) return cursor_.go_to(row);
        }
        return Cursor::Effect::None;
    }

    List list_;
    Cursor cursor_;
};

}  // namespace

std::unique_ptr<Page> list_page(List list) {
    return std::make_unique<ListPage>(std::move(list));
}

}  // namespace gehenna::ui
