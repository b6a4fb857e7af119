#include <algorithm>
#include <utility>

#include "core/overloaded.hpp"
#include "core/words.hpp"
#include "ui/menu/form_rows.hpp"
#include "ui/menu/pages.hpp"
#include "ui/menu/tabs.hpp"

namespace gehenna::ui {
namespace {

std::vector<std::string> page_titles(const Form& form) {
    std::vector<std::string> titles;
    titles.reserve(form.pages.size());
    for (const OptionPage& page : form.pages) titles.push_back(page.title);
    return titles;
}

std::vector<bool> usable_rows(const OptionPage& page) {
    std::vector<bool> usable;
    for (const OptionRow& row : page.rows) {
        const auto* action = std::get_if<option::Action>(&row.control);
        usable.push_back(action ? action->run != nullptr : !std::holds_alternative<option::Heading>(row.control));
    }
    return usable;
}

bool has_headings(const OptionPage& page) {
    return std::any_of(page.columns.begin(), page.columns.end(),
                       [](const Column& column) { return !column.heading.empty(); });
}

std::string_view keys_for(const OptionRow::Control& control) {
    return std::visit(Overloaded{
                          [](const option::Binding&) { return "Enter: add   Del: clear"; },
                          [](const option::Text&) { return "Enter: type"; },
                          [](const option::Action&) { return "Enter: choose"; },
                          [](const auto&) { return "Left, right: change"; },
                      },
                      control);
}

Reaction slide_to(const option::Slider& slider, int value) {
    value = std::clamp(value, slider.min, slider.max);
    if (value == slider.get()) return {};
    slider.set(value);
    return {menu_sound::adjust};
}

Reaction step_choice(const option::Choice& choice, int step) {
    const int count = static_cast<int>(choice.names.size());
    if (count == 0 || step == 0) return {};
    const int now = choice.get();
    choice.set(now < 0 || now >= count ? 0 : (now + step + count) % count);
    return {menu_sound::adjust};
}

Reaction flip(const option::Toggle& toggle) {
    toggle.set(!toggle.get());
    return {menu_sound::adjust};
}

class FormPage final : public Page {
public:
    FormPage(Form form, std::function<Form()> describe)
        : form_(std::move(form)),
          describe_(std::move(describe)),
          tabs_(page_titles(form_), form_.first_page),
          cursor_(usable_rows(page()), form_.first_row) {}

    Layout layout_on(const gfx::Canvas& canvas) const override { return Sheet::layout_on(canvas); }

    Reaction handle(const Input& input) override {
        if (capturing_) {
            capturing_ = !is_press(input, Button::Back);
            return {};
        }
        if (editor_) return type(*editor_, input);
        refresh();
        if (const Tabs::Effect effect = tabs_.handle(input, cursor_); effect != Tabs::Effect::None)
            return follow_tabs(effect);
        const Cursor::Effect effect = cursor_.handle(input);
        previewing_ &= effect != Cursor::Effect::Moved;
        if (effect == Cursor::Effect::Moved) return moving(effect);
        if (!has_chosen()) return follow_tabs(tabs_.turn(sideways(input)));

        Reaction reaction = work(input, effect == Cursor::Effect::Picked);
        previewing_ = chosen().previews && (previewing_ || reaction.sound == menu_sound::adjust);
        return reaction;
    }

    std::optional<Reaction> back() override {
        if (std::exchange(previewing_, false)) return Reaction{menu_sound::open};
        return form_.back ? std::optional(form_.back()) : std::nullopt;
    }

    void draw(const Painter& painter, int tic) override {
        refresh();
        const Sheet sheet(painter.layout, tabs_.tabbed());
        const int headings = has_headings(page()) ? FormRows::row_height : 0;
        rows_ = FormRows(painter.art, page(), sheet.body);
        cursor_.place({sheet.body.x, sheet.body.y + headings, sheet.body.width, sheet.body.height - headings},
                      FormRows::row_height);
        if (previewing_) return draw_row(painter, cursor_.row(), tic);

        sheet.draw_frame(painter, {}, form_.title);
        tabs_.draw(painter, sheet);
        rows_.draw_headings(painter, page(), sheet.body.y);
        for (int row = cursor_.first_shown(); row < cursor_.end_shown(); ++row) draw_row(painter, row, tic);
        sheet.draw_scroll_bar(painter, cursor_);
        sheet.draw_footer(painter, help(), keys());
    }

    bool takes_text() const override { return editor_.has_value(); }
    std::optional<int> capturing() const override {
        return capturing_ ? std::optional(std::get<option::Binding>(chosen().control).id) : std::nullopt;
    }
    void end_capture() override { capturing_ = false; }

private:
    const OptionPage& page() const { return form_.pages[tabs_.chosen()]; }
    bool has_chosen() const { return cursor_.has_row() && !tabs_.focused(); }
    const OptionRow& chosen() const { return page().rows[cursor_.row()]; }

