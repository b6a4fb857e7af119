#include "ui/screens/text_mode.hpp"

#include <fmt/core.h>

#include <array>

#include "core/utf8.hpp"
#include "ui/draw/font.hpp"
#include "ui/draw/layout.hpp"

namespace gehenna::ui {
namespace {

constexpr int text_columns = 80;
constexpr int text_rows = 25;

// Code page 437, where it is not ASCII.
constexpr std::u32string_view dos_symbols = U" ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼";
constexpr std::u32string_view dos_upper_half =
    U"⌂ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»"
    U"░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀"
    U"αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■ ";
static_assert(dos_symbols.size() == 32 && dos_upper_half.size() == 129);

struct TextCell {
    char32_t character = ' ';
    gfx::Pixel ink = 0, paper = 0;
    bool blinks = false;
};

TextCell cell_at(ByteView lump, int column, int row) {
    const std::size_t offset = 2 * static_cast<std::size_t>(row * text_columns + column);
    if (offset + 2 > lump.size()) return {};
    const std::uint8_t code = lump[offset];
    const std::uint8_t attribute = lump[offset + 1];
    const char32_t character = code < ' ' ? dos_symbols[code] : code < 127 ? code : dos_upper_half[code - 127];
    return {character, static_cast<gfx::Pixel>(attribute & 15), static_cast<gfx::Pixel>(attribute >> 4 & 7),
            attribute >= 128};
}

/// Blocks and shades are drawn as such, as a stretched glyph would leave seams and stripes in pictures made of them.
bool draw_block(gfx::Canvas& canvas, const TextCell& cell, gfx::Rect area) {
    const auto [x, y, width, height] = area;
    switch (cell.character) {
    case U'█': canvas.fill(area, cell.ink); return true;
    case U'▀': canvas.fill({x, y, width, height / 2}, cell.ink); return true;
    case U'▄': canvas.fill({x, y + height / 2, width, height - height / 2}, cell.ink); return true;
    case U'▌': canvas.fill({x, y, width / 2, height}, cell.ink); return true;
    case U'▐': canvas.fill({x + width / 2, y, width - width / 2, height}, cell.ink); return true;
    default: break;
    }
    if (cell.character < U'░' || cell.character > U'▓') return false;
    constexpr std::array<int, 4> dither{0, 2, 3, 1};
    const int quarters = static_cast<int>(cell.character - U'░') + 1;
    for (int across = x; across < area.right(); ++across) {
        for (int down = y; down < area.bottom(); ++down) {
            if (dither[across % 2 + down % 2 * 2] < quarters) canvas.plot(across, down, cell.ink);
        }
    }
    return true;
}

/// ANSI counts red as 1 and blue as 4, and DOS the other way round.
int ansi_colour(int dos) {
    return (dos & 1) << 2 | (dos & 2) | (dos & 4) >> 2;
}

}  // namespace

gfx::Palette text_mode_palette() {
    constexpr int brown = 6;
    gfx::Palette palette{};
    for (int index = 0; index < 16; ++index) {
        const auto level = [index](int bit) {
            return static_cast<std::uint8_t>((index & bit ? 170 : 0) + (index & 8 ? 85 : 0));
        };
        palette[index] = {level(4), level(2), level(1)};
    }
    palette[brown].green = 85;
    return palette;
}

void draw_endoom(gfx::Canvas& canvas, ByteView lump, int tic) {
    constexpr int blink_tics = 8;
    constexpr int cell_width = design_width / text_columns, cell_height = design_height / text_rows;
    const Layout layout(canvas);
    const Font font = Font::for_cell(layout.frame().width / text_columns, layout.frame().height / text_rows);
    canvas.fill(canvas.bounds(), 0);
    for (int row = 0; row < text_rows; ++row) {
        for (int column = 0; column < text_columns; ++column) {
            const TextCell cell = cell_at(lump, column, row);
            const gfx::Rect area = layout.to_canvas({column * cell_width, row * cell_height, cell_width, cell_height});
            canvas.fill(area, cell.paper);
            if (cell.blinks && tic / blink_tics % 2 == 1) continue;
            if (!draw_block(canvas, cell, area)) font.draw(canvas, cell.character, area, cell.ink);
        }
    }
}

std::string endoom_text(ByteView lump, bool coloured) {
    std::string text;
    for (int row = 0; row < text_rows; ++row) {
        TextCell last;
        for (int column = 0; column < text_columns; ++column) {
            const TextCell cell = cell_at(lump, column, row);
            if (coloured && (column == 0 || cell.ink != last.ink || cell.paper != last.paper)) {
                text += fmt::format("\x1b[{};{}m", (cell.ink < 8 ? 30 : 90) + ansi_colour(cell.ink),
                                    40 + ansi_colour(cell.paper));
            }
            append_character(text, cell.character);
            last = cell;
        }
        text += coloured ? "\x1b[0m\n" : "\n";
    }
    return text;
}

}  // namespace gehenna::ui
