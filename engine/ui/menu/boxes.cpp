#include <array>

#include "core/text.hpp"
#include "ui/draw/text_writer.hpp"
#include "ui/menu/pages.hpp"

namespace gehenna::ui {
namespace {

/// The words of a box stand above this row, and its answers below.
constexpr int box_divider = 106;
constexpr gfx::Rect yes_button{110, box_divider + 2, 50, 15};
constexpr gfx::Rect no_button{160, box_divider + 2, 50, 15};

void draw_box_words(const Painter& painter, std::string_view text) {
    painter.shade(Shade::Deep);
    const std::vector<std::string_view> lines = wrap_text(painter.art, text, design_width - 10);
    int y = box_divider - static_cast<int>(lines.size()) * Painter::line_height;
    for (const std::string_view line : lines) {
        painter.text(line, {design_width / 2, y}, {.align = Align::Centre});
        y += Painter::line_height;
    }
}

class QuestionPage final : public Page {
public:
    QuestionPage(std::string question, std::function<Reaction()> if_yes)
        : question_(std::move(question)), if_yes_(std::move(if_yes)) {}

    Reaction handle(const Input& input) override {
        if (const auto* typed = std::get_if<Typed>(&input)) {
            const bool yes = equal_ignoring_case(typed->text, "y");
            return yes || equal_ignoring_case(typed->text, "n") ? answer(yes) : Reaction{};
        }
        const bool was_yes = yes_;
        if (const auto* pointer = std::get_if<Pointer>(&input)) {
            const bool on_yes = yes_button.contains(pointer->x, pointer->y);
            if (!on_yes && !no_button.contains(pointer->x, pointer->y)) return {};
            yes_ = on_yes;
        }
        if (sideways(input) != 0) yes_ = sideways(input) < 0;
        if (means_go_on(input)) return answer(yes_);
        return {yes_ == was_yes ? SoundId::None : menu_sound::move};
    }

    void draw(const Painter& painter, int /*tic*/) const override {
        draw_box_words(painter, question_);
        draw_button(painter, "Yes", yes_button, yes_);
        draw_button(painter, "No", no_button, !yes_);
    }

private:
    Reaction answer(bool yes) const {
        if (!yes) return dismissal();
        Reaction reaction = if_yes_();
        reaction.closes = std::max(reaction.closes, Reaction::Closes::Page);
        return reaction;
    }

    static void draw_button(const Painter& painter, std::string_view word, gfx::Rect area, bool chosen) {
        const Point at{area.x + area.width / 2, area.y + 5};
        painter.text(word, at, {chosen ? Ink::White : Ink::Own, Align::Centre});
        const int width = text_width(painter.art, word);
        if (chosen) painter.fill({at.x - width / 2, at.y + Painter::line_height, width, 1}, Ink::White);
    }

    std::string question_;
    std::function<Reaction()> if_yes_;
    bool yes_ = true;
};

class NoticePage final : public Page {
public:
    explicit NoticePage(std::string_view text) : text_(text) {}

    Reaction handle(const Input& input) override { return means_go_on(input) ? dismissal() : Reaction{}; }
    void draw(const Painter& painter, int /*tic*/) const override { draw_box_words(painter, text_); }

private:
    std::string text_;
};

class AlertPage final : public Page {
public:
    AlertPage(std::string heading, std::string text)
        : lines_{{{std::move(heading), Ink::Gold}, {}, {std::move(text)}, {}, {"Enter closes this.", Ink::Grey}}} {}

    /// Not any key: a player who is still moving would never see it.
    Reaction handle(const Input& input) override {
        return is_press(input, Button::Confirm) || as_click(input) ? dismissal() : Reaction{};
    }

    void draw(const Painter& painter, int /*tic*/) const override {
        constexpr int columns = 72;
        painter.shade(Shade::Light);
        TextWriter{painter.canvas, painter.art}.note(lines_, columns, painter.clip, Align::Centre, Align::Centre);
    }

private:
    std::array<InkedLine, 5> lines_;
};

}  // namespace

std::unique_ptr<Page> question_page(std::string question, std::function<Reaction()> if_yes) {
    return std::make_unique<QuestionPage>(std::move(question), std::move(if_yes));
}

std::unique_ptr<Page> notice_page(std::string_view text) {
    return std::make_unique<NoticePage>(text);
}

std::unique_ptr<Page> alert_page(std::string heading, std::string text) {
    return std::make_unique<AlertPage>(std::move(heading), std::move(text));
}

}  // namespace gehenna::ui