    /// The rows hold still while one of them waits for the player.
    void refresh() {
        if (!describe_ || editor_ || capturing_ || previewing_) return;
        form_ = describe_();
        cursor_.set_rows(usable_rows(page()));
    }

    Reaction follow_tabs(Tabs::Effect effect) {
        if (effect == Tabs::Effect::None) return {};
        if (effect == Tabs::Effect::Turned) cursor_ = Cursor(usable_rows(page()));
        previewing_ = false;
        return {menu_sound::move};
    }

    /// Gives an input to the chosen row.
    Reaction work(const Input& input, bool picked) {
        const Pointer* click = as_click(input);
        if (click) dragging_ = picked && rows_.on_slider(click->x);
        const bool on_left_arrow = click && dragging_ && click->x < rows_.value_x();
        const int step = !picked ? sideways(input) : on_left_arrow ? -1 : 1;
        return std::visit(Overloaded{
                              [&](const option::Toggle& toggle) { return step == 0 ? Reaction{} : flip(toggle); },
                              [&](const option::Slider& slider) { return slide(slider, input); },
                              [&](const option::Choice& choice) { return step_choice(choice, step); },
                              [&](const option::Text& text) { return picked ? begin_typing(text) : Reaction{}; },
                              [&](const option::Binding& binding) { return bind(binding, input, picked); },
                              [&](const option::Action& action) { return picked ? action.run() : turn_page(input); },
                              [](const option::Heading&) { return Reaction{}; },
                          },
                          chosen().control);
    }

    Reaction turn_page(const Input& input) { return follow_tabs(tabs_.turn(sideways(input))); }

    Reaction slide(const option::Slider& slider, const Input& input) const {
        const auto* pointer = std::get_if<Pointer>(&input);
        if (pointer && dragging_ && pointer->action != Pointer::Action::Move)
            return slide_to(slider, rows_.slider_value(slider, pointer->x));
        return sideways(input) == 0 ? Reaction{} : slide_to(slider, slider.get() + sideways(input) * slider.step);
    }

    Reaction bind(const option::Binding& binding, const Input& input, bool picked) {
        capturing_ = picked;
        if (picked) return {menu_sound::pick};
        if (!is_press(input, Button::Remove) && !is_press(input, Button::Erase)) return turn_page(input);
        binding.clear();
        return {menu_sound::adjust};
    }

    Reaction begin_typing(const option::Text& text) {
        editor_.emplace(text.longest).replace(text.get());
        return {menu_sound::pick};
    }

    Reaction type(LineEditor& editor, const Input& input) {
        const bool done = is_press(input, Button::Confirm) || as_click(input);
        if (!done && !is_press(input, Button::Back)) {
            editor.handle(input);
            return {};
        }
        if (done) std::get<option::Text>(chosen().control).set(editor.text());
        editor_.reset();
        return {done ? menu_sound::pick : menu_sound::open};
    }

    void draw_row(const Painter& painter, int index, int tic) const {
        const OptionRow& row = page().rows[index];
        const int y = cursor_.area_of(index).y;
        const bool is_chosen = has_chosen() && index == cursor_.row();
        if (is_chosen && editor_) return rows_.draw_typing(painter, row, y, *editor_, tic);
        if (is_chosen && capturing_) return rows_.draw_prompt(painter, row, y, "Press a key or a button");
        rows_.draw(painter, row, y, is_chosen);
    }

    std::string help() const {
        if (!has_chosen()) return page().help;
        // An action may have more keys than its row can show.
        if (const auto* binding = std::get_if<option::Binding>(&chosen().control)) {
            constexpr std::size_t sure_to_fit = 21;
            if (std::string all = binding->get().keyboard; all.size() > sure_to_fit) return all;
        }
        return chosen().help.empty() ? page().help : chosen().help;
    }

    std::string keys() const {
        if (capturing_) return "Esc: cancel";
        if (editor_) return "Enter: done   Esc: cancel";
        if (tabs_.focused()) return "Left, right: page";
        std::string keys(has_chosen() ? keys_for(chosen().control) : "");
        add_to_list(keys, form_.pages.size() > 1 ? "Tab: page" : "Esc: back", "   ");
        return keys;
    }

    Form form_;
    std::function<Form()> describe_;
    Tabs tabs_;
    Cursor cursor_;
    FormRows rows_;  ///< As last drawn.
    std::optional<LineEditor> editor_;
    bool capturing_ = false;
    bool dragging_ = false;
    bool previewing_ = false;  ///< Only the chosen row is drawn.
};

}  // namespace

std::unique_ptr<Page> form_page(Form form) {
    return std::make_unique<FormPage>(std::move(form), nullptr);
}

std::unique_ptr<Page> live_form_page(const std::function<Form()>& describe) {
    return std::make_unique<FormPage>(describe(), describe);
}

}  // namespace gehenna::ui
