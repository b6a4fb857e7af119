#include <fmt/core.h>

#include <cmath>

#include "core/overloaded.hpp"
#include "ui/menu/pages.hpp"

namespace gehenna::ui {
namespace {

constexpr gfx::Rect option_rows{8, 26, 300, 143};
constexpr int option_row_height = 13;
constexpr int option_label_x = 16;
constexpr int option_right = 310;
constexpr int slider_piece = 8;
constexpr int slider_pieces = 8;
constexpr int slider_travel = slider_piece * (slider_pieces - 1);
constexpr int slider_width = slider_piece * (slider_pieces + 2);

/// Just right of the longest label that has a value.
int value_column(const Art& art, const OptionPage& options) {
    constexpr int gap = 10, leftmost = 130, rightmost = 190;
    int widest = 0;
    for (const OptionRow& row : options.rows) {
        if (!std::holds_alternative<option::Action>(row.control)) widest = std::max(widest, text_width(art, row.label));
    }
    return std::clamp(option_label_x + widest + gap, leftmost, rightmost);
}

Reaction slide_to(const option::Slider& slider, int value) {
    value = std::clamp(value, slider.min, slider.max);
    if (value == slider.get()) return {};
    slider.set(value);
    return {menu_sound::adjust};
}

Reaction step_choice(const option::Choice& choice, int step) {
    const int count = static_cast<int>(choice.names.size());
    if (count == 0) return {};
    const int now = choice.get();
    choice.set(now < 0 || now >= count ? 0 : (now + step + count) % count);
    return {menu_sound::adjust};
}

Reaction run_action(const option::Action& action) {
    const auto run = [&action] {
        action.run();
        return Reaction{menu_sound::pick};
    };
    return action.question.empty() ? run() : opening(question_page(action.question, run));
}

void draw_slider(const Painter& painter, const option::Slider& slider, Point at) {
    painter.picture("M_THERML", at);
    for (int piece = 1; piece <= slider_pieces; ++piece)
        painter.picture("M_THERMM", {at.x + piece * slider_piece, at.y});
    painter.picture("M_THERMR", {at.x + slider_width - slider_piece, at.y});
    const int above_least = std::clamp(slider.get(), slider.min, slider.max) - slider.min;
    const int along = above_least * slider_travel / std::max(1, slider.max - slider.min);
    painter.picture("M_THERMO", {at.x + slider_piece + along, at.y});
}

class OptionsPage final : public Page {
public:
    OptionsPage(const Art& art, const OptionPage& options)
        : options_(&options), cursor_(std::vector(options.rows.size(), true)), value_x_(value_column(art, options)) {
        cursor_.place(option_rows, option_row_height);
    }

    Reaction handle(const Input& input) override {
        if (capturing_) {
            capturing_ = !is_press(input, Button::Back);
            return {};
        }
        const Cursor::Effect effect = cursor_.handle(input);
        if (effect == Cursor::Effect::Moved || !cursor_.has_row()) return moving(effect);

        const bool picked = effect == Cursor::Effect::Picked;
        const int step = picked ? 1 : sideways(input);
        if (const Pointer* click = as_click(input)) {
            dragging_ = picked && click->x >= value_x_ && click->x < value_x_ + slider_width;
        }
        return std::visit(
            Overloaded{

                [&](const option::Toggle& toggle) {
                    if (step == 0) return Reaction{};
                    toggle.set(!toggle.get());
                    return Reaction{menu_sound::adjust};
                },
                [&](const option::Slider& slider) { return slide(slider, input); },
                [&](const option::Choice& choice) { return step == 0 ? Reaction{} : step_choice(choice, step); },
                [&](const option::Binding& binding) { return bind(binding, input, picked); },
                [&](const option::Action& action) { return picked ? run_action(action) : Reaction{}; },
            },
            chosen().control);
    }

