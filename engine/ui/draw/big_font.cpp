#include "ui/draw/big_font.hpp"

#include <algorithm>
#include <bitset>
#include <cctype>
#include <string_view>
#include <utility>

#include "gfx/picture_builder.hpp"
#include "ui/draw/layout.hpp"

namespace gehenna::ui {
namespace {

/// How the pen moves for each character. A point is two digits: 0 to 9 across, and 0 to 8 down. A comma lifts the pen.
constexpr std::pair<char, std::string_view> pen_paths[] = {
    {'A', "08 02 20 70 92 98,05 95"},
    {'B', "08 00 70 81 83 74 04,84 95 97 88 08"},
    {'C', "90 20 02 06 28 98"},
    {'D', "00 70 92 96 78 08 00"},
    {'E', "80 10 01 07 18 88,04 74"},
    {'F', "80 10 01 08,04 74"},
    {'G', "80 20 02 06 28 98 94 54"},
    {'H', "00 08,90 98,04 94"},
    {'I', "00 08"},
    {'J', "70 76 58 18 07"},
    {'K', "00 08,80 44 04,44 88"},
    {'L', "00 07 18 78"},
    {'M', "08 00 55,98 90 45"},
    {'N', "08 00 98 90"},
    {'O', "20 70 92 96 78 28 06 02 20"},
    {'P', "08 00 80 91 94 85 05"},
    {'Q', "20 70 92 96 78 28 06 02 20,55 98"},
    {'R', "08 00 80 91 93 84 04,74 96 98"},
    {'S', "90 10 01 03 14 84 95 97 88 08"},
    {'T', "00 80,40 48"},
    {'U', "00 06 28 78 96 90"},
    {'V', "00 48 58 90"},
    {'W', "00 08 53,90 98 43"},
    {'X', "00 88,80 08"},
    {'Y', "00 44 80,44 48"},
    {'Z', "00 80 08 88"},
    {'0', "10 60 71 77 68 18 07 01 10"},
    {'1', "01 20 28"},
    {'2', "00 60 71 73 64 14 05 08 78"},
    {'3', "00 60 71 73 64 24,64 75 77 68 08"},
    {'4', "00 04 15 75,70 78"},
    {'5', "70 00 04 64 75 77 68 08"},
    {'6', "60 10 01 07 18 68 77 75 64 04"},
    {'7', "00 70 72 36 38"},
    {'8', "10 60 71 73 64 14 03 01 10,14 05 07 18 68 77 75 64"},
    {'9', "18 68 77 71 60 10 01 03 14 74"},
    {'.', "08 08"},
    {',', "17 08"},
    {':', "02 02,07 07"},
    {';', "12 12,17 08"},
    {'!', "00 04,08 08"},
    {'?', "00 60 71 73 64 34,38 38"},
    {'\'', "00 01"},
    {'"', "00 01,40 41"},
    {'-', "04 54"},
    {'+', "04 64,31 37"},
    {'_', "08 78"},
    {'/', "08 60"},
    {'(', "20 02 06 28"},
    {')', "00 22 26 08"},
};

/// Small letters are capitals too, as in Doom's menu.
struct LetterSize {
    Point pen;
    Point reach;  ///< Where the pen is at the point 98.
};
constexpr LetterSize capital{{4, 3}, {11, 10}}, small_capital{{3, 2}, {9, 8}};
constexpr int big_font_height = 15, widest_letter = 17;

/// The pixels of a letter, inside a margin of one for its outline.
class LetterShape {
public:
    LetterShape(std::string_view path, LetterSize size) : size_(size) {
        constexpr std::size_t point_length = 3;
        for (std::size_t at = point_length; at < path.size(); at += point_length) {
            if (path[at - 1] != ',') stroke(point_at(path.substr(at - point_length)), point_at(path.substr(at)));
        }
    }

    int width() const { return width_; }
    bool has(int x, int y) const {
        return gfx::Rect{0, 0, widest_letter, big_font_height}.contains(x, y) && pixels_[y * widest_letter + x];
    }
    bool touches(int x, int y) const { return has(x - 1, y) || has(x + 1, y) || has(x, y - 1) || has(x, y + 1); }

private:
    static int share(int whole, int part, int parts) { return (2 * whole * part + parts) / (2 * parts); }

