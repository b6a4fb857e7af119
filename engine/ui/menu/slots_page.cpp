#include <algorithm>

#include "core/words.hpp"
#include "ui/line_editor.hpp"
#include "ui/menu/pages.hpp"
#include "ui/menu/thumbnail.hpp"

namespace gehenna::ui {
namespace {

constexpr gfx::Rect slot_rows{4, 30, 192, 160};
constexpr int slot_row_height = 16;
constexpr int slot_name_x = 36;
constexpr int slot_box_pieces = 19;
constexpr int slot_name_width = slot_box_pieces * 8;
constexpr int longest_save_name = 40;
constexpr gfx::Rect thumbnail_area{205, 32, 112, 70};

void draw_slot_box(const Painter& painter, int y) {
    painter.picture("M_LSLEFT", {slot_name_x - 8, y + 7});
    for (int piece = 0; piece < slot_box_pieces; ++piece) painter.picture("M_LSCNTR", {slot_name_x + 8 * piece, y + 7});
    painter.picture("M_LSRGHT", {slot_name_x + slot_name_width, y + 7});
}

void draw_slot_details(const Painter& painter, const SaveSlot& slot) {
    draw_thumbnail(painter, slot.thumbnail, thumbnail_area);
    if (!slot.used) return;
    int y = thumbnail_area.bottom() + 5;
    const auto paragraph = [&](std::string_view text, Ink ink) {
        if (text.empty()) return;
        for (const std::string_view line : wrap_text(painter.art, text, thumbnail_area.width)) {
            painter.text(line, {thumbnail_area.x, y}, {ink});
            y += Painter::line_height;
        }
        y += 3;
    };
    paragraph(slot.level, Ink::White);
    if (!slot.level.empty()) paragraph(clock_time(slot.tics), Ink::Green);
    paragraph(slot.date, Ink::Grey);
    paragraph(slot.problem, Ink::Gold);
}

class SlotsPage final : public Page {
public:
    enum class Purpose : std::uint8_t { Load, Save };

    SlotsPage(Purpose purpose, std::vector<SaveSlot> slots, std::string offered_name = {})
        : purpose_(purpose), slots_(std::move(slots)), offered_name_(std::move(offered_name)) {
        std::vector<bool> usable;
        usable.reserve(slots_.size());
        for (const SaveSlot& slot : slots_) usable.push_back(purpose == Purpose::Save || slot.used);
        const auto latest =
            std::find_if(slots_.begin(), slots_.end(), [](const SaveSlot& slot) { return slot.latest; });
        cursor_ = Cursor(std::move(usable), static_cast<int>(latest - slots_.begin()));
        cursor_.place(slot_rows, slot_row_height);
    }

    Reaction handle(const Input& input) override {
        if (name_) return edit(input);
        const Cursor::Effect effect = cursor_.handle(input);
        if (effect != Cursor::Effect::Picked) return moving(effect);
        if (purpose_ == Purpose::Load) return requesting(request::Load{chosen().number});

        // A name that was only ever the offered one would now be out of date.
        offering_ = !chosen().used || chosen().name == chosen().level;
        name_.emplace(longest_save_name).replace(offering_ ? offered_name_ : chosen().name);
        return {menu_sound::pick};
    }

    void draw(const Painter& painter, int tic) const override {
        painter.shade(Shade::Deep);
        const bool loading = purpose_ == Purpose::Load;
        draw_label(painter, loading ? "M_LOADG" : "M_SAVEG", loading ? "Load game" : "Save game", {design_width / 2, 8},
                   Align::Centre);
        for (int row = cursor_.first_shown(); row < cursor_.end_shown(); ++row) draw_row(painter, row, tic);
        draw_scroll_bar(painter, cursor_, {slot_rows.right() + 1, slot_rows.y, 2, slot_rows.height});
        if (cursor_.has_row()) draw_slot_details(painter, chosen());
    }

    bool takes_text() const override { return name_.has_value(); }

private:
    const SaveSlot& chosen() const { return slots_[cursor_.row()]; }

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

    void draw_row(const Painter& painter, int row, int tic) const {
        const SaveSlot& slot = slots_[row];
        const Point at{slot_name_x, cursor_.area_of(row).y + 4};
        const bool is_chosen = row == cursor_.row() && cursor_.has_row();
        draw_slot_box(painter, at.y);
        if (is_chosen) draw_skull(painter, at, tic);
        if (is_chosen && name_) return draw_name(painter, *name_, at, tic);

        const std::string_view name = slot.used ? std::string_view(slot.name) : painter.art.text("EMPTYSTRING");
        const Ink ink = !slot.used || !slot.problem.empty() ? Ink::Grey : slot.automatic ? Ink::Gold : Ink::Own;
        painter.text(shortened(painter.art, name, slot_name_width), at, {ink});
    }

    static void draw_name(const Painter& painter, const LineEditor& name, Point at, int tic) {
        const int caret = text_width(painter.art, name.before_caret());
        const Painter box = painter.within(painter.layout.to_canvas({at.x, at.y - 2, slot_name_width, 12}));
        at.x -= std::max(0, caret + 2 - slot_name_width);
        box.text(name.text(), at, {Ink::White});
        if (blink(tic)) box.fill({at.x + caret, at.y - 1, 1, 9}, Ink::White);
    }

    Purpose purpose_;
    std::vector<SaveSlot> slots_;
    std::string offered_name_;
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
    std::vector<SaveSlot> slots = host.saves();
    std::erase_if(slots, [](const SaveSlot& slot) { return slot.automatic; });
    return std::make_unique<SlotsPage>(SlotsPage::Purpose::Save, std::move(slots), status.save_name);
}

}  // namespace gehenna::ui
