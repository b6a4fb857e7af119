#include <algorithm>

#include "core/text.hpp"
#include "ui/draw/text_writer.hpp"
#include "ui/menu/pages.hpp"

namespace gehenna::ui {
namespace {

/// The words of a box stand above this row, and its answers below.
constexpr int box_divider = 104;
constexpr gfx::Rect yes_button{108, box_divider + 4, 48, 13};
constexpr gfx::Rect no_button{164, box_divider + 4, 48, 13};

/// Dims the canvas, and lays a black band across it between those of its rows.
void draw_band(const Painter& painter, int top, int bottom) {
    const int rule = std::max(1, painter.layout.frame().height / 240);
    const gfx::Rect band{0, top, painter.canvas.width(), bottom - top};
    painter.shade(Shade::Light);
    painter.canvas.fill(grown(band, rule), painter.art.pixel(Ink::DarkRed));
    painter.canvas.fill(band, painter.art.pixel(Ink::Black));
}

/// The box ends at the row `bottom` of the design.
void draw_box(const Painter& painter, std::string_view text, int bottom) {
    constexpr int padding = 8;
    const std::vector<std::string_view> lines = wrap_text(painter.art, text, design_width - 10);
    int y = box_divider - static_cast<int>(lines.size()) * Painter::line_height;
    const gfx::Rect box = painter.layout.to_canvas(grown({0, y, design_width, bottom - y}, padding));
    draw_band(painter, box.y, box.bottom());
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

    void draw(const Painter& painter, int /*tic*/) override {
        draw_box(painter, question_, yes_button.bottom());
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
        if (chosen) painter.fill(area, Ink::DarkRed);
        painter.text(word, {area.x + area.width / 2, area.y + 3}, {chosen ? Ink::Gold : Ink::Grey, Align::Centre});
    }

    std::string question_;
    std::function<Reaction()> if_yes_;
    bool yes_ = true;
};

class NoticePage final : public Page {
public:
    explicit NoticePage(std::string_view text) : text_(text) {}

    Reaction handle(const Input& input) override { return means_go_on(input) ? dismissal() : Reaction{}; }
    void draw(const Painter& painter, int /*tic*/) override { draw_box(painter, text_, box_divider); }

private:
    std::string text_;
};

class AlertPage final : public Page {
public:
    AlertPage(std::string heading, std::string text) : heading_(std::move(heading)), text_(std::move(text)) {}

    /// Not any key: a player who is still moving would never see it.
    Reaction handle(const Input& input) override {
        return is_press(input, Button::Confirm) || as_click(input) ? dismissal() : Reaction{};
    }

    void draw(const Painter& painter, int /*tic*/) override {
        constexpr int most_lines = 12, heading_height = 26, hint_height = 20;
        const TextWriter writer{painter.canvas, painter.art};
        const gfx::Rect frame = painter.layout.frame();
        std::vector<std::string_view> lines = writer.font.wrap(text_, frame.width - 2 * writer.font.width());
        if (lines.size() > most_lines) {
            lines.resize(most_lines);
            lines.back() = "…";
        }
        const int height = static_cast<int>(lines.size()) * writer.pitch();
        const int top = (painter.canvas.height() - height) / 2;
        const Painter above{painter.canvas, painter.art, painter.layout.from({frame.x, top})};
        const Painter below{painter.canvas, painter.art, painter.layout.from({frame.x, top + height})};
        draw_band(painter, above.layout.to_canvas({0, -heading_height}).y, below.layout.to_canvas({0, hint_height}).y);
        draw_label(above, {}, heading_, {design_width / 2, 5 - heading_height}, Align::Centre);
        for (int y = top; const std::string_view line : lines) {
            writer.write(line, {(painter.canvas.width() - writer.font.width_of(line)) / 2, y}, Ink::White);
            y += writer.pitch();
        }
        below.text("Enter: close", {design_width / 2, 8}, {Ink::Grey, Align::Centre});
    }

private:
    std::string heading_, text_;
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
