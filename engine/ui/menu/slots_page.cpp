#include <algorithm>

#include "core/words.hpp"
#include "ui/menu/pages.hpp"
#include "ui/menu/tabs.hpp"
#include "ui/menu/thumbnail.hpp"

namespace gehenna::ui {
namespace {

constexpr int slots_on_a_page = 8;
constexpr int least_slot_height = 15, most_slot_height = 20;
constexpr int slot_box_piece = 8;
constexpr int longest_save_name = 40;

/// The slots on the left, and the chosen one's picture and details on the right.
struct SlotAreas {
    SlotAreas(gfx::Rect body, double pixel_shape) {
        constexpr int skull_room = 28, gap = 14;
        const int picture_width = body.width * 3 / 8;
        row_height = std::clamp(body.height / slots_on_a_page, least_slot_height, most_slot_height);
        const int top = body.y + std::max(0, body.height - slots_on_a_page * row_height) / 2;
        rows = {body.x, top, body.width - picture_width - gap, body.bottom() - top};
        name_x = rows.x + skull_room;
        name_width = (rows.right() - name_x) / slot_box_piece * slot_box_piece;
        picture = {body.right() - picture_width, top + 3, picture_width,
                   static_cast<int>(picture_width * 0.75 / pixel_shape)};
    }

    gfx::Rect rows, picture;
    int row_height, name_x, name_width;
};

void draw_slot_box(const Painter& painter, Point name, int width) {
    const int y = name.y + 7;
    painter.picture("M_LSLEFT", {name.x - slot_box_piece, y});
    for (int x = name.x; x < name.x + width; x += slot_box_piece) painter.picture("M_LSCNTR", {x, y});
    painter.picture("M_LSRGHT", {name.x + width, y});
}

void draw_slot_details(const Painter& painter, const SaveSlot& slot, gfx::Rect picture) {
    draw_thumbnail(painter, slot.thumbnail, picture);
    if (slot.level.empty()) return;
    int y = picture.bottom() + 5;
    const auto paragraph = [&](std::string_view text, Ink ink) {
        constexpr std::size_t most_lines = 2;
        const std::vector<std::string_view> lines = wrap_text(painter.art, text, picture.width);
        for (std::size_t line = 0; line < std::min(lines.size(), most_lines); ++line, y += Painter::line_height)
            painter.text(lines[line], {picture.x, y}, {ink});
        y += 2;
    };
    paragraph(slot.level, Ink::White);
    paragraph(clock_time(slot.tics), Ink::Green);
    paragraph(slot.date, Ink::Grey);
}

Tabs tabs_for(const std::vector<SavePage>& pages) {
    std::vector<std::string> titles;
    titles.reserve(pages.size());
    for (const SavePage& page : pages) titles.push_back(page.title);
    const auto latest = std::max_element(pages.begin(), pages.end(),
                                         [](const SavePage& a, const SavePage& b) { return a.saved_at < b.saved_at; });
    return Tabs(std::move(titles), static_cast<int>(latest - pages.begin()));
}

class SlotsPage final : public Page {
public:
    enum class Purpose : std::uint8_t { Load, Save };

    SlotsPage(Purpose purpose, std::vector<SavePage> pages, std::string offered_name = {})
        : purpose_(purpose), pages_(std::move(pages)), offered_name_(std::move(offered_name)), tabs_(tabs_for(pages_)) {
        read_slots();
    }

    Layout layout_on(const gfx::Canvas& canvas) const override { return Sheet::layout_on(canvas); }

    Reaction handle(const Input& input) override {
        if (name_) return edit(input);
        const Tabs::Effect turning = sideways(input) != 0 ? tabs_.turn(sideways(input)) : tabs_.handle(input, cursor_);
        if (turning == Tabs::Effect::Turned) read_slots();
        if (turning != Tabs::Effect::None) return {menu_sound::move};

        const Cursor::Effect effect = cursor_.handle(input);
        if (effect != Cursor::Effect::Picked) return moving(effect);
        if (purpose_ == Purpose::Load) return requesting(request::Load{chosen().number});

        // A name that was only ever the offered one would now be out of date.
        offering_ = !chosen().used || chosen().name == chosen().level;
        name_.emplace(longest_save_name).replace(offering_ ? offered_name_ : chosen().name);
        return {menu_sound::pick};
    }