    Point point_at(std::string_view digits) const {
        const int top = big_font_height - 1 - size_.reach.y - size_.pen.y;
        return {1 + share(size_.reach.x, digits[0] - '0', 9), top + share(size_.reach.y, digits[1] - '0', 8)};
    }

    void stroke(Point from, Point to) {
        const int steps = std::max({std::abs(to.x - from.x), std::abs(to.y - from.y), 1});
        for (int step = 0; step <= steps; ++step) {
            dab({share(1, from.x * (steps - step) + to.x * step, steps),
                 share(1, from.y * (steps - step) + to.y * step, steps)});
        }
    }

    void dab(Point at) {
        for (int y = at.y; y < at.y + size_.pen.y; ++y) {
            for (int x = at.x; x < at.x + size_.pen.x; ++x) pixels_.set(y * widest_letter + x);
        }
        width_ = std::max(width_, at.x + size_.pen.x + 1);
    }

    LetterSize size_;
    std::bitset<std::size_t{widest_letter} * big_font_height> pixels_;
    int width_ = 0;
};

/// Letters are lit from above.
struct LetterColours {
    gfx::Pixel top, face, side, underside, outline;

    std::optional<gfx::Pixel> at(const LetterShape& shape, int x, int y) const {
        if (!shape.has(x, y)) return shape.touches(x, y) ? std::optional(outline) : std::nullopt;
        if (!shape.has(x, y + 1)) return underside;
        if (!shape.has(x - 1, y) || !shape.has(x + 1, y)) return side;
        return shape.has(x, y - 1) ? face : top;
    }
};

/// The brightest colour in the menu's first row.
gfx::Colour menu_ink(const gfx::Graphics& graphics) {
    const gfx::Picture& row = graphics.picture("M_NGAME");
    const gfx::Palette& palette = graphics.palette();
    gfx::Colour brightest = row.width > 0 ? gfx::Colour{} : gfx::Colour{255, 0, 0};
    for (int x = 0; x < row.width; ++x) {
        for (int y = 0; y < row.height; ++y) {
            const std::optional<gfx::Pixel> pixel = row.at(x, y);
            if (pixel && brightness(palette[*pixel]) > brightness(brightest)) brightest = palette[*pixel];
        }
    }
    return brightest;
}

LetterColours letter_colours(gfx::Colour ink, const gfx::Palette& palette) {
    const auto shade = [&](int percent) { return nearest(palette, mixture(ink, {}, 256 * percent / 100)); };
    return {.top = shade(92), .face = shade(82), .side = shade(66), .underside = shade(58), .outline = shade(27)};
}

gfx::Picture painted(const LetterShape& shape, const LetterColours& colours, const gfx::Palette& palette) {
    gfx::PictureBuilder letter(shape.width(), big_font_height);
    for (int x = 0; x < shape.width(); ++x) {
        for (int y = 0; y < big_font_height; ++y) {
            if (const std::optional<gfx::Pixel> pixel = colours.at(shape, x, y)) letter.paint(x, y, {&*pixel, 1});
        }
    }
    return letter.to_picture(palette);
}

}  // namespace

gfx::PictureFont make_big_font(const gfx::Graphics& graphics) {
    const gfx::Colour ink = menu_ink(graphics);
    std::optional<gfx::PictureFont> of_wad = gfx::decode_fon2(graphics.lump("DBIGFONT"), graphics.palette(), ink);
    return of_wad ? std::move(*of_wad) : own_big_font(graphics.palette(), ink);
}

gfx::PictureFont own_big_font(const gfx::Palette& palette, gfx::Colour ink) {
    const LetterColours colours = letter_colours(ink, palette);
    gfx::PictureFont font{.kerning = -1};  // Neighbours share an outline.
    for (const auto& [character, path] : pen_paths) {
        const bool is_letter = std::isalpha(character) != 0;
        const bool is_tall = is_letter || std::isdigit(character) != 0;
        font.letters[character] = painted({path, is_tall ? capital : small_capital}, colours, palette);
        if (is_letter) font.letters[std::tolower(character)] = painted({path, small_capital}, colours, palette);
    }
    return font;
}

}  // namespace gehenna::ui