    void draw(const Painter& painter, int /*tic*/) const override {
        painter.shade(Shade::Deep);
        draw_label(painter, {}, options_->title, {design_width / 2, 6}, Align::Centre);
        for (int row = cursor_.first_shown(); row < cursor_.end_shown(); ++row) draw_row(painter, row);
        draw_scroll_bar(painter, cursor_, {option_right + 3, option_rows.y, 2, option_rows.height});
        if (!cursor_.has_row()) return;

        const std::string advice = help(painter.art);
        int y = option_rows.bottom() + 4;
        for (const std::string_view line : wrap_text(painter.art, advice, option_rows.width)) {
            painter.text(line, {design_width / 2, y}, {Ink::Grey, Align::Centre});
            y += Painter::line_height;
        }
    }

    std::optional<int> capturing() const override {
        return capturing_ ? std::optional(std::get<option::Binding>(chosen().control).id) : std::nullopt;
    }
    void end_capture() override { capturing_ = false; }

private:
    const OptionRow& chosen() const { return options_->rows[cursor_.row()]; }

    std::string help(const Art& art) const {
        if (capturing_) return "Escape cancels.";
        const auto* binding = std::get_if<option::Binding>(&chosen().control);
        if (!binding) return chosen().help;
        std::string keys = binding->get();
        if (text_width(art, keys) > option_right - value_x_) return keys;
        return chosen().help.empty() ? "Enter adds a key. Delete clears the keys." : chosen().help;
    }

    Reaction slide(const option::Slider& slider, const Input& input) const {
        const auto* pointer = std::get_if<Pointer>(&input);
        if (pointer && dragging_ && pointer->action != Pointer::Action::Move) {
            const double share = (pointer->x - value_x_ - slider_piece * 1.5) / slider_travel;
            const auto steps = std::lround(share * (slider.max - slider.min) / std::max(1, slider.step));
            return slide_to(slider, slider.min + static_cast<int>(steps) * slider.step);
        }
        return sideways(input) == 0 ? Reaction{} : slide_to(slider, slider.get() + sideways(input) * slider.step);
    }

    Reaction bind(const option::Binding& binding, const Input& input, bool picked) {
        capturing_ = picked;
        if (picked) return {menu_sound::pick};
        if (!is_press(input, Button::Remove) && !is_press(input, Button::Erase)) return {};
        binding.clear();
        return {menu_sound::adjust};
    }

    void draw_row(const Painter& painter, int index) const {
        const OptionRow& row = options_->rows[index];
        const gfx::Rect area = cursor_.area_of(index);
        const bool is_chosen = index == cursor_.row() && cursor_.has_row();
        const int y = area.y + 3;
        const auto write = [&](std::string_view words, int x, int right, Ink ink) {
            painter.text(shortened(painter.art, words, right - x), {x, y}, {ink});
        };
        const auto label = [&](int right) {
            write(row.label, option_label_x, right, is_chosen ? Ink::White : Ink::Own);
        };
        const auto value = [&](std::string_view words, int x) {
            label(value_x_ - 2);
            write(words, x, option_right, is_chosen ? Ink::White : Ink::Grey);
        };

        if (is_chosen) painter.fill({area.x, y, 3, 7}, Ink::White);
        std::visit(Overloaded{

                       [&](const option::Toggle& toggle) { value(toggle.get() ? "On" : "Off", value_x_); },
                       [&](const option::Slider& slider) {
                           draw_slider(painter, slider, {value_x_, area.y});
                           value(fmt::format("{}{}", slider.get(), slider.unit), value_x_ + slider_width + 2);
                       },
                       [&](const option::Choice& choice) {
                           const auto now = static_cast<std::size_t>(choice.get());
                           value(now < choice.names.size() ? choice.names[now] : "Custom", value_x_);
                       },
                       [&](const option::Binding& binding) {
                           const std::string keys = binding.get();
                           if (is_chosen && capturing_) return value("Press a key", value_x_);
                           value(keys.empty() ? "-" : keys, value_x_);
                       },
                       [&](const option::Action&) { label(option_right); },
                   },
                   row.control);
    }

    const OptionPage* options_;
    Cursor cursor_;
    int value_x_;
    bool capturing_ = false;
    bool dragging_ = false;
};

}  // namespace

std::unique_ptr<Page> option_page(const Art& art, const OptionPage& options) {
    return std::make_unique<OptionsPage>(art, options);
}

}  // namespace gehenna::ui
