#include "ui/draw/big_text.hpp"

#include "core/utf8.hpp"

namespace gehenna::ui {
namespace {

/// Empty for a space, and for what the font lacks. Many fonts have only capitals.
const gfx::Picture& big_letter(const gfx::PictureFont& font, char32_t character) {
    const gfx::Picture& letter = font.letters[character < font.letters.size() ? character : '?'];
    const bool lacks_small = letter.width == 0 && character >= 'a' && character <= 'z';
    return lacks_small ? font.letters[character - 'a' + 'A'] : letter;
}

int advance_of(const gfx::PictureFont& font, const gfx::Picture& letter) {
    constexpr int space = 7;
    return letter.width > 0 ? letter.width + font.kerning : space;
}

}  // namespace

int big_text_width(const gfx::PictureFont& font, std::string_view line) {
    int width = 0;
    while (!line.empty()) width += advance_of(font, big_letter(font, take_character(line)));
    return width;
}

void draw_big_text(const Painter& painter, const gfx::PictureFont& font, std::string_view line, Point at,
                   TextStyle style) {
    at.x -= lead(style.align, big_text_width(font, line));
    while (!line.empty()) {
        const gfx::Picture& letter = big_letter(font, take_character(line));
        painter.picture(letter, at, style.ink);
        at.x += advance_of(font, letter);
    }
}

}  // namespace gehenna::ui