    void draw(const Painter& painter, int tic) override {
        const bool loading = purpose_ == Purpose::Load;
        const Sheet sheet(painter.layout, tabs_.tabbed());
        const SlotAreas areas(sheet.body, painter.layout.pixel_shape());
        cursor_.place(areas.rows, areas.row_height);
        sheet.draw_frame(painter, loading ? "M_LOADG" : "M_SAVEG", loading ? "Load Game" : "Save Game");
        tabs_.draw(painter, sheet);
        for (int row = cursor_.first_shown(); row < cursor_.end_shown(); ++row) draw_row(painter, areas, row, tic);
        sheet.draw_scroll_bar(painter, cursor_);
        if (has_chosen()) draw_slot_details(painter, chosen(), areas.picture);
        sheet.draw_footer(painter, help(), keys());
    }

    bool takes_text() const override { return name_.has_value(); }

private:
    bool has_chosen() const { return cursor_.has_row() && !tabs_.focused(); }
    const SaveSlot& chosen() const { return slots_[cursor_.row()]; }

    void read_slots() {
        slots_ = pages_[tabs_.chosen()].slots();
        std::vector<bool> usable;
        usable.reserve(slots_.size());
        for (const SaveSlot& slot : slots_) usable.push_back(purpose_ == Purpose::Save || slot.used);
        const auto latest =
            std::find_if(slots_.begin(), slots_.end(), [](const SaveSlot& slot) { return slot.latest; });
        cursor_ = Cursor(std::move(usable), static_cast<int>(latest - slots_.begin()));
    }

    std::string_view help() const {
        if (!cursor_.has_row()) return "Nothing is saved on this page.";
        if (name_) return "Type a name, or keep this one.";
        if (!has_chosen()) return {};
        return chosen().problem.empty() ? chosen().name : chosen().problem;
    }

    std::string_view keys() const {
        if (name_) return "Enter: save   Esc: cancel";
        if (!has_chosen()) return "Left, right: page";
        return purpose_ == Purpose::Load ? "Enter: load   Left, right: page" : "Enter: save   Left, right: page";
    }

    Reaction edit(const Input& input) {
        if (!name_) return {};
        const Pointer* click = as_click(input);
        const bool clicked_row = click && cursor_.area_of(cursor_.row()).contains(click->x, click->y);
        if (is_press(input, Button::Confirm) || clicked_row) {
            return requesting(request::Save{chosen().number, name_->text().empty() ? offered_name_ : name_->text()});
        }
        if (is_press(input, Button::Back) || click) {
            name_.reset();
            return {menu_sound::open};
        }
        if (offering_ && std::holds_alternative<Typed>(input)) name_->replace({});
        offering_ = offering_ && std::holds_alternative<Pointer>(input);
        name_->handle(input);
        return {};
    }

    void draw_row(const Painter& painter, const SlotAreas& areas, int row, int tic) const {
        const SaveSlot& slot = slots_[row];
        const Point at{areas.name_x, cursor_.area_of(row).y + areas.row_height / 2 - 3};
        const bool is_chosen = has_chosen() && row == cursor_.row();
        draw_slot_box(painter, at, areas.name_width);
        if (is_chosen) draw_skull(painter, at, tic);
        if (is_chosen && name_) return draw_editor(painter, *name_, at, areas.name_width, tic);

        const std::string_view name = slot.used ? std::string_view(slot.name) : painter.art.text("EMPTYSTRING");
        const Ink ink = is_chosen ? Ink::Gold : slot.used && slot.problem.empty() ? Ink::White : Ink::Grey;
        painter.text(shortened(painter.art, name, areas.name_width), at, {ink});
    }

    Purpose purpose_;
    std::vector<SavePage> pages_;
    std::string offered_name_;
    Tabs tabs_;
    std::vector<SaveSlot> slots_;  ///< Of the chosen page.
    Cursor cursor_;
    std::optional<LineEditor> name_;
    bool offering_ = false;  ///< The first letter typed replaces the name.
};

}  // namespace

std::unique_ptr<Page> load_page(const MenuHost& host) {
    return std::make_unique<SlotsPage>(SlotsPage::Purpose::Load, host.saves());
}

std::unique_ptr<Page> save_page(const Art& art, const MenuHost& host) {
    const GameStatus status = host.status();
    if (!status.can_save) return notice_page(art.text("SAVEDEAD"));
    std::vector<SavePage> pages = host.saves();
    std::erase_if(pages, [](const SavePage& page) { return page.automatic; });
    return std::make_unique<SlotsPage>(SlotsPage::Purpose::Save, std::move(pages), status.save_name);
}

}  // namespace gehenna::ui
