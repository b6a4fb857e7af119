#pragma once

#include <string>
#include <string_view>

#include "ui/input.hpp"

namespace gehenna::ui {

/// One line of UTF-8 that is being typed.
class LineEditor {
public:
    /// `longest` is in characters.
    explicit LineEditor(int longest) : longest_(longest) {}

    /// Takes typing, the erasing keys, left, right, home and end; ignores all else.
    void handle(const Input& input);
    /// Puts the caret at the end.
    void replace(std::string_view text);

    const std::string& text() const { return text_; }
    std::string_view before_caret() const { return std::string_view(text_).substr(0, caret_); }

private:
    void insert(std::string_view text);
    void press(Button button);

    std::string text_;
    std::size_t caret_ = 0;
    int longest_;
};

}  // namespace gehenna::ui
