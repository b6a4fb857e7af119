#include "ui/line_editor.hpp"

#include "core/utf8.hpp"
#include "ui/draw/wrapping.hpp"

namespace gehenna::ui {

void LineEditor::handle(const Input& input) {
    if (const auto* typed = std::get_if<Typed>(&input)) insert(typed->text);
    if (const auto* button = std::get_if<Button>(&input)) press(*button);
}

void LineEditor::replace(std::string_view text) {
    text_.clear();
    caret_ = 0;
    insert(text);
}

void LineEditor::insert(std::string_view text) {
    std::string clean;
    while (!text.empty()) {
        if (const char32_t character = take_character(text); is_visible(character)) append_character(clean, character);
    }
    const std::string_view kept = fitting(clean, longest_ - count_characters(text_), [](char32_t) { return 1; });
    text_.insert(caret_, kept);
    caret_ += kept.size();
}

void LineEditor::press(Button button) {
    const std::size_t before = previous_character(text_, caret_);
    const std::size_t after = next_character(text_, caret_);
    switch (button) {
    case Button::Left: caret_ = before; break;
    case Button::Right: caret_ = after; break;
    case Button::Home: caret_ = 0; break;
    case Button::End: caret_ = text_.size(); break;
    case Button::Remove: text_.erase(caret_, after - caret_); break;
    case Button::Erase:
        text_.erase(before, caret_ - before);
        caret_ = before;
        break;
    default: break;
    }
}

}  // namespace gehenna::ui
