#include "ui/draw/font.hpp"

#include <charconv>

#include "core/utf8.hpp"
#include "ui/draw/wrapping.hpp"

namespace gehenna::ui {
namespace {

unsigned read_hex(std::string_view digits) {
    unsigned value = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), value, 16);
    return value;
}

}  // namespace

/// See data/fonts for the format.
struct Font::Glyphs {
    int width, height;
    std::string_view lines;

    /// The glyph's rows, two digits each. Empty if there is none.
    std::string_view find(char32_t character) const {
        constexpr std::size_t code_digits = 4;
        const std::size_t line_length = code_digits + 1 + 2 * height + 1;
        for (std::size_t low = 0, high = lines.size() / line_length; low < high;) {
            const std::size_t middle = (low + high) / 2;
            const std::string_view line = lines.substr(middle * line_length, line_length - 1);
            const char32_t code = read_hex(line.substr(0, code_digits));
            if (code == character) return line.substr(code_digits + 1);
            if (code < character) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return {};
    }
};

constexpr Font::Glyphs Font::tiny{
    4,
    6,
#include "data/fonts/4x6.hex.inc"
};
constexpr Font::Glyphs Font::small{
    5,
    8,
#include "data/fonts/5x8.hex.inc"
};
constexpr Font::Glyphs Font::large{
    8,
    13,
#include "data/fonts/8x13.hex.inc"
};

Font Font::for_canvas(const gfx::Canvas& canvas) {
    if (canvas.width() < 512 || canvas.height() < 360) return {small, small.width, small.height};
    const int scale = std::max(1, std::min(canvas.width() / 640, canvas.height() / 450));
    return {large, large.width * scale, large.height * scale};
}

Font Font::for_cell(int width, int height) {
    return {width >= large.width ? large : width >= small.width ? small : tiny, width, height};
}

int Font::width_of(std::string_view line) const {
    return count_characters(line) * width_;
}

std::vector<std::string_view> Font::wrap(std::string_view text, int room) const {
    return ui::wrap(text, room, [this](char32_t) { return width_; });
}

std::string Font::ending_within(std::string_view line, int room) const {
    int excess = count_characters(line) - room / width_;
    if (excess <= 0) return std::string(line);
    for (; excess >= 0 && !line.empty(); --excess) take_character(line);
    return "…" + std::string(line);
}

void Font::draw(gfx::Canvas& canvas, char32_t character, gfx::Rect cell, gfx::Pixel colour) const {
    std::string_view glyph = glyphs_->find(character);
    if (glyph.empty()) glyph = glyphs_->find(unknown_character);
    for (int row = 0; row < glyphs_->height; ++row) {
        const unsigned bits = read_hex(glyph.substr(2 * row, 2));
        const int top = cell.height * row / glyphs_->height;
        const int bottom = cell.height * (row + 1) / glyphs_->height;
        for (int column = 0; column < glyphs_->width; ++column) {
            if ((bits & 0x80U >> column) == 0) continue;
            const int left = cell.width * column / glyphs_->width;
            const int right = cell.width * (column + 1) / glyphs_->width;
            canvas.fill({cell.x + left, cell.y + top, right - left, bottom - top}, colour);
        }
    }
}

int Font::write(gfx::Canvas& canvas, std::string_view line, Point at, gfx::Pixel colour) const {
    for (; !line.empty() && at.x < canvas.width(); at.x += width_) {
        draw(canvas, take_character(line), {at.x, at.y, width_, height_}, colour);
    }
    return at.x;
}

}  // namespace gehenna::ui
